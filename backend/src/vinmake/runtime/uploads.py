"""Uploads come in pieces, since a proxy in front of Brain may refuse a request of over a megabyte."""

from datetime import timedelta
from uuid import UUID

from sqlalchemy import BigInteger, ForeignKey, delete, exists, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from brain_contracts.access import Person
from brain_contracts.messages import BrainError, NotFoundError, TooLargeError, say
from vinmake.db.base import Base, Record, now
from vinmake.runtime.settings import Limits

MAX_PIECE_BYTES = 512 * 1024
_ABANDONED_AFTER = timedelta(days=1)


class Upload(Record):
    __tablename__ = "uploads"

    user_id: Mapped[UUID] = mapped_column(ForeignKey("users.id"))
    name: Mapped[str]
    size: Mapped[int] = mapped_column(BigInteger)
    sha256: Mapped[str | None] = mapped_column(index=True)
    """Set once the file is whole and stored."""


class Piece(Base):
    __tablename__ = "upload_pieces"

    upload_id: Mapped[UUID] = mapped_column(ForeignKey("uploads.id", ondelete="CASCADE"), primary_key=True)
    offset: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    content: Mapped[bytes]


def begin_upload(db: Session, person: Person, name: str, size: int) -> Upload:
    if size == 0:
        raise BrainError(say("uploads.empty", file=name))
    megabytes = Limits.load(db).upload_megabytes
    if size > megabytes * 1024 * 1024:
        raise TooLargeError(say("uploads.too_large", file=name, megabytes=megabytes))
    db.execute(delete(Upload).where(Upload.sha256.is_(None), Upload.created_at < now() - _ABANDONED_AFTER))
    upload = Upload(user_id=person.id, name=name, size=size)
    db.add(upload)
    db.flush()
    return upload


def unfinished_upload(db: Session, person: Person, upload_id: UUID) -> Upload:
    upload = db.get(Upload, upload_id, with_for_update=True)
    if upload is None or upload.user_id != person.id or upload.sha256:
        raise NotFoundError(say("uploads.not_found"))
    return upload


def add_piece(db: Session, upload: Upload, offset: int, content: bytes) -> None:
    """A piece that is sent again replaces itself."""
    if offset + len(content) > upload.size:
        raise BrainError(say("uploads.incomplete", file=upload.name))
    db.merge(Piece(upload_id=upload.id, offset=offset, content=content))


def take_content(db: Session, upload: Upload) -> bytes:
    content = bytearray()
    for piece in db.scalars(select(Piece).where(Piece.upload_id == upload.id).order_by(Piece.offset)):
        if piece.offset == len(content):
            content += piece.content
    if len(content) != upload.size:
        raise BrainError(say("uploads.incomplete", file=upload.name))
    db.execute(delete(Piece).where(Piece.upload_id == upload.id))
    return bytes(content)


def was_uploaded_by(db: Session, person: Person, sha256: str) -> bool:
    return bool(db.scalar(select(exists().where(Upload.user_id == person.id, Upload.sha256 == sha256))))
