"""Mail that holds every typed word. The last may be unfinished, and no model is asked."""

from sqlalchemy import ColumnElement, func, or_, select
from sqlalchemy.orm import Session

from brain_contracts.access import Reader
from brain_contracts.knowledge import Passage, Scope
from vinmake.knowledge.retrieval import passage_of
from vinmake.knowledge.tables import ArtifactRow, Chunk, MailRow
from vinmake.knowledge.terms import letters_of, words_of
from vinmake.knowledge.visibility import mails_in

_MOST_WORDS = 12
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
    """A ref or a run of Thai is found by its letters. A stop word, such as "the", asks nothing."""
    if letters := letters_of(word).split():
        return [Chunk.letters.contains(letters[0])]
    queries = [func.to_tsquery("english", part + ending) for part in words_of(word).split()]
    return [or_(func.numnode(query) == 0, Chunk.words.bool_op("@@")(query)) for query in queries]
