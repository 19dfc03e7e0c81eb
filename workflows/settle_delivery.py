"""An approved mail has not surely arrived. Brain never sends it again by itself, so a person decides."""

from contextlib import suppress
from uuid import UUID

from langgraph.graph import END
from sqlalchemy.orm import Session

from brain_contracts.base import Contract
from brain_contracts.messages import ConflictError, say
from vinmake.cutmake.rfqs import rfq_of_mail
from vinmake.engine import runs
from vinmake.engine.card_type import CardType
from vinmake.engine.context import StepContext
from vinmake.engine.flow import Action, Flow, Gate, Step
from vinmake.engine.post import deliveries
from vinmake.engine.registry import register_workflow
from vinmake.engine.subjects import about_rfq
from vinmake.engine.workflow import Subject, Workflow
from vinmake.mail.outbox import Delivery, OutgoingMail, get_outgoing
from vinmake.replies import delivery_card
from vinmake.replies.delivery_card import DeliveryDraft, needs_a_person


class DeliveryParameters(Contract):
    outgoing_id: UUID


Context = StepContext[DeliveryParameters]

CARD = CardType("delivery", DeliveryDraft, edits=None, check=delivery_card.check, brief=delivery_card.brief)


def draft(ctx: Context) -> None:
    mail = get_outgoing(ctx.db, ctx.params.outgoing_id)
    still_holds = deliveries.still_holds(ctx.db, ctx.services.registry, mail)
    ctx.present(CARD, delivery_card.draft_delivery(mail, still_holds, deliveries.problem_of(ctx.db, mail)))


def mark_sent(ctx: Context) -> None:
    ctx.milestones += deliveries.set_sent(
        ctx.db, get_outgoing(ctx.db, ctx.params.outgoing_id), ctx.person.name
    )


def send_again(ctx: Context) -> str:
    if _is_overtaken(ctx):
        return "draft"
    _move(ctx, "queued")
    return END


def hand_over(ctx: Context) -> str:
    if _is_overtaken(ctx):
        return "draft"
    _move(ctx, "not_sent").mailbox_id = None
    return END


def write_again(ctx: Context) -> None:
    mail, registry = _move(ctx, "cancelled"), ctx.services.registry
    # Where the mail has been overtaken, its successor has a card already.
    with suppress(ConflictError):
        if run := deliveries.run_of(ctx.db, mail):
            runs.start(ctx.db, registry, run.workflow, runs.parameters_of(registry, run))


def _is_overtaken(ctx: Context) -> bool:
    """It may have happened while the card was open."""
    mail = get_outgoing(ctx.db, ctx.params.outgoing_id)
    return not deliveries.still_holds(ctx.db, ctx.services.registry, mail)


def _move(ctx: Context, delivery: Delivery) -> OutgoingMail:
    mail = get_outgoing(ctx.db, ctx.params.outgoing_id)
    mail.delivery, mail.attempt, mail.problem = delivery, mail.attempt + 1, None
    deliveries.queue(ctx.db, mail)
    ctx.reach("DELIVERY_CHANGED", mail.id)
    return mail


def if_it_needs_a_person(db: Session, outgoing_id: UUID) -> list[DeliveryParameters]:
    return (
        [DeliveryParameters(outgoing_id=outgoing_id)] if needs_a_person(get_outgoing(db, outgoing_id)) else []
    )


def _may_go(draft: DeliveryDraft) -> bool:
    return draft.still_holds and draft.delivery in ("unknown", "refused")


@register_workflow
class SettleDelivery(Workflow[DeliveryParameters]):
    name = "settle-delivery"
    description = "Decide what to do about a mail that has not surely arrived"
    examples = ()
    is_command = False
    parameters = DeliveryParameters
    permission = "merchandiser"
    follows = {"DELIVERY_CHANGED": if_it_needs_a_person}

    flow = Flow(
        Step(draft, then="review"),
        Gate(
            "review",
            CARD,
            was_sent=Action("mark_sent", offered=lambda draft: draft.delivery != "refused"),
            send_again=Action("send_again", offered=_may_go),
            by_hand=Action(
                "hand_over", offered=lambda draft: draft.still_holds and draft.delivery == "refused"
            ),
            write_again=Action(
                "write_again", offered=lambda draft: draft.delivery != "unknown" or not draft.still_holds
            ),
        ),
        Step(mark_sent),
        Step(send_again, then=(END, "draft")),
        Step(hand_over, then=(END, "draft")),
        Step(write_again),
    )

    def subject(self, db: Session, params: DeliveryParameters) -> Subject:
        mail = get_outgoing(db, params.outgoing_id)
        if not needs_a_person(mail):
            raise ConflictError(say("delivery.nothing_to_settle"))
        trace_id = deliveries.trace_of(db, mail)
        if mail.audience == "staff" and (rfq := rfq_of_mail(db, trace_id)):
            return about_rfq(rfq, mail.id, mail.subject)
        party = mail.to[0].name or mail.to[0].address
        return Subject(mail.id, trace_id, mail.subject, party, bears_costs=mail.audience == "costs")

    def inputs(self, db: Session, params: DeliveryParameters) -> dict[str, str]:
        mail = get_outgoing(db, params.outgoing_id)
        return {"delivery": f"{mail.delivery} {mail.attempt}"}
