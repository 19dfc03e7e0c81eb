"""Files as the index knows them, and finding anything again by its provenance id."""

import re
from collections.abc import Iterable
from uuid import NAMESPACE_URL, UUID, uuid5

from sqlalchemy import or_, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import Session

from brain_contracts.access import Reader
from brain_contracts.knowledge import Artifact, Edge
from brain_contracts.provenance import FileRef
from vinmake.db.base import now
from vinmake.knowledge.graph import add_edges
from vinmake.knowledge.tables import ArtifactRow, Chunk, MailRow
from vinmake.knowledge.visibility import may_see_artifact

_SNIPPET = 300
_PAGE = re.compile(r"#page(\d{1,6})$")


def file_id(file: FileRef) -> UUID:
    return uuid5(NAMESPACE_URL, f"sha256:{file.sha256}")


def add_files(db: Session, files: Iterable[FileRef], mail_id: UUID | None) -> None:
    """A file is indexed once, however many mails bring it."""
    unique = {file_id(file): file for file in files}
    for artifact_id, file in sorted(unique.items()):
        row = insert(ArtifactRow).values(
            id=artifact_id,
            created_at=now(),
            provenance_id=file.provenance_id,
            title=file.name,
            file=file,
            sha256=file.sha256,
            stands_alone=mail_id is None,
        )
        alone = row.on_conflict_do_update(index_elements=[ArtifactRow.id], set_={"stands_alone": True})
        db.execute(row.on_conflict_do_nothing() if mail_id else alone)
    if mail_id:
        add_edges(db, [Edge(source_id=mail_id, relation="HAS", target_id=id, origin="rule") for id in unique])


def look_up(db: Session, provenance_id: str, reader: Reader) -> Artifact | None:
    cited = _PAGE.search(provenance_id)
    bare, page = _PAGE.sub("", provenance_id), int(cited[1]) if cited else None
    of_a_copy = select(MailRow.id).where(MailRow.provenance_ids.contains([bare])).limit(1).scalar_subquery()
    named = or_(ArtifactRow.provenance_id == bare, ArtifactRow.id == of_a_copy)
    row = db.scalar(select(ArtifactRow).where(named, may_see_artifact(reader)))
    if row is None:
        return None
    chunks = select(Chunk.text).filter_by(artifact_id=row.id).order_by(Chunk.page, Chunk.id)
    opening = db.scalar((chunks.filter_by(page=page) if page else chunks).limit(1)) or ""
    return Artifact(
        provenance_id=provenance_id,
        title=row.title,
        mail_id=None if row.file else row.id,
        file=row.file,
        page=page,
        snippet=opening[:_SNIPPET],
        state=row.state,
        problem=row.problem,
    )
