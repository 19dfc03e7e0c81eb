"""Shares out what a buyer wrote among the styles of a quotation."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from brain_contracts.garments import Category
from vinmake.bom.categories import guess_category
from vinmake.intake.reading.words import without_marks
from vinmake.replies.words import any_of, word_lists

_LONGEST = 6000
_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+|\n(?=\s*(?:[-•*]|\d[.)] |[^\sa-z]))")
_WORDS_OF_A_BARE_NAME = 2


@dataclass(frozen=True)
class Named:
    ref: str | None
    category: Category | None
    description: str


@dataclass(frozen=True)
class Clause:
    text: str
    """Without the styles' refs, whose digits are no figures."""
    sentence: str
    styles: frozenset[int]
    """Empty where it is about them all."""


def says(text: str, *lists: str) -> bool:
    return _finder(lists).search(text) is not None


@cache
def one_of(*lists: str) -> str:
    """Vietnamese is often typed without its marks, but a single word then means too many things."""
    phrases = [phrase for name in lists for phrase in word_lists("negotiation")[name]]
    return any_of([*phrases, *(without_marks(each) for each in phrases if " " in each)])


@cache
def _finder(lists: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(one_of(*lists), re.IGNORECASE)


def ref_pattern(ref: str) -> re.Pattern[str]:
    """With any separators, or none."""
    parts = re.findall(r"[^\W\d_]+|\d+", ref) or [ref]
    return re.compile(
        rf"(?<![A-Za-z\d]){'[-_./ ]?'.join(map(re.escape, parts))}(?![A-Za-z\d])", re.IGNORECASE
    )


def clauses(text: str, styles: Sequence[Named], number: str | None) -> list[Clause]:
    text = unicodedata.normalize("NFC", text[:_LONGEST]).replace("’", "'")
    text = ref_pattern(number).sub("", text) if number else text
    found: list[Clause] = []
    for paragraph in re.split(r"\n\s*\n", text):
        last = frozenset[int]()
        for sentence in filter(str.strip, _SENTENCE_END.split(paragraph)):
            found += _of_sentence(" ".join(sentence.split()), styles, last)
            last = found[-1].styles
    return found


def _of_sentence(sentence: str, styles: Sequence[Named], before: frozenset[int]) -> list[Clause]:
    parts = re.split(rf"(?i),\s+|\s+{one_of('joints')}(?!ลด)\s*", sentence)
    named = [_named_in(part, styles) for part in parts]
    parts = [_without_refs(part, styles) for part in parts]
    # In "we accept A and B" the words about A are about B too. In "A and B are fine" it is the other way.
    bare = [bool(names) and _is_bare(part) for part, names in zip(parts, named, strict=True)]
    for index in range(len(parts) - 1, 0, -1):
        if bare[index] and named[index - 1]:
            named[index - 1] |= named[index]
    for index in range(1, len(parts)):
        if bare[index - 1] and not any(named[each] and not bare[each] for each in range(index)):
            named[index] |= named[index - 1]
    about, found = next(filter(None, named), before), []
    for part, names in zip(parts, named, strict=True):
        about = names or about
        found.append(Clause(part, _without_refs(sentence, styles), about))
    return found


def _is_bare(part: str) -> bool:
    return len(part.split()) <= _WORDS_OF_A_BARE_NAME and not (
        re.search(r"\d", part) or says(part, "won", "lost", "dropped", "haggling")
    )


def _named_in(text: str, styles: Sequence[Named]) -> frozenset[int]:
    by_ref = {index for index, each in enumerate(styles) if each.ref and ref_pattern(each.ref).search(text)}
    if not by_ref and says(text, "every_style"):
        return frozenset(range(len(styles)))
    if by_ref or len(styles) == 1:
        return frozenset(by_ref)
    category, words = guess_category(text), _words(text)
    names = [_words(each.description) for each in styles]
    own = [each.difference(*(other for other in names if other != each)) for each in names]
    return frozenset(
        index
        for index, each in enumerate(styles)
        if own[index] & words or (category and each.category == category)
    )


def _words(text: str) -> set[str]:
    """Long enough to name a garment, and in the singular."""
    return {word.removesuffix("s") for word in re.findall(r"[a-z]{5,}", text.casefold())}


def _without_refs(text: str, styles: Sequence[Named]) -> str:
    for ref in filter(None, (each.ref for each in styles)):
        text = ref_pattern(ref).sub("", text)
    return text
