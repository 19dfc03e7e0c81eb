from datetime import UTC, datetime

import pytest

from brain_contracts.mail import STATED_TERMS, Mail
from vinmake.intake.reading.reader import read_request

DOUBTS = {"mail.quantity_corrected", "mail.quantity_in_deliveries", "mail.tiers_far_apart"}


def read(text):
    mail = Mail(text=text, full_text=text, sent_at=datetime(2026, 1, 13, tzinfo=UTC))
    return read_request(mail, own_domain="factory.example", as_rfq=True)


def asked(reading, among):
    return [question.code for question in reading.questions if question.code in among]


@pytest.mark.parametrize(
    ("text", "colours"),
    [
        ("3,000 pcs, White and Navy 50/50", {"White": 1500, "Navy": 1500}),
        ("3,000 pcs, White and Navy 60/40", {"White": None, "Navy": None}),
        ("3,000 pcs, White and Navy, 50/50 poly cotton", {"White": None, "Navy": None}),
        ("3,000 pcs, Navy 65/35 poly cotton", {"Navy": 3000}),
        ("3,000 pcs, Navy 65-35 poly cotton", {"Navy": 3000}),
        ("3,000 pcs, Grey 80/20 fleece", {"Grey": 3000}),
        ("3,000 pcs, Grey 50/25/25 triblend", {"Grey": 3000}),
        ("3,000 pcs, Black 95/5, White 90 / 10", {"Black": None, "White": None}),
        ("3,000 pcs, Black 60% cotton, White 40% polyester", {"Black": None, "White": None}),
        ("3,000 pcs, Navy 30/1 jersey", {"Navy": 3000}),
        ("3,000 pcs 60/40 cotton poly", {}),
        ("Bên em cần may 3.000 cái, màu đen 65/35", {"đen": 3000}),
        ("เสื้อโปโล 3,000 ตัว สีดำ 65/35", {"ดำ": 3000}),
    ],
)
def test_a_ratio_or_a_blend_is_no_quantity(text, colours):
    style = read(text).styles[0]
    assert (style.quantities, style.colours) == ([3000], colours)


@pytest.mark.parametrize(
    ("text", "tiers"),
    [
        ("3,000 pcs plus 12 pcs salesman samples", [3000]),
        ("3,000 pcs plus 400 pcs salesman samples.", [3000]),
        ("3,000 pcs and 20 pcs (PP samples) by air", [3000]),
        ("3,000 pcs. SMS: 24 pcs", [3000]),
        ("3,000 pcs (samples needed first)", [3000]),
        ("3,000 pcs plus samples", [3000]),
        ("Bên em cần may 3.000 cái và 12 cái hàng mẫu", [3000]),
        ("เสื้อโปโล 3,000 ตัว และอีก 12 ตัวเป็นตัวอย่าง", [3000]),
        ("40/60 pcs", [40, 60]),
        ("Qty: 40/60", [40, 60]),
        ("Drop shoulder tee, 500 or 5,000 pcs, delivery in May", [500, 5000]),
        ("Sorry for the delay, please quote 500 or 1,000 pcs", [500, 1000]),
        ("4,000 pcs in two drops", [4000]),
        ("4,000 pcs in two drops: 1,500 in March and 2,500 in May", [4000]),
        ("Correction: make that 2,500", [2500]),
    ],
)
def test_a_clear_order_is_read_without_its_samples_and_without_a_question(text, tiers):
    reading = read(text)
    assert (reading.styles[0].quantities, asked(reading, DOUBTS)) == (tiers, [])


@pytest.mark.parametrize(
    "text",
    [
        "Two drops: 1,500 in March and 2,500 in May",
        "Two drops: 1,500 pcs in March and 2,500 pcs in May",
        "1,500 pcs in March and 1,500 in May",
        "March: 1,500 pcs\nMay: 2,500 pcs",
        "Two deliveries, 1,500 pcs each",
        "First shipment 1,500 pcs, second shipment 2,500 pcs",
        "Drop 1: Black 500, Navy 500\nDrop 2: Black 800, Navy 700",
        "Bên em cần may áo, giao 2 đợt: đợt 1 1.500 cái, đợt 2 2.500 cái",
        "เสื้อโปโล แบ่งส่ง งวดแรก 1,500 ตัว งวดที่สอง 2,500 ตัว",
    ],
)
def test_deliveries_are_asked_about_and_are_not_tiers(text):
    reading = read(text)
    assert (reading.styles[0].quantities, asked(reading, DOUBTS)) == ([], ["mail.quantity_in_deliveries"])


@pytest.mark.parametrize(
    "text",
    [
        "1,500 pcs. Correction: make that 2,500",
        "1,500 pcs, sorry, 2,500 pcs",
        "1,500 pcs.\nPS please change the quantity to 2,500",
        "Black 500, Navy 300. Correction: Navy 400 pcs",
        "Bên em cần may 1.500 cái, à nhầm, sửa thành 2.500 cái",
        "เสื้อโปโล 1,500 ตัว ขอแก้เป็น 2,500 ตัว",
    ],
)
def test_a_correction_is_asked_about_and_is_not_a_tier(text):
    reading = read(text)
    assert (reading.styles[0].quantities, asked(reading, DOUBTS)) == ([], ["mail.quantity_corrected"])


def test_a_tier_under_a_tenth_of_the_next_is_asked_about():
    reading = read("3,000 pcs, and 24 pcs for the showroom")
    assert (reading.styles[0].quantities, asked(reading, DOUBTS)) == ([24, 3000], ["mail.tiers_far_apart"])


@pytest.mark.parametrize(
    ("sentence", "code"),
    [
        ("Payment 60 days net", "mail.payment_terms"),
        ("Our terms are Net 45", "mail.payment_terms"),
        ("Payment will be LC at sight", "mail.payment_terms"),
        ("30% deposit by T/T, balance before shipment", "mail.payment_terms"),
        ("Bên em đặt cọc 30%, còn lại thanh toán sau 30 ngày", "mail.payment_terms"),
        ("เครดิต 60 วัน", "mail.payment_terms"),
        ("Please quote CMT", "mail.buyer_materials"),
        ("We will supply the fabric", "mail.buyer_materials"),
        ("Fabric is buyer-supplied", "mail.buyer_materials"),
        ("Vải do bên em cung cấp, chị báo giá giúp em", "mail.buyer_materials"),
        ("ทางเราจะจัดส่งผ้าให้", "mail.buyer_materials"),
        ("Delivery to our warehouse in Binh Duong", "mail.delivery_place"),
        ("Chị giao hàng tại kho bên em ở Bình Dương", "mail.delivery_place"),
        ("ส่งของที่คลังสินค้าสมุทรปราการ", "mail.delivery_place"),
    ],
)
def test_a_term_that_the_buyer_states_is_passed_on_in_their_words(sentence, code):
    reading = read(f"AB-1200, 500 pcs.\n{sentence}.")
    stated = {one.code: one.args["written"] for one in reading.questions if one.code in STATED_TERMS}
    assert (stated, reading.styles[0].quantities) == ({code: sentence}, [500])


@pytest.mark.parametrize(
    "sentence",
    [
        "What are your payment terms?",
        "Style TT-100 has an LC logo, net 150 gsm.",
        "FOB, not CMT.",
        "Bên em gửi mẫu vải, chị báo giá giúp em.",
        "We will send you fabric swatches.",
        "DDP Leeds, delivered to our warehouse.",
    ],
)
def test_words_that_state_no_further_term_ask_nothing(sentence):
    assert asked(read(f"500 pcs. {sentence}"), STATED_TERMS) == []


@pytest.mark.parametrize(
    ("text", "currency"),
    [
        ("ขอใบเสนอราคาเสื้อโปโล 500 ตัว เป็นเงินบาท", "THB"),
        ("ขอราคา CIF กรุงเทพ เป็นเงินบาทค่ะ", "THB"),
        ("เสนอราคาในสกุลเงินดอลลาร์สหรัฐ", "USD"),
        ("ขอราคาเสื้อ 500 ตัว เป็นยูโร", "EUR"),
        ("ค่าตัวอย่างครั้งก่อนเป็นเงิน 500 บาท", None),
        ("Chị báo giá giúp em bằng tiền Việt nhé", "VND"),
        ("Chị báo giá giúp em bằng tiền đồng", "VND"),
        ("Chị báo giá bằng đô la Mỹ giúp em", "USD"),
        ("Chị báo giá giúp em bằng đồng euro", "EUR"),
        ("Chị báo giá giúp em áo có nút bằng đồng", None),
        ("Please quote in Thai baht", "THB"),
        ("Priced in Vietnamese dong", "VND"),
        ("Quote in Singapore dollars", "SGD"),
    ],
)
def test_a_currency_is_read_by_its_name(text, currency):
    assert read(text).currency == currency
