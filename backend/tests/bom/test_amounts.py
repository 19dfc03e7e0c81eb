from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vinmake.bom.amounts import Convention, read_amount


def read(text, kind="main_fabric", **convention):
    return read_amount(text, "", kind, Convention(**convention), exact=False)


@pytest.mark.parametrize(
    ("text", "kind", "value", "unit"),
    [
        ("1,45 m", "main_fabric", "1.45", "m"),
        ("0.215kg", "main_fabric", "0.215", "kg"),
        ("1 1/4 yds", "lining", "1.25", "yd"),
        ("1½ yd", "lining", "1.5", "yd"),
        (".75 YD", "lining", "0.75", "yd"),
        ("0.964\n8 yd", "lining", "0.9648", "yd"),
        ("approx. 2 m", "lining", "2", "m"),
        ("2.4 kg/doz", "main_fabric", "0.2", "kg"),
        ("450 mm", "tape", "45", "cm"),
        ('26"', "elastic", "26", "in"),
        ("1/20", "carton", "0.05", "pc"),
        ("1 per 25 pcs", "carton", "0.04", "pc"),
        ("x4", "button", "4", "pc"),
        ("6 + 1 spare", "button", "7", "pc"),
    ],
)
def test_clear_amounts_are_high(text, kind, value, unit):
    amount = read(text, kind)
    assert (amount.value, amount.unit, amount.confidence) == (Decimal(value), unit, "HIGH")


@pytest.mark.parametrize("text", ["1.200 m", "1,200 m", "1.2-1.4 m", "1.2"])
def test_unclear_amounts_are_low(text):
    assert read(text).confidence == "LOW"


def test_an_ambiguous_number_follows_its_table_and_is_still_not_high():
    amount = read("1.200 m", "thread", decimal_mark=",")
    assert (amount.value, amount.confidence) == (1200, "MEDIUM")


@pytest.mark.parametrize(
    "text", ["0", "TBC", "24L", "5%", "-2 m", "55 x 20", "1 cone", "1/0", "see page 4", "1.2 1.4"]
)
def test_what_is_no_amount_gives_none(text):
    assert read(text).value is None


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(alphabet="0123456789.,/-+ \nmydpc½", max_size=40))
def test_any_text_gives_a_positive_amount_or_none(text):
    amount = read(text)
    assert amount.value is None or amount.value > 0
