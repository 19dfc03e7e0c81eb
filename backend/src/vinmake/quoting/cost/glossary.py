"""Turns a material's words, in any language of the glossary, into English terms."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml
from anyascii import anyascii

_UNSPACED = "\u0e00-\u0e7f\u3400-\u9fff"
# Nearly every cloth is 100% something, which would hide the few of 100 gsm.
_TOKEN = re.compile(rf"[{_UNSPACED}]+|100%|\d+(?:[.,]\d+)?|[^\W\d_{_UNSPACED}]+")
_IS_UNSPACED = re.compile(f"[{_UNSPACED}]").match
_SHORT_WORD = 4
_LONGEST_SPELLING = 4

Tokens = tuple[str, ...]


@dataclass(frozen=True)
class _Glossary:
    meanings: dict[Tokens, Tokens]
    spellings: dict[str, list[Tokens]]
    groups: dict[str, str]
    unspaced: re.Pattern[str]


@cache
def listed() -> dict[str, Any]:
    content: dict[str, Any] = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader)
    return content


def tokens(text: str) -> list[str]:
    return [token for chunk in text.split() for token in tokens_of_chunk(chunk)]


@lru_cache(maxsize=65_536)
def tokens_of_chunk(chunk: str) -> Tokens:
    """Thai and Chinese have no spaces, so a run of either is cut at the spellings that are known."""
    found: list[str] = []
    for token in _TOKEN.findall(_normal(chunk)):
        found += filter(None, _glossary().unspaced.split(token)) if _IS_UNSPACED(token) else [_key(token)]
    return tuple(found)


@lru_cache(maxsize=16_384)
def translate(text: str) -> Tokens:
    """A word that the glossary lacks stays, without its accents."""
    words, meanings, at = tuple(tokens(text)), _glossary().meanings, 0
    terms: list[str] = []
    while at < len(words):
        lengths = range(min(_LONGEST_SPELLING, len(words) - at), 0, -1)
        length = next((each for each in lengths if words[at : at + each] in meanings), 1)
        terms += meanings.get(words[at : at + length]) or _unknown(words[at])
        at += length
    return tuple(terms)


def in_group(group: str, terms: Tokens) -> Tokens:
    groups = _glossary().groups
    return tuple({term: None for term in terms if groups.get(term) == group})


def spellings_of(term: str) -> list[Tokens]:
    return _glossary().spellings.get(term) or [(term,)]


def is_term(word: str) -> bool:
    """Whether it says something of a material, as a colour alone does not."""
    return _glossary().groups.get(word, "others") != "others"


def is_unspaced(word: str) -> bool:
    return _IS_UNSPACED(word) is not None


def known_words() -> frozenset[str]:
    return frozenset(word for spelling in _glossary().meanings for word in spelling)


def _unknown(word: str) -> Tokens:
    if word.endswith("s") and (singular := _glossary().meanings.get((word[:-1],))):
        return singular
    return (word if _IS_UNSPACED(word) else anyascii(word).lower(),)


def _normal(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


def _key(word: str) -> str:
    if word[0].isdigit():
        return word.replace(",", ".")
    return word if len(word) <= _SHORT_WORD or _IS_UNSPACED(word) else anyascii(word)


@cache
def _glossary() -> _Glossary:
    terms = listed()["terms"]
    written = {term: f"{term}, {others}" for group in terms.values() for term, others in group.items()}
    meanings: dict[Tokens, Tokens] = {}
    for meaning, others in [*written.items(), *listed()["phrases"].items()]:
        for spelling in others.split(", "):
            words = _TOKEN.findall(_normal(spelling))
            meanings[tuple(map(_key, words))] = tuple(meaning.split())
            if len(words) > 1:
                meanings.setdefault(tuple(map(anyascii, words)), tuple(meaning.split()))
    spellings: dict[str, list[Tokens]] = {}
    for key, meant in meanings.items():
        for term in meant:
            spellings.setdefault(term, []).append(key)
    unspaced = sorted((key[0] for key in meanings if _IS_UNSPACED(key[0])), key=len, reverse=True)
    groups = {term: group for group, members in terms.items() for term in members}
    return _Glossary(meanings, spellings, groups, re.compile(f"({'|'.join(unspaced)})"))
