"""Hands a buyer's answer, or a pack that follows, to the cards that are waiting for it."""

from uuid import UUID

from sqlalchemy import ColumnElement, func, or_, select
from sqlalchemy.orm import Session

from brain_contracts.access import EVERYTHING
from brain_contracts.knowledge import StoredMail
from vinmake.cutmake.correspondence import Answer, notes_of, requests_put_to
from vinmake.cutmake.records import Rfq
from vinmake.cutmake.rfqs import get_item
from vinmake.db.database import lock
from vinmake.engine import runs
from vinmake.engine.cards import draft_on
from vinmake.engine.post.audiences import is_held
from vinmake.engine.services import Services
from vinmake.engine.tables import Card, Run
from vinmake.intake.answers import Waiting, WaitingRequest, answered_by, may_be_an_answer
from vinmake.intake.mail_draft import Background, background_of
from vinmake.mail.senders import is_free_mail

_KINDS = ("intake", "style", "bom")
_WAITS = Card.kind.in_(_KINDS) & Card.status.in_(("open", "working")) & (Run.status == "live")


def join_request(db: Session, services: Services, stored: StoredMail) -> Card | None:
    """Where the mail fits no request, or several, it is left to get a card of its own."""
    mail = stored.mail
    if not may_be_an_answer(mail):
        return None
    in_thread = (
        [each.id for each in services.knowledge.thread(stored.thread_id, EVERYTHING)]
        if mail.references
        else []
    )
    traces = _candidates(db, stored, in_thread)
    if not traces or is_held(db, stored):
        return None
    background = background_of(db, mail)
    requests = [_request(db, services, trace, trace in in_thread, background) for trace in traces]
    found = answered_by(mail, background, requests)
    if found is None:
        return None
    request, concerned = found
    lock(db, request.mail_id)
    wanted = {(each.subject_id, each.kind) for each in concerned}
    cards = [card for card in _cards(db, request.mail_id) if (card.run.subject_id, card.kind) in wanted]
    if not cards:
        return None
    db.add_all(
        Answer(mail_id=stored.id, request_id=request.mail_id, subject_id=card.run.subject_id, kind=card.kind)
        for card in cards
    )
    for note in notes_of(db, request.mail_id, "ask"):
        note.answered = note.answered or note.outgoing_id is not None
    services.knowledge.release(stored.id)
    runs.reach(db, services.registry, request.mail_id, "BUYER_ANSWERED", stored.id)
    return cards[0]


def _candidates(db: Session, stored: StoredMail, in_thread: list[UUID]) -> list[UUID]:
    sender = stored.mail.sender
    assert sender is not None
    likely: list[ColumnElement[bool]] = [Run.trace_id.in_([*in_thread, *requests_put_to(db, sender.address)])]
    if stored.mail.attachments:
        asker = func.coalesce(
            Rfq.request["sender"]["address"].as_string(), Card.draft["sender"]["address"].as_string()
        )
        likely.append(
            asker == sender.address
            if is_free_mail(sender.domain)
            else asker.endswith(f"@{sender.domain}", autoescape=True)
        )
    waiting = select(Run.trace_id).join(Card).outerjoin(Rfq, Rfq.id == Run.rfq_id).where(_WAITS, or_(*likely))
    return list(db.scalars(waiting.where(Run.trace_id != stored.id).distinct()))


def _cards(db: Session, trace_id: UUID) -> list[Card]:
    return list(
        db.scalars(select(Card).join(Run).where(_WAITS, Run.trace_id == trace_id).order_by(Card.title))
    )


def _request(
    db: Session, services: Services, mail_id: UUID, in_thread: bool, background: Background
) -> WaitingRequest:
    mail, waiting = services.knowledge.mail(mail_id, EVERYTHING).mail, list[Waiting]()
    refs: list[str | None] = []
    for card in _cards(db, mail_id):
        if card.kind != "intake":
            item = get_item(db, card.run.subject_id)
            refs = item.rfq.style_refs
            has_pack = bool(item.spec.files if item.versions else item.requested.packs)
            waiting.append(Waiting(item.id, card.kind, item.spec.style_ref, has_pack, item.spec.description))
            continue
        read = draft_on(services.registry, card) if card.draft else background.read(mail, as_rfq=False)
        refs = [style.style_ref for style in read.styles]
        waiting += [
            Waiting(mail_id, "intake", each.style_ref, bool(mail.attachments), each.description)
            for each in read.styles
        ]
    notes = [note for note in notes_of(db, mail_id, "ask") if note.outgoing and not note.answered]
    asked = [each.address for note in notes if note.outgoing for each in note.outgoing.to]
    return WaitingRequest(mail_id, mail.sender, in_thread, asked, refs, waiting)
