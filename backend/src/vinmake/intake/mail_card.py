"""The intake card: what a mail is, and what it asks for."""

from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field
from sqlalchemy.orm import Session

from brain_contracts.access import Audience, Person
from brain_contracts.base import Contract, Garments, Line, Name, PositiveAmount, Prose
from brain_contracts.bom_agent import PackSummary
from brain_contracts.findings import Findings
from brain_contracts.mail import (
    BUYER_MATERIALS,
    DELIVERY_PLACE,
    PAYMENT_TERMS,
    STATED_TERMS,
    Address,
    MailKind,
    StyleRequest,
)
from brain_contracts.messages import Language, Message, say
from brain_contracts.questions import Question, SettleQuestion, block_on_open, settle, settle_answered
from vinmake.costing.money import Currency
from vinmake.cutmake.correspondence import warn_while_asking
from vinmake.cutmake.specs import Request, RequestedItem, RequestedTerms
from vinmake.intake.clients import ClientChoice
from vinmake.intake.packs import documents_among, packs_for, same_ref

MOST_STYLES = 100

GUESSED_TERMS = {
    "guess.buyer_materials": BUYER_MATERIALS,
    "guess.payment_terms": PAYMENT_TERMS,
    "guess.delivery_place": DELIVERY_PLACE,
}
"""A buyer's term that a model pointed at counts as stated once the card is confirmed."""

ANSWERS = {
    "quote_by": "mail.unclear_quote_date",
    "ship_by": "mail.unclear_ship_date",
    "incoterm": "mail.several_incoterms",
}


class QuotedRfq(Contract):
    rfq_id: UUID
    number: str


class IntakeDraft(Contract):
    mail_id: UUID
    sender: Address | None
    sender_verified: bool
    subject: str
    kind: MailKind
    confidence: float
    reasons: list[Message]
    language: Language
    company: str | None
    client: ClientChoice | None
    """Only where the sender's address is certain to be a client's."""
    styles: list[StyleRequest]
    terms: RequestedTerms
    packs: list[PackSummary]
    questions: list[Question]
    style_questions: list[Message]
    """Those that concern one style, and are settled on its own card."""
    problems: list[Message]
    styles_edited_by: str | None = None
    terms_edited_by: str | None = None
    answers: list[UUID] = []
    """The buyer's later mails that have been worked in."""
    quoted: QuotedRfq | None = None
    """The quotation that the mail seems to answer."""
    held: bool = False
    """It came only to a manager's mailbox, and no manager has passed it on."""

    @property
    def title(self) -> str:
        names = [style.style_ref or style.description for style in self.styles]
        return self.subject or ", ".join(filter(None, names))

    @property
    def party(self) -> str:
        person = (self.sender.name or self.sender.address) if self.sender else ""
        return self.client.name if self.client else self.company or person

    @property
    def audience(self) -> Audience:
        """A supplier's mail holds prices, so it goes to the manager."""
        return "costs" if self.kind == "supplier" or self.held else "staff"


class EditedStyle(Contract):
    position: int | None = None
    """Its index in the draft's styles, or None for a new one."""
    style_ref: Line | None = None
    description: Line = ""
    quantities: Annotated[list[Garments], Field(max_length=12)] = []
    colours: Annotated[dict[Name, Garments | None], Field(max_length=100)] = {}
    target_price: PositiveAmount | None = None
    currency: Currency | None = None


class SetStyles(Contract):
    op: Literal["set_styles"]
    styles: Annotated[list[EditedStyle], Field(max_length=MOST_STYLES)]


class SetRequestedTerms(Contract):
    op: Literal["set_terms"]
    terms: RequestedTerms


IntakeEdit = Annotated[SetStyles | SetRequestedTerms | SettleQuestion, Field(discriminator="op")]


class ReadAgain(Contract):
    kind: MailKind = "rfq"
    note: Prose = ""
    """A correction in plain words. What it says of a style or a term replaces what the mail says."""


def apply_edit(db: Session, draft: IntakeDraft, edit: IntakeEdit, person: Person) -> None:
    match edit:
        case SetStyles():
            draft.styles = [_edited(style, draft.styles) for style in edit.styles]
            draft.styles_edited_by = person.name
        case SetRequestedTerms():
            changed = [name for name, value in edit.terms if value != getattr(draft.terms, name)]
            settle_answered(draft.questions, [ANSWERS[name] for name in changed if name in ANSWERS], person)
            settle_answered(draft.questions, [f"guess.{name}" for name in changed], person)
            draft.terms, draft.terms_edited_by = edit.terms, person.name
        case SettleQuestion():
            settle(draft.questions, edit, person)


def _edited(style: EditedStyle, before: list[StyleRequest]) -> StyleRequest:
    base = dict(enumerate(before)).get(-1 if style.position is None else style.position, StyleRequest())
    values = style.model_dump(exclude={"position"})
    values |= {
        "style_ref": (style.style_ref or "").strip() or None,
        "quantities": sorted(set(style.quantities)),
    }
    return base.model_copy(update=values)


def check(db: Session, draft: IntakeDraft) -> Findings:
    found = Findings()
    if not draft.styles:
        found.block(say("intake.no_styles"), "styles")
    if len(draft.styles) > MOST_STYLES:
        found.block(say("intake.too_many_styles", most=MOST_STYLES), "styles")
    block_on_open(draft.questions, found)
    warn_while_asking(db, draft.mail_id, found)
    if draft.quoted:
        found.warn(say("negotiation.answers", number=draft.quoted.number))
    if draft.held:
        found.warn(say("intake.held"))
    if not draft.sender_verified:
        found.warn(say("intake.sender_unverified"), "sender")
    for problem in draft.problems + [pack.problem for pack in draft.packs if pack.problem]:
        found.warn(problem, "files")
    placed = [pack for style in draft.styles for pack in packs_for(style, draft.styles, draft.packs)]
    for pack in documents_among(draft.packs):
        if draft.styles and pack not in placed and not pack.problem:
            found.warn(say("intake.pack_unplaced", file=pack.file.name), "files")
    return found


def confirmed_request(draft: IntakeDraft) -> Request:
    return Request(
        sender=draft.sender,
        sender_verified=draft.sender_verified,
        company=draft.company,
        language=draft.language,
        terms=draft.terms,
        packs=draft.packs,
    )


def confirmed_items(draft: IntakeDraft) -> list[RequestedItem]:
    stated = [
        Message(code=code, args=question.message.args)
        for question in draft.questions
        if (code := GUESSED_TERMS.get(question.message.code, question.message.code)) in STATED_TERMS
    ]
    return [
        RequestedItem(
            style=style,
            packs=packs_for(style, draft.styles, draft.packs),
            questions=[
                question
                for question in draft.style_questions
                if len(draft.styles) == 1
                or not question.args["style_ref"]
                or same_ref(question.args["style_ref"], style.style_ref)
            ]
            + stated,
            edited_by=draft.styles_edited_by,
        )
        for style in draft.styles
    ]
