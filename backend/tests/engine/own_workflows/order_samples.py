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
    pieces: Garments = 3


class SampleOrder(Setting):
    key = "last_sample_order"

    style_ref: Name
    pieces: Garments


def check(db, order):
    found = Findings()
    if order.pieces > 10:
        found.block(say("samples.too_many", pieces=order.pieces), "pieces")
    return found


CARD = CardType("samples", SampleOrder, check=check)


def draft(ctx):
    ctx.present(CARD, SampleOrder(**dict(ctx.params)))


def commit(ctx):
    ctx.draft(CARD).save(ctx.db)


@register_workflow
class OrderSamples(Workflow):
    name = "order-samples"
    description = "Order samples of a style"
    examples = (
        "make three samples of this style",
        "order a fit sample",
        "the buyer wants salesman samples",
        "ask the sample room to sew one up",
        "we need a proto sample",
    )
    parameters = Parameters
    permission = "manager"
    wording = {
        "en": {"card.samples": "Samples", "samples.too_many": "{pieces} is too many for a sample order."}
    }

    flow = Flow(
        Step(draft, then="review"),
        Gate("review", CARD, approve=Action("commit", approves=True), cancel=Action()),
        Step(commit),
    )
