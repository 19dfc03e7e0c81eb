"""What becomes of a message from a mailbox. Only new mail from others starts anything."""

from datetime import timedelta

from sqlalchemy import exists, select, update
from sqlalchemy.orm import Session

from brain_contracts.knowledge import Origin, StoredMail
from brain_contracts.messages import say
from vinmake.db.database import lock
from vinmake.engine.arrivals import take_in
from vinmake.engine.post.audiences import is_for_staff
from vinmake.engine.post.deliveries import locked, record_fault, record_sent, share_like
from vinmake.engine.services import Services
from vinmake.mail.boxes.tables import UNFINISHED, Copy, copies_of
from vinmake.mail.forwards import is_colleague
from vinmake.mail.headers import read_heading
from vinmake.mail.outbox import OutgoingMail, known_by, with_content
from vinmake.mail.sent_copies import Report, content_digest, delivery_report
from vinmake.runtime.settings import Company

# Outside a first sync, a mail is old only beyond any doubt about its server's clock.
_CLOCKS_DIFFER = timedelta(hours=1)


def take_copy(services: Services, copy: Copy, may_wait: bool = False) -> None:
    assert copy.raw is not None
    raw, mailbox = services.blobs.get(copy.raw.sha256), copy.mailbox
    with services.database.transaction() as db:
        own_domain = Company.load(db).mail_domain
        ours = _our_mail(db, copy, raw, own_domain)
    origin = Origin(
        holders=[mailbox.address],
        gmail_id=None if mailbox.account else copy.remote_id,
        beside=ours and ours.answers,
        received_at=copy.received_at,
        is_old=_is_old(copy),
    )
    stored = services.knowledge.ingest(copy.raw, own_domain, origin)
    report = delivery_report(raw, stored.mail.text)
    with services.database.transaction() as db:
        lock(db, stored.id)
        # Gmail replaces a mail's Message-ID, so a report may name one that only an unread sent copy holds.
        if report and may_wait and _has_overtaken(db, copy) and not known_by(db, report.message_ids):
            return
        # An old mail that is forwarded is news. One that its server has only renumbered is not.
        was_seen_here = any(
            other.received_at == copy.received_at or not _is_old(other)
            for other in copies_of(db, stored.id)
            if (other.mailbox_id, other.is_sent) == (mailbox.id, copy.is_sent)
        )
        untaken = update(Copy).filter_by(id=copy.id, mail_id=None).returning(Copy.id)
        if not db.scalar(untaken.values(state="taken", mail_id=stored.id, problem=None)):
            return
        if ours:
            _confirm(db, services, ours, stored)
        elif report and (bounced := known_by(db, report.message_ids)):
            _bounce(db, services, bounced, report, stored)
        elif origin.is_old or copy.is_sent or _is_outgoing(stored, own_domain):
            if is_for_staff(db, stored):
                services.knowledge.release(stored.id)
        elif not was_seen_here:
            take_in(db, services, stored)


def _is_old(copy: Copy) -> bool:
    assert copy.received_at is not None
    return copy.received_at < copy.mailbox.connected_at - (
        timedelta() if copy.in_first_sync else _CLOCKS_DIFFER
    )


def _has_overtaken(db: Session, copy: Copy) -> bool:
    earlier = exists().where(Copy.mailbox_id == copy.mailbox_id, Copy.place < copy.place)
    return bool(db.scalar(select(earlier.where(Copy.state.in_(UNFINISHED), ~Copy.in_first_sync))))


def _our_mail(db: Session, copy: Copy, raw: bytes, own_domain: str) -> OutgoingMail | None:
    heading = read_heading(raw)
    sender = heading.sender
    if not (
        copy.is_sent
        or is_colleague(sender, heading, own_domain)
        or (sender and sender.address == copy.mailbox.address)
    ):
        return None
    assert copy.received_at is not None
    named = known_by(db, [heading.message_id]) if heading.message_id else None
    return named or with_content(db, content_digest(raw), copy.received_at)


def _is_outgoing(stored: StoredMail, own_domain: str) -> bool:
    """A colleague wrote to outsiders, and this mailbox was only on copy."""
    mail = stored.mail
    to_colleagues = any(is_colleague(each, mail, own_domain) for each in mail.to)
    return is_colleague(mail.sender, mail, own_domain) and bool(mail.to) and not to_colleagues


def _confirm(db: Session, services: Services, ours: OutgoingMail, stored: StoredMail) -> None:
    outgoing = locked(db, ours.id)
    outgoing.message_ids = list(
        dict.fromkeys([*outgoing.message_ids, *filter(None, [stored.mail.message_id])])
    )
    if outgoing.delivery != "bounced":
        record_sent(db, services.registry, outgoing, None)
    share_like(services.knowledge, outgoing, stored.id)


def _bounce(
    db: Session, services: Services, bounced: OutgoingMail, report: Report, stored: StoredMail
) -> None:
    outgoing = locked(db, bounced.id)
    # A second copy of one bounce must not reopen a card that a person has settled.
    is_news = len(copies_of(db, stored.id)) == 1
    if report.has_failed and is_news and outgoing.delivery != "cancelled":
        addresses = report.addresses or [each.address for each in outgoing.to]
        problem = say("delivery.bounced", addresses=", ".join(addresses), cause=report.cause)
        record_fault(db, services.registry, outgoing, "bounced", problem)
    share_like(services.knowledge, outgoing, stored.id)
