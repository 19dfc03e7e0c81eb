from typing import Any
from uuid import UUID

from pgvector.sqlalchemy import HALFVEC
from sqlalchemy import BigInteger, ForeignKey, Identity, Index, Integer, Text
from sqlalchemy.dialects.postgresql import ARRAY, TSVECTOR
from sqlalchemy.orm import Mapped, mapped_column, relationship

from brain_contracts.access import Audience
from brain_contracts.knowledge import EdgeOrigin, IndexState, NodeKind, Relation, ThreadState
from brain_contracts.mail import Mail
from brain_contracts.messages import Message
from brain_contracts.provenance import FileRef
from vinmake.db.base import Base, Record, Typed


class Thread(Record):
    __tablename__ = "threads"

    state: Mapped[ThreadState] = mapped_column(Text, default="open")


class MailRow(Record):
    __tablename__ = "mails"
    __table_args__ = (
        Index(None, "thread_keys", postgresql_using="gin"),
        Index(None, "parties", postgresql_using="gin"),
        Index(None, "provenance_ids", postgresql_using="gin"),
    )

    number: Mapped[int] = mapped_column(BigInteger, index=True, default=0)
    """Follows commit order, so that a reader's cursor skips nothing."""
    thread_id: Mapped[UUID] = mapped_column(ForeignKey("threads.id"), index=True)
    fingerprint: Mapped[str] = mapped_column(unique=True)
    gist: Mapped[str] = mapped_column(index=True)
    """The same for a mail and a colleague's forward of it."""
    message_id: Mapped[str | None] = mapped_column(index=True)
    thread_keys: Mapped[list[str]]
    """Its own Message-ID and those that it refers to."""
    provenance_ids: Mapped[list[str]]
    """One for each copy. The first is the one that is cited."""
    mail: Mapped[Mail] = mapped_column(Typed(Mail))
    original: Mapped[FileRef | None] = mapped_column(Typed(FileRef))
    recipients: Mapped[list[str]]
    """Those who have it anyway."""
    parties: Mapped[list[str]]
    """The addresses and domains of all who are on it."""
    client_id: Mapped[UUID | None] = mapped_column(index=True)
    audience: Mapped[Audience] = mapped_column(Text)

    thread: Mapped[Thread] = relationship(lazy="joined", innerjoin=True)


class ArtifactRow(Record):
    """A mail or a file as the index knows it. A mail's has the mail's own id."""

    __tablename__ = "artifacts"
    __table_args__ = (Index(None, "state", "created_at"),)

    provenance_id: Mapped[str] = mapped_column(unique=True)
    title: Mapped[str]
    file: Mapped[FileRef | None] = mapped_column(Typed(FileRef))
    """None for a mail."""
    sha256: Mapped[str | None] = mapped_column(index=True)
    stands_alone: Mapped[bool] = mapped_column(default=False)
    """It was added by itself, and not only with a mail."""
    wants_model: Mapped[bool] = mapped_column(default=False)
    state: Mapped[IndexState] = mapped_column(Text, default="waiting")
    pages_to_scan: Mapped[list[int]] = mapped_column(ARRAY(Integer), default=list)
    problem: Mapped[Message | None] = mapped_column(Typed(Message))


class Chunk(Base):
    __tablename__ = "chunks"
    __table_args__ = (
        Index(None, "words", postgresql_using="gin"),
        Index(None, "letters", postgresql_using="gin", postgresql_ops={"letters": "gin_trgm_ops"}),
    )

    id: Mapped[int] = mapped_column(BigInteger, Identity(), primary_key=True)
    artifact_id: Mapped[UUID] = mapped_column(ForeignKey("artifacts.id", ondelete="CASCADE"), index=True)
    page: Mapped[int | None]
    sheet: Mapped[str | None]
    text: Mapped[str]
    words: Mapped[str] = mapped_column(TSVECTOR)
    letters: Mapped[str]
    """What has no word breaks to go by: Thai, and style refs without their punctuation."""


class ChunkVector(Base):
    """Apart from its chunk, so that a new model rewrites no text index and a scan reads no text."""

    __tablename__ = "chunk_vectors"

    chunk_id: Mapped[int] = mapped_column(
        BigInteger, ForeignKey("chunks.id", ondelete="CASCADE"), primary_key=True
    )
    artifact_id: Mapped[UUID] = mapped_column(index=True)
    model: Mapped[str] = mapped_column(default="", index=True)
    vector: Mapped[Any | None] = mapped_column(HALFVEC())


class NodeRow(Base):
    __tablename__ = "nodes"
    __table_args__ = (Index(None, "keys", postgresql_using="gin"),)

    id: Mapped[UUID] = mapped_column(primary_key=True)
    kind: Mapped[NodeKind] = mapped_column(Text, index=True)
    label: Mapped[str]
    keys: Mapped[list[str]] = mapped_column(default=list)
    """What mail is matched to it by: a client's domains and addresses, a person's, a style's ref."""


class EdgeRow(Base):
    __tablename__ = "edges"

    source_id: Mapped[UUID] = mapped_column(primary_key=True)
    relation: Mapped[Relation] = mapped_column(Text, primary_key=True)
    target_id: Mapped[UUID] = mapped_column(primary_key=True, index=True)
    origin: Mapped[EdgeOrigin] = mapped_column(Text, server_default="person")
    label: Mapped[str | None]
    """For `HAS`, what the mail calls the file."""
