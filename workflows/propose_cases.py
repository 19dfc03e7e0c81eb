"""A model invents hard eval cases. Only those that a manager accepts are kept."""

from typing import Annotated
from uuid import NAMESPACE_URL, uuid5

from pydantic import Field
from sqlalchemy.orm import Session

from brain_contracts.base import Contract
from brain_contracts.messages import ConflictError, UnavailableError, say
from vinmake.db.base import today
from vinmake.engine.card_type import CardType
from vinmake.engine.context import StepContext
from vinmake.engine.flow import Action, Flow, Gate, Step
from vinmake.engine.registry import register_workflow
from vinmake.engine.workflow import Subject, Workflow
from vinmake.learning import cases, proposing
from vinmake.learning.proposing import AcceptCases, HardCases, Job
from vinmake.llm.settings import ModelSetting


class WantedCases(Contract):
    job: Job = "routing"
    count: Annotated[int, Field(ge=1, le=20)] = 8


Context = StepContext[WantedCases]

CARD = CardType("hard_cases", HardCases, edits=AcceptCases, apply=proposing.apply_edit, check=proposing.check)


def draft(ctx: Context) -> None:
    job, count = ctx.params.job, ctx.params.count
    with ctx.slow_work():
        proposed = proposing.propose(
            ctx.ask, job, proposing.labels_for(job, ctx.services.registry), count, ctx.run.id
        )
    if proposed is None or not proposed.cases:
        raise UnavailableError(say("learning.none_proposed"))
    ctx.present(CARD, proposed, Subject(ctx.run.subject_id, ctx.run.trace_id))


def commit(ctx: Context) -> None:
    for case in proposing.accepted(ctx.draft(CARD), ctx.run.id):
        cases.decide(ctx.db, case, True, ctx.person.name)
    if ctx.services.home:
        cases.write_out(ctx.db, ctx.services.blobs, ctx.services.home)


@register_workflow
class ProposeCases(Workflow[WantedCases]):
    name = "propose-cases"
    description = "Have a model propose hard eval cases"
    examples = ()
    parameters = WantedCases
    permission = "manager"

    flow = Flow(
        Step(draft, then="review"),
        Gate("review", CARD, approve=Action("commit", approves=True), discard=Action()),
        Step(commit),
    )

    def subject(self, db: Session, params: WantedCases) -> Subject:
        if ModelSetting.in_force(db).provider is None:
            raise ConflictError(say("learning.needs_model"))
        # A day's proposals share one budget, as an RFQ's calls do.
        same_day = uuid5(NAMESPACE_URL, f"{self.name}:{today()}")
        return Subject(uuid5(same_day, params.job), same_day)
