"""Mails a person, once, that cards wait for them."""

import logging
from contextlib import suppress
from datetime import timedelta
from email import policy
from email.parser import BytesHeaderParser
from uuid import UUID, uuid4

from sqlalchemy import delete, exists, select
from sqlalchemy.orm import Session, defer

from brain_contracts.access import Person
from brain_contracts.mail import Address
from brain_contracts.messages import BrainError, Language, say
from vinmake.accounts.users import User, as_person
from vinmake.cutmake.records import Rfq
from vinmake.db.base import now
from vinmake.db.database import lock
from vinmake.engine.cards import BY_DEADLINE, visible_cards
from vinmake.engine.inbox.shelves import KIND, OTHER_MAIL, Viewer, on_shelf, with_marks
from vinmake.engine.inbox.tables import Notice
from vinmake.engine.services import Services
from vinmake.engine.tables import Card
from vinmake.mail.boxes.server import Parcel, RefusedError, Remote
from vinmake.mail.boxes.tables import Mailbox, connected
from vinmake.mail.compose import compose_mail, wire_address
from vinmake.wording import render
from vinmake.wording.formats import format_date

log = logging.getLogger(__name__)

# Someone who is working through an RFQ needs no mail about each of its cards.
_UNTOUCHED_FOR = timedelta(minutes=5)
_MOST_LISTED = 20
# A standard header, since Gmail drops others and rewrites the Message-ID.
_MARK = "Comments"


def send_notices(services: Services) -> None:
    with services.database.transaction() as db:
        wanted = db.scalars(select(User.id).where(User.notice_url.is_not(None), ~User.disabled)).all()
        mailbox = sending_mailbox(db)
    if mailbox is None:
        return
    for user_id in wanted:
        try:
            _notify(services, mailbox, user_id)
        except BrainError as error:
            log.warning("A notice could not be sent: %s", render(error.message))


def sending_mailbox(db: Session) -> Mailbox | None:
    working = [each for each in connected(db) if not each.needs_reconnect]
    return min(working, key=lambda each: (each.failures, each.for_managers), default=None)


def is_a_notice(db: Session, raw: bytes) -> bool:
    """It may well arrive in a mailbox that Brain reads. The header alone is anyone's to write."""
    with suppress(ValueError):
        mail_id = UUID(str(BytesHeaderParser(policy=policy.compat32).parsebytes(raw)[_MARK]).strip())
        return bool(db.scalar(select(exists().where(Notice.mail_id == mail_id))))
    return False


def _notify(services: Services, mailbox: Mailbox, user_id: UUID) -> None:
    """Recorded first, and taken back only where it is sure that nothing went."""
    mail_id, may_have_gone = uuid4(), False
    with services.database.transaction() as db:
        lock(db, f"notices for {user_id}")
        user = db.get_one(User, user_id)
        cards = _untold(db, as_person(db, user))
        if not cards or not user.notice_url:
            return
        parcel = _parcel(db, mailbox, user, cards, mail_id)
        db.add_all(Notice(card_id=card.id, user_id=user.id, mail_id=mail_id) for card in cards)

    def commit(_: Remote) -> None:
        nonlocal may_have_gone
        may_have_gone = True

    try:
        with services.mail_servers.of(mailbox) as server:
            server.send(parcel, commit)
    except BrainError as error:
        if isinstance(error, RefusedError) or not may_have_gone:
            with services.database.transaction() as db:
                db.execute(delete(Notice).filter_by(mail_id=mail_id))
        raise


def _untold(db: Session, person: Person) -> list[Card]:
    told = exists().where(Notice.card_id == Card.id, Notice.user_id == person.id)
    viewer = Viewer.of(person)
    waiting = with_marks(visible_cards(person.reader), viewer).where(
        on_shelf(viewer, "mine"),
        Card.status != "working",
        Card.updated_at < now() - _UNTOUCHED_FOR,
        KIND.not_in([OTHER_MAIL]),
        ~told,
    )
    return list(db.scalars(waiting.order_by(*BY_DEADLINE).options(defer(Card.draft))))


def _parcel(db: Session, mailbox: Mailbox, user: User, cards: list[Card], mail_id: UUID) -> Parcel:
    language, message_id = user.language, f"<{mail_id}@{wire_address(mailbox.address).partition('@')[2]}>"
    lines = [
        f"{_line(db, card, language)}\n{user.notice_url}?card={card.id}" for card in cards[:_MOST_LISTED]
    ]
    if len(cards) > _MOST_LISTED:
        lines.append(render(say("notice.more", count=len(cards) - _MOST_LISTED), language))
    raw = compose_mail(
        sender=Address(address=mailbox.address, name="Brain"),
        to=[Address(address=user.email, name=user.name)],
        cc=[],
        subject=render(say("notice.subject", count=len(cards)), language),
        body="\n\n".join([*lines, render(say("notice.how_to_stop"), language)]),
        in_reply_to=None,
        references=[],
        attachments=[],
        message_id=message_id,
        date=now(),
    )
    return Parcel(
        raw=f"{_MARK}: {mail_id}\r\nAuto-Submitted: auto-generated\r\n".encode() + raw,
        sender=wire_address(mailbox.address),
        recipients=[wire_address(user.email)],
        message_id=message_id,
        digest="",
        not_before=now(),
    )


def _line(db: Session, card: Card, language: Language) -> str:
    """Never the card's title, since a supplier's subject line may be a price."""
    rfq = db.get(Rfq, card.run.rfq_id) if card.run.rfq_id else None
    parts = [render(say("notice.card", kind=card.kind), language)]
    if rfq:
        parts += [f"RFQ {rfq.number}", rfq.party]
    elif card.audience == "staff":
        parts.append(card.party)
    if card.due:
        parts.append(render(say("notice.due", day=format_date(card.due, language)), language))
    return " · ".join(filter(None, parts))
