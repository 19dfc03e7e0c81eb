"""Where does a job stand, and what is waiting?"""

from sqlalchemy import select

from brain_contracts.chat import Content
from vinmake.briefings import pipeline_answer
from vinmake.briefings.asked import Asked, QuestionParameters
from vinmake.cutmake.pipeline import Standing
from vinmake.db.base import day_of
from vinmake.engine.cards import waiting_cards
from vinmake.engine.registry import register_workflow
from vinmake.engine.tables import Card, Run
from vinmake.engine.workflow import Asking, Workflow

_MOST_CARDS = 10_000


@register_workflow
class AskPipeline(Workflow[QuestionParameters]):
    name = "ask-pipeline"
    description = "Tell where a style, an RFQ or a client's work stands, and what is waiting"
    examples = (
        "how far have we got with this style?",
        "which jobs are sitting with me?",
        "is anything past its deadline?",
        "tell me the stage of each open request from this buyer",
        "who has to act next on RFQ 12?",
    )
    parameters = QuestionParameters

    def run(self, params: QuestionParameters, ctx: Asking) -> list[Content]:
        cards = [_standing(card) for card in waiting_cards(ctx.db, ctx.person.reader, _MOST_CARDS)]
        # All staff see which stage an RFQ is at, also where they may not see its card.
        at_work = ctx.db.scalars(select(Run.rfq_id).where(Run.status == "live"))
        return pipeline_answer.answer(ctx.db, Asked.of(params), ctx.person, cards, set(filter(None, at_work)))


def _standing(card: Card) -> Standing:
    raised = day_of(card.created_at)
    styles = (card.draft or {}).get("styles", []) if card.kind == "intake" else []
    return Standing(
        title=card.title,
        party=card.party,
        stage=card.kind,
        waits_on=card.role,
        since=raised,
        arrived=raised,
        due=card.due,
        subject_ids=frozenset({card.run.subject_id}),
        rfq_id=card.run.rfq_id,
        blockers=len(card.blockers),
        failed=card.status == "failed",
        style_refs=tuple(filter(None, (style["style_ref"] for style in styles))),
    )
