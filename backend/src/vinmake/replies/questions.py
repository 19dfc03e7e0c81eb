"""What the buyer asked that the quotation does not answer."""

import re
import unicodedata

from brain_contracts.mail import Mail
from vinmake.replies.words import any_of, finder, word_lists

_WORDS = word_lists("questions")
_BULLET = re.compile(r"^\s*(?:[-*•–+]|\d{1,2}[.)/]|[a-z]\))\s+")
_LINK = re.compile(r"(?:https?://|www\.)\S+")
_SENTENCE_END = re.compile(r"(?<=[.!?？])\s+|(?:(?<=คะ)|(?<=ค่ะ)|(?<=ครับ)|(?<=หรือไม่))\s+")
_ABBREVIATED = re.compile(rf"{any_of(_WORDS['abbreviations'])}\.$", re.IGNORECASE)
_CLOSING = re.compile(rf"(?:{any_of(_WORDS['particles'])}|[\s.!])+$", re.IGNORECASE)
_ENDING = re.compile(rf"{any_of(_WORDS['endings'])}$", re.IGNORECASE)
# Mail programs wrap near 72 columns; a shorter line was ended by its writer.
_WRAPPED_WIDTHS = range(55, 100)
_LAST_WORDS = 80


def buyer_questions(mail: Mail) -> list[str]:
    """Each in the buyer's own words, on one line, in the order asked."""
    passages = _unwrap(unicodedata.normalize("NFC", mail.text))
    sentences = [sentence for passage in passages for sentence in _sentences(passage)]
    return list(dict.fromkeys(sentence for sentence in sentences if _needs_answer(sentence)))


def _unwrap(text: str) -> list[str]:
    passages: list[str] = []
    previous = ""
    for line in text.splitlines():
        words = " ".join(_BULLET.sub("", line).split())
        runs_on = len(previous) in _WRAPPED_WIDTHS or (previous and words[:1].islower())
        if words and runs_on and not _BULLET.match(line):
            passages[-1] += f" {words}"
        elif words and _BULLET.match(line) and passages and _introduces_list(passages[-1], words):
            passages[-1] += f" {words}" if passages[-1].endswith(":") else f"; {words}"
        elif words:
            passages.append(words)
        previous = line.strip() if words else ""
    return passages


def _introduces_list(passage: str, point: str) -> bool:
    """As "Please confirm:" does, whose points mean nothing alone."""
    introduction, colon, _ = _sentences(passage)[-1].partition(":")
    return bool(colon) and _needs_answer(introduction) and not _asks(point)


def _sentences(passage: str) -> list[str]:
    sentences: list[str] = []
    for piece in _SENTENCE_END.split(passage):
        if sentences and _ABBREVIATED.search(sentences[-1]):
            sentences[-1] += f" {piece}"
        else:
            sentences.append(piece)
    return sentences


def _needs_answer(sentence: str) -> bool:
    text = _LINK.sub("", sentence).replace("’", "'")
    if not _asks(text) or text.endswith(":"):
        return False
    if finder("questions", "unanswered").search(finder("questions", "not_unanswered").sub(" ", text)):
        return True
    return not finder("questions", "answered", "courtesies").search(text)


def _asks(text: str) -> bool:
    text = finder("questions", "not_endings").sub("…", text)
    return bool(
        re.search(r"[^\s?？] ?[?？]", text)
        or finder("questions", "openings").match(text)
        or finder("questions", "requests").search(text)
        or _ENDING.search(_CLOSING.sub("", text[-_LAST_WORDS:]))
    )
