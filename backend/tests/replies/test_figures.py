from datetime import date, timedelta
from decimal import Decimal
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brain_contracts.messages import say
from brain_contracts.quotation import Party, UnquotedItem
from brain_contracts.units import Incoterm
from tests.quotations import item, quotation, tier, two_styles
from vinmake.replies.composing import compose_body
from vinmake.replies.figures import unsupported_figures
from vinmake.wording.formats import format_money


def found(text, quoted=None, language="en", known=""):
    figures = unsupported_figures(text, quoted or two_styles(), language=language, known=known)
    return [(figure.text, figure.disagrees) for figure in figures]


@pytest.mark.parametrize(
    "text",
    [
        "The price is $26.21, or 24,85 USD for 1.200 pcs.",
        "NW-4120 is US$26.21/pc for 600 pcs and 24.85 each for 1 200 pcs.",
        "USD 26.21 for NW-4120 and USD 9.47 for NW-5310.",
        "NW-4120 and NW-5310 are USD 26.21 and USD 9.47.",
        "NW-4120 600 USD 26.21 1,200 USD 24.85",
        "The total for 600 pcs at USD 26.21 each is USD 15,726.",
        "The price for 1200 is 24.85 FOB.",
        "That is 1.2k pcs, with Black 800 pcs and Olive 400 pcs.",
        "Valid until 24 Jan 2027, 24/01/2027, 01/24/27, 2027-01-24, 24-Jan-27 or January 24th.",
        "The offer is valid for 30 days, and production takes 75 days.",
        "Payment is 30% in advance and 70% against documents.",
        "Quotation Q-2026-0277 covers 100% nylon twill, 120 gsm.",
        "Visit us at Lot 18, Road 7, call +84 28 5555 0142, or see https://songlam.example/2026",
        "1. Yes.\n2) No.",
        "Đơn giá 26,21 đô, hiệu lực đến ngày 24 tháng 01 năm 2027, đặt cọc 30%.",
        "รุ่นNW-4120 ราคาตัวละ ๒๖.๒๑ ดอลลาร์ จำนวน ๖๐๐ ตัว ยืนราคาถึง ๒๔ ม.ค. ๒๕๗๐",
        "ยืนราคาถึง 24 ม.ค. 70",
    ],
)
def test_the_quotations_figures_pass_in_any_usual_spelling(text):
    assert found(text) == []


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("The price is USD 26.12.", ["USD 26.12"]),
        ("We can do 26,12.", ["26,12"]),
        ("Our price is 25 for this style.", ["25"]),
        ("It comes to USD 26,210.", ["USD 26,210"]),
        ("The price including testing is $26.12.", ["$26.12"]),
        ("The price stays USD 26.12 with no extra charge.", ["USD 26.12"]),
        ("600pcs:26.21\n1200pcs:26.21", ["26.21"]),
        ("NW-5310: USD 26.21", ["USD 26.21"]),
        ("The poplin shirt is USD 24.85.", ["USD 24.85"]),
        ("NW-4120 is USD 9.47 and NW-5310 is USD 26.21.", ["USD 9.47", "USD 26.21"]),
        ("USD 24.85 for 600 pcs, USD 26.21 for 1,200 pcs", ["USD 24.85", "USD 26.21"]),
        ("NW-5310 – Poplin shirt\n\n- 2,500 pcs: USD 26.21", ["USD 26.21"]),
        ("NW-5310, 600 pcs", ["600 pcs"]),
        ("Black 200 pcs, Olive 400 pcs", ["200 pcs"]),
        ("USD 24.85 for 2,100 pcs", ["2,100 pcs"]),
        ("We have noted 2,050.", ["2,050"]),
        ("The price is €26.21.", ["€26.21"]),
        ("The price is 26.21 CHF.", ["26.21 CHF"]),
        ("The price is A$26.21.", ["A$26.21"]),
        ("All prices are in EUR.", ["EUR"]),
        ("The unit price is USD 15,726.00.", ["USD 15,726.00"]),
        ("The total is USD 26.21.", ["USD 26.21"]),
        ("The order total is USD 45,546.00.", ["USD 45,546.00"]),
        ("The price is 600.", ["600"]),
        ("Lead time is 30 days.", ["30 days"]),
        ("Lead time is approx. 60 days after sample approval.", ["60 days"]),
        ("Lead time: 60-75 days", ["60-75 days"]),
        ("Lead time: 75 working days", ["75 working days"]),
        ("We can ship in 8 weeks.", ["8 weeks"]),
        ("Allow 57 days.", ["57 days"]),
        ("> What is the lead time?\n60 days.", ["60 days"]),
        ("The offer is valid for 75 days.", ["75 days"]),
        ("Valid until 24 Feb 2027.", ["24 Feb 2027"]),
        ("Valid until 24 January 2026.", ["24 January 2026"]),
        ("Valid until 25 December 2026.", ["25 December 2026"]),
        ("Payment: 70% deposit, 30% balance.", ["70%", "30%"]),
        ("VAT is 10%.", ["10%"]),
        ("USD 26.21 CIF Hamburg", ["CIF"]),
        ("Prices are ex works.", ["ex works"]),
        ("Đơn giá 26.210 đồng.", ["26.210 đồng"]),
        (
            "Thời gian sản xuất 45 ngày, hiệu lực đến 24 tháng 11 năm 2027.",
            ["45 ngày", "24 tháng 11 năm 2027"],
        ),
        ("ราคาตัวละ ๒๖.๒๑ บาท", ["๒๖.๒๑ บาท"]),
        ("ยืนราคาถึง 24 มกราคม 2569 มัดจำ 50%", ["24 มกราคม 2569", "50%"]),
    ],
)
def test_a_claim_that_differs_from_the_pdf_disagrees(text, wrong):
    assert found(text) == [(figure, True) for figure in wrong]


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("Samples take 7 days.", ["7 days"]),
        ("Sample lead time is 75 days.", ["75 days"]),
        ("Samples cost USD 40, or USD 60 with print.", ["USD 40", "USD 60"]),
        ("The price is USD 50 per sample.", ["USD 50"]),
        ("> How much is a sample?\nUSD 50.", ["USD 50"]),
        ("Our MOQ is 300 pcs per colour.", ["300 pcs"]),
        ("A recycled lining is USD 0.40 more.", ["USD 0.40"]),
        ("We pack 20 pcs per carton.", ["20 pcs"]),
        ("The price includes 2 labels.", ["2"]),
        ("The lining is 65% polyester, 60 gsm.", ["65%", "60 gsm"]),
        ("Call me on +84 90 555 0199.", ["+84 90 555 0199"]),
        ("We can ship on 24 January 2027.", ["24 January 2027"]),
        ("We cannot offer DDP.", ["DDP"]),
        ("As for NW-4102, yes.", ["NW-4102"]),
        ("The deposit for 600 pcs is USD 4,717.80.", ["USD 4,717.80"]),
        ("May mẫu mất 7 ngày, phí mẫu 500.000đ.", ["7 ngày", "500.000đ"]),
        ("ทำตัวอย่าง 7 วัน ขั้นต่ำ 300 ตัว", ["7 วัน", "300 ตัว"]),
    ],
)
def test_a_figure_that_the_pdf_is_silent_on_only_needs_confirming(text, figures):
    assert found(text) == [(figure, False) for figure in figures]


def test_a_word_about_samples_does_not_excuse_the_bulk_figure_beside_it():
    assert found("Samples take 7 days and bulk takes 60 days.") == [("7 days", False), ("60 days", True)]


def test_a_declined_style_has_no_price():
    cap = UnquotedItem(style_ref="NW-9001", description="Leather cap", reason="declined")
    assert found("NW-9001 is USD 9.47.", two_styles(unquoted=[cap])) == [("USD 9.47", True)]


def test_the_notes_and_own_payment_terms_support_their_figures_for_the_same_thing_only():
    quoted = two_styles(notes="Samples are USD 50.", payment_terms="40% deposit, balance by L/C")
    assert found("A sample costs $50. The deposit is 40%.", quoted) == []
    assert found("The price is USD 50. The deposit is 30%.", quoted) == [("USD 50", True), ("30%", True)]


def test_the_buyers_quoted_question_is_not_checked_but_its_figures_in_our_words_are():
    question = "Can you do USD 22.00 CIF for 5,000 pcs?"
    assert found(f"> {question}\nNo.\n{question}", known=question) == []
    assert found(f"> {question}\nUSD 22.00", known=question) == [("USD 22.00", True)]


def test_dong_are_read_in_thousands():
    quoted = quotation(currency="VND", items=[item(tiers=[tier(1200, "185000")])])
    assert found("Giá 185k/cái, tức 185.000đ, tổng 222 triệu đồng.", quoted, "vi") == []
    assert found("Giá 158.000đ/cái.", quoted, "vi") == [("158.000đ/cái", True)]


REFS = ["NW-4120", "NW-4120-B", "J26WGW153", "4410", "600", "SS27/014", "A", "CIF-20", "24.01", None]
DESCRIPTIONS = ["Set of 2 pcs", "Sample bag", "5-pocket jean 12 oz", "Áo thun 180 gsm", "เสื้อโปโล", "May", ""]
PRICES = st.decimals("0.05", "999999", places=2) | st.integers(1, 10**6)
TIERS = st.lists(st.builds(tier, st.integers(1, 500_000), PRICES), min_size=1, max_size=3)
ITEMS = st.builds(
    item,
    st.sampled_from(REFS),
    st.sampled_from(DESCRIPTIONS),
    tiers=TIERS,
    assumptions=st.sampled_from([[], [say("quotation_pdf.lead_time_days", days=9)]]),
)
UNQUOTED = st.builds(UnquotedItem, style_ref=st.sampled_from(REFS), description=st.sampled_from(DESCRIPTIONS))
QUOTATIONS = st.builds(
    quotation,
    number=st.sampled_from(["Q-2026-0277", "2026/12", "1001"]),
    revision=st.integers(1, 12),
    valid_until=st.integers(1, 400).map(lambda days: date(2026, 12, 25) + timedelta(days)),
    seller=st.sampled_from([Party(name="Công ty May 10"), Party(name="3 Rivers Co., Ltd.")]),
    currency=st.sampled_from(["USD", "VND", "THB", "JPY", "EUR", "SEK", "PEN"]),
    incoterm=st.sampled_from(get_args(Incoterm)),
    named_place=st.sampled_from(["Haiphong", "Pier 39, Dock 2", "", "แหลมฉบัง"]),
    deposit=st.decimals(0, 1, places=3),
    payment_terms=st.sampled_from([None, None, "L/C at 60 days.\n2% off for cash"]),
    lead_time_days=st.integers(1, 365),
    vat_rate=st.sampled_from([None, Decimal(0), Decimal("0.075")]),
    items=st.lists(ITEMS, min_size=1, max_size=4),
    unquoted=st.lists(UNQUOTED, max_size=2),
)
LANGUAGES = st.sampled_from(["en", "vi", "th"])
TONES = st.sampled_from(["formal", "casual", "urgent"])
QUESTION = "Could you do 5,000 pcs at $3 DDP by 1 May?"


def composed(quoted, language, tone):
    answers = [(QUESTION, "No.")]
    return compose_body(
        quoted, language=language, tone=tone, buyer_name="Jan Smit", signer="Mai", answers=answers
    )


@settings(derandomize=True, deadline=None, max_examples=250)
@given(QUOTATIONS, LANGUAGES, TONES)
def test_every_composed_body_agrees_with_its_quotation(quoted, language, tone):
    assert found(composed(quoted, language, tone), quoted, language, known=QUESTION) == []


@settings(derandomize=True, deadline=None, max_examples=100)
@given(QUOTATIONS, LANGUAGES, TONES, st.data())
def test_a_changed_price_in_a_composed_body_always_disagrees(quoted, language, tone, data):
    prices = [tier.unit_price for item in quoted.items for tier in item.tiers]
    right = format_money(data.draw(st.sampled_from(prices)), quoted.currency, language)
    wrong = format_money(max(prices) + Decimal("0.09"), quoted.currency, language)
    body = composed(quoted, language, tone).replace(f" {right}", f" {wrong}", 1)
    assert [disagrees for _, disagrees in found(body, quoted, language, known=QUESTION)] == [True]
