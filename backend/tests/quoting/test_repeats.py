import pytest

from brain_contracts.messages import say
from vinmake.quoting.bom.repeats import repeat_question


@pytest.mark.parametrize(
    "sentence",
    [
        "Same style but in 280 gsm fleece.",
        "No embroidery this time.",
        "Please use horn buttons\ninstead.",
        "We want a garment wash.",
        "Lần này bỏ thêu ngực.",
        "รอบนี้ขอเปลี่ยนเป็นผ้าฟลีซ",
    ],
)
def test_the_sentence_that_asks_for_a_change_is_quoted(sentence):
    question = repeat_question(f"Please quote NF-2041 again, 1,000 pcs. {sentence}\n\nBest regards")
    assert question.message == say("bom_card.repeat_changed", words=" ".join(sentence.split()))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "A repeat of style no. NF-2041, with no changes.",
        "Đặt thêm 500 chiếc, không thay đổi.",
        "สั่งเพิ่ม 500 ตัว",
    ],
)
def test_a_plain_repeat_is_still_confirmed(text):
    assert repeat_question(text).message == say("bom_card.repeat_unchanged")
