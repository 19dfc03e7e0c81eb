"""Finds the trade's words in text. The words themselves are in `vocabulary/`."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml

# Thai and Chinese put no spaces between words, so each of their characters counts as a word.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W\d_{_UNSPACED}]+|[#%€$£¥±]")
# Shorter Vietnamese words differ by their accents alone: vải is cloth and vai is a shoulder.
_UNACCENTED_FROM_LETTERS = 7

Words = tuple[str, ...]
Result = TypeVar("Result")

_forgetters: list[Callable[[], None]] = []


class Hit(NamedTuple):
    meaning: str
    start: int
    end: int
    """Positions in `words(text)`."""


class Terms:
    """Each meaning with its comma-separated terms. Case, punctuation and an English plural do not matter."""

    def __init__(self, meanings: Mapping[str, str]) -> None:
        terms = [(words(term), meaning) for meaning, listed in meanings.items() for term in listed.split(",")]
        self._meanings = {term: meaning for term, meaning in terms if term}
        for term, meaning in list(self._meanings.items()):
            for spelling in _other_spellings(term):
                self._meanings.setdefault(spelling, meaning)
        self._first_words = {term[0] for term in self._meanings}
        self._beginnings = {term[:length] for term in self._meanings for length in range(1, len(term) + 1)}

    def find(self, text: str) -> list[Hit]:
        """From left to right, the longest term at each place."""
        found = words(text)
        hits: list[Hit] = []
        for start, word in enumerate(found):
            is_free = word in self._first_words and not (hits and start < hits[-1].end)
            if is_free and (hit := self._longest_at(found, start)):
                hits.append(hit)
        return hits

    def meanings(self, text: str) -> list[str]:
        return [hit.meaning for hit in self.find(text)]

    def first(self, text: str) -> str | None:
        return next(iter(self.meanings(text)), None)

    def whole(self, text: str) -> str | None:
        return self._meanings.get(words(text))

    def _longest_at(self, found: Words, start: int) -> Hit | None:
        hit = None
        end = start + 1
        while end <= len(found) and found[start:end] in self._beginnings:
            if meaning := self._meanings.get(found[start:end]):
                hit = Hit(meaning, start, end)
            end += 1
        return hit


def for_one_file(function: Callable[[str], Result]) -> Callable[[str], Result]:
    """Remembers its answers until `forget_file`, since every reader asks about the same cells."""
    remembering = lru_cache(maxsize=20_000)(function)
    _forgetters.append(remembering.cache_clear)
    return remembering


def forget_file() -> None:
    for forget in _forgetters:
        forget()


@for_one_file
def words(text: str) -> Words:
    folded = unicodedata.normalize("NFKC", text).casefold()
    # Thai fonts draw ำ from two glyphs, and PDF writers then confuse it with า.
    folded = folded.replace("\u0e4d", "")
    return tuple([word for word in _WORD.findall(folded) if word != "and"])


def unaccented(word: str) -> str:
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word))
    return unicodedata.normalize("NFC", bare).replace("đ", "d")


def one_line(text: str, limit: int = 500) -> str:
    return " ".join(unicodedata.normalize("NFC", text).replace("\x00", "").split())[:limit]


@cache
def vocabulary(file: str) -> dict[str, Any]:
    path = Path(__file__).parent / "vocabulary" / f"{file}.yaml"
    loaded: dict[str, Any] = yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)
    return loaded


@cache
def terms(file: str, section: str) -> Terms:
    listed = vocabulary(file)[section]
    return Terms({section: listed} if isinstance(listed, str) else listed)


def _other_spellings(term: Words) -> Iterator[Words]:
    *before, last = term
    if len(last) > 2:
        yield (*before, f"{last}es" if last.endswith(("s", "x", "ch", "sh")) else f"{last}s")
    if len(" ".join(term)) >= _UNACCENTED_FROM_LETTERS:
        yield tuple(unaccented(word) for word in term)
