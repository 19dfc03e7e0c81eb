"""The outcome card: each quoted style is won at a revision and tier, lost, dropped, or still open."""

from datetime import date
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.base import Contract, CurrencyCode, Line, Number
from brain_contracts.findings import Findings
from brain_contracts.messages import say
from brain_contracts.questions import Question, SettleQuestion, block_on_open, settle
from vinmake.cutmake.correspondence import answers
from vinmake.cutmake.pipeline import sent_revision_ids
from vinmake.cutmake.records import Item, Outcome, Rfq
from vinmake.cutmake.rfqs import get_item, reopen
from vinmake.db.base import now, today
from vinmake.negotiation.asks import Ask, Asks, Verdict, quoted_items
from vinmake.quoting.rows import row_with_id

_LONGEST_REASON = 300


class QuotedPrice(Contract):
    id: str
    revision_id: UUID
    revision: int
    quantity: int
    unit_price: Number
    currency: CurrencyCode
    valid_until: date
    was_sent: bool


class Ending(Contract):
    outcome: Outcome | None = None
    price_id: str | None = None
    reason: str = ""


class StyleOutcome(Contract):
    id: UUID
    label: str
    prices: list[QuotedPrice]
    """The newest revision's first."""
    family: UUID
    """The style that it is an alternative to, or itself."""
    recorded: Ending
    result: Ending


class OutcomeDraft(Contract):
    rfq_id: UUID
    number: str
    styles: list[StyleOutcome]
    mail_ids: list[UUID] = []
    questions: list[Question] = []


class SetOutcome(Contract):
    """A field that is left out stays as it is. A null outcome leaves the style open."""

    op: Literal["set_outcome"]
    id: UUID
    outcome: Verdict | None = None
    price_id: str | None = None
    reason: Line = ""


OutcomeEdit = Annotated[SetOutcome | SettleQuestion, Field(discriminator="op")]


def draft_outcomes(db: Session, rfq: Rfq) -> OutcomeDraft:
    sent = sent_revision_ids(db, rfq)
    styles = [_style(item, sent) for item in quoted_items(rfq)]
    return OutcomeDraft(rfq_id=rfq.id, number=rfq.quotation_number or "", styles=styles)


def _style(item: Item, sent: set[UUID]) -> StyleOutcome:
    prices = [
        QuotedPrice(
            id=f"{revision.id}:{tier.quantity}",
            revision_id=revision.id,
            revision=revision.number,
            quantity=tier.quantity,
            unit_price=tier.unit_price,
            currency=revision.quotation.currency,
            valid_until=revision.quotation.valid_until,
            was_sent=revision.id in sent,
        )
        for revision in reversed(item.revisions)
        for tier in revision.quoted(item).tiers
    ]
    won_at = f"{item.outcome_revision_id}:{item.outcome_quantity}" if item.outcome_quantity else None
    recorded = Ending(outcome=item.outcome, price_id=won_at, reason=item.outcome_reason)
    return StyleOutcome(
        id=item.id,
        family=item.alternative_of or item.id,
        label=item.spec.label,
        prices=prices,
        recorded=recorded,
        result=recorded.model_copy(),
    )


def take_verdicts(draft: OutcomeDraft, asks: Asks) -> None:
    decided = [(style, ask) for style, ask in zip(draft.styles, asks.styles, strict=True) if ask.verdict]
    won = [(style, ask) for style, ask in decided if ask.verdict == "won"]
    doubts = [*asks.doubts, *([say("outcome.other_terms")] if asks.new_terms else [])] if won else []
    for style, ask in decided:
        rivals = [each for each, _ in won if each.family == style.family and ask.verdict == "won"]
        named = [each for each in rivals if any(price.unit_price in ask.figures for price in each.prices)]
        if rivals[1:] and named != [style]:
            doubts += [say("outcome.which_alternative")] if len(named) != 1 and style is rivals[0] else []
            continue
        won_at = _price_meant(style, ask) if ask.verdict == "won" else None
        style.result = Ending(outcome=ask.verdict, price_id=won_at, reason=ask.reason[:_LONGEST_REASON])
    draft.questions += [Question(message=doubt) for doubt in doubts]


def _price_meant(style: StyleOutcome, ask: Ask) -> str | None:
    """Only where the words leave no choice: a price that is named, and the tier that the quantity reaches."""
    prices = [each for each in style.prices if each.unit_price in ask.figures] or style.prices
    prices = [each for each in prices if each.was_sent] or prices
    prices = [each for each in prices if each.revision == prices[0].revision]
    if len(prices) > 1 and len(ask.quantities) == 1:
        prices = [each for each in prices if each.quantity <= ask.quantities[0]][-1:]
    return prices[0].id if len(prices) == 1 else None


def apply_edit(db: Session, draft: OutcomeDraft, edit: OutcomeEdit, person: Person) -> None:
    if isinstance(edit, SettleQuestion):
        settle(draft.questions, edit, person)
        return
    style = row_with_id(draft.styles, edit.id)
    if edit.price_id:
        row_with_id(style.prices, edit.price_id)
    result = style.result = style.result.model_copy(
        update=edit.model_dump(exclude={"op", "id"}, exclude_unset=True)
    )
    if result.outcome != "won":
        result.price_id = None
    elif result.price_id is None:
        result.price_id = _price_meant(style, Ask())
    if result.outcome in (None, "won"):
        result.reason = ""


def check(db: Session, draft: OutcomeDraft) -> Findings:
    found = Findings()
    changed = [style for style in draft.styles if style.result != style.recorded]
    block_on_open(draft.questions, found)
    if _has_written_since(db, draft):
        closes = all(style.result.outcome for style in draft.styles)
        (found.block if closes else found.warn)(say("outcome.wrote_since"))
    if not changed:
        found.block(say("outcome.choose_one"))
    for style in changed:
        result, target = style.result, str(style.id)
        if result.outcome == "lost" and not result.reason.strip():
            found.block(say("outcome.why_lost", style=style.label), target)
        if result.outcome == "won" and result.price_id is None:
            found.block(say("outcome.which_price", style=style.label), target)
        for price in (each for each in style.prices if each.id == result.price_id):
            if not price.was_sent:
                found.warn(say("outcome.never_sent", revision=price.revision), target)
            if price.valid_until < today():
                found.warn(
                    say("outcome.had_expired", revision=price.revision, date=price.valid_until), target
                )
    return found


def _has_written_since(db: Session, draft: OutcomeDraft) -> bool:
    """A later counter-offer is on a card that the merchandiser cannot see."""
    mails = answers(db, subject_id=draft.rfq_id)
    own = [each.created_at for each in mails if each.mail_id in draft.mail_ids]
    return any(
        own and each.kind == "revision" and not each.settled and each.created_at > max(own) for each in mails
    )


def record_outcomes(db: Session, draft: OutcomeDraft, by: str) -> list[Item]:
    changed = []
    for style in (each for each in draft.styles if each.result != each.recorded):
        item, result = get_item(db, style.id), style.result
        reopen(item)
        if result.outcome:
            price = row_with_id(style.prices, result.price_id) if result.price_id else None
            item.outcome, item.outcome_reason = result.outcome, result.reason.strip()
            item.outcome_by, item.outcome_at = by, now()
            item.outcome_revision_id = (price or style.prices[0]).revision_id
            item.outcome_quantity = price.quantity if price else None
        changed.append(item)
    return changed
