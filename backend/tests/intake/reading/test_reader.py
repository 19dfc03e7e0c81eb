from datetime import UTC, date, datetime
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brain_contracts.mail import Address, Mail
from vinmake.intake.reading.reader import read_request
from vinmake.mail.senders import is_free_mail

TUESDAY = datetime(2026, 3, 10, tzinfo=UTC)


def read(text, subject="", sender="ines@buyer.example", as_rfq=True, **options):
    mail = Mail(sender=Address(address=sender), subject=subject, text=text, full_text=text, sent_at=TUESDAY)
    return read_request(mail, own_domain="factory.example", as_rfq=as_rfq, **options)


def codes(reading):
    return [question.code for question in reading.questions]


def quantities(reading):
    return {style.style_ref: style.quantities for style in reading.styles}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Quote J26WGW153 and J27WGW153, 2k each, on PO12345. ISO9001 needed.",
            {"J26WGW153": [2000], "J27WGW153": [2000]},
        ),
        ("500 pcs of AB-101 and 1,200 of AB-103", {"AB-101": [500], "AB-103": [1200]}),
        ("Tee TS-220, the same block as TS-118. 40 dozen, 50 pcs per carton.", {"TS-220": [480]}),
        ("Style #: 88213\nQty: 500 / 1,000\nVendor no. 100234\nTel +44 20 7946 0000", {"88213": [500, 1000]}),
        ("Style,Colour,Qty\nR-10,Black,500\nR-10,Navy,300\nR-20,White,90", {"R-10": [800], "R-20": [90]}),
        ("Shorts RN-77, 500 pcs, to EN20471. Vest NM-2041, 90 pcs.", {"RN-77": [500], "NM-2041": [90]}),
        ("Style | Qty\nTops\nR-10 | 500\n | 800\nTotal | 1300", {"R-10": [500, 800]}),
        ("For our PO-2210 polo, style PQ-88, 800 pcs", {"PQ-88": [800]}),
        ("KA-11 and KA-12, 3,000 pcs in total", {"KA-11": [], "KA-12": []}),
    ],
)
def test_each_style_gets_its_own_quantities(text, expected):
    assert quantities(read(text)) == expected


@pytest.mark.parametrize(
    ("text", "tiers", "colours"),
    [
        ("900 units (600 black / 300 olive)", [900], {"black": 600, "olive": 300}),
        ("400 pcs per colour in White and Sage", [800], {"White": 400, "Sage": 400}),
        ("250 or 500 pcs, 60% black 40% red", [250, 500], {"black": 150, "red": 100}),
        ("1200 pcs, black and navy, with white logo", [1200], {"black": None, "navy": None}),
        ("Bên em cần may 2k cái, màu trắng và đen mỗi màu 1000", [2000], {"trắng": 1000, "đen": 1000}),
        ("เสื้อโปโล 50 โหล สีกรมท่าและสีขาว สีละ 300 ตัว", [600], {"กรมท่า": 300, "ขาว": 300}),
    ],
)
def test_tiers_are_told_from_colour_splits(text, tiers, colours):
    style = read(text).styles[0]
    assert (style.quantities, style.colours) == (tiers, colours)


@pytest.mark.parametrize(
    ("text", "price", "currency"),
    [
        ("Retail is $35, so we need to be under $6.20.", "6.20", "USD"),
        ("Target: EUR 7,20", "7.20", "EUR"),
        ("Target USD 54.00 per dozen", "4.50", "USD"),
        ("Bên em cần báo giá, giá mong muốn 65k/cái", "65000", "VND"),
    ],
)
def test_a_target_is_for_one_garment(text, price, currency):
    style = read(text).styles[0]
    assert (style.target_price, style.currency) == (Decimal(price), currency)


@pytest.mark.parametrize(
    ("text", "quote_by", "ship_by"),
    [
        ("Prices by Friday. Ex-factory June 12th, in store Aug 1.", date(2026, 3, 13), date(2026, 6, 12)),
        ("Quotes due 04/03/2026. ETD 07/15/2026.", date(2026, 4, 3), date(2026, 7, 15)),
        ("Reply within 5 working days. It must ship by 9 January.", date(2026, 3, 17), date(2027, 1, 9)),
        ("ขอราคาภายในวันศุกร์นี้ ส่งของ 15 พ.ค. 69", date(2026, 3, 13), date(2026, 5, 15)),
    ],
)
def test_dates_are_read_against_the_mails_own(text, quote_by, ship_by):
    reading = read(text)
    assert (reading.quote_by, reading.ship_by) == (quote_by, ship_by)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Ship by 06/07.", "mail.unclear_ship_date"),
        ("Ship by end of July.", "mail.unclear_ship_date"),
        ("FOB or CIF Sydney", "mail.several_incoterms"),
        ("Target $4-4.50", "mail.unclear_target"),
        ("3000 pcs: Black 1500, Navy 1000", "mail.split_disagrees"),
        ("Pack at https://we.tl/t-abc", "mail.linked_files"),
        ("A jacket", "mail.no_quantity"),
    ],
)
def test_what_is_unclear_is_asked_and_not_guessed(text, code):
    reading = read(text)
    assert code in codes(reading)
    assert (reading.ship_by, reading.incoterm, reading.styles[0].target_price) == (None, None, None)


def test_a_subject_that_names_another_style_is_asked_about():
    reading = read("The pack is for BX-2201, 800 pcs.", subject="RFQ style BX-2210")
    assert quantities(reading) == {"BX-2201": [800]}
    assert "mail.refs_disagree" in codes(reading)


def test_a_clients_past_ref_needs_no_label():
    assert quantities(read("Another 600 pcs of 70412, please", known_refs=["70412"])) == {"70412": [600]}


def test_terms_ratio_season_and_company():
    reading = read(
        "AW26 parka, S:M:L 1:2:1. Not FOB: quote DAP Lyon in euros.\n\nRegards\nInes\nBuyer\nNord Mode GmbH"
    )
    assert (reading.incoterm, reading.named_place, reading.currency) == ("DAP", "Lyon", "EUR")
    assert (reading.season, reading.company) == ("AW26", "Nord Mode GmbH")
    assert reading.styles[0].size_ratio == {"S": 1, "M": 2, "L": 1}


def test_a_styles_text_holds_its_own_words_and_the_shared_ones():
    jean, tee = read("DN-10 jean, enzyme wash.\nTE-20 tee, chest print.\n\nAll need a lab test.").styles
    assert jean.text == "DN-10 jean, enzyme wash.\n\nAll need a lab test."
    assert tee.text == "TE-20 tee, chest print.\n\nAll need a lab test."


@pytest.mark.parametrize(
    ("kind", "subject", "text"),
    [
        (
            "rfq",
            "Re: Quotation KB-300",
            "KB-300 is with my boss. Could you price a new style KB-415, 900 units?",
        ),
        ("followup", "Re: Quotation KB-300", "If we go up to 3,000 pcs, can you do $11.50?"),
        ("supplier", "Labels", "Please find our quotation for MG-4120: 5,000 pcs at USD 0.03/pc."),
        (
            "spam",
            "Request for quotation",
            "Quote the list on our secure portal. Sign in with your email to view.",
        ),
    ],
)
def test_kinds(kind, subject, text):
    assert read(text, subject, as_rfq=False).kind == kind


def test_a_mail_with_no_sign_is_not_trusted():
    assert read("See you soon.", as_rfq=False).confidence < 0.5


def test_a_very_long_mail_is_read_in_part_and_says_so():
    reading = read("Style LM-40, 700 pcs. " + "More words here. " * 60_000)
    assert quantities(reading) == {"LM-40": [700]}
    assert "mail.partly_read" in codes(reading)


PIECES = (
    "AB-12 CD-34 500 0 1.5k pcs each per colour black Navy half rest total $ 4.50 "
    "target by 31/02 May 9999 0 days"
)
MORE = [
    "\n",
    ",",
    "|",
    ":",
    "%",
    "Style | Qty\n",
    "S 1 M 2",
    "within",
    "giá mỗi màu cái",
    "สีดำ",
    "tháng 5",
    "ſ",
    "İ",
    "²",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split() + MORE), max_size=25))
def test_any_typed_request_gives_a_style_with_ascending_quantities(pieces):
    styles = read(" ".join(pieces)).styles
    assert styles
    assert all(style.quantities == sorted(set(style.quantities)) for style in styles)


def test_free_mail_is_told_from_a_companys_domain():
    assert all(map(is_free_mail, ["Gmail.com", "yahoo.com.vn", "hotmail.co.th", "163.com", "web.de"]))
    assert not any(map(is_free_mail, ["buyer.example", "live.fashion", "notgmail.com"]))


@pytest.mark.parametrize(
    ("terms", "currency"),
    [
        ("Terms: CIF Hamburg, in EUR.", "EUR"),
        ("DAP Leeds (GBP)", "GBP"),
        ("Basis: JPY / FOB Haiphong", "JPY"),
        ("FOB Haiphong. Last year we paid our courier 40 EUR.", None),
    ],
)
def test_a_currency_beside_the_delivery_term_is_the_one_asked_for(terms, currency):
    assert read(f"Please quote AB-1200, 500 pcs.\n{terms}").currency == currency
