import pytest

from brain_contracts.mail import Mail
from tests.quotations import quotation
from vinmake.replies.questions import buyer_questions


def asked(text):
    """The quotation is for 600 of the bomber jacket NW-4120, FOB and in USD."""
    return buyer_questions(Mail(text=text), quotation())


@pytest.mark.parametrize(
    "question",
    [
        "What is your MOQ?",
        "Does the price include hangtags?",
        "How much would a sample cost?",
        "Could you use a recycled lining, e.g. rPET taffeta?",
        "Please send your BSCI audit report.",
        "do you sort the fabric or do I",
        "Bên em có nhận may mẫu trước không ạ",
        "Vui lòng cho biết số lượng tối thiểu.",
        "Xưởng mình có thêu logo được không em.",
        "มีใบรับรอง GOTS ไหมคะ",
        "ขั้นต่ำกี่ตัวครับ",
        "ปักโลโก้ได้หรือไม่",
    ],
)
def test_a_question_or_request_is_kept_in_the_buyers_words(question):
    assert asked(f"Hello,\n\nWe need 600 pcs. {question}\n\nThanks") == [question]


@pytest.mark.parametrize(
    "text",
    [
        "Can you quote for 600 pcs?",
        "Could we have FOB prices in USD by 4 January 2027?",
        "Could you please quote style NW-4120, 600 bomber jackets, by Friday?",
        "What is your best price?",
        "Hello, how are you, Mai?",
        "If you have any questions, please let me know.",
        "Let me know if you need anything else.",
        "Please send your best price and please include the lead time.",
        "Dear Mai, how are you?",
        "Let me know if you have any questions.",
        "The pack is at https://files.example/get?id=7",
        "Bên em báo giá giúp chị được không?",
        "Hàng sẽ đi đường hàng không.",
        "Áo không có lót.",
        "ราคาตัวละเท่าไหร่คะ",
        "ตัวเสื้อใช้ผ้าไหมค่ะ",
        "",
    ],
)
def test_the_bare_request_for_a_quote_and_small_talk_are_left_out(text):
    assert asked(text) == []


def test_a_wrapped_question_is_joined_and_listed_ones_stay_apart():
    text = (
        "The pack is attached. One more thing: would you be able to pack these for\n"
        "Amazon, one to a bag?\n1. Can you do woven labels?\n2) Is the zip YKK?\n- Is the zip YKK?"
    )
    assert asked(text) == [
        "One more thing: would you be able to pack these for Amazon, one to a bag?",
        "Can you do woven labels?",
        "Is the zip YKK?",
    ]


def test_the_points_under_a_request_stay_with_it():
    text = "Please also confirm:\n- your MOQ per colour\n- sample time\n\nStyles:\n- NW-4120"
    assert asked(text) == ["Please also confirm: your MOQ per colour; sample time"]


def test_thai_sentences_end_at_their_polite_particle():
    assert asked("ขอราคา 300 ตัวค่ะ ทำตัวอย่างก่อนได้ไหมคะ ขอบคุณค่ะ") == ["ทำตัวอย่างก่อนได้ไหมคะ"]


@pytest.mark.parametrize(
    "question",
    [
        "Can you do a lead time of 45 days?",
        "Do you accept LC?",
        "Do you accept payment by LC?",
        "Can you meet our target?",
        "Is organic cotton possible?",
        "Is organic cotton possible at the same price?",
        "What would 10,000 pcs cost?",
        "Can you quote for 6,000 pcs?",
        "Can you also quote DDP?",
        "Can you quote DDP?",
        "Can you quote in EUR?",
        "Can you quote by air?",
        "Is that your best price?",
        "What is your lead time and what are your payment terms?",
        "Can you help us find a recycled lining?",
        "Hope you are well, and do you accept LC?",
        "Could you send more information on your payment terms?",
        "Bên em có nhận thanh toán bằng LC không?",
        "Giá mẫu bao nhiêu?",
        "Báo giá thêm DDP giúp chị được không?",
        "ลดราคาได้ไหมคะ",
        "มัดจำ 20% ได้ไหมครับ",
    ],
)
def test_a_commercial_question_is_kept_even_beside_the_request_for_a_quote(question):
    assert asked(f"Can you quote for 600 pcs? {question}") == [question]


@pytest.mark.parametrize(
    "line",
    [
        "เรียน คุณไหม",
        "เรียนคุณไหมคะ",
        "เรียน คุณ ไหม",
        "เรียน คุณผกาไหม",
        "สวัสดีค่ะ คุณไหม",
        "สวัสดีครับพี่ไหม",
        "ส่งแบบให้แล้วนะ คุณสายไหม",
        "ขอบคุณค่ะ\nไหม",
        "Dear Ms Ko",
    ],
)
def test_a_name_that_is_also_a_question_particle_asks_nothing(line):
    assert asked(line) == []


@pytest.mark.parametrize(
    "question", ["เรียน คุณไหม ปักโลโก้ได้ไหม", "คุณสะดวกไหมคะ", "ให้เราส่งผ้าให้คุณไหม", "รับ LC ไหม", "Có nhận LC ko"]
)
def test_a_question_beside_a_name_or_title_is_still_one(question):
    assert asked(question) == [question]
