"""Files as the index knows them, and finding anything again by its provenance id."""

import re
from collections.abc import Iterable
from uuid import NAMESPACE_URL, UUID, uuid5

from sqlalchemy import Select, delete, exists, select, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import Session

from brain_contracts.access import Reader
from brain_contracts.knowledge import Artifact
from brain_contracts.messages import Message
from brain_contracts.provenance import FileRef
from vinmake.db.base import now
from vinmake.knowledge.tables import ArtifactRow, Chunk, ChunkVector, EdgeRow, MailRow
from vinmake.knowledge.visibility import may_see_artifact, readable_mails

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
        if mail_id is None:
            alone = {"stands_alone": True, "title": file.name}
            db.execute(row.on_conflict_do_update(index_elements=[ArtifactRow.id], set_=alone))
            continue
        db.execute(row.on_conflict_do_nothing())
        edge = insert(EdgeRow).values(
            source_id=mail_id, relation="HAS", target_id=artifact_id, origin="rule", label=file.name
        )
        db.execute(edge.on_conflict_do_nothing())


def try_again(db: Session, file: FileRef) -> None:
    """The cause may have passed, or have lain in the name that it had."""
    failed = update(ArtifactRow).filter_by(id=file_id(file), state="failed")
    afresh = failed.values(state="waiting", created_at=now(), file=file, pages_to_scan=[], problem=None)
    if db.scalar(afresh.returning(ArtifactRow.id)):
        db.execute(delete(Chunk).filter_by(artifact_id=file_id(file)))


def titles(db: Session, artifacts: Iterable[ArtifactRow], mails: Select[UUID]) -> dict[UUID, str]:
    """A file goes by its name in one of these mails. Its name elsewhere may tell of another client."""
    rows = {row.id: row for row in artifacts}
    names = select(EdgeRow.target_id, EdgeRow.label).where(
        EdgeRow.relation == "HAS", EdgeRow.target_id.in_(rows), EdgeRow.source_id.in_(mails)
    )
    return {
        id: row.sha256[:12] if row.sha256 and not row.stands_alone else row.title for id, row in rows.items()
    } | {id: name for id, name in db.execute(names.order_by(EdgeRow.label)) if name}


def file_called(title: str, row: ArtifactRow) -> FileRef | None:
    return row.file and row.file.model_copy(update={"name": title})


def problem_of(row: ArtifactRow, title: str) -> Message | None:
    problem = row.problem and row.problem.model_copy(deep=True)
    if problem and "name" in problem.args:
        problem.args["name"] = title
    return problem


def look_up(db: Session, provenance_id: str, reader: Reader) -> Artifact | None:
    cited = _PAGE.search(provenance_id)
    bare, page = _PAGE.sub("", provenance_id), int(cited[1]) if cited else None
    of_a_copy = select(MailRow.id).where(MailRow.provenance_ids.contains([bare])).scalar_subquery()
    # A file's kind may go by its name, so the same bytes may be cited under two.
    by_hash = ArtifactRow.sha256 == bare.partition(":sha256-")[2]
    named = ArtifactRow.id == of_a_copy if bare.startswith("email:") else by_hash
    row = db.scalar(select(ArtifactRow).where(named, may_see_artifact(reader)))
    if row is None:
        return None
    chunks = select(Chunk.text).filter_by(artifact_id=row.id).order_by(Chunk.page, Chunk.id)
    opening = db.scalar((chunks.filter_by(page=page) if page else chunks).limit(1)) or ""
    title = titles(db, [row], readable_mails(reader))[row.id]
    return Artifact(
        provenance_id=provenance_id,
        title=title,
        mail_id=None if row.file else row.id,
        file=file_called(title, row),
        page=page,
        snippet=opening[:_SNIPPET],
        state=row.state,
        lacks_vectors=bool(
            db.scalar(select(exists().where(ChunkVector.artifact_id == row.id, ChunkVector.model == "")))
        ),
        problem=problem_of(row, title),
    )
