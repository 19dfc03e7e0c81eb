"""Finds the quotation that a buyer's mail answers, and raises the card for what it says."""

from datetime import timedelta
from uuid import UUID

from sqlalchemy import func, or_, select
from sqlalchemy.orm import Session

from brain_contracts.access import EVERYTHING
from brain_contracts.events import Milestone
from brain_contracts.knowledge import StoredMail
from brain_contracts.mail import Mail
from vinmake.cutmake.correspondence import Answer, answers, drop_follow_ups
from vinmake.cutmake.records import Revision, Rfq
from vinmake.db.base import now
from vinmake.db.database import lock
from vinmake.engine import runs
from vinmake.engine.post.audiences import is_held
from vinmake.engine.services import Services
from vinmake.engine.tables import Card, Run
from vinmake.intake.answers import may_be_an_answer
from vinmake.intake.mail_draft import Background, background_of
from vinmake.mail.outbox import known_by
from vinmake.mail.senders import is_free_mail
from vinmake.negotiation.asks import Asks, asks_of, quoted_items
from vinmake.negotiation.passages import ref_pattern

_CARDS: dict[str, tuple[Milestone, str]] = {
    "outcome": ("QUOTE_ANSWERED", "record-outcome"),
    "revision": ("QUOTE_QUESTIONED", "revise-quote"),
}
_FOUND_BY_REF_FOR = timedelta(days=120)
_FOUND_FOR = timedelta(days=730)


def follow_up(db: Session, services: Services, stored: StoredMail, only_decisions: bool) -> Card | None:
    """Where the mail fits no quotation, or several, or asks nothing of it, it gets an intake card."""
    rfq, is_sure = quotation_meant(db, services, stored)
    if rfq is None or is_held(db, stored):
        return None
    lock(db, rfq.trace_id)
    asks = asks_of(rfq, stored.mail)
    kinds = [] if asks.other_styles or (not is_sure and _may_be_a_repeat(asks)) else _kinds(asks)
    if only_decisions and not any(ask.names_prices and not ask.verdict for ask in asks.styles):
        kinds = [kind for kind in kinds if kind == "outcome"]
    if is_sure or kinds:
        drop_follow_ups(db, rfq.mail_id)
        runs.withdraw_overtaken(db, services.registry, rfq.trace_id)
    cards = [hand_to(db, services, rfq, kind, [stored.id]) for kind in kinds]
    return next(iter(cards), None)


def quotation_meant(db: Session, services: Services, stored: StoredMail) -> tuple[Rfq | None, bool]:
    """With whether its number or its thread says so, and not only a style's ref."""
    mail = stored.mail
    if not may_be_an_answer(mail):
        return None, False
    background = background_of(db, mail)
    theirs = [] if background.is_supplier or background.is_own(mail) else _quoted_to(db, mail, background)
    sure = theirs and (_by_number(mail, theirs) or _by_thread(db, services, stored, theirs))
    found = sure or _by_ref(mail, theirs)
    return found[0] if len(found) == 1 else None, bool(sure)


def hand_to(db: Session, services: Services, rfq: Rfq, kind: str, mail_ids: list[UUID]) -> Card:
    milestone, workflow = _CARDS[kind]
    lock(db, rfq.trace_id)
    waiting = {each.mail_id for each in answers(db, subject_id=rfq.id, kind=kind, settled=False)}
    for mail_id in (each for each in mail_ids if each not in waiting):
        services.knowledge.release(mail_id)
        db.add(Answer(mail_id=mail_id, request_id=rfq.mail_id, subject_id=rfq.id, kind=kind))
    runs.reach(db, services.registry, rfq.trace_id, milestone, rfq.id)
    run = runs.live_run(db, services.registry[workflow], rfq.id)
    assert run is not None
    return run.card


def _kinds(asks: Asks) -> list[str]:
    return [
        kind for kind, wanted in (("outcome", asks.has_outcome), ("revision", asks.wants_revision)) if wanted
    ]


def _may_be_a_repeat(asks: Asks) -> bool:
    """Outside the thread, a known style with a quantity is a repeat order, unless it speaks of a change."""
    return any(
        ask.quantities and not (ask.verdict or ask.haggles or ask.replaces) for ask in asks.styles
    ) or any(ask.quantities and not ask.verdict and asks.terms.season for ask in asks.styles)


def _quoted_to(db: Session, mail: Mail, background: Background) -> list[Rfq]:
    """Knowing a number or a Message-ID is not enough: the sender must be the buyer, or their colleague."""
    assert mail.sender is not None
    asker = func.lower(Rfq.request["sender"]["address"].as_string())
    theirs = [
        asker == mail.sender.address.lower()
        if is_free_mail(mail.sender.domain)
        else asker.endswith(f"@{mail.sender.domain}", autoescape=True)
    ]
    if background.client and background.client.client_id:
        theirs.append(Rfq.client_id == background.client.client_id)
    quoted = Rfq.revisions.any(Revision.created_at > now() - _FOUND_FOR)
    return list(db.scalars(select(Rfq).where(quoted, or_(*theirs))))


def _by_number(mail: Mail, rfqs: list[Rfq]) -> list[Rfq]:
    """A number of digits alone could as well be a quantity. The text stands before the subject."""
    numbered = [
        (rfq, ref_pattern(number))
        for rfq in rfqs
        if (number := rfq.quotation_number) and not number.isdigit()
    ]
    found = ([rfq for rfq, pattern in numbered if pattern.search(text)] for text in (mail.text, mail.subject))
    return [rfq for rfq in next(filter(None, found), []) if quoted_items(rfq)]


def _by_thread(db: Session, services: Services, stored: StoredMail, rfqs: list[Rfq]) -> list[Rfq]:
    if not stored.mail.references:
        return []
    mails = {each.id for each in services.knowledge.thread(stored.thread_id, EVERYTHING)}
    ours = known_by(db, stored.mail.references)
    joined = select(Answer.request_id).where(Answer.mail_id.in_(mails))
    traces: set[UUID | None] = {*mails, *db.scalars(joined)}
    if ours and ours.run_id:
        traces.add(db.get_one(Run, ours.run_id).trace_id)
    found = [rfq for rfq in rfqs if rfq.mail_id in traces and quoted_items(rfq)]
    return found if len(found) < 2 else _by_ref(stored.mail, found)


def _by_ref(mail: Mail, rfqs: list[Rfq]) -> list[Rfq]:
    text = f"{mail.subject}\n{mail.text}"
    return [
        rfq
        for rfq in rfqs
        if rfq.revisions[-1].created_at > now() - _FOUND_BY_REF_FOR
        and any(
            not item.outcome and item.spec.style_ref and ref_pattern(item.spec.style_ref).search(text)
            for item in quoted_items(rfq)
        )
    ]
