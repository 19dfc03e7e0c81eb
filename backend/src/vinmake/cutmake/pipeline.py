"""Where each job stands: its stage, who it waits on, since when, and when it is due."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime
from uuid import UUID

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from brain_contracts.messages import Message, say
from vinmake.cutmake.records import Item, Revision, Rfq
from vinmake.cutmake.rfqs import whole_rfqs
from vinmake.cutmake.stages import has_expired, is_due_a_quotation, item_stage
from vinmake.db.base import day_of, today
from vinmake.mail.outbox import OutgoingMail, mails_carrying

PAST_STAGES = frozenset({"quoted", "won", "lost", "expired", "dropped", "declined"})

_WAITS_ON = {
    "style": "merchandiser",
    "bom": "merchandiser",
    "cost": "manager",
    "costed": "other_styles",
    "quotation": "manager",
    "reply": "merchandiser",
    "to_send": "merchandiser",
    "quoted": "buyer",
}


@dataclass(frozen=True)
class Standing:
    """One style of an RFQ, or one waiting card."""

    title: str
    party: str
    stage: str
    """For a card, its kind."""
    waits_on: str | None
    since: date
    arrived: date
    due: date | None
    """The buyer's deadline or, once the quotation is sent, the last day that it is valid."""
    subject_ids: frozenset[UUID]
    rfq_id: UUID | None = None
    rfq_number: int | None = None
    blockers: int = 0
    failed: bool = False
    style_refs: tuple[str, ...] = ()
    """Those in a request that is not an RFQ yet."""

    @property
    def is_waiting(self) -> bool:
        return self.waits_on not in (None, "buyer")

    @property
    def is_overdue(self) -> bool:
        return self.is_waiting and self.due is not None and self.due < today()


def stage_name(stage: str) -> Message:
    if stage in PAST_STAGES | {"costed", "to_send"}:
        return say(f"pipeline.stage.{stage}")
    return say("pipeline.at_card", kind=stage)


def standings(db: Session, which: ColumnElement[bool], cards: Collection[Standing] = ()) -> list[Standing]:
    """Every style of the RFQs in `which`, and each of `cards` that is not such a style's next step."""
    rfqs = db.scalars(whole_rfqs().where(which)).all()
    replies = mails_carrying(db, [rfq.revisions[-1].id for rfq in rfqs if rfq.revisions])
    rows = [_standing(item, replies) for rfq in rfqs for item in rfq.items]
    return _with_cards(rows, cards, {rfq.id: rfq.number for rfq in rfqs})


def unfinished(at_work: Iterable[UUID]) -> ColumnElement[bool]:
    """Leaves out the years of RFQs that were answered or closed, unless work on one has begun again."""
    newest = select(Revision.id).where(Revision.rfq_id == Rfq.id).order_by(Revision.number.desc()).limit(1)
    sent = select(OutgoingMail).where(
        OutgoingMail.carries == newest.correlate(Rfq).scalar_subquery(), OutgoingMail.delivery == "sent"
    )
    imported = Rfq.revisions.any(Revision.pdf.is_(None)) & ~Rfq.revisions.any(Revision.pdf.is_not(None))
    return Rfq.id.in_(at_work) | (Rfq.items.any(Item.outcome.is_(None)) & ~sent.exists() & ~imported)


def sent_at(revision: Revision, reply: OutgoingMail | None) -> datetime | None:
    if revision.is_imported:
        return revision.created_at
    return reply.sent_at if reply and reply.delivery == "sent" else None


def sent_revision_ids(db: Session, rfq: Rfq) -> set[UUID]:
    replies = mails_carrying(db, [revision.id for revision in rfq.revisions])
    return {each.id for each in rfq.revisions if sent_at(each, replies.get(each.id))}


def _standing(item: Item, replies: dict[UUID, OutgoingMail]) -> Standing:
    rfq, due = item.rfq, item.rfq.request.terms.quote_by
    revision = rfq.revision if rfq.revision in item.revisions and not rfq.open_plans else None
    reply = replies.get(revision.id) if revision else None
    stage: str = item_stage(item)
    steps = [rfq, *item.versions, *item.boms, *item.costs, *filter(None, [revision, reply])]
    since = max(step.created_at for step in steps)
    if item.outcome:
        stage, due = "declined" if item.declined else item.outcome, None
        since = item.outcome_at or since
    elif revision and (went := sent_at(revision, reply)):
        stage = "expired" if has_expired(revision) else "quoted"
        since, due = went, revision.quotation.valid_until
    elif revision:
        stage = "to_send" if reply else "reply"
    elif stage == "costed" and is_due_a_quotation(rfq):
        stage, since = "quotation", max(each.cost.created_at for each in rfq.items if each.cost)
    return Standing(
        title=item.spec.label or rfq.title,
        party=rfq.party,
        stage=stage,
        waits_on=_WAITS_ON.get(stage),
        since=since.astimezone().date(),
        arrived=day_of(rfq.created_at),
        due=due,
        subject_ids=frozenset({item.id, rfq.id, *(each.id for each in rfq.revisions)}),
        rfq_id=rfq.id,
        rfq_number=rfq.number,
    )


def _with_cards(
    rows: list[Standing], cards: Collection[Standing], numbers: dict[UUID, int]
) -> list[Standing]:
    by_step = {(subject_id, card.stage): card for card in cards for subject_id in card.subject_ids}
    merged, used = [], set()
    for row in rows:
        card = next(filter(None, (by_step.get((each, row.stage)) for each in row.subject_ids)), None)
        merged.append(replace(row, blockers=card.blockers, failed=card.failed) if card else row)
        used.add(card)
    others = [card for card in cards if card not in used]
    return merged + [
        replace(card, rfq_number=numbers.get(card.rfq_id) if card.rfq_id else None) for card in others
    ]
