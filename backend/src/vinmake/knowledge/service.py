from uuid import UUID

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from brain_contracts.access import EVERYTHING, Reader
from brain_contracts.knowledge import (
    Artifact,
    Document,
    Graph,
    IndexStatus,
    KnownClient,
    MailPage,
    Origin,
    Passage,
    Scope,
    StoredMail,
    ThreadState,
)
from brain_contracts.mail import Mail
from brain_contracts.messages import BrainError, NotFoundError, say
from brain_contracts.provenance import FileRef
from vinmake.db.blobs import Blobs
from vinmake.db.database import Database, lock
from vinmake.documents.kinds import describe_file
from vinmake.knowledge import artifacts, documents, retrieval
from vinmake.knowledge.clients import put_edges, set_clients
from vinmake.knowledge.graph import around
from vinmake.knowledge.lookup import look_up_mail
from vinmake.knowledge.mails import holders_of, keep, renumber, stored
from vinmake.knowledge.status import Trouble, index_status, lag_seconds
from vinmake.knowledge.tables import ArtifactRow, MailRow, Thread
from vinmake.knowledge.terms import checked
from vinmake.knowledge.visibility import may_read
from vinmake.llm.vectors import EmbeddingSetting, Vectors
from vinmake.mail.decoding import clean
from vinmake.mail.excerpts import read_excerpts
from vinmake.mail.parsing import parse_mail
from vinmake.runtime.files import record_file, release_files

_LONGEST_THREAD = 200
_QUESTION_SECONDS = 5


class LocalKnowledge:
    def __init__(self, database: Database, blobs: Blobs, vectors: Vectors) -> None:
        self._database, self._blobs, self._vectors = database, blobs, vectors

    def ingest(self, original: FileRef, own_domain: str, origin: Origin | None = None) -> StoredMail:
        raw, origin = self._blobs.get(original.sha256), origin or Origin()
        parsed = parse_mail(raw, own_domain)
        # Before the transaction, in which other mail waits, since the store may be far away.
        for content in parsed.contents.values():
            self._blobs.put(content)
        with self._database.transaction() as db:
            row = keep(db, parsed.mail, original, origin)
            files = [original, *parsed.mail.attachments]
            for file in sorted(files, key=lambda file: file.sha256):
                record_file(db, file, holders_of(parsed.mail, origin))
            if row.audience == "staff":
                release_files(db, filter(None, [row.original]))
            return _fresh(db, row)

    def ingest_document(self, file: FileRef, origin: Origin | None = None) -> str:
        content, origin = self._blobs.get(file.sha256), origin or Origin()
        file = describe_file(file.name, content)
        with self._database.transaction() as db:
            if origin.beside:
                _visible(db, origin.beside, EVERYTHING)
            record_file(db, file, origin.holders)
            artifacts.add_files(db, [file], origin.beside)
            artifacts.try_again(db, file)
            return db.get_one(ArtifactRow, artifacts.file_id(file)).provenance_id

    def add_typed(self, request: Mail) -> StoredMail:
        contents = {file.sha256: self._blobs.get(file.sha256) for file in request.attachments}
        excerpts = read_excerpts(request.attachments, contents)
        request = request.model_copy(update={"excerpts": excerpts, "subject": clean(request.subject)})
        with self._database.transaction() as db:
            return _fresh(db, keep(db, request, None, Origin()))

    def mail(self, mail_id: UUID, reader: Reader) -> StoredMail:
        with self._database.transaction() as db:
            return stored(_visible(db, mail_id, reader))

    def mails(self, since: int, reader: Reader, limit: int = 100) -> MailPage:
        newer = select(MailRow).where(MailRow.number > since, may_read(reader)).order_by(MailRow.number)
        with self._database.transaction() as db:
            rows = db.scalars(newer.limit(limit)).all()
            cursor = rows[-1].number if rows else since
            return MailPage(
                emails=list(map(stored, rows)), cursor=cursor, indexing_lag_seconds=lag_seconds(db)
            )

    def thread(self, thread_id: UUID, reader: Reader) -> list[StoredMail]:
        mails = select(MailRow).where(MailRow.thread_id == thread_id, may_read(reader))
        with self._database.transaction() as db:
            newest = db.scalars(mails.order_by(MailRow.created_at.desc()).limit(_LONGEST_THREAD)).all()
            return [stored(row) for row in reversed(newest)]

    def release(self, mail_id: UUID) -> None:
        with self._database.transaction() as db:
            lock(db, "mails")
            row = _visible(db, mail_id, EVERYTHING)
            if row.audience != "staff":
                row.audience = "staff"
                release_files(db, [*row.mail.attachments, *filter(None, [row.original])])
                renumber(db, row)

    def set_thread_state(self, thread_id: UUID, state: ThreadState) -> None:
        with self._database.transaction() as db:
            if not db.scalar(update(Thread).filter_by(id=thread_id).values(state=state).returning(Thread.id)):
                raise NotFoundError(say("knowledge.no_such_thread"))

    def set_clients(self, clients: list[KnownClient]) -> None:
        with self._database.transaction() as db:
            set_clients(db, clients)

    def put_edges(self, graph: Graph) -> None:
        with self._database.transaction() as db:
            put_edges(db, graph)

    def edges(self, node_id: UUID, reader: Reader) -> Graph:
        with self._database.transaction() as db:
            return around(db, node_id, reader)

    def retrieve(self, question: str, scope: Scope, reader: Reader) -> list[Passage]:
        question = checked(question)
        if scope.whole_mails:
            with self._database.transaction() as db:
                return look_up_mail(db, question, scope, reader)
        meaning = self._meaning(question)
        with self._database.transaction() as db:
            return retrieval.retrieve(db, question, meaning, scope, reader)

    def look_up(self, provenance_ids: list[str], reader: Reader) -> list[Artifact]:
        with self._database.transaction() as db:
            return list(filter(None, (artifacts.look_up(db, each, reader) for each in provenance_ids)))

    def documents(self, reader: Reader, words: str = "", limit: int = 100, offset: int = 0) -> list[Document]:
        with self._database.transaction() as db:
            return documents.listed(db, reader, words, limit, offset)

    def delete_document(self, sha256: str) -> None:
        with self._database.transaction() as db:
            documents.remove(db, sha256)

    def status(self) -> IndexStatus:
        with self._database.transaction() as db:
            return index_status(db)

    def _meaning(self, question: str) -> retrieval.Meaning | None:
        """Without its model, search still has the words."""
        with self._database.transaction() as db:
            setting = EmbeddingSetting.load(db)
            if Trouble.load(db).holds_up(setting):
                return None
        try:
            return retrieval.Meaning(
                setting.name, self._vectors.embed(setting, [question], _QUESTION_SECONDS)[0]
            )
        except BrainError:
            return None


def _visible(db: Session, mail_id: UUID, reader: Reader) -> MailRow:
    row = db.scalar(select(MailRow).where(MailRow.id == mail_id, may_read(reader)))
    if row is None:
        raise NotFoundError(say("knowledge.no_such_mail"))
    return row


def _fresh(db: Session, row: MailRow) -> StoredMail:
    """Its client is worked out in SQL."""
    db.flush()
    db.refresh(row, ["client_id"])
    return stored(row)
