"""Makes stored mail and documents searchable, in the background. No card waits for it."""

import logging
from collections.abc import Callable
from datetime import timedelta
from uuid import UUID

from sqlalchemy import exists, select, update
from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import Session

from brain_contracts.knowledge import IndexState
from brain_contracts.messages import BrainError, Message, UnavailableError, say
from vinmake.db.base import now
from vinmake.db.blobs import Blobs
from vinmake.db.database import Database, lock
from vinmake.knowledge.artifacts import add_files
from vinmake.knowledge.chunks import add_chunks, cut
from vinmake.knowledge.entities import add_mentions, find_entities
from vinmake.knowledge.linking import link_mail
from vinmake.knowledge.status import Trouble, outdated
from vinmake.knowledge.tables import ArtifactRow, Chunk, ChunkVector, MailRow
from vinmake.knowledge.texts import LONGEST_TEXT, Piece, Text, read_text, scan_page
from vinmake.llm.door import Models
from vinmake.llm.vectors import EmbeddingSetting, Vectors
from vinmake.mail.decoding import clean
from vinmake.runtime.faults import described

log = logging.getLogger(__name__)

MOST_SCANNED_PAGES = 60
_BATCH, _MOST_NAMES = 32, 20
_REST = timedelta(minutes=2)


class Indexer:
    def __init__(self, database: Database, blobs: Blobs, models: Models | None, vectors: Vectors) -> None:
        self._database, self._blobs, self._models, self._vectors = database, blobs, models, vectors

    def step(self) -> bool:
        """Does a little, the quickest kind of work first. False where there was none that it could do."""
        with self._database.alone("indexing") as is_alone:
            return is_alone and (
                self._next("waiting", self._read) or self._embed(only_new=True) or self._scan_or_reindex()
            )

    def _scan_or_reindex(self) -> bool:
        """In turns, since either may last for hours. Without its tools, OCR holds up nothing else."""
        has_embedded = self._embed(only_new=False)
        try:
            return self._next("scanning", self._scan) or has_embedded
        except UnavailableError:
            if not has_embedded:
                raise
            return True

    def _next(self, state: IndexState, work: Callable[[ArtifactRow], None]) -> bool:
        with self._database.transaction() as db:
            artifact = db.scalar(select(ArtifactRow).filter_by(state=state).order_by("created_at").limit(1))
        if artifact is None:
            return False
        try:
            work(artifact)
        except (OperationalError, UnavailableError):
            raise
        except BrainError as error:
            self._finish(artifact.id, error.message)
        except Exception as error:
            log.error("Could not index %s:\n%s", artifact.provenance_id, described(error))
            self._finish(artifact.id, say("engine.unexpected", cause=type(error).__name__))
        return True

    def _read(self, artifact: ArtifactRow) -> None:
        if artifact.file is None:
            self._read_mail(artifact)
            return
        text = read_text(artifact.file, self._blobs.get(artifact.file.sha256))
        chunks = cut(text.pieces)
        with self._database.transaction() as db:
            _advance(db, artifact, chunks, text.pages_to_scan[:MOST_SCANNED_PAGES], _left_out(artifact, text))

    def _read_mail(self, artifact: ArtifactRow) -> None:
        with self._database.transaction() as db:
            row = db.get_one(MailRow, artifact.id)
            has_earlier = db.scalar(
                select(
                    exists().where(MailRow.thread_id == row.thread_id, MailRow.created_at < row.created_at)
                )
            )
        # Quoted history is indexed where no stored mail holds it.
        words = row.mail.text if has_earlier else row.mail.full_text
        chunks = cut([Piece(clean(f"{row.mail.subject}\n\n{words}"))])
        # A file is indexed under its first name only, so its mail is found by the name that it gives.
        sender = [row.mail.sender.name, row.mail.sender.domain] if row.mail.sender else []
        names = [file.name for file in row.mail.attachments[:_MOST_NAMES]]
        heading = "\n".join([artifact.title, *sender, *names])
        named = find_entities(self._models, row.id, row.mail) if artifact.wants_model and self._models else []
        with self._database.transaction() as db:
            # Or a client or style that is recorded meanwhile would miss this mail, and this mail miss it.
            lock(db, "mails")
            _advance(db, artifact, chunks, [], None, heading)
            # Mail that was stored before there was an index has brought no files to it.
            add_files(db, row.mail.attachments, row.id)
            link_mail(db, db.get_one(MailRow, row.id))
            add_mentions(db, row.id, named)

    def _scan(self, artifact: ArtifactRow) -> None:
        assert artifact.file is not None
        page, *rest = artifact.pages_to_scan
        chunks = cut([scan_page(artifact.file, self._blobs.get(artifact.file.sha256), page)])
        with self._database.transaction() as db:
            _advance(db, artifact, chunks, rest, artifact.problem)

    def _finish(self, artifact_id: UUID, problem: Message) -> None:
        with self._database.transaction() as db:
            db.execute(update(ArtifactRow).filter_by(id=artifact_id).values(state="failed", problem=problem))

    def _embed(self, only_new: bool) -> bool:
        with self._database.transaction() as db:
            setting, trouble = EmbeddingSetting.load(db), Trouble.load(db)
            is_due = ChunkVector.model == "" if only_new else outdated(setting)
            due = select(ChunkVector.chunk_id).where(is_due).limit(_BATCH).scalar_subquery()
            rows = db.execute(select(Chunk.id, Chunk.text).where(Chunk.id.in_(due))).all()
        if not rows or trouble.holds_up(setting):
            return False
        try:
            vectors = self._vectors.embed(setting, [text for _, text in rows])
        except BrainError as error:
            with self._database.transaction() as db:
                Trouble(setting_digest=setting.digest, problem=error.message, until=now() + _REST).save(db)
            return False
        with self._database.transaction() as db:
            for (chunk_id, _), vector in zip(rows, vectors, strict=True):
                db.execute(
                    update(ChunkVector).filter_by(chunk_id=chunk_id).values(model=setting.name, vector=vector)
                )
            if trouble.problem:
                Trouble().save(db)
        return True


def _left_out(artifact: ArtifactRow, text: Text) -> Message | None:
    too_long = sum(len(piece.text) for piece in text.pieces) > LONGEST_TEXT
    if too_long or len(text.pages_to_scan) > MOST_SCANNED_PAGES:
        return say(
            "knowledge.partly_indexed",
            name=artifact.title,
            letters=f"{LONGEST_TEXT:,}",
            pages=MOST_SCANNED_PAGES,
        )
    return text.problem


def _advance(
    db: Session,
    artifact: ArtifactRow,
    chunks: list[Piece],
    to_scan: list[int],
    problem: Message | None,
    heading: str = "",
) -> None:
    """Writes nothing where the artifact has moved on, or been deleted, since it was read."""
    as_read = update(ArtifactRow).filter_by(
        id=artifact.id, state=artifact.state, pages_to_scan=artifact.pages_to_scan
    )
    moved = as_read.values(state="scanning" if to_scan else "indexed", pages_to_scan=to_scan, problem=problem)
    if db.scalar(moved.returning(ArtifactRow.id)):
        add_chunks(db, artifact.id, heading or artifact.title, chunks)
