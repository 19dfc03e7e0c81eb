"""Asks suppliers for the prices that open work lacks: one mail for each, naming no buyer."""

from uuid import NAMESPACE_URL, UUID, uuid5

from sqlalchemy.orm import Session

from brain_contracts.base import Contract, Line, Prose
from brain_contracts.mail import Address
from brain_contracts.messages import ConflictError, say
from vinmake.accounts.users import User
from vinmake.cutmake.records import Item, Rfq
from vinmake.cutmake.rfqs import get_rfq
from vinmake.engine.card_type import CardType
from vinmake.engine.context import StepContext
from vinmake.engine.cost_cards import cost_so_far
from vinmake.engine.flow import Action, Flow, Gate, Step
from vinmake.engine.registry import register_workflow
from vinmake.engine.subjects import about_rfq
from vinmake.engine.workflow import Subject, Workflow
from vinmake.sourcing import request_card
from vinmake.sourcing.needs import open_items, rfq_named
from vinmake.sourcing.request_card import RequestsDraft, draft_requests
from vinmake.sourcing.request_mail import to_outbox

_ALL_OPEN_WORK = uuid5(NAMESPACE_URL, "request-prices")


class RequestParameters(Contract):
    rfq_id: UUID | None = None
    words: Prose = ""
    style_ref: Line | None = None


Context = StepContext[RequestParameters]

CARD = CardType(
    "price_request",
    RequestsDraft,
    edits=request_card.RequestsEdit,
    apply=request_card.apply_edit,
    recalculate=request_card.recalculate,
    check=request_card.check,
    brief=request_card.brief,
    shortcuts=request_card.shortcuts,
)


def draft(ctx: Context) -> None:
    rfq = get_rfq(ctx.db, ctx.run.rfq_id) if ctx.run.rfq_id else None
    items = _items(ctx.db, rfq)
    costs = [(item, cost_so_far(ctx.db, ctx.services.registry, item.id)) for item in items]
    requests = draft_requests(ctx.db, costs, _starter(ctx) or items[0].rfq.owner)
    suppliers = ", ".join(mail.supplier for mail in requests.mails)
    heading = _about(rfq) if rfq else Subject(_ALL_OPEN_WORK, _ALL_OPEN_WORK, _labels(items), suppliers)
    ctx.present(CARD, requests, heading)


def commit(ctx: Context) -> None:
    requests, at, by = ctx.draft(CARD), ctx.decision.created_at, ctx.person.name
    for mail in requests.mails:
        ctx.send(to_outbox(ctx.db, ctx.services.blobs, ctx.run.id, mail, requests.needs_for(mail), at, by))


def _items(db: Session, rfq: Rfq | None) -> list[Item]:
    if items := open_items(db, rfq):
        return items
    raise ConflictError(say("price_request.no_bom"))


def _starter(ctx: Context) -> Address | None:
    user = ctx.db.get(User, ctx.run.starter_id) if ctx.run.starter_id else None
    return Address(address=user.email, name=user.name) if user and "merchandiser" in user.roles else None


def _labels(items: list[Item]) -> str:
    return ", ".join(dict.fromkeys(item.spec.label for item in items))[:200]


def _about(rfq: Rfq) -> Subject:
    return about_rfq(rfq, uuid5(rfq.id, "request-prices"), rfq.title)


@register_workflow
class RequestPrices(Workflow[RequestParameters]):
    name = "request-prices"
    description = "Ask suppliers for missing or expired material prices"
    examples = (
        "ask our suppliers for the prices that we lack",
        "write to the mills for fresh fabric prices",
        "some trim prices have run out, get new ones from the vendors",
        "find out what the supplier wants for this lining",
        "send a price enquiry for the unpriced materials",
    )
    parameters = RequestParameters
    permission = "merchandiser"

    flow = Flow(
        Step(draft, then="review", slow=True),
        Gate("review", CARD, approve=Action("commit", approves=True), discard=Action()),
        Step(commit),
    )

    def subject(self, db: Session, params: RequestParameters) -> Subject:
        rfq = rfq_named(db, params.rfq_id, params.words, params.style_ref)
        items = _items(db, rfq)
        return _about(rfq) if rfq else Subject(_ALL_OPEN_WORK, _ALL_OPEN_WORK, _labels(items))
