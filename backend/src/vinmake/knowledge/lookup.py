"""Mail that holds every typed word. The last may be unfinished, and no model is asked."""

from sqlalchemy import ColumnElement, func, or_, select
from sqlalchemy.orm import Session

from brain_contracts.access import Reader
from brain_contracts.knowledge import Passage, Scope
from vinmake.knowledge.retrieval import passage_of
from vinmake.knowledge.tables import ArtifactRow, Chunk, MailRow
from vinmake.knowledge.terms import letters_of, words_of
from vinmake.knowledge.visibility import mails_in

_MOST_WORDS, _SHORTEST_STEM = 12, 4
# Chunks are numbered as they are indexed, so the last of them are nearly the newest mail.
_CANDIDATES = 200


def look_up_mail(db: Session, words: str, scope: Scope, reader: Reader) -> list[Passage]:
    *whole, last = words.split()[:_MOST_WORDS]
    holds = [*(_holds(word, "") for word in whole), _holds(last, ":*")]
    candidates = (
        mails_in(scope, reader)
        .join(Chunk, Chunk.artifact_id == MailRow.id)
        .where(*(test for tests in holds for test in tests))
        .add_columns(Chunk.id, MailRow.created_at)
    )
    rows = db.execute(candidates.order_by(Chunk.id.desc()).limit(_CANDIDATES)).all() if any(holds) else []
    first_chunks = {row[0]: row[1] for row in sorted(rows, key=lambda row: (row[2], row[1]), reverse=True)}
    found = (
        select(Chunk, ArtifactRow, MailRow.mail)
        .join(ArtifactRow)
        .join(MailRow, MailRow.id == ArtifactRow.id)
        .where(Chunk.id.in_(list(first_chunks.values())[: scope.max_results]))
    )
    return [
        passage_of(chunk, artifact, artifact.title, 1, mail.sender)
        for chunk, artifact, mail in db.execute(found.order_by(MailRow.created_at.desc()))
    ]


def _holds(word: str, ending: str) -> list[ColumnElement[bool]]:
    """A ref or a run of Thai is found by its letters."""
    if letters := letters_of(word).split():
        return [Chunk.letters.contains(letters[0])]
    return [_holds_part(part, word, ending) for part in words_of(word).split()]


def _holds_part(part: str, typed: str, ending: str) -> ColumnElement[bool]:
    """The index has English stems and no stop words, so the text itself settles what it cannot."""
    stem, as_typed = func.to_tsquery("english", part + ending), Chunk.text.icontains(typed, autoescape=True)
    # Without its accent, Vietnamese "thẻ" is "the".
    matches = [Chunk.words.bool_op("@@")(stem), (func.numnode(stem) == 0) & as_typed]
    if ending and (stems := [part[:length] for length in range(_SHORTEST_STEM, len(part))]):
        matches.append(Chunk.words.bool_op("@@")(func.to_tsquery("simple", " | ".join(stems))) & as_typed)
    return or_(*matches)
