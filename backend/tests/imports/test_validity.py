from datetime import date

import pytest

from vinmake.imports.dates import certain
from vinmake.imports.prices import Choices, read_price_list
from vinmake.imports.prices.setting import said_in
from vinmake.imports.prices.validity import first_unread, last_day, later_start

TODAY = date(2026, 12, 20)


def understood(*notes):
    said = said_in(list(notes))
    marks = ["later"] * bool(later_start(said, TODAY)) + ["unread"] * bool(first_unread(said))
    return " ".join([str(last_day(said, certain)), *marks])


def listed(text):
    found = read_price_list("list.csv", text.encode(), Choices())
    notices = [notice.code.removeprefix("prices.notice_") for notice in found.notices]
    return [str(row.offer.valid_until) for row in found.rows], notices


@pytest.mark.parametrize(
    "note",
    [
        "Valid until 31st March, 2027",
        "Valid till Mar.31,2027",
        "Expiry date: 31-Mar-27",
        "Valid until 31/03/2027 (issued 01/12/2026)",
        "Issued 2026-12-01, valid until 31 March 2027",
        "Valid until 31 Mar 2027 for shipment before 30 Jun 2027",
        "Prices valid until 31 Mar 2027, new price list from 15 Apr 2027",
        "Valid until 31 Mar 2027 payment 30 days",
        "Valid from 15/12/2026 to 31/03",
        "Valid 15 December - 31 March 2027",
        "Báo giá có hiệu lực đến hết ngày 31/03/2027",
        "ยืนราคาถึง 31 มี.ค. 70",
        "有效期：2026.12.01-03.31",
        "31.03.2027 tarihine kadar geçerlidir",
        "The prices above stay firm till Wednesday 31 March 2027",
        "Note: valid until 31 March 2027",
        "Valid to 31 Mar '27",
        "Ważne do 31 marca 2027",
    ],
)
def test_the_last_day_is_told_from_the_other_dates(note):
    assert understood(note) == "2027-03-31"


@pytest.mark.parametrize(
    "note",
    [
        "Valid from 1 March 2027 to 30 June 2027",
        "Valid from 1 March to 30 June 2027",
        "Valid Mar 1 - Jun 30, 2027",
        "Validity: 1 Mar 27 - 30 Jun 27",
        "Validity: 01/03/2027 - 30/06/2027",
        "Áp dụng từ 1 tháng 3 năm 2027 đến 30 tháng 6 năm 2027",
        "ยืนราคาตั้งแต่ 1 มี.ค. 2570 ถึง 30 มิ.ย. 2570",
        "有效期：2027年3月1日至6月30日",
        "Gültig vom 01.03. bis 30.06.2027",
    ],
)
def test_a_period_ends_with_its_second_day_and_starts_with_its_first(note):
    assert understood(note) == "2027-06-30 later"


@pytest.mark.parametrize(
    "notes",
    [
        ["Quotation date: 15 Dec 2026, valid for 30 days"],
        ["Date: 15 Dec 2026 Validity: 1 month"],
        ["Date: 15 Dec 2026", "This offer is valid for 30 days, delivery by 15 April 2027"],
        ["Valid for 30 days from 15 Dec 2026"],
        ["Valid from 15 Dec 2026 for 30 days"],
        ["Báo giá có hiệu lực 30 ngày kể từ ngày 15/12/2026"],
        ["ยืนราคา 30 วัน นับจากวันที่ 15 ธันวาคม 2569"],
    ],
)
def test_days_are_counted_from_the_first_day_or_the_lists_date(notes):
    assert understood(*notes) == "2027-01-14"


@pytest.mark.parametrize(
    "note",
    [
        "Valid until 31 March",
        "Valid until 15 January, 50% deposit required",
        "Valid until 31 March 30 days payment terms",
        "Valid until 15 Jan 12:00 noon",
        "Valid through Q1 2027",
        "Prices are locked for this season",
        "You can have this price until 31 March 2027",
        "Giá này đến Tết",
        "The mill's audit expires 30 June 2028",
        "Valid for two months from 15 Dec 2026",
        "Valid from 15 December 2026 to end of March 2027",
        "Valid for 30 days",
        "Valid for 30 days with delivery by 15 April 2027",
        "Hiệu lực: 15 tháng 3",
    ],
)
def test_what_is_not_certain_is_reported_and_never_guessed(note):
    assert understood(note) == "None unread"


@pytest.mark.parametrize(
    "note",
    [
        "Effective 1 March",
        "New prices from 1 March 2027",
        "This price applies to orders after 1 March 2027",
        "These prices apply from next month",
        "Áp dụng từ 01/03",
        "01.03.2027 tarihinden itibaren geçerlidir",
    ],
)
def test_a_later_start_is_noticed_and_is_no_end(note):
    assert understood(note) == "None later"


@pytest.mark.parametrize(
    "note",
    [
        "Valid as of 15 Dec 2026",
        "Báo giá có hiệu lực từ ngày 15/12/2026 đến khi có thông báo mới",
        "Price list 2027, issued 15 Dec 2026",
        "Our OEKO-TEX certificate is valid until 30 June 2028",
        "Prices are fixed per roll, and we keep stock until June",
        "The price applies up to 500 m",
        "Discount applies until 31 Jan 2027",
        "Prices in USD, factory closed from 5 February 2027 to 12 February 2027",
    ],
)
def test_other_dates_say_nothing_of_the_prices(note):
    assert understood(note) == "None"


def test_a_rows_own_validity_goes_before_the_lists_and_an_unread_one_is_a_notice():
    rows = "A-1;Poplin;3;1 March - 30 June 2019\nA-2;Twill;4;-\nA-3;Rib;5;31 March"

    assert listed(f"Code;Name;USD/m;Valid until\n{rows}\nValid until 31 Dec 2019") == (
        ["2019-06-30", "2019-12-31", "None"],
        ["validity"],
    )


def test_a_list_that_starts_later_says_so():
    assert listed("Effective 1 March 2099\nCode;Name;USD/m\nA-1;Poplin;3") == (["None"], ["start"])
