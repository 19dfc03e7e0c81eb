import pytest

from brain_contracts.mail import Mail
from vinmake.replies.tone import detect_tone


@pytest.mark.parametrize(
    ("subject", "text", "tone"),
    [
        ("RFQ", "Dear Sirs,\nKindly quote.\nRegards", "formal"),
        ("", "", "formal"),
        ("RFQ", "Please quote this brushed fleece, as in this thread.", "formal"),
        ("new hoodie", "Hey Mai, what would this come to? Cheers", "casual"),
        ("URGENT: price", "Dear Mai, please quote.", "urgent"),
        ("price", "Hi Mai, no rush on this one. Cheers", "casual"),
        ("RFQ", "Dear Mai, please quote.\nIf this is not for you, delete it immediately.", "formal"),
        ("Báo giá", "Kính gửi Quý công ty, áo có nếp gấp ở lưng. Trân trọng", "formal"),
        ("Báo giá", "Em ơi, báo giá giúp chị mẫu này nhé", "casual"),
        ("Báo giá", "Bên chị đang cần gấp", "urgent"),
        ("ขอราคา", "เรียน ฝ่ายขาย ขอแสดงความนับถือ", "formal"),
        ("ขอราคา", "พี่คะ ขอราคาหน่อย ไม่ด่วนนะคะ", "casual"),
        ("ขอราคาด่วน", "เรียน ฝ่ายขาย", "urgent"),
    ],
)
def test_the_tone_follows_the_buyers_words(subject, text, tone):
    assert detect_tone(Mail(subject=subject, text=text)) == tone


def test_urgency_in_the_quoted_history_is_past():
    assert detect_tone(Mail(text="Dear Mai, one more style.", full_text="> This is urgent")) == "formal"
