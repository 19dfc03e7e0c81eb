"""Mends the trade's words where OCR was unsure of them."""

import re
from dataclasses import replace
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from vinmake.bom.terms import vocabulary, words
from vinmake.documents.layout import Layout

_WORD = re.compile(r"\b[^\W\d_\u0e00-\uffff]{4,}\b")
_SHORTEST_TERM, _TWO_SLIPS_FROM = 5, 9


def respelt(layout: Layout) -> Layout:
    mended = [
        replace(each, text=_WORD.sub(_mended, each.text)) if each.is_doubtful else each
        for each in layout.words
    ]
    return replace(layout, words=mended)


def _mended(read: re.Match[str]) -> str:
    """Only where one known word, and no other, is a slip away."""
    word = read[0].casefold()
    slips = 2 if len(word) >= _TWO_SLIPS_FROM else 1
    near = process.extract(word, _known(), scorer=Levenshtein.distance, score_cutoff=slips, limit=2)
    if len(near) != 1 or word.startswith(near[0][0]):
        return read[0]
    known: str = near[0][0]
    return known.upper() if read[0].isupper() else known.title() if read[0][0].isupper() else known


@cache
def _known() -> list[str]:
    materials = vocabulary("materials")
    lists = [materials["head_last"], materials["head_first"], vocabulary("columns")["roles"]]
    said = words(" ".join(terms for listed in lists for terms in listed.values()))
    return sorted({word for word in said if len(word) >= _SHORTEST_TERM})
