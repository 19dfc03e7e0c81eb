"""Bytes and encoded words as text that is safe to store."""

import re
import unicodedata
from contextlib import suppress
from email.errors import HeaderParseError
from email.header import decode_header

import webencodings

_UNSTORABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\ufeff\ud800-\udfff]")
_HEADER_LIMIT = 20_000


def decode(content: bytes, charset: str | None) -> str:
    # Mail uses the web's names for character sets, some of which (windows-874) Python lacks.
    # Programs that leave the default, ASCII, in place write UTF-8.
    declared = webencodings.lookup(charset) if charset and "ascii" not in charset.lower() else None
    text, _ = webencodings.decode(content, declared or webencodings.UTF8)
    return clean(text)


def clean(text: str) -> str:
    lines = _UNSTORABLE.sub("", text).replace("\xa0", " ").splitlines()
    return unicodedata.normalize("NFC", "\n".join(lines))


def header_text(value: str) -> str:
    """A header's value on one line, with its encoded words decoded."""
    value = " ".join(value[:_HEADER_LIMIT].split())
    with suppress(HeaderParseError, UnicodeDecodeError):
        value = "".join(_word(word, charset) for word, charset in decode_header(value))
    return " ".join(clean(value).split())


def _word(word: str | bytes, charset: str | None) -> str:
    if isinstance(word, str):
        return word
    return decode(word, charset) if charset else word.decode("raw-unicode-escape")
