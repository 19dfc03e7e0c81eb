from datetime import date

import pytest

from tests.intake.reading.reading import read

VIETNAMESE = "Chị báo giá giúp em mã AT-10. "


@pytest.mark.parametrize(
    "ref",
    ["FO-27-0932", "AW/26-1044", "KD-19-4052-B", "27-0932-WJ", "HG10H30", "TIS-2040", "AM-10", "10H30-B"],
)
def test_a_ref_may_hold_what_looks_like_a_colour_code_or_a_time(ref):
    style = read(f"Style: {ref}, 500 pcs in Navy 19-4052 TCX.").styles[0]
    assert (style.style_ref, style.quantities) == (ref, [500])


@pytest.mark.parametrize(
    "aside",
    [
        "Bids close at 17h00.",
        "Certified GRS-2024-1187, fabric Toray DX-4410.",
        "In wool Super120, W28-W38, L32/L34.",
        "To EN ISO 20471 class 2 and RIS-3279-TOM.",
        "Annual forecast 12,000 pcs.",
        "ผ้า CVC20",
        "Chị báo giá cho em, may cho lớp 10A1 đến 12A9.",
        "Chị giao cho em về lô B2-14, đường DT743, xe 51C-123.45 nhé.",
        "Call between 9h30-11h30.",
        "Reply by 1700 CET or 10:30am GMT+7.",
        "It must meet Regulation (EU) 2016/425 and 2001/95/EC.",
        "It must meet GB/T 18830 and AS/NZS 4399:2017.",
        "Use vendor no. V-20871 on all papers, so V-20871 on cartons too.",
        "Your supplier ID is SUP-VN-0042.",
        "Your factory code is FC2210.",
        "Cost centre CC-4410, requisition PR-88120.",
        "We met at stand B214, hall 4.",
        "Chị báo giá giúp em trước 16g30 nhé.",
        "Hàng phải đạt QCVN 01:2017/BCT và TCVN 6054:1995 chị nhé.",
        "Nhãn theo Nghị định 43/2017/NĐ-CP và Thông tư 21/2017/TT-BCT chị nhé.",
        "Mã nhà cung cấp của chị là NCC-0912 nhé.",
        "Chị báo giá cho gói thầu GT-2026-07, theo yêu cầu số 118/YC-HP.",
        "รหัสผู้ขาย VD-5521 ต้องได้ มอก. 2346-2550",
        "หนังสือเลขที่ PC-69/0452 ส่งก่อน 16.30 น.",
    ],
)
def test_times_laws_and_the_buyers_other_codes_are_neither_refs_nor_amounts(aside):
    styles = read(f"Polo shirts, 800 pcs.\n{aside}").styles
    assert [(style.style_ref, style.quantities) for style in styles] == [(None, [800])]


@pytest.mark.parametrize(
    ("text", "tiers"),
    [
        ("Three hundred pairs, and what would it drop to at five hundred?", [300, 500]),
        ("We need two thousand five hundred hoodies.", [2500]),
        ("Twelve hundred or twenty-five hundred pieces", [1200, 2500]),
        ("A thousand tees", [1000]),
        ("Seven hundred and fifty units", [750]),
        ("Between five hundred and eight hundred pieces", [500, 800]),
        ("Fifty dozen polos", [600]),
        ("Two and a half thousand pieces", []),
        ("A few hundred pieces", []),
        ("A couple of thousand pieces", []),
        ("Two or three hundred pieces", []),
        ("500 pcs. Thanks a thousand, we are one hundred percent sure.", [500]),
        (VIETNAMESE + "Em cần một nghìn hai trăm cái.", [1200]),
        (VIETNAMESE + "Em cần ba trăm năm mươi cái.", [350]),
        (VIETNAMESE + "Em cần hai ngàn rưỡi cái.", [2500]),
        (VIETNAMESE + "Em cần hai ba trăm cái.", []),
        (VIETNAMESE + "Em cần vài trăm cái.", []),
        (VIETNAMESE + "Em cần 300 cái, còn nếu lấy 500 thì sao?", [300, 500]),
        ("ขอราคาเสื้อโปโล จำนวนหนึ่งพันสองร้อยตัว", [1200]),
        ("ขอราคาเสื้อโปโล สองสามร้อยตัว", []),
        ("ขอราคาเสื้อโปโล 300 ตัว ถ้าสั่ง 500 ราคาเท่าไร", [300, 500]),
        ("400 pcs to start. How about 1,000?", [400, 1000]),
        ("We are a club with about 900 cyclists, and want a jersey.", []),
        ("Leggings for our 900 members, quantity open.", []),
        ("Qty 1200 (sizes 46-60), fabric 280 (gsm)", [1200]),
        ("Two thousand and five hundred pieces", [2500]),
        ("We need about 600 rashguards.", [600]),
    ],
)
def test_an_amount_in_words_is_read_unless_it_is_vague_or_of_other_things(text, tiers):
    assert read(text).styles[0].quantities == tiers


@pytest.mark.parametrize(
    "text",
    [
        "Departure from your factory the 2 June.",
        "Goods leaving the factory on 2 June.",
        "Ready for collection 2 June.",
        "Our forwarder collects on 2 June.",
        "Loading date: 2 June",
        "Production must be finished by 2 June.",
        VIETNAMESE + "Hàng rời xưởng ngày 2/6.",
        VIETNAMESE + "Đóng cont ngày 2/6.",
        "กำหนดเรือออก 2 มิ.ย. 69",
        "โหลดตู้ 2 มิ.ย. 69",
    ],
)
def test_a_ship_date_in_other_words(text):
    assert read(text).ship_by == date(2026, 6, 2)


@pytest.mark.parametrize(
    "text",
    [
        "Range review is on 23 March, so numbers by the 18th please.",
        "The committee sits on 23 March, so prices by 18 March.",
        "Our cost review is 23 March and I need your offer by 18 March.",
        VIETNAMESE + "Ngày 23/3 bên em trình sếp nên cần báo giá trước 18/3.",
        "บอร์ดพิจารณา 23 มี.ค. จึงขอราคาภายใน 18 มี.ค.",
        VIETNAMESE + "Hạn nhận báo giá: 17h00 ngày 18/03/2026.",
        "Quote by 17:00 CET on 18 March.",
    ],
)
def test_the_reason_for_a_deadline_is_not_the_deadline(text):
    assert read(text).quote_by == date(2026, 3, 18)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Minh, can you get a price on this? If so I can send a PO on Monday."),
        ("en", "Hi Anh, Ben can do a call on Friday with Minh and Chi if you like."),
        ("vi", "can bao gia ao polo"),
        ("vi", "Chị báo giá giúp em nhé, tech pack for the new style is attached."),
    ],
)
def test_names_and_short_words_do_not_make_a_mail_vietnamese(language, text):
    assert read(text).language == language


@pytest.mark.parametrize(
    "text", ["Chị báo giá giúp em áo vải AV-10 nhé.", "In our fabric: Polo AV-10", "เสื้อผ้า AV-10"]
)
def test_a_cloth_beside_a_garment_does_not_take_its_ref(text):
    assert read(text).styles[0].style_ref == "AV-10"


def test_a_ship_window_is_asked_about():
    reading = read("Cancel date 6/30/26, ship window 6/15/26.")
    assert reading.ship_by is None
    assert "mail.unclear_ship_date" in [question.code for question in reading.questions]
