"""Cuts a cell into numbers, the terms of `vocabulary/`, and unknown words."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from vinmake.bom.terms import unaccented
from vinmake.imports.figures import NUMBER

# These scripts put no spaces between words, so each character counts as a word.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af"
# Hindi's and Bengali's vowel signs are not letters to `re`.
_INDIC = "[\u0900-\u0963\u0980-\u09e3]+"
_PIECE = re.compile(rf"{NUMBER}|{_INDIC}|[{_UNSPACED}]|[^\W\d_{_UNSPACED}]+|[$€£¥₫₩₹₺₱৳%#/\"<>≥≤+~*†〃-]")
_LETTER = re.compile(f"[{_UNSPACED}]")
_LOOKALIKES = str.maketrans("ı–—−〜”“≧≦", 'i---~""≥≤', "\u0307")


class Token(NamedTuple):
    kind: str
    """`number`, `unknown`, or a section of the vocabulary."""
    value: str = ""


NOTHING = Token("nothing")
Tokens = tuple[Token, ...]


class Lexicon:
    """A term typed without its accents is found too, unless that spells another term."""

    def __init__(self, terms: Mapping[Token, str], skipping: str = "", forgiving: bool = False) -> None:
        self._forgiving = forgiving
        self._skipping = set(skipping)
        spelt = {self._pieces(term): token for token, listed in terms.items() for term in listed.split(",")}
        self._tokens = {tuple(map(unaccented, term)): token for term, token in spelt.items()} | spelt
        self._beginnings = {term[:end] for term in self._tokens for end in range(1, len(term) + 1)}
        self._words = {word for term in self._tokens for word in term}
        self.scan = lru_cache(maxsize=8192)(self._scan)

    def _pieces(self, text: str) -> tuple[str, ...]:
        return tuple(piece for piece in _PIECE.findall(folded(text)) if piece not in self._skipping)

    def _nearest(self, word: str) -> str:
        """Reads "mín." as "min.". Vietnamese has further accents, which make other words."""
        is_western = len(word) > 2 and not word.isascii() and max(word) <= "ÿ"
        return unaccented(word) if is_western and word not in self._words else word

    def _scan(self, text: str) -> Tokens:
        pieces = self._pieces(text)
        if self._forgiving:
            pieces = tuple(map(self._nearest, pieces))
        tokens, start = [], 0
        while start < len(pieces):
            piece = pieces[start]
            token, length = Token("number" if piece[-1].isdecimal() else "unknown", piece), 1
            end = start + 1
            while end <= len(pieces) and (term := pieces[start:end]) in self._beginnings:
                if term in self._tokens:
                    token, length = self._tokens[term], len(term)
                end += 1
            if length == 1 and _is_inside_a_word(token, piece, text):
                token = Token("unknown", piece)
            tokens.append(token)
            start += length
        return tuple(tokens)


def _is_inside_a_word(token: Token, piece: str, text: str) -> bool:
    """บ stands for baht and 원 for won, but each is also a letter of many words."""
    is_thai_unit = token.kind == "unit" and "\u0e00" <= piece <= "\u0e7f"
    if not (is_thai_unit or token.kind == "doubtful_currency") or not _LETTER.match(piece):
        return False
    return not re.search(f"(?:(?<![{_UNSPACED}])|(?<=ต่อ)){piece}(?![{_UNSPACED}])", text)


def folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().translate(_LOOKALIKES).replace("‰", "/1000")


def scan(text: str) -> Tokens:
    return _figures().scan(text)


@lru_cache(maxsize=8192)
def kinds(text: str) -> frozenset[str]:
    return frozenset(token.kind for token in scan(text))


def heading_words(text: str) -> list[str]:
    return [token.kind for token in _headings().scan(text)]


def named_in(text: str, file: str, section: str | None = None) -> list[str]:
    return [token.value for token in _names(file, section).scan(text) if token.kind == "name"]


def at(tokens: Tokens, place: int) -> Token:
    return tokens[place] if 0 <= place < len(tokens) else NOTHING


@cache
def vocabulary(file: str) -> dict[str, Any]:
    path = Path(__file__).parent / "vocabulary" / f"{file}.yaml"
    loaded: dict[str, Any] = yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)
    return loaded


@cache
def _figures() -> Lexicon:
    listed = vocabulary("figures")
    terms = {Token(kind): words for kind, words in listed["word"].items()}
    for section in ("times", "doubtful_currency", "currency", "unit"):
        terms |= {Token(section, value): words for value, words in listed[section].items()}
    return Lexicon(terms)


@cache
def _headings() -> Lexicon:
    return Lexicon(
        {Token(role): words for role, words in vocabulary("headings").items()}, skipping="-*†", forgiving=True
    )


@cache
def _names(file: str, section: str | None) -> Lexicon:
    listed = vocabulary(file)[section] if section else vocabulary(file)
    return Lexicon({Token("name", name): words for name, words in listed.items()})
