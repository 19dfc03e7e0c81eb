"""The outcome card: each quoted style is won at a revision and tier, lost, dropped, or still open."""

from datetime import date
from typing import Literal
from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.base import Contract, CurrencyCode, Line, Number
from brain_contracts.findings import Findings
from brain_contracts.messages import say
from vinmake.cutmake.pipeline import sent_at
from vinmake.cutmake.records import Item, Outcome, Rfq
from vinmake.cutmake.rfqs import get_item, reopen
from vinmake.db.base import now, today
from vinmake.mail.outbox import mails_carrying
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
    recorded: Ending
    result: Ending


class OutcomeDraft(Contract):
    rfq_id: UUID
    number: str
    styles: list[StyleOutcome]
    mail_ids: list[UUID] = []


class SetOutcome(Contract):
    """A field that is left out stays as it is. A null outcome leaves the style open."""

    op: Literal["set_outcome"]
    id: UUID
    outcome: Verdict | None = None
    price_id: str | None = None
    reason: Line = ""


def draft_outcomes(db: Session, rfq: Rfq) -> OutcomeDraft:
    replies = mails_carrying(db, [revision.id for revision in rfq.revisions])
    sent = {each.id for each in rfq.revisions if sent_at(each, replies.get(each.id))}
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
        id=item.id, label=item.spec.label, prices=prices, recorded=recorded, result=recorded.model_copy()
    )


def take_verdicts(draft: OutcomeDraft, asks: Asks) -> None:
    for style, ask in zip(draft.styles, asks.styles, strict=True):
        if ask.verdict:
            won_at = _price_meant(style, ask) if ask.verdict == "won" else None
            style.result = Ending(outcome=ask.verdict, price_id=won_at, reason=ask.reason[:_LONGEST_REASON])


def _price_meant(style: StyleOutcome, ask: Ask) -> str | None:
    """Only where the words leave no choice: a price that is named, and the tier that the quantity reaches."""
    prices = [each for each in style.prices if each.unit_price in ask.figures] or style.prices
    prices = [each for each in prices if each.was_sent] or prices
    prices = [each for each in prices if each.revision == prices[0].revision]
    if len(prices) > 1 and len(ask.quantities) == 1:
        prices = [each for each in prices if each.quantity <= ask.quantities[0]][-1:]
    return prices[0].id if len(prices) == 1 else None


def apply_edit(db: Session, draft: OutcomeDraft, edit: SetOutcome, person: Person) -> None:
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
