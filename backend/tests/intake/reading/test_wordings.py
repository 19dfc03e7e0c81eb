from datetime import date
from decimal import Decimal

import pytest

from tests.intake.reading.reading import read
from vinmake.documents.kinds import describe_file

VIETNAMESE = "Chị báo giá giúp em mã AT-10. "


def codes(reading):
    return [question.code for question in reading.questions]


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("Prices by the end of the month, please.", 31),
        ("Month end would be fine for your offer.", 31),
        (VIETNAMESE + "Gửi giá trước cuối tháng nhé.", 31),
        ("ขอราคาก่อนสิ้นเดือนค่ะ", 31),
        ("Quote by end of next week.", 20),
        ("Quote by COB Thursday.", 12),
        ("Quote by Friday (EOD).", 13),
        ("Send prices tomorrow, close of business.", 11),
        ("Prices by EOD.", 10),
        ("Deadline for offers: 24/03", 24),
        (VIETNAMESE + "Hạn chào giá: 24/3", 24),
        (VIETNAMESE + "Thứ 6 tuần sau em cần giá.", 20),
    ],
)
def test_a_deadline_that_leaves_no_doubt_is_read(text, day):
    assert read(text).quote_by == date(2026, 3, day)


@pytest.mark.parametrize(
    "text",
    [
        "Quote by next Friday.",
        "Quote by Friday week.",
        "Quote by the end of next month.",
        VIETNAMESE + "Gửi giá trước cuối tháng 6.",
        "ขอราคาภายในปลายเดือนนี้",
    ],
)
def test_a_deadline_that_leaves_doubt_is_asked(text):
    reading = read(text)
    assert reading.quote_by is None
    assert "mail.unclear_quote_date" in codes(reading)


@pytest.mark.parametrize(
    "text", ["Prices at 60 days end of month.", "We need the goods in Leeds by 1 August."]
)
def test_terms_of_payment_and_arrivals_are_no_deadlines(text):
    reading = read(text)
    assert (reading.quote_by, reading.ship_by) == (None, None)


@pytest.mark.parametrize(
    ("text", "price"),
    [
        ("Our price expectation is 8,90 EUR.", Decimal("8.90")),
        ("Max. Euro 4,75 each.", Decimal("4.75")),
        ("Target per dozen: $48", 4),
        ("งบโหลละ 1,800 บาท", 150),
        ("ราคาไม่เกิน 180.-", 180),
        ("chi bao gia giup em, ben em muon khoang 70k/cai", 70_000),
        ("chi bao gia giup em, gia duoi 120k nhe", 120_000),
        ("Budget $45,000.", None),
    ],
)
def test_a_target_in_other_words(text, price):
    assert read(text).styles[0].target_price == price


def test_listed_targets_go_to_their_own_styles():
    styles = read("HK-301 and HK-302, 500 pcs each. Targets 9.50 and 7.20 respectively.").styles
    assert [style.target_price for style in styles] == [Decimal("9.50"), Decimal("7.20")]


@pytest.mark.parametrize(
    ("text", "tiers"),
    [
        ("500 pcs in each of 3 colours", [1500]),
        ("3 colours x 400 pcs", [1200]),
        ("2 x 500 pcs (black, white)", [1000]),
        ("Please quote 2 x 500 pcs", []),
        ("Black 500/1000, White 300/600", [800, 1600]),
        ("3,000 pcs: men 1,800 pcs, women 1,200 pcs", [3000]),
        ("600 pcs for UK and 400 pcs for Japan", []),
        ("Men's tee, 500 pcs or 1,000 pcs", [500, 1000]),
        ("min 500 max 800 pcs", [500, 800]),
        ("5,000 pcs. The MOQ at our current supplier is 1,000 pcs.", [5000]),
        ("600 pcs, with 12 pcs buttons each", [600]),
        ("600 pcs button down shirts", [600]),
        ("TS-9 500 pcs", [500]),
        (VIETNAMESE + "SL 2 ngàn rưỡi cái", [2500]),
        ("เสื้อโปโล 2 พัน 5 ร้อยตัว", [2500]),
    ],
)
def test_parts_and_multiples_are_not_taken_for_the_order(text, tiers):
    assert read(text).styles[0].quantities == tiers


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Colour: Lagoon Blue", ["Lagoon Blue"]),
        ("Colours: Tundra and Harbour", ["Tundra", "Harbour"]),
        ("We want them in Arctic White.", ["Arctic White"]),
        ("We want them in Caramel.", ["Caramel"]),
        ("Colours: Black/White stripe, Navy", ["Black/White stripe", "Navy"]),
        ("No black this time, only navy.", ["navy"]),
        ("The colours are being decided.", []),
        ("Colour-blocked body.", []),
        ("สี: รอยืนยัน", []),
    ],
)
def test_colours_keep_the_buyers_names_and_remarks_are_not_colours(text, names):
    assert list(read(f"AB-12, 500 pcs.\n{text}").styles[0].colours) == names


def test_two_documents_of_one_name_are_both_read():
    lists = [describe_file("list.csv", content) for content in (b"one", b"two")]
    rows = ["Style,Qty\nR-10,500", "Style,Qty\nR-20,700"]
    excerpts = {file.sha256: text for file, text in zip(lists, rows, strict=True)}
    styles = read("Please quote.", attachments=lists, excerpts=excerpts).styles
    assert [style.quantities for style in styles] == [[500], [700]]


@pytest.mark.parametrize(
    ("kind", "subject", "text"),
    [
        ("supplier", "Delay", "The 9,000 pcs of buttons for your style GJ-12 are a week late."),
        ("supplier", "Vessel", "Booking is confirmed, 9,000 pcs. VGM cut-off is Friday."),
        ("supplier", "Nút", "Chị ơi, nút 4 lỗ bên em giá 350đ/cái, đặt 20.000 cái thì 5 ngày có hàng ạ."),
        ("supplier", "แจ้งเลื่อนส่งผ้า", "ผ้าสำหรับรุ่น TS-55 จะส่งล่าช้า 1 สัปดาห์"),
        ("followup", "KS-12", "We received only 950 units of KS-12 and will raise a debit note."),
        ("followup", "AT-09", "Chị ơi lô 1.500 cái mã AT-09 bên chị giao thiếu 30 cái."),
        ("followup", "TS-55", "เสื้อ TS-55 จำนวน 2,000 ตัว มีตำหนิ 40 ตัว"),
        ("spam", "Growth", "Want more RFQs every month? Buy our database of 9,000 importers."),
        ("spam", "RFQ", "Kindly quote 5,000 shirts. Enter your email password to see the order."),
        ("spam", "Notice", "Your message to a@b.example couldn't be delivered.\nKB-300, 2,000 pcs"),
        ("spam", "Re: KB-300", "I am out of the office with limited access to mail."),
        ("rfq", "Fair", "We liked your products at your booth. Send a price for 500 hoodies?\nUnsubscribe"),
        ("rfq", "Hoodies", "How much for 300 hoodies with a bitcoin logo for a crypto event?"),
        (
            "rfq",
            "Shirts",
            "Send your price list and offer for 800 shirts, valid for 60 days. Nominated fabric, $2/m.",
        ),
    ],
)
def test_a_quantity_does_not_make_a_request_nor_a_footer_spam(kind, subject, text):
    assert read(text, subject, as_rfq=False).kind == kind


def test_a_request_through_a_mailing_list_is_a_request():
    assert read("Could you quote 500 hoodies?\nUnsubscribe", as_rfq=False, automatic=True).kind == "rfq"


def test_a_portals_request_is_kept_with_a_warning_about_its_link():
    text = "Please quote style WW-410, 4,000 pcs. Log in to view the pack. This is an automated message."
    reading = read(text, as_rfq=False, automatic=True)
    assert reading.kind == "rfq"
    assert "mail.maybe_phishing" in codes(reading)
