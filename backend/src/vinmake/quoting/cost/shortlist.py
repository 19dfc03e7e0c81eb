"""Narrows the price book to the rows that are worth comparing with each material.

Only the articles' words are read, so a large book costs one query and one pass over its text.
"""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, count
from math import log
from typing import Any
from uuid import UUID

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Text, cast, func, literal, or_, select
from sqlalchemy.dialects.postgresql import aggregate_order_by
from sqlalchemy.orm import Session

from vinmake.cutmake.price_book import IN_USE, Article, BookEntry, MaterialRow, PriceRow, entries_by_id
from vinmake.quoting.cost.glossary import spellings_of, tokens, tokens_of_chunk
from vinmake.quoting.cost.likeness import Likeness, kinds_like, likeness
from vinmake.quoting.cost.traits import traits_of

_COMPARED = 20
_KEPT = 15
_NEAR = 0.02
_FIGURES_WEIGHT = {"gsm": 4.0, "width_cm": 2.0}
_ID_LENGTH = 36
_BETWEEN_ROWS = "\x1e"

Ranked = list[tuple[Likeness, BookEntry]]


def shortlists(
    db: Session, wanted: Sequence[Article], most: int = _KEPT, supplier_id: UUID | None = None
) -> list[Ranked]:
    """For each article, the nearest rows of its kind and those with its code, the most alike first."""
    rows = _stored(db, wanted, supplier_id)
    index = _Index(json.loads(f"[{','.join([row[_ID_LENGTH:] for row in rows])}]"))
    nearest = []
    for each in wanted:
        compared = [
            (likeness(each, Article.model_validate_json(rows[at][_ID_LENGTH:])), UUID(rows[at][:_ID_LENGTH]))
            for at in index.near(each, max(most, _COMPARED))
        ]
        nearest.append(sorted(compared, key=lambda pair: pair[0].rank)[:most])
    book = entries_by_id(db, {key for found in nearest for _, key in found})
    return [ranked([(alike, book[key]) for alike, key in found if key in book]) for found in nearest]


def ranked(compared: Ranked) -> Ranked:
    return sorted(compared, key=lambda pair: (pair[0].rank, pair[1].article.name, pair[1].supplier or ""))


def _stored(db: Session, wanted: Sequence[Article], supplier_id: UUID | None) -> list[str]:
    """Each row's id and then its article's JSON. They come as one string, to spare an object for each."""
    kinds = {kind for each in wanted for kind in kinds_like(each.kind)}
    codes = {each.code.upper() for each in wanted if each.code}
    row = cast(MaterialRow.id, Text) + cast(MaterialRow.article, Text)
    in_order = aggregate_order_by(literal(_BETWEEN_ROWS), MaterialRow.created_at, MaterialRow.id)
    query = select(func.string_agg(row, in_order)).where(
        or_(MaterialRow.kind.in_(kinds), func.upper(MaterialRow.code).in_(codes)),
        IN_USE,
        MaterialRow.id.in_(select(PriceRow.material_id).where(~PriceRow.withdrawn)),
    )
    joined: str | None = db.scalar(
        query.where(MaterialRow.supplier_id == supplier_id) if supplier_id else query
    )
    return joined.split(_BETWEEN_ROWS) if joined else []


class _Index:
    """Which rows hold each word. Its floats only choose what is compared, and decide no match."""

    def __init__(self, articles: list[dict[str, Any]]) -> None:
        texts = [
            f"{each['name']} {each['description']} {each['composition'] or ''} {each['colour'] or ''}"
            for each in articles
        ]
        self._lengths = np.array([len(text.split()) for text in texts], dtype=int)
        numbers: dict[str, int] = defaultdict(count().__next__)
        chunks = np.fromiter(map(numbers.__getitem__, " ".join(texts).split()), dtype=int)
        by_chunk = np.argsort(chunks)
        self._rows = np.repeat(np.arange(len(texts)), self._lengths)[by_chunk]
        self._starts = np.searchsorted(chunks[by_chunk], np.arange(len(numbers) + 1))
        self._chunks: dict[str, list[int]] = defaultdict(list)
        for chunk, number in numbers.items():
            for token in tokens_of_chunk(chunk):
                self._chunks[token].append(number)
        codes = "\n".join([each.get("code") or "" for each in articles])
        self._codes = np.array(re.sub(r"[^\w\n]|_", "", codes).upper().split("\n")[: len(texts)], dtype=str)
        self._kinds = np.array([each["kind"] for each in articles], dtype=str)
        self._figures = {
            field: np.array([float(each.get(field) or 0) for each in articles]) for field in _FIGURES_WEIGHT
        }
        self._weights: dict[str, NDArray[np.float64]] = {}
        self._kin: dict[str, NDArray[np.intp]] = {}

    def near(self, wanted: Article, most: int) -> list[int]:
        traits = traits_of(wanted)
        # Of rows that share the same words, the one that says least else is the nearest.
        scores = self._lengths / -100
        for term in sorted({*traits.terms, *traits.colour, *tokens(f"{wanted.name} {wanted.description}")}):
            scores += self._weight_of(term)
        for field, weight in _FIGURES_WEIGHT.items():
            if figure := float(getattr(traits, field) or 0):
                stated = self._figures[field]
                scores += weight * np.where(abs(stated - figure) <= _NEAR * figure, 1, -np.sign(stated))
        if wanted.kind not in self._kin:
            self._kin[wanted.kind] = np.flatnonzero(np.isin(self._kinds, list(kinds_like(wanted.kind))))
        coded = [np.flatnonzero(self._codes == traits.code)] if traits.code else []
        best = (
            rows[np.argsort(-scores[rows], kind="stable")[:most]].tolist()
            for rows in (*coded, self._kin[wanted.kind])
        )
        return list(dict.fromkeys(chain.from_iterable(best)))

    def _weight_of(self, term: str) -> NDArray[np.float64]:
        """For the rows that hold it in any spelling. The fewer they are, the more it tells."""
        if term not in self._weights:
            holders = np.zeros(len(self._lengths), dtype=bool)
            for spelling in spellings_of(term):
                if all(word in self._chunks for word in spelling):
                    holders |= np.logical_and.reduce([self._holding(word) for word in spelling])
            self._weights[term] = holders * log(1 + len(holders) / (1 + np.count_nonzero(holders)))
        return self._weights[term]

    def _holding(self, word: str) -> NDArray[np.bool_]:
        holders = np.zeros(len(self._lengths), dtype=bool)
        for chunk in self._chunks[word]:
            holders[self._rows[self._starts[chunk] : self._starts[chunk + 1]]] = True
        return holders
