"""Text in the forms that it is searched by. Questions and chunks go through the same functions."""

import re
import unicodedata

from brain_contracts.messages import BrainError, say
from vinmake.mail.decoding import clean

LONGEST_QUESTION = 2000

_THAI = re.compile(r"[\u0e01-\u0e4e]+")
_LATIN_MARKS = re.compile(r"[\u0300-\u036f]")
_TOKEN = re.compile(r"[a-z0-9]+(?:[-/.][a-z0-9]+)*")
_SPACED_REF = re.compile(r"(?<![a-z0-9])[a-z]{1,4} \d{3,6}[a-z]?(?![a-z0-9]|[.,]\d)")
_FILE_ENDING = re.compile(r"\.(?:pdf|xlsx?|jpe?g|png|zip)$")
# As in NF-2041/NF-2042 and NF-2041-techpack.
_BETWEEN_REFS = re.compile(r"/|(?<=\d)[-.](?=[a-z]{4})")
_DASHES = re.compile(r"(?<=\w)[\u2010-\u2013\u2212](?=\w)")
_SHORTEST_REF, _LONGEST_REF = 4, 40
# Thai words are about this long, so most pieces of a question lie within one word or two.
_THAI_PIECE, _THAI_STEP = 4, 2


def checked(question: str) -> str:
    if len(question) > LONGEST_QUESTION:
        raise BrainError(say("knowledge.long_question", most=f"{LONGEST_QUESTION:,}"))
    if not (question := clean(question).strip()):
        raise BrainError(say("knowledge.empty_question"))
    return question


def words_of(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]{1,60}", _THAI.sub(" ", _folded(text))))


def letters_of(text: str) -> str:
    """With a space at each end, so that a whole ref can be told from a part of one."""
    return " ".join(["", *refs_in(text), *_thai_runs(text), ""])


def refs_in(text: str) -> list[str]:
    """Whatever may be a ref or a code, so that NF-2041, nf2041 and NF 2041 are one."""
    folded = _folded(text)
    tokens = [_FILE_ENDING.sub("", token) for token in _TOKEN.findall(folded)]
    tokens += [part for token in tokens for part in _BETWEEN_REFS.split(token)] + _SPACED_REF.findall(folded)
    bare = (bare_ref(token) for token in tokens if re.search(r"\d", token))
    return list(dict.fromkeys(ref for ref in bare if _SHORTEST_REF <= len(ref) <= _LONGEST_REF))


def bare_ref(ref: str) -> str:
    return "".join(filter(str.isalnum, _folded(ref)))


def thai_pieces(text: str) -> list[str]:
    """Thai has no spaces between words. A trigram index finds any run of three letters or more."""
    pieces = [
        run[start : start + _THAI_PIECE]
        for run in _thai_runs(text)
        for start in range(0, max(len(run) - _THAI_STEP, 1), _THAI_STEP)
    ]
    return list(dict.fromkeys(pieces))


def _thai_runs(text: str) -> list[str]:
    return _THAI.findall(_folded(text))


def _folded(text: str) -> str:
    """Compatibility forms too: a PDF's ligatures, full-width letters, and Thai's two ways to write ำ."""
    plain = _LATIN_MARKS.sub("", unicodedata.normalize("NFKD", text).lower())
    return _DASHES.sub("-", plain).replace("đ", "d")
