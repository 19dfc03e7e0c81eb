"""A buyer wants the quotation within two days, and it has not gone."""

from uuid import UUID

from sqlalchemy.orm import Session

from vinmake.cutmake.rfqs import get_rfq
from vinmake.engine.card_type import CardType
from vinmake.engine.context import StepContext
from vinmake.engine.flow import Action, Flow, Gate, Step
from vinmake.engine.registry import register_workflow
from vinmake.engine.subjects import RfqParameters, about_rfq
from vinmake.engine.workflow import Subject, Workflow
from vinmake.negotiation.briefs import deadline_brief
from vinmake.negotiation.deadlines import DeadlineDraft, draft_deadline, is_unanswered

CARD = CardType("deadline", DeadlineDraft, edits=None, brief=deadline_brief)


def draft(ctx: StepContext[RfqParameters]) -> None:
    ctx.present(CARD, draft_deadline(ctx.db, get_rfq(ctx.db, ctx.params.rfq_id)))


def that_rfq(db: Session, rfq_id: UUID) -> list[RfqParameters]:
    return [RfqParameters(rfq_id=rfq_id)]


@register_workflow
class MindDeadline(Workflow[RfqParameters]):
    name = "mind-deadline"
    description = "Warn that a quotation is due soon"
    examples = ()
    is_command = False
    parameters = RfqParameters
    follows = {"DEADLINE_NEAR": that_rfq}

    flow = Flow(Step(draft, then="review"), Gate("review", CARD, noted=Action()))

    def subject(self, db: Session, params: RfqParameters) -> Subject:
        rfq = get_rfq(db, params.rfq_id)
        return about_rfq(rfq, rfq.id, rfq.title)

    def inputs(self, db: Session, params: RfqParameters) -> dict[str, str]:
        rfq = get_rfq(db, params.rfq_id)
        return {"due": str(rfq.request.terms.quote_by)} if is_unanswered(db, rfq) else {}
