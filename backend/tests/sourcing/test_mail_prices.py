from datetime import UTC, date, datetime
from decimal import Decimal

import pytest

from brain_contracts.mail import Mail
from vinmake.cutmake.price_book import Article
from vinmake.mail.history import split_history
from vinmake.sourcing.discretion import names_in, specification
from vinmake.sourcing.reading import read_prices

OURS = {
    1: "1. Main fabric: 100% cotton poplin 120 gsm, 145 cm (about 1,600 m)",
    2: "2. Button: Polyester 4-hole 18L (about 11,000 pc)",
}
WROTE = "On 3 Nov 2026 at 10:02, Mai <mai@factory.example> wrote:"


def quotes(body, ours=None):
    mail = Mail(text=split_history(body)[0], full_text=body, sent_at=datetime(2026, 11, 4, tzinfo=UTC))
    return read_prices(mail, None, ours or {}, lambda key: None).quotes


def prices(body, ours=None):
    return [
        f"{each.amount} {each.currency}/{each.per}{'?' * bool(each.doubts)}" for each in quotes(body, ours)
    ]


@pytest.mark.parametrize(
    ("body", "read"),
    [
        ("Our price for the poplin 120 gsm is USD 2.35 per metre.", ["2.35 USD/m"]),
        ("The twill is 3,10 €/m and the lining 0,95 €/m.", ["3.10 EUR/m", "0.95 EUR/m"]),
        ("Buttons 18L: US$1.80/144 pcs\nLabels: USD 2.50 per 100 pcs", ["1.80 USD/gross", "0.025 USD/pc"]),
        ('Prices in USD.\n- Zip #5 60 cm - $0.42 each\n- Rib 58/60" 6.2/kg', ["0.42 USD/pc", "6.2 USD/kg"]),
        ("Vải kate khổ 1m5 giá 28.500đ/m, dây kéo số 3 950 đ/cái ạ.", ["28500 VND/m", "950 VND/pc"]),
        ("Thun cotton 145k/kg (VNĐ)", ["145000 VND/kg"]),
        ("ผ้าทวิลเมตรละ 85 บาท ซิปเบอร์ 5 ราคา 12.50 บาท/เส้น", ["85 THB/m", "12.50 THB/pc"]),
        ("Poplin $2.35/m", ["2.35 None/m"]),
        ("Poplin USD 2.35", ["2.35 USD/None"]),
        ("Poplin USD 1.250/m", ["None USD/m?"]),
        ("Poplin 2.10-2.35 USD/m", ["2.35 USD/m?"]),
        ("Poplin goes from USD 2.10/m to USD 2.35/m", ["2.35 USD/m?"]),
        ("Poplin will go up by USD 0.10/m", ["0.10 USD/m?"]),
        ("Vải kate 28.500đ/m\nGiá đã bao gồm VAT", ["28500 VND/m?"]),
        ("Vải kate 28.500đ/m\nGiá chưa bao gồm VAT", ["28500 VND/m"]),
        ("From 1 March 2027 the poplin is USD 2.50/m.", ["2.50 USD/m?"]),
        ("Poplin USD 2.50/m\nThese prices apply from next month.", ["2.50 USD/m?"]),
        ("Poplin USD 2.50/m, effective January 1st", ["2.50 USD/m?"]),
        ("Vải kate 28.500đ/m\nGiá mới áp dụng từ ngày 1/12", ["28500 VND/m?"]),
        ("ผ้าทวิลเมตรละ 85 บาท\nมีผลตั้งแต่ 1 ม.ค. 2570", ["85 THB/m?"]),
        ("Poplin USD 2.50/m, effective from 1 October 2026", ["2.50 USD/m"]),
        ("Poplin USD 2.50/m from 3,000 m\nWe are closed from 5 February 2027.", ["2.50 USD/m"]),
        ("Poplin USD 2.50/m\nValid until Mar-27", ["2.50 USD/m?"]),
        ("Poplin USD 2.50/m, valid until 20 January, 50% deposit", ["2.50 USD/m?"]),
        ("Invoice 2231 for the poplin, USD 5,400.00, is overdue.", []),
        ("The poplin (120 g/m2, 58/60 in, 100 m/roll) ships on 12/11. Tel 028/3811 2233", []),
        ("We shipped 1,600 m of poplin in 16 rolls, 2 a carton.", []),
    ],
)
def test_a_price_is_read_or_doubted_and_other_figures_are_left(body, read):
    assert prices(body) == read


def test_terms_go_with_their_price_and_closing_ones_with_all():
    poplin, zips = quotes(
        "Poplin USD 2.35/m, MOQ 1,000 m per colour\nZip USD 0.40/pc, lead time 2-3 weeks\n"
        "Valid until 31 Dec 2026."
    )
    assert (poplin.subject, poplin.terms.moq, poplin.terms.per_colour) == ("Poplin", 1000, True)
    assert (poplin.terms.lead_time_days, zips.terms.lead_time_days, zips.terms.moq) == (None, 21, None)
    assert poplin.terms.valid_until == zips.terms.valid_until == date(2026, 12, 31)


@pytest.mark.parametrize(
    ("validity", "last_day"),
    [
        ("Valid from 1 October 2026 to 30 June 2027", date(2027, 6, 30)),
        ("Validity: 1 Nov - 30 Dec 2026", date(2026, 12, 30)),
        ("Hiệu lực từ 01/11/2026 đến 05/01/2027", date(2027, 1, 5)),
        ("Valid from 1 November 2026 for 30 days", date(2026, 12, 1)),
        ("Valid for 30 days from 1 November 2026", date(2026, 12, 1)),
        ("Offer expires 15 January 2027.", date(2027, 1, 15)),
        ("The poplin price is valid until 15 January 2027.", date(2027, 1, 15)),
        ("Valid for 30 days, delivery by 15 April 2027", date(2026, 12, 4)),
        ("Valid from 1 October 2026", None),
    ],
)
def test_the_first_day_of_a_validity_is_not_taken_for_its_last(validity, last_day):
    [poplin] = quotes(f"Poplin USD 2.35/m\n{validity}")

    assert (poplin.terms.valid_until, poplin.doubts) == (last_day, [])


@pytest.mark.parametrize(
    "body",
    [
        f"See below, in USD.\n\n{WROTE}\n> {OURS[1]} 2.35/m\n> {OURS[2]} => 0.02/pc\n> Please give",
        f"{WROTE}\n> {OURS[1][:43]}\n>{OURS[1][43:]}\nUSD 2.35/m\n\n> {OURS[2]}\n\nUSD 0.02 each\n",
        f"Below.\n\nFrom: mai@factory.example\nSubject: Ask\n\n{OURS[1]} USD 2.35/m\n{OURS[2]} USD 0.02/pc",
    ],
)
def test_a_figure_after_our_own_line_answers_that_line(body):
    assert [(each.beside, each.amount, each.currency) for each in quotes(body, OURS)] == [
        (1, Decimal("2.35"), "USD"),
        (2, Decimal("0.02"), "USD"),
    ]


def test_our_own_quoted_lines_are_no_prices_and_a_bare_figure_gets_no_unit():
    assert prices(f"We will check.\n\n{WROTE}\n> {OURS[1]}\n> {OURS[2]}", OURS) == []
    assert prices(f"{WROTE}\n> {OURS[1]} 2.35", OURS) == ["2.35 None/None"]


def test_a_table_in_the_mail_is_read_once():
    table = (
        "Code | Item | Unit | Price (USD)\nCP-1204 | Poplin | m | 2.35\nBT-1800 | Button | gross | USD 1.80"
    )
    assert prices(f"Dear Mai,\n\n{table}\n\nRegards") == ["2.35 USD/m", "1.80 USD/gross"]
    assert prices(f"{table}\n\nAll prices include VAT.") == ["2.35 USD/m?", "1.80 USD/gross?"]


def test_a_specification_keeps_the_trades_words_and_no_name():
    described = 'Woven damask, Kestrel logo, "Blue Thread", for Black Oak style nf2041 / 774120, 30x60 mm'
    article = Article(name="Northfield main label", kind="label", description=described)
    assert (
        specification(article, ["Northfield", "Black Oak", "NF-2041"]) == "main label, Woven damask, 30x60 mm"
    )


def test_a_name_is_found_however_it_is_spaced():
    assert names_in("for nf 2041 (RFQ-007), Lộc Vân", ["NF-2041", "RFQ 7", "loc van", "NF-204"]) == [
        "NF-2041",
        "RFQ 7",
        "loc van",
    ]
