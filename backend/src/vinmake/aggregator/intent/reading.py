"""A message in the forms that the classifier sees."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml
from rapidfuzz import process
from rapidfuzz.distance import OSA

from vinmake.aggregator.intent.refs import ref_spans, tidy, vocabulary
from vinmake.intake.reading.words import THAI, without_marks

GLOSSARY = Path(__file__).with_name("glossary.yaml")

# People say what they want first or last. Between them lies pasted text.
_HEAD, _TAIL = 200, 100
_REF, _NAME, _UNREAD = "xref", "xname", "xthai"
_CAPITALISED = re.compile(r"\b[A-Z][a-z]{2,}\b", re.ASCII)
# Thai has no spaces, so a phrase must at least not cut a syllable off from its vowel.
_THAI_EDGES = "(?<![เ-ไั])(?:{})(?![ะ-ฺ็-๎])"
_LETTERS_IN_A_THAI_WORD = 5


@dataclass(frozen=True)
class Reading:
    spelling: str
    """In lower case, with no accents, and the same for every ref, name and number."""
    gloss: str
    """The same, word for word in English as far as the glossary goes."""
    english: str
    """The gloss as an embedding model would expect it, with its names."""


def common_words(texts: Iterable[str]) -> frozenset[str]:
    """Those that the texts have in lower case. Any other is a name, a typo or new."""
    return frozenset(re.findall(r"\b[a-z]{3,}\b", without_marks(" ".join(texts)), re.ASCII))


def read(text: str, common: frozenset[str]) -> Reading:
    text = tidy(text if len(text) <= _HEAD + _TAIL else f"{text[:_HEAD]} {text[-_TAIL:]}")
    for span in reversed(list(ref_spans(text))):
        text = f"{text[: span.start]} {_REF} {text[span.end :]}"
    text = " ".join(without_marks(text).replace("’", "'").split())
    nameless = _CAPITALISED.sub(lambda word: _NAME if _is_name(word, common) else word[0], text)
    spelling = _plain(re.sub(f"{_NAME}(?: (?:& )?{_NAME})+", _NAME, nameless))
    english = _gloss(_plain(text), common).replace(_REF, "this style").replace(_UNREAD, "")
    gloss = vocabulary().pattern("<garments>").sub("garment", _gloss(spelling, common))
    return Reading(spelling, gloss, " ".join(english.split()))


def _is_name(word: re.Match[str], common: frozenset[str]) -> bool:
    # A sentence begins with a capital anyway.
    opens = word.start() == 0 or word.string[: word.start()].rstrip().endswith((".", "!", "?"))
    is_new = _mended(word[0].lower(), common) not in common
    return is_new and (not opens or len(word.string.split()) <= 2)


def _plain(text: str) -> str:
    return re.sub(r"\d[\d.,]*\d", "00", text.lower())


def _gloss(text: str, common: frozenset[str]) -> str:
    phrases, pattern = _glossary()
    text = re.sub("[a-z]{5,}", lambda word: _mended(word[0], common), text)
    text = pattern.sub(lambda phrase: f" {phrases[phrase[0]]} ", text)
    text = re.sub(
        f"[{THAI}]+", lambda run: f" {_UNREAD} " * round(len(run[0]) / _LETTERS_IN_A_THAI_WORD), text
    )
    return " ".join(text.split())


def _mended(word: str, common: frozenset[str]) -> str:
    """An uncommon word that is a slip away from one of the glossary's is taken for it."""
    if word in common or len(word) < 5:
        return word
    near = process.extractOne(word, _key_words(), scorer=OSA.distance, score_cutoff=1 if len(word) < 9 else 2)
    return near[0] if near and near[0][0] == word[0] else word


@cache
def _key_words() -> list[str]:
    phrases, _ = _glossary()
    return sorted(set(re.findall("[a-z]{5,}", " ".join((*phrases, *phrases.values())))))


@cache
def _glossary() -> tuple[dict[str, str], re.Pattern[str]]:
    entries = yaml.load(GLOSSARY.read_bytes(), Loader=yaml.CBaseLoader)
    phrases = {
        without_marks(tidy(phrase)): english
        for english, listed in entries.items()
        for phrase in listed.split(", ")
    }
    longest_first = sorted(phrases, key=len, reverse=True)
    latin = "|".join(re.escape(phrase) for phrase in longest_first if phrase.isascii())
    thai = "|".join(re.escape(phrase) for phrase in longest_first if not phrase.isascii())
    return phrases, re.compile(f"(?<![a-z])(?:{latin})(?![a-z])|{_THAI_EDGES.format(thai)}")
