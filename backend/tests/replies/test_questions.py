import pytest

from brain_contracts.mail import Mail
from vinmake.replies.questions import buyer_questions


def asked(text):
    return buyer_questions(Mail(text=text))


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
        "What is your lead time and what are your payment terms?",
        "Please send your best price and please include the lead time.",
        "How much would 300 cost me?",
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
def test_what_the_quotation_answers_and_small_talk_are_left_out(text):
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
