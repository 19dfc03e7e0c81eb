"""The style ref in a chat message."""

import re

_TOKEN = re.compile(r"(?<![A-Za-z0-9])[A-Za-z0-9]+(?:[-/.][A-Za-z0-9]+)*")
_NOT_A_REF = re.compile(r"(?:ss|aw|fw)\d\d|(?:po|rfq|q)\W?\d.*|[\d.]+(?:k|pcs|gsm|m|kg)", re.IGNORECASE)


def find_style_ref(text: str) -> str | None:
    for token in _TOKEN.findall(text):
        if re.search(r"[A-Za-z]", token) and re.search(r"\d\d", token) and not _NOT_A_REF.fullmatch(token):
            return str(token.upper())
    return None
