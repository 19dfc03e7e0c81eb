"""The prices in a supplier's mail, as proposals that a manager lets into the book."""

from uuid import UUID

from pydantic import ValidationError
from sqlalchemy.orm import Session

from brain_contracts.messages import BrainError, say
from vinmake.engine import runs
from vinmake.engine.arrivals import INTAKE
from vinmake.engine.card_type import CardType
from vinmake.engine.context import StepContext
from vinmake.engine.cost_cards import let_into_the_book
from vinmake.engine.flow import Action, Flow, Gate, Step
from vinmake.engine.registry import register_workflow
from vinmake.engine.subjects import MailParameters, its_mail
from vinmake.engine.workflow import Subject, Workflow
from vinmake.imports.prices import Choices
from vinmake.sourcing import proposal_card
from vinmake.sourcing.proposal_card import ListAnswer
from vinmake.sourcing.proposals import ProposalsDraft, draft_proposals, reader_for

Context = StepContext[MailParameters]

CARD = CardType(
    "supplier_prices",
    ProposalsDraft,
    audience="costs",
    edits=proposal_card.ProposalsEdit,
    apply=proposal_card.apply_edit,
    recalculate=proposal_card.recalculate,
    check=proposal_card.check,
    brief=proposal_card.brief,
    shortcuts=proposal_card.shortcuts,
)


def read(ctx: Context) -> None:
    earlier = ctx.own_draft(CARD)
    _present(ctx, earlier.choices if earlier else {}, earlier)


def answer(ctx: Context) -> None:
    earlier, given = ctx.draft(CARD), ctx.payload(ListAnswer)
    try:
        choices = earlier.choices.get(given.key, Choices()).answered(given.topic, given.value)
    except ValidationError as error:
        raise BrainError(say("proposal.not_an_answer", value=given.value)) from error
    _present(ctx, earlier.choices | {given.key: choices}, earlier)


def commit(ctx: Context) -> None:
    let_into_the_book(ctx.db, ctx.services.registry, ctx.draft(CARD), ctx.person.name)


def back_to_intake(ctx: Context) -> None:
    runs.start(ctx.db, ctx.services.registry, INTAKE, ctx.params)


def _present(ctx: Context, choices: dict[str, Choices], earlier: ProposalsDraft | None) -> None:
    stored = its_mail(ctx)
    read_mail = reader_for(ctx.db, stored.mail, ctx.services.blobs.get, choices)
    with ctx.slow_work():
        reading = read_mail()
    draft, sender = draft_proposals(ctx.db, stored, reading, choices, earlier), stored.mail.sender
    party = draft.supplier or ((sender.name or sender.address) if sender else "")
    ctx.present(CARD, draft, Subject(stored.id, stored.id, stored.mail.subject, party))


def its_prices(db: Session, mail_id: UUID) -> list[MailParameters]:
    return [MailParameters(mail_id=mail_id)]


@register_workflow
class SupplierPrices(Workflow[MailParameters]):
    name = "supplier-prices"
    description = "Propose the prices in a supplier's mail for the price book"
    examples = ()
    is_command = False
    parameters = MailParameters
    permission = "manager"
    follows = {"PRICES_OFFERED": its_prices}

    flow = Flow(
        Step(read, then="review", slow=True),
        Gate(
            "review",
            CARD,
            approve=Action("commit", approves=True),
            answer=Action("answer", payload=ListAnswer, offered=lambda draft: draft.lists),
            file=Action(),
            not_prices=Action("back_to_intake"),
        ),
        Step(answer, then="review", slow=True),
        Step(commit),
        Step(back_to_intake),
    )

    def subject(self, db: Session, params: MailParameters) -> Subject:
        return Subject(params.mail_id, trace_id=params.mail_id)
