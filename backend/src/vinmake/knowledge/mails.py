"""Keeps each mail once, in its thread."""

import hashlib
import json
from uuid import UUID, uuid4

from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from brain_contracts.knowledge import Origin, StoredMail
from brain_contracts.mail import Mail
from brain_contracts.provenance import FileRef
from vinmake.db.base import now
from vinmake.db.counters import count_up
from vinmake.db.database import lock
from vinmake.knowledge.artifacts import add_files
from vinmake.knowledge.clients import assign_clients
from vinmake.knowledge.tables import ArtifactRow, MailRow, Thread
from vinmake.mail.senders import domains_of

# A thread of hundreds still has its root, which comes first, and its newest.
_MOST_REFERENCES = 50


def keep(db: Session, mail: Mail, original: FileRef | None, origin: Origin) -> MailRow:
    # One at a time, or two mails of a new thread could each start one.
    lock(db, "mails")
    fingerprint, gist = _fingerprint(mail), _gist(mail)
    own_id = f"email:sha256-{original.sha256 if original else fingerprint}"
    gmail_id = origin.gmail_id and f"email:gmail-msg-{origin.gmail_id}"
    # Gmail's ids are unique only within a mailbox.
    provenance_ids = [gmail_id, own_id] if gmail_id and not _cited_as(db, gmail_id) else [own_id]
    # The same bytes are read otherwise once the company's domain has changed.
    if row := _cited_as(db, own_id) or _known(db, mail, fingerprint, gist):
        if row.mail.forwarded_by and not mail.forwarded_by and row.gist == gist:
            # The buyer's own copy has the Message-ID that an answer must refer to.
            row.mail, row.original, row.fingerprint = mail, original, fingerprint
            row.message_id, row.parties = mail.message_id, _joined(row.parties, _parties(mail))
            assign_clients(db, MailRow.id == row.id)
        row.thread_keys = _joined(row.thread_keys, _thread_keys(mail))
        row.recipients = _joined(row.recipients, holders_of(mail, origin))
        row.provenance_ids = _joined(row.provenance_ids, provenance_ids)
        return row
    row = MailRow(
        id=uuid4(),
        created_at=min(origin.received_at or now(), now()),
        thread=_thread(db, mail, origin.beside),
        fingerprint=fingerprint,
        gist=gist,
        message_id=mail.message_id,
        thread_keys=_thread_keys(mail),
        provenance_ids=provenance_ids,
        mail=mail,
        original=original,
        recipients=holders_of(mail, origin),
        parties=_parties(mail),
        audience="costs",
    )
    wants_model = not origin.is_old and not mail.automatic
    db.add(row)
    db.add(
        ArtifactRow(id=row.id, provenance_id=provenance_ids[0], title=mail.subject, wants_model=wants_model)
    )
    add_files(db, mail.attachments, row.id)
    renumber(db, row)
    assign_clients(db, MailRow.id == row.id)
    return row


def renumber(db: Session, row: MailRow) -> None:
    with db.no_autoflush:
        row.number = count_up(db, "mails")


def holders_of(mail: Mail, origin: Origin) -> list[str]:
    return _joined([recipient.address for recipient in mail.to + mail.cc], origin.holders)


def stored(row: MailRow) -> StoredMail:
    return StoredMail(
        id=row.id,
        provenance_id=row.provenance_ids[0],
        thread_id=row.thread_id,
        thread_state=row.thread.state,
        client_id=row.client_id,
        audience=row.audience,
        mail=row.mail,
        original=row.original,
        received_at=row.created_at,
    )


def _cited_as(db: Session, provenance_id: str) -> MailRow | None:
    return db.scalar(select(MailRow).where(MailRow.provenance_ids.contains([provenance_id])))


def _known(db: Session, mail: Mail, fingerprint: str, gist: str) -> MailRow | None:
    alike = select(MailRow).where(or_(MailRow.fingerprint == fingerprint, MailRow.gist == gist))
    rows = db.scalars(alike.order_by((MailRow.fingerprint == fingerprint).desc(), MailRow.created_at.desc()))
    return next((row for row in rows if row.fingerprint == fingerprint or _is_forward(mail, row.mail)), None)


def _is_forward(one: Mail, other: Mail) -> bool:
    """The same words on another day are another mail, as a buyer's repeat order may be."""
    if not (one.forwarded_by or other.forwarded_by) or not (one.sent_at and other.sent_at):
        return False
    return abs(one.sent_at - other.sent_at).days < 2


def _thread(db: Session, mail: Mail, beside: UUID | None) -> Thread:
    """An answer may be stored before the mail that it answers. A reused Message-ID alone joins nothing."""
    keys = _thread_keys(mail)
    related = MailRow.id == beside if beside else MailRow.thread_keys.overlap(keys)
    if not beside and not mail.references:
        related &= MailRow.message_id.is_distinct_from(mail.message_id)
    oldest = select(Thread).join(MailRow).where(related).order_by(Thread.created_at)
    return next(iter(db.scalars(oldest)), None) or Thread()


def _thread_keys(mail: Mail) -> list[str]:
    return _joined(
        mail.references[:1], [*mail.references[-_MOST_REFERENCES:], *filter(None, [mail.message_id])]
    )


def _parties(mail: Mail) -> list[str]:
    """A forged sender is no sign of a client."""
    people = [*mail.to, *mail.cc, *([mail.sender] if mail.sender and not mail.authentication_failed else [])]
    return sorted({key for person in people for key in (person.address, *domains_of(person))})


def _fingerprint(mail: Mail) -> str:
    """A sender may omit or reuse a Message-ID, and each mailbox adds its own headers to the same mail."""
    return _digest(mail, mail.message_id or str(mail.sent_at), mail.text.split())


def _gist(mail: Mail) -> str:
    return _digest(mail, None, "".join(filter(str.isalnum, mail.text)))


def _digest(mail: Mail, identity: str | None, words: object) -> str:
    sender, files = mail.sender and mail.sender.address, sorted(file.sha256 for file in mail.attachments)
    return hashlib.sha256(json.dumps([identity, sender, mail.subject, words, files]).encode()).hexdigest()


def _joined(first: list[str], second: list[str]) -> list[str]:
    return list(dict.fromkeys(first + second))
