"""Search: by meaning, by words, and by runs of letters for style refs and Thai."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import add
from typing import Any

from sqlalchemy import BigInteger, ColumnElement, case, cast, func, literal, null, or_, select
from sqlalchemy.dialects.postgresql import TSQUERY, aggregate_order_by
from sqlalchemy.orm import Session

from brain_contracts.access import Reader
from brain_contracts.knowledge import Passage, Scope
from vinmake.knowledge.artifacts import file_called, titles
from vinmake.knowledge.tables import ArtifactRow, Chunk, ChunkVector
from vinmake.knowledge.terms import refs_in, thai_pieces, words_of
from vinmake.knowledge.visibility import mails_in, searchable

_CANDIDATES = 50
_MOST_REFS, _MOST_WORDS, _MOST_THAI_PIECES = 5, 20, 24
_WORDS_SHARE = 0.6
# Stands for the chunks that match no term, so that a term which all the matches hold still has a weight.
_UNMATCHED = 20


@dataclass(frozen=True)
class Meaning:
    model: str
    vector: Sequence[float]


@dataclass(frozen=True)
class _Term:
    matches: ColumnElement[bool]
    weight: float = 1


def retrieve(
    db: Session, question: str, meaning: Meaning | None, scope: Scope, reader: Reader
) -> list[Passage]:
    # Compiling a plan takes longer than running it.
    db.execute(select(func.set_config("jit", "off", True)))
    artifacts, terms, most = (
        searchable(scope, reader),
        _terms(db, question),
        max(scope.max_results, _CANDIDATES),
    )
    held = reduce(
        add, (case((term.matches, 1 << bit), else_=0) for bit, term in enumerate(terms)), cast(0, BigInteger)
    )
    matching = (
        select(Chunk.id, held.label("held"))
        .where(Chunk.artifact_id.in_(artifacts), or_(literal(False), *(term.matches for term in terms)))
        .subquery()
    )
    newest = func.array_agg(aggregate_order_by(matching.c.id, matching.c.id.desc()))[1:most]
    groups = db.execute(select(matching.c.held, func.count(), newest).group_by(matching.c.held)).all()
    weights = _weights(terms, {bits: count for bits, count, _ in groups})

    def coverage(bits: int) -> float:
        return sum(weight for bit, weight in enumerate(weights) if bits >> bit & 1)

    ids = [
        id for *_, some in sorted(groups, key=lambda group: (-coverage(group[0]), group[0])) for id in some
    ][:most]
    nearness: ColumnElement[Any] = null()
    if meaning:
        distance, is_current = (
            ChunkVector.vector.max_inner_product(meaning.vector),
            ChunkVector.model == meaning.model,
        )
        nearest = select(ChunkVector.chunk_id).where(ChunkVector.artifact_id.in_(artifacts), is_current)
        ids += db.scalars(nearest.order_by(distance).limit(most))
        nearness = case((is_current, -distance))
    found = (
        select(Chunk, ArtifactRow, held, nearness)
        .join(ArtifactRow)
        .join(ChunkVector)
        .where(Chunk.id.in_(ids))
    )
    scored = [
        (_WORDS_SHARE * coverage(bits) + (1 - _WORDS_SHARE) * min(max(near or 0, 0), 1), chunk, artifact)
        for chunk, artifact, bits, near in db.execute(found.order_by(ArtifactRow.provenance_id, Chunk.id))
    ]
    best = sorted(scored, key=lambda each: -each[0])[: scope.max_results]
    names = titles(db, (artifact for *_, artifact in best), mails_in(scope, reader))
    return [_passage(chunk, artifact, names[artifact.id], score) for score, chunk, artifact in best]


def _terms(db: Session, question: str) -> list[_Term]:
    stems: list[str] = db.scalars(
        select(func.tsvector_to_array(func.to_tsvector("english", words_of(question))))
    ).one()
    longest = sorted(stems, key=len, reverse=True)[:_MOST_WORDS]
    pieces = thai_pieces(question)
    spread = pieces[:: math.ceil(len(pieces) / _MOST_THAI_PIECES) or 1]
    return [
        # A whole ref matches both, and so comes before a longer one that holds it.
        *(
            _Term(Chunk.letters.contains(form))
            for ref in refs_in(question)[:_MOST_REFS]
            for form in (ref, f" {ref} ")
        ),
        *(_Term(Chunk.words.bool_op("@@")(cast(f"'{stem}'", TSQUERY))) for stem in longest),
        # Pieces overlap, so each letter is in two of them.
        *(_Term(Chunk.letters.contains(piece), 0.5) for piece in spread),
    ]


def _weights(terms: list[_Term], counts: dict[int, int]) -> list[float]:
    """A rare term counts for more. Together they make 1."""
    chunks = sum(counts.values()) + _UNMATCHED
    holding = [sum(count for bits, count in counts.items() if bits >> bit & 1) for bit in range(len(terms))]
    weights = [
        term.weight * math.log(1 + chunks / max(held, 1)) for term, held in zip(terms, holding, strict=True)
    ]
    return [weight / sum(weights) for weight in weights]


def _passage(chunk: Chunk, artifact: ArtifactRow, title: str, score: float) -> Passage:
    return Passage(
        provenance_id=artifact.provenance_id + (f"#page{chunk.page}" if chunk.page else ""),
        title=title,
        text=chunk.text,
        score=round(score, 4),
        page=chunk.page,
        sheet=chunk.sheet,
        mail_id=None if artifact.file else artifact.id,
        file=file_called(title, artifact),
    )
