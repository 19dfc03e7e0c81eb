import hashlib
import json
from uuid import UUID

from sqlalchemy import or_, select, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import Session

from brain_contracts.access import Reader
from brain_contracts.knowledge import StoredMail, ThreadState
from brain_contracts.mail import Mail
from brain_contracts.messages import NotFoundError, say
from brain_contracts.provenance import FileRef
from vinmake.db.blobs import Blobs
from vinmake.db.database import Database, lock
from vinmake.knowledge.tables import Edge, MailRow, Thread
from vinmake.mail.excerpts import read_excerpts
from vinmake.mail.parsing import parse_mail
from vinmake.runtime.files import release_files, store_file


class LocalKnowledge:
    def __init__(self, database: Database, blobs: Blobs) -> None:
        self._database = database
        self._blobs = blobs

    def ingest(self, original: FileRef, own_domain: str) -> StoredMail:
        raw = self._blobs.get(original.sha256)
        parsed = parse_mail(raw, own_domain)
        contents = parsed.contents | {original.sha256: raw}
        # In hash order, so that two mails with the same files cannot deadlock.
        files = sorted([original, *parsed.mail.attachments], key=lambda file: file.sha256)
        with self._database.transaction() as db:
            for file in files:
                store_file(db, self._blobs, file, contents[file.sha256], _recipients(parsed.mail))
            return _keep(db, parsed.mail, original)

    def add_typed(self, request: Mail) -> StoredMail:
        contents = {file.sha256: self._blobs.get(file.sha256) for file in request.attachments}
        request = request.model_copy(update={"excerpts": read_excerpts(request.attachments, contents)})
        with self._database.transaction() as db:
            return _keep(db, request, None)

    def mail(self, mail_id: UUID, reader: Reader) -> StoredMail:
        may_see = or_(MailRow.audience.in_(reader.audiences), MailRow.recipients.contains([reader.address]))
        with self._database.transaction() as db:
            row = db.scalar(select(MailRow).where(MailRow.id == mail_id, may_see))
            if row is None:
                raise NotFoundError(say("knowledge.no_such_mail"))
            return _stored(row)

    def release(self, mail_id: UUID) -> None:
        with self._database.transaction() as db:
            row = db.get_one(MailRow, mail_id)
            row.audience = "staff"
            release_files(db, [*row.mail.attachments, *filter(None, [row.original])])

    def set_thread_state(self, thread_id: UUID, state: ThreadState) -> None:
        with self._database.transaction() as db:
            db.execute(update(Thread).where(Thread.id == thread_id).values(state=state))

    def link_style(self, mail_id: UUID, style_id: UUID) -> None:
        with self._database.transaction() as db:
            edge = insert(Edge).values(source_id=mail_id, relation="ABOUT", target_id=style_id)
            db.execute(edge.on_conflict_do_nothing())


def _keep(db: Session, mail: Mail, original: FileRef | None) -> StoredMail:
    fingerprint = _fingerprint(mail)
    lock(db, fingerprint)
    if known := db.scalar(select(MailRow).where(MailRow.fingerprint == fingerprint)):
        return _stored(known)
    earlier = db.scalar(select(MailRow).where(MailRow.message_id.in_(mail.references)).limit(1))
    row = MailRow(
        thread=earlier.thread if earlier else Thread(),
        fingerprint=fingerprint,
        message_id=mail.message_id,
        mail=mail,
        original=original,
        recipients=_recipients(mail),
        audience="costs",
    )
    db.add(row)
    db.flush()
    return _stored(row)


def _fingerprint(mail: Mail) -> str:
    """A sender may omit or reuse a Message-ID, and each mailbox adds its own headers to the same mail."""
    identity = [
        mail.message_id or str(mail.sent_at),
        mail.sender.address if mail.sender else None,
        mail.subject,
        mail.text.split(),
        sorted(file.sha256 for file in mail.attachments),
    ]
    return hashlib.sha256(json.dumps(identity).encode()).hexdigest()


def _recipients(mail: Mail) -> list[str]:
    return [recipient.address for recipient in mail.to + mail.cc]


def _stored(row: MailRow) -> StoredMail:
    return StoredMail(
        id=row.id,
        thread_id=row.thread_id,
        thread_state=row.thread.state,
        mail=row.mail,
        original=row.original,
        received_at=row.created_at,
    )
