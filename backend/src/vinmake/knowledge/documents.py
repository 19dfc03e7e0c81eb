"""The files in the index, as people list and delete them."""

from sqlalchemy import delete, exists, func, or_, select, update
from sqlalchemy.orm import Session

from brain_contracts.access import Reader
from brain_contracts.knowledge import Document, Scope
from vinmake.db.matching import holds_words
from vinmake.knowledge.artifacts import problem_of, titles
from vinmake.knowledge.tables import ArtifactRow, Chunk, EdgeRow
from vinmake.knowledge.visibility import mails_in
from vinmake.runtime.files import FileRow, may_open


def listed(db: Session, reader: Reader, words: str, limit: int, offset: int) -> list[Document]:
    mails = mails_in(Scope(), reader)
    brings_it = (EdgeRow.relation == "HAS", EdgeRow.target_id == ArtifactRow.id, EdgeRow.source_id.in_(mails))
    is_named = or_(
        ArtifactRow.stands_alone & holds_words(words, ArtifactRow.title.expression),
        exists().where(*brings_it, holds_words(words, EdgeRow.label.expression)),
    )
    mail_id = select(EdgeRow.source_id).where(*brings_it).limit(1).scalar_subquery()
    chunks = select(func.count()).where(Chunk.artifact_id == ArtifactRow.id).scalar_subquery()
    rows = db.execute(
        select(ArtifactRow, FileRow.audience, mail_id, chunks)
        .join(FileRow, FileRow.sha256 == ArtifactRow.sha256)
        .where(may_open(reader), is_named)
        .order_by(ArtifactRow.created_at.desc(), ArtifactRow.id)
        .limit(limit)
        .offset(offset)
    ).all()
    names = titles(db, (row for row, *_ in rows), mails)
    return [
        Document(
            file=row.file.model_copy(update={"name": names[row.id]}),
            provenance_id=row.provenance_id,
            added_at=row.created_at,
            audience=audience,
            mail_id=brought_by,
            state=row.state,
            chunks=count,
            problem=problem_of(row, names[row.id]),
        )
        for row, audience, brought_by, count in rows
        if row.file
    ]


def remove(db: Session, sha256: str) -> None:
    """Its chunks and their vectors go with its row. A file that no mail brought is taken back from staff."""
    gone = db.scalars(delete(ArtifactRow).filter_by(sha256=sha256).returning(ArtifactRow.id)).all()
    edges = db.scalars(delete(EdgeRow).where(EdgeRow.target_id.in_(gone)).returning(EdgeRow.relation)).all()
    if gone and "HAS" not in edges:
        db.execute(update(FileRow).filter_by(sha256=sha256).values(audience="costs"))
