import pytest

from tests.intake.reading.reading import read

VIETNAMESE = "Chị báo giá giúp em mã AT-10. "


@pytest.mark.parametrize("automatic", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "Please quote 500 hoodies. Log in to view the details.",
        "Please quote our new polo. Sign in to our secure portal to download the drawings.",
        "You have a new RFQ from Nordvik. Log in to view it. This is an automated message, do not reply.",
        "You are invited to quote. Log in to view the event. The link expires in 7 days. Unsubscribe",
        "We need 2,000 aprons. Log in to view the drawings.",
        "Chị báo giá giúp em 500 áo polo. Đăng nhập vào cổng để xem chi tiết nhé.",
        "ขอราคาเสื้อโปโล กรุณาเข้าสู่ระบบเพื่อดูรายละเอียด",
    ],
)
def test_a_request_behind_a_login_is_kept_with_a_warning(text, automatic):
    reading = read(text, as_rfq=False, automatic=automatic)
    assert reading.kind == "rfq"
    assert "mail.maybe_phishing" in [question.code for question in reading.questions]


@pytest.mark.parametrize(
    "text",
    [
        "Buyers are waiting for a quote on 5,000 tees. Go Premium: only $49/month. Unsubscribe",
        "120 brands want your price for hoodies. Upgrade now and log in to view them.",
        "Người mua đang tìm xưởng báo giá 5.000 áo. Nâng cấp gói VIP ngay, chị nhé. Hủy đăng ký",
        "ผู้ซื้อกำลังหาโรงงาน เสื้อ 5,000 ตัว อัปเกรดเพียงเดือนละ 990 บาท",
    ],
)
def test_a_mailing_that_poses_as_an_answer_is_spam(text):
    assert read(text, "Re: 37 new leads", as_rfq=False, automatic=True).kind == "spam"


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("supplier", "Chest embroidery for RT-55: 3,000 pcs at $0.18, from 10,000 pcs $0.15."),
        ("supplier", "For enzyme washing the 4,000 jeans DN-20 we charge 0.40 USD each."),
        ("supplier", "Chị ơi, giá in lụa mã RT-55 bên em là 2.500đ/cái cho 3.000 cái ạ."),
        ("supplier", "Bên em báo giá giặt 4.000 quần mã DN-20: 6.000đ/cái chị nhé."),
        ("supplier", "ค่าปักโลโก้ รุ่น RT-55 จำนวน 3,000 ตัว ตัวละ 8 บาท"),
        ("rfq", "Please quote 3,000 polos RT-55 with embroidery, at about $4.50."),
        ("rfq", "Em báo giá giúp anh 3.000 áo mã RT-55, gồm cả công thêu, tầm 90.000đ/cái."),
        ("rfq", "Chị báo giá giúp em 500 áo polo, giá đã gồm VAT và còn hiệu lực 30 ngày nhé."),
        ("rfq", "ขอราคาเสื้อโปโล 500 ตัว รวมค่าปัก ไม่เกิน 180 บาท"),
        (
            "followup",
            "The quote for dress AX-118 (1,200 pcs) you sent on Monday: does that price include bags?",
        ),
        ("followup", "Is the price for the 1,200 dresses AX-118 still valid?"),
        (
            "followup",
            "Báo giá áo AX-118 1.200 cái em xem rồi. Cho em hỏi giá này đã bao gồm vận chuyển chưa?",
        ),
        ("followup", "ใบเสนอราคาเสื้อ AX-118 1,200 ตัว ที่ส่งมา ขอสอบถามว่าราคานี้รวม VAT หรือยังคะ"),
    ],
)
def test_a_price_that_is_given_or_was_given_is_no_request(kind, text):
    assert read(text, as_rfq=False).kind == kind
