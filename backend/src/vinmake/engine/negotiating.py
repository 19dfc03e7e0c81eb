"""What the revision and outcome workflows share: their subject, and the buyer's mail that raised them."""

from collections.abc import Callable, Iterable
from typing import Any
from uuid import UUID

from sqlalchemy import delete
from sqlalchemy.orm import Session

from brain_contracts.access import STAFF
from brain_contracts.base import Prose
from brain_contracts.events import Milestone
from brain_contracts.knowledge import StoredMail
from brain_contracts.messages import ConflictError, say
from vinmake.cutmake.correspondence import Answer, answers, drop_follow_ups
from vinmake.cutmake.records import Item, Rfq
from vinmake.cutmake.rfqs import get_item, get_revision, get_rfq
from vinmake.engine import runs
from vinmake.engine.arrivals import INTAKE
from vinmake.engine.cards import draft_on
from vinmake.engine.context import StepContext
from vinmake.engine.post.following_up import hand_to
from vinmake.engine.subjects import MailParameters, RfqParameters
from vinmake.engine.workflow import Subject
from vinmake.negotiation.asks import quoted_items

Follower = Callable[[Session, UUID], list[RfqParameters]]

_NEEDLESS_ONCE_CLOSED = ("revision", "bom", "cost", "quotation", "reply")


class QuotationParameters(RfqParameters):
    words: Prose = ""
    """What the buyer said, where it did not come by mail."""


def about_quotation(db: Session, rfq_id: UUID) -> Subject:
    rfq = get_rfq(db, rfq_id)
    if not quoted_items(rfq):
        raise ConflictError(say("chat.quotation_first", rfq=rfq.number))
    title = " · ".join(filter(None, [rfq.quotation_number, rfq.title]))
    return Subject(rfq.id, rfq.trace_id, title=title, party=rfq.party, rfq_id=rfq.id)


def while_mail_waits(
    kind: str, raised_by: Milestone, shape: type[RfqParameters]
) -> dict[Milestone, Follower]:
    """A card that a new version has withdrawn is raised again, so that the buyer's mail is not lost."""

    def of_rfq(db: Session, rfq_id: UUID) -> list[RfqParameters]:
        waiting = answers(db, subject_id=rfq_id, kind=kind, settled=False)
        return [shape(rfq_id=rfq_id)] if waiting and quoted_items(get_rfq(db, rfq_id)) else []

    def of_item(db: Session, item_id: UUID) -> list[RfqParameters]:
        return of_rfq(db, get_item(db, item_id).rfq_id)

    def of_revision(db: Session, revision_id: UUID) -> list[RfqParameters]:
        return of_rfq(db, get_revision(db, revision_id).rfq_id)

    on_items: tuple[Milestone, ...] = ("STYLE_APPROVED", "BOM_APPROVED", "COST_APPROVED", "ITEM_DECLINED")
    return {raised_by: of_rfq, "QUOTE_APPROVED": of_revision, **dict.fromkeys(on_items, of_item)}


def unread_mails(ctx: StepContext[Any], kind: str, read: list[UUID]) -> list[StoredMail]:
    waiting = answers(ctx.db, subject_id=ctx.run.subject_id, kind=kind, settled=False)
    return [ctx.services.knowledge.mail(each.mail_id, STAFF) for each in waiting if each.mail_id not in read]


def settle_mails(ctx: StepContext[Any]) -> None:
    kind, mail_ids = _on_the_card(ctx)
    for answer in answers(ctx.db, subject_id=ctx.run.subject_id, kind=kind):
        answer.settled = answer.settled or answer.mail_id in mail_ids
    drop_follow_ups(ctx.db, ctx.run.trace_id)


def hand_over(ctx: StepContext[Any], to: str) -> None:
    """The mails were about this quotation, but say something for the other card."""
    _, mail_ids = _on_the_card(ctx)
    settle_mails(ctx)
    hand_to(ctx.db, ctx.services, get_rfq(ctx.db, ctx.run.subject_id), to, mail_ids)


def something_else(ctx: StepContext[Any]) -> None:
    """The step for mails that were not about this quotation. Each gets an intake card after all."""
    kind, mail_ids = _on_the_card(ctx)
    ctx.db.execute(delete(Answer).where(Answer.kind == kind, Answer.mail_id.in_(mail_ids)))
    for mail_id in mail_ids:
        runs.start(ctx.db, ctx.services.registry, INTAKE, MailParameters(mail_id=mail_id))


def withdraw_needless(db: Session, rfq: Rfq, changed: Iterable[Item], by: str) -> None:
    """The work on styles that now have an outcome, and on the whole RFQ once they all do."""
    closed = {item.id for item in changed if item.outcome}
    for run in runs.live_runs(db, rfq.trace_id, rfq.id):
        if run.card.kind in _NEEDLESS_ONCE_CLOSED and (rfq.is_closed or run.subject_id in closed):
            runs.withdraw(db, run, say("outcome.closed", name=by))
    if rfq.is_closed:
        for answer in answers(db, subject_id=rfq.id, kind="revision"):
            answer.settled = True


def _on_the_card(ctx: StepContext[Any]) -> tuple[str, list[UUID]]:
    """The kind of the card that was decided, and the mails that its draft was made from."""
    card = ctx.decision.card
    return card.kind, draft_on(ctx.services.registry, card).mail_ids
