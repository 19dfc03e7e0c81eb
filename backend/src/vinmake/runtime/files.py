"""Who may open each stored file. The bytes themselves are in the blob store."""

from collections.abc import Collection, Iterable

from sqlalchemy import BigInteger, ColumnElement, Text, func, or_, select, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import Mapped, Session, mapped_column

from brain_contracts.access import Audience, Reader
from brain_contracts.messages import NotFoundError, say
from brain_contracts.provenance import FileKind, FileRef
from vinmake.db.base import Base
from vinmake.db.blobs import Blobs


class FileRow(Base):
    __tablename__ = "files"

    sha256: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[FileKind] = mapped_column(Text)
    size: Mapped[int] = mapped_column(BigInteger)
    audience: Mapped[Audience] = mapped_column(Text)
    holders: Mapped[list[str]]
    """The addresses of those who have the file anyway, because they uploaded it or it was mailed to them."""


def store_file(
    db: Session, blobs: Blobs, file: FileRef, content: bytes, holders: Collection[str] = ()
) -> None:
    blobs.put(content)
    record_file(db, file, holders)


def record_file(db: Session, file: FileRef, holders: Collection[str]) -> None:
    """A new file is kept from staff until something that they may see refers to it."""
    row = insert(FileRow).values(
        sha256=file.sha256, kind=file.kind, size=file.size, audience="costs", holders=list(holders)
    )
    both = {"holders": func.array_cat(FileRow.holders, row.excluded.holders)}
    is_news = ~FileRow.holders.contains(row.excluded.holders)
    db.execute(row.on_conflict_do_update(index_elements=[FileRow.sha256], set_=both, where=is_news))


def release_files(db: Session, files: Iterable[FileRef]) -> None:
    hashes = [file.sha256 for file in files]
    db.execute(
        update(FileRow)
        .where(FileRow.sha256.in_(hashes), FileRow.audience != "staff")
        .values(audience="staff")
    )


def may_open(reader: Reader) -> ColumnElement[bool]:
    return or_(FileRow.audience.in_(reader.audiences), FileRow.holders.contains([reader.address]))


def visible_file(db: Session, reader: Reader, sha256: str, name: str) -> FileRef:
    """A client's word for a file's kind and size is never taken: only its hash and name."""
    row = db.scalar(select(FileRow).where(FileRow.sha256 == sha256, may_open(reader)))
    if row is None:
        raise NotFoundError(say("files.not_found"))
    return FileRef(sha256=sha256, name=name, kind=row.kind, size=row.size)


def visible_files(db: Session, reader: Reader, files: Iterable[FileRef]) -> list[FileRef]:
    unique = {file.sha256: file for file in files}
    return [visible_file(db, reader, file.sha256, file.name) for file in unique.values()]
