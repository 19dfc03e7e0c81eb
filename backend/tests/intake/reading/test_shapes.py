"""Mail that uses none of the usual phrases. The answers are model-labelled."""

from datetime import UTC, datetime

import pytest

from brain_contracts.mail import Address, Mail
from vinmake.intake.reading.reader import read_request


def read(text):
    sender = Address(address="ines@other.example")
    mail = Mail(sender=sender, text=text, full_text=text, sent_at=datetime(2026, 3, 10, tzinfo=UTC))
    return read_request(mail, own_domain="factory.example")


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (
            "Linh, I put your figures for BZ-410 in front of finance. 28.40 on 900 pcs doesn't work "
            "for them. Any room?",
            "followup",
        ),
        (
            "Hi, for our 2,000 pcs of TS-12 now in production, please switch the hangtag to the new artwork.",
            "followup",
        ),
        (
            "The three jackets turned up this morning, thank you. Sleeve on JK-330 is 2 cm long. We "
            "stay at 1,500 pcs.",
            "followup",
        ),
        ("Chị ơi 1.000 áo AP-22 bên em đặt tháng trước khi nào xong vậy chị?", "followup"),
        ("ดูใบเสนอราคาของคุณแล้วค่ะ เสื้อ PL-40 จำนวน 800 ตัว หัวหน้าขอต่อเหลือ 170 บาทได้ไหมคะ", "followup"),
        (
            "Dear purchasing team, we make fusible interlining for shirts and jackets, 40 to 90 gsm. "
            "May I post you a hanger set? MOQ is 500 m.",
            "supplier",
        ),
        (
            "Dear shipper, container with 9,600 pcs trousers gated in today. Draft B/L attached, "
            "confirm by noon. Demurrage applies after 7 days.",
            "supplier",
        ),
        (
            "We have your 12,000 pcs polybags for style RT-55 packed. Our truck comes Thursday; "
            "kindly settle the balance first.",
            "supplier",
        ),
        (
            "Chào chị, xưởng em sản xuất thùng carton 5 lớp cho ngành may, giá 14.000đ/thùng, đơn từ "
            "500 thùng. Chị cần em qua đo nhé.",
            "supplier",
        ),
        ("เรียนฝ่ายจัดซื้อ บริษัทเราจำหน่ายซิปสำหรับกางเกงและเสื้อแจ็คเก็ต เส้นละ 4 บาท ขั้นต่ำ 1,000 เส้น", "supplier"),
        (
            "Hi, floating this to the top. Our AI cuts marker waste for factories sewing 10,000 "
            "shirts a day. Plans start at $199/month. Worth 20 minutes? If not, tell me and I'll stop"
            " writing.",
            "spam",
        ),
        (
            "Meet 4,000 buyers of jackets and dresses in Dubai! Last stands remaining. Reserve at "
            "https://expo.example/join. To stop these mails: https://expo.example/unsub",
            "spam",
        ),
        (
            "Đăng tin tuyển 500 công nhân may chỉ 990k/tháng. Liên hệ hotline ngay hôm nay để nhận quà tặng!",
            "spam",
        ),
        ("Linh, boss signed off on 8.40. PO for the 1,000 hoodies follows tomorrow.", "followup"),
        (
            "Hello, the 2,000 tees were supposed to leave on Friday. Have they gone? Our shops are asking.",
            "followup",
        ),
        ("Hi, lab dip B is the one for PL-40. Go ahead and dye for the 3,000 polos.", "followup"),
        (
            "Em ơi mẫu áo AK-07 chị mặc thử thấy tay hơi dài, em sửa ngắn 2cm rồi hãy cắt 500 cái nhé.",
            "followup",
        ),
        ("รบกวนเปลี่ยนที่อยู่จัดส่งเสื้อ 800 ตัว ตาม PO 5521 เป็นสาขาบางนานะคะ", "followup"),
        (
            "Hi Linh, 320 gsm fleece for the 3,000 hoodies comes to 6.10 a kilo, dyed. Three weeks "
            "from lab dip approval. Shall I reserve yarn?",
            "supplier",
        ),
        (
            "Dear factory, our inspector is booked for 14 March to check 1,500 pcs jackets. Man-day "
            "rate is USD 268. Please have goods 80% packed.",
            "supplier",
        ),
        (
            "Chào anh, bên em đang có lô máy may 1 kim điện tử mới về, may áo thun rất êm, giá "
            "9.500.000đ/máy, bảo hành 12 tháng.",
            "supplier",
        ),
        ("สวัสดีครับ ผ้า TK สำหรับเสื้อโปโล 2,000 ตัวของพี่ ย้อมเสร็จแล้ว พรุ่งนี้รถเข้าไปส่งที่โรงงานครับ", "supplier"),
        ("We finished the tech pack yesterday, so your best price on TS-10 would be welcome.", "rfq"),
        ("Bên em có nhu cầu, anh đã xem file chưa, gửi báo giá của anh cho 500 áo AT-10 nhé.", "rfq"),
        ("Công ty tôi sản xuất thùng carton, cần may 300 áo đồng phục cho công nhân.", "rfq"),
        ("บริษัทเราขายผ้าม่าน ขอราคาเสื้อโปโล 300 ตัว", "rfq"),
        ("ต้องการเสื้อโปโล ผ้า TK สำหรับเสื้อพนักงาน 300 ตัว", "rfq"),
        ("Hi, we'd like you to take on our 800 hoodies HD-10 this autumn. Tech pack attached.", "rfq"),
    ],
)
def test_the_kind_follows_from_the_shape_of_the_mail(text, kind):
    assert read(text).kind == kind


@pytest.mark.parametrize(
    ("text", "quantities"),
    [
        (
            "Hello, our client is after the parka LK-7710. Commitment is 3,200, in black. They can "
            "stretch to $21.50. Vessel must go 14 August 2026.",
            {"LK-7710": [3200]},
        ),
        (
            "Hi Linh,\n\nMB-101 is the wrap dress, we're pencilling in 600.\nMB-102 is the skirt, and "
            "that one's bigger, 1,100.\n\nWhat can you do on these?",
            {"MB-101": [600], "MB-102": [1100]},
        ),
        ("Pls quote HD-550.\nBlack 400\nGrey 350\nNavy 250\nSum 1,000\nT/P 8.20 usd", {"HD-550": [1000]}),
        (
            "We would start with 800 pcs of LG-90 leggings, though I'd love to see 1,500 and 3,000 "
            "too. Price please.",
            {"LG-90": [800, 1500, 3000]},
        ),
        (
            "Hi! Two-piece swimsuit SW-08, first order in the region of 700, and we'd go with Lagoon "
            "and Papaya. Anything north of $9 kills it. Could you get me something by Friday?",
            {"SW-08": [700]},
        ),
        (
            "yo! tour starts in july, we're after longsleeves, like 250 or 400 depending on the "
            "damage. got about 7 bucks a shirt to play with. lmk",
            {None: [250, 400]},
        ),
        (
            "Linh,\n\nThree for you:\n\nWV-301 shacket, projected buy is 2,400\nWV-305 overshirt ... 1,800"
            "\nWV-309 vest (small one, 600)\n\nAll FOB. Numbers back to me Thursday. X-fty 7/24.",
            {"WV-301": [2400], "WV-305": [1800], "WV-309": [600]},
        ),
        (
            "Hello, we are a bakery chain with 40 shops and 600 staff. We make bread, not clothes! "
            "Each needs two aprons, so 1,200. Our office is at 250 Harbour Road. What's your price? "
            "Style AP-30.",
            {"AP-30": [1200]},
        ),
        (
            "We manufacture workwear and are over capacity. Could you take 6,000 coveralls CV-88 off "
            "us? Fabric and trims come from us. Sewing needs to be finished by 20 May.",
            {"CV-88": [6000]},
        ),
        (
            "Hi Linh, we ordered 3,000 of JG-20 last year and loved them. The new jogger is JG-27: "
            "4,500 pcs, FOB, same fabric. Send me your number by the 20th.",
            {"JG-27": [4500]},
        ),
        (
            "Hello, I was given your name by Anna. Bodysuit BB-15, organic rib. Smallest run 1000, "
            "middle 2500, largest 5000. Grateful for costs on each.",
            {"BB-15": [1000, 2500, 5000]},
        ),
        ("We make outdoor clothing with recycled fabrics. Please quote 900 jackets JK-10.", {"JK-10": [900]}),
        ("We sell yarn and want branded aprons. Please quote 900 aprons.", {None: [900]}),
        ("Our budget is $5,000 a month for uniforms. We need 600 polos PL-10, FOB.", {"PL-10": [600]}),
        ("We need 600 tees TS-10. Have 15 minutes for a call?", {"TS-10": [600]}),
        ("I compiled the details below and await your quotation for TS-10, 600 pcs.", {"TS-10": [600]}),
        (
            "Please quote TS-10. We have been trading since 1990 and our team is 120 strong. Quantity"
            " to follow.",
            {"TS-10": []},
        ),
        ("Please quote TS-10, fabric weight 180, quantity not decided.", {"TS-10": []}),
        ("Please quote TS-10. Chest 110, and GSM is 180.", {"TS-10": []}),
        ("Please quote 500 pcs TS-10, with a stitch count of 5000.", {"TS-10": [500]}),
    ],
)
def test_a_bare_number_is_the_quantity_only_where_it_can_be_nothing_else(text, quantities):
    assert {style.style_ref: style.quantities for style in read(text).styles} == quantities


@pytest.mark.parametrize(
    ("text", "target"),
    [
        (
            "Shop ơi lớp mình định làm áo khoác gió, tổng 120 bạn, tầm 180k/áo. Shop xem được không, "
            "15/3 chốt giúp mình giá nha",
            "180000",
        ),
        (
            "Kính gửi Quý công ty, chúng tôi có nhu cầu 2.400 quần kaki mã QK-18, đơn giá dự toán "
            "135.000 đồng/chiếc. Hồ sơ nộp trước ngày 25/03/2026. Tiến độ: giao ngày 30/06/2026.",
            "135000",
        ),
        (
            "สวัสดีค่ะ ทางโรงแรมมีแผนทำเสื้อโปโลรุ่น HT-21 ประมาณ 650 ค่ะ ตั้งไว้ตัวละ 210 บาท "
            "รอข้อเสนอถึงวันที่ 20 มีนาคม 2569",
            "210",
        ),
        (
            "Hi! Two-piece swimsuit SW-08, first order in the region of 700, and we'd go with Lagoon "
            "and Papaya. Anything north of $9 kills it. Could you get me something by Friday?",
            "9",
        ),
        (
            "Ciao Linh, here the trench TR-2210. We think to do 350 in camel and 250 in black. The "
            "cost must not pass 38 euro. I wait your news within 19/03.",
            "38",
        ),
        (
            "Dear Linh-san, Thank you always. Please consider the following.\nItem No: KT-5512\nLot: "
            "1,200 pcs (2 colors x 600)\nWe hope 850 yen.\nWe would be happy to hear by March 17.",
            "850",
        ),
        (
            "Em ơi chị có mẫu đầm DM-45, lên thử 300 trước, bán ổn thì tính tiếp. Chị chịu được 165k "
            "thôi. Thứ 6 báo chị nhé.",
            "165000",
        ),
        (
            "พี่คะ กางเกงวอร์ม รหัส WP-12 ดำ 300 กรม 200 รวม 500 ทำได้ไหมคะ ได้สัก 150 บาทจะดีมาก "
            "ของต้องเสร็จ 30 เม.ย. 69",
            "150",
        ),
        ("Please quote 500 pcs TS-10. Our customers buy it for $29.99 in our shop.", None),
    ],
)
def test_a_sum_that_one_garment_could_cost_is_the_target(text, target):
    price = read(text).styles[0].target_price
    assert (price and str(price)) == target


@pytest.mark.parametrize(
    ("text", "day"),
    [
        (
            "Morning. We run six bistros and the kitchen whites are falling apart. Style CJ-204, I "
            "reckon 450 should see us through. Interested? Drop me a line by 20 March.",
            "2026-03-20",
        ),
        (
            "Good day, we are interesting in fabricate with you the polo PQ-310, are 1.800 unities. "
            "Attend your value FOB before the 18 of March.",
            "2026-03-18",
        ),
        (
            "Dear vendor, Halden Retail is collecting proposals for hospital gowns per the annex. "
            "Proposals lodged later than 27 March 2026 will be disregarded.",
            "2026-03-27",
        ),
        (
            "Em ơi chị có mẫu đầm DM-45, lên thử 300 trước, bán ổn thì tính tiếp. Chị chịu được 165k "
            "thôi. Thứ 6 báo chị nhé.",
            "2026-03-13",
        ),
        (
            "Bệnh viện An Phú dự kiến mua sắm áo blouse mã BL-02 với khối lượng 1.500 chiếc, màu "
            "trắng. Các đơn vị quan tâm gửi hồ sơ về phòng Vật tư đến hết ngày 24/3/2026.",
            "2026-03-24",
        ),
        ("ชมรมจะจัดงานวิ่ง มีผู้สมัคร 900 คน อยากทำเสื้อวิ่ง 1,000 หรือ 1,500 ตัว แจ้งกลับภายในศุกร์นี้นะครับ", "2026-03-13"),
        ("Please quote 500 pcs TS-10. You can visit us before 20 March. The weather in June is hot.", None),
        ("Quote 500 tees. I need your cost by 4/10.", "2026-04-10"),
    ],
)
def test_a_near_date_that_is_asked_of_the_reader_is_the_deadline(text, day):
    deadline = read(text).quote_by
    assert (deadline and deadline.isoformat()) == day


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Please quote TS-10. One partner says 300, the other is sure of 900.", "mail.unclear_quantity"),
        ("Please quote 500 pcs TS-10. It all has to happen by 20 August.", "mail.unclear_ship_date"),
    ],
)
def test_what_could_be_read_in_two_ways_is_asked(text, code):
    assert code in [question.code for question in read(text).questions]
