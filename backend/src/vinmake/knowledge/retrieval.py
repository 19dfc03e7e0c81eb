"""Search: by meaning, by words, and by runs of letters for style refs and Thai."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import add
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Text,
    any_,
    bindparam,
    case,
    cast,
    false,
    func,
    literal,
    null,
    or_,
    select,
)
from sqlalchemy.dialects.postgresql import TSQUERY, aggregate_order_by
from sqlalchemy.orm import Session
from sqlalchemy.types import NullType

from brain_contracts.access import Reader
from brain_contracts.knowledge import Passage, Scope
from brain_contracts.mail import Address
from vinmake.knowledge.artifacts import file_called, titles
from vinmake.knowledge.tables import ArtifactRow, Chunk, ChunkVector, MailRow
from vinmake.knowledge.terms import refs_in, thai_pieces, words_of
from vinmake.knowledge.visibility import mails_in, searchable

_CANDIDATES = 50
_MOST_REFS, _MOST_WORDS, _MOST_THAI_PIECES = 5, 20, 24
_WORDS_SHARE = 0.6
# Stands for the chunks that match no term, so that a term which all the matches hold still has a weight.
_UNMATCHED = 20
_PLANNING = {
    # Compiling a plan, or starting workers for it, takes longer than running it.
    "jit": "off",
    "max_parallel_workers_per_gather": "0",
    # The planner takes a text match to be as cheap as comparing two numbers, and would pass over the indexes.
    "cpu_operator_cost": "0.05",
    "random_page_cost": "1.1",
    "enable_seqscan": "off",
}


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
    db.execute(select(*(func.set_config(name, value, True) for name, value in _PLANNING.items())))
    artifacts, (terms, any_term) = _listed(db, scope, reader), _terms(db, question)
    most = max(scope.max_results, _CANDIDATES)
    held = reduce(
        add, (case((term.matches, 1 << bit), else_=0) for bit, term in enumerate(terms)), cast(0, BigInteger)
    )
    matching = select(Chunk.id, held.label("held")).where(Chunk.artifact_id == artifacts, any_term).subquery()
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
        nearest = select(ChunkVector.chunk_id).where(ChunkVector.artifact_id == artifacts, is_current)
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
    mails = db.execute(select(MailRow.id, MailRow.mail).where(MailRow.id.in_(names)))
    senders = {id: mail.sender for id, mail in mails}
    return [
        passage_of(chunk, artifact, names[artifact.id], score, senders.get(artifact.id))
        for score, chunk, artifact in best
    ]


def _listed(db: Session, scope: Scope, reader: Reader) -> ColumnElement[Any]:
    """Worked out once, so that the planner knows how many there are. As text, which Python need not parse."""
    ids = db.scalar(select(cast(func.array_agg(searchable(scope, reader).subquery().c.id), Text)))
    # Untyped, it is parsed once. A cast from text would be repeated for every row.
    return any_(bindparam(None, ids or "{}", NullType()))


def _terms(db: Session, question: str) -> tuple[list[_Term], ColumnElement[bool]]:
    """The second is true where any of them matches, in the fewest tests."""
    stems: list[str] = db.scalars(
        select(func.tsvector_to_array(func.to_tsvector("english", words_of(question))))
    ).one()
    longest = sorted(stems, key=len, reverse=True)[:_MOST_WORDS]
    pieces = thai_pieces(question)
    spread = pieces[:: math.ceil(len(pieces) / _MOST_THAI_PIECES) or 1]
    refs = refs_in(question)[:_MOST_REFS]
    terms = [
        # A whole ref matches both, and so comes before a longer one that holds it.
        *(_Term(_holds_letters(form)) for ref in refs for form in (ref, f" {ref} ")),
        *(_Term(_holds_any([stem])) for stem in longest),
        # Pieces overlap, so each letter is in two of them.
        *(_Term(_holds_letters(piece), 0.5) for piece in spread),
    ]
    words = _holds_any(longest) if longest else false()
    return terms, or_(words, *map(Chunk.letters.contains, refs + spread))


def _holds_letters(letters: str) -> ColumnElement[bool]:
    """Quicker than the LIKE that the index needs, above all in Thai, whose letters share a first byte."""
    return func.strpos(Chunk.letters, letters) > 0


def _holds_any(stems: list[str]) -> ColumnElement[bool]:
    return Chunk.words.bool_op("@@")(literal(" | ".join(f"'{stem}'" for stem in stems), TSQUERY))


def _weights(terms: list[_Term], counts: dict[int, int]) -> list[float]:
    """A rare term counts for more. Together they make 1."""
    chunks = sum(counts.values()) + _UNMATCHED
    holding = [sum(count for bits, count in counts.items() if bits >> bit & 1) for bit in range(len(terms))]
    weights = [
        term.weight * math.log(1 + chunks / max(held, 1)) for term, held in zip(terms, holding, strict=True)
    ]
    return [weight / sum(weights) for weight in weights]


def passage_of(
    chunk: Chunk, artifact: ArtifactRow, title: str, score: float, sender: Address | None
) -> Passage:
    return Passage(
        provenance_id=artifact.provenance_id + (f"#page{chunk.page}" if chunk.page else ""),
        title=title,
        text=chunk.text,
        score=round(score, 4),
        page=chunk.page,
        sheet=chunk.sheet,
        mail_id=None if artifact.file else artifact.id,
        file=file_called(title, artifact),
        sender=sender,
    )
