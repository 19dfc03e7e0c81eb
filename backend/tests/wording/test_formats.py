from datetime import date
from decimal import Decimal

import pytest

from tests.quotations import quotation
from vinmake.wording.formats import format_date, format_money, format_payment


@pytest.mark.parametrize(
    ("amount", "currency", "language", "written"),
    [
        ("15726", "USD", "en", "USD 15,726.00"),
        ("26.2100", "USD", "vi", "26,21 USD"),
        ("68146", "VND", "vi", "68.146 VND"),
        ("406", "JPY", "en", "JPY 406"),
        ("780", "THB", "th", "780.00 THB"),
        ("26.215", "USD", "en", "USD 26.215"),
    ],
)
def test_money_has_its_currencys_decimals_and_is_never_rounded(amount, currency, language, written):
    assert format_money(Decimal(amount), currency, language) == written


def test_dates_name_the_month_and_thai_counts_buddhist_years():
    leap_day = date(2028, 2, 29)
    assert format_date(leap_day, "en") == "29 February 2028"
    assert format_date(leap_day, "vi") == "29 tháng 2 năm 2028"
    assert format_date(leap_day, "th") == "29 กุมภาพันธ์ พ.ศ. 2571"


@pytest.mark.parametrize(
    ("fields", "terms"),
    [
        ({"deposit": "0.325"}, "32.5% deposit with the order, 67.5% balance against shipment"),
        ({"deposit": 0}, "In full against shipment"),
        ({"deposit": 1}, "In full with the order"),
        ({"payment_terms": "L/C at sight"}, "L/C at sight"),
    ],
)
def test_payment_terms_follow_the_deposit_unless_the_factory_wrote_its_own(fields, terms):
    assert format_payment(quotation(**fields), "en") == terms
