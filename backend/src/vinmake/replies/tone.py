import unicodedata
from typing import Literal

from brain_contracts.mail import Mail
from vinmake.replies.words import finder

Tone = Literal["formal", "casual", "urgent"]


def detect_tone(mail: Mail) -> Tone:
    """Formal unless the buyer's own words show otherwise, since too much courtesy offends nobody."""
    text = unicodedata.normalize("NFC", f"{mail.subject}\n{mail.text}").replace("’", "'")
    if finder("tone", "urgent").search(finder("tone", "calm").sub(" ", text)):
        return "urgent"
    casual_signs = finder("tone", "casual").findall(text)
    formal_signs = finder("tone", "formal").findall(text)
    return "casual" if len(casual_signs) > len(formal_signs) else "formal"
