from brain_contracts.base import Contract, Garments, Name
from brain_contracts.findings import Findings
from brain_contracts.messages import say
from vinmake.engine.card_type import CardType
from vinmake.engine.flow import Action, Flow, Gate, Step
from vinmake.engine.registry import register_workflow
from vinmake.engine.workflow import Workflow
from vinmake.runtime.settings import Setting


class Parameters(Contract):
    style_ref: Name


class SampleOrder(Setting):
    key = "last_sample_order"

    style_ref: Name
    pieces: Garments = 3


def check(db, order):
    found = Findings()
    if order.pieces > 10:
        found.block(say("samples.too_many", pieces=order.pieces), "pieces")
    return found


CARD = CardType("samples", SampleOrder, check=check)


def draft(ctx):
    ctx.present(CARD, SampleOrder(style_ref=ctx.params.style_ref))


def commit(ctx):
    ctx.draft(CARD).save(ctx.db)


@register_workflow
class OrderSamples(Workflow):
    name = "order-samples"
    description = "Order samples of a style"
    examples = ("make three samples of this style",)
    parameters = Parameters
    permission = "manager"
    wording = {"en": {"samples.too_many": "{pieces} is too many for a sample order."}}

    flow = Flow(
        Step(draft, then="review"),
        Gate("review", CARD, approve=Action("commit", approves=True), cancel=Action()),
        Step(commit),
    )
