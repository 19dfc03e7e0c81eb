"""What a manager may change on the revision card, what follows from it, and what stops its approval."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.base import Contract, Garments, Line, Prose
from brain_contracts.findings import Findings
from brain_contracts.messages import BrainError, Message, say
from brain_contracts.provenance import FileRef
from brain_contracts.questions import SettleQuestion, block_on_open, settle
from brain_contracts.units import Incoterm
from vinmake.costing.money import Currency
from vinmake.costing.sheet import PositiveFigure
from vinmake.cutmake.orders import check_order, tidy_order
from vinmake.cutmake.specs import Order
from vinmake.db.base import today
from vinmake.negotiation.draft import CounterOffer, RevisionDraft, Rework, StyleChange
from vinmake.negotiation.drafting import usual_place
from vinmake.negotiation.levers import Forecaster
from vinmake.quoting.quote.draft import Days
from vinmake.quoting.rows import row_with_id
from vinmake.runtime.files import visible_files


class ChangeStyle(Contract):
    """A field that is left out stays as it is, and a null clears it. Prices are for the chosen quantity."""

    op: Literal["change_style"]
    id: UUID
    order: Order | None = None
    quantity: Garments | None = None
    target: PositiveFigure | None = None
    price: PositiveFigure | None = None
    files: list[FileRef] | None = None
    rework: Rework | None = None
    alternative: Line | None = None
    notes: Annotated[Prose, Field(max_length=2000)] = ""


class PullLever(Contract):
    op: Literal["pull_lever"]
    id: UUID
    lever: str


class KeepAsQuoted(Contract):
    op: Literal["keep_as_quoted"]
    id: UUID


class ChangeTerms(Contract):
    op: Literal["change_terms"]
    incoterm: Incoterm | None = None
    named_place: Line | None = None
    currency: Currency | None = None
    valid_days: Days | None = None


RevisionEdit = Annotated[
    ChangeStyle | PullLever | KeepAsQuoted | ChangeTerms | SettleQuestion, Field(discriminator="op")
]


def apply_edit(db: Session, draft: RevisionDraft, edit: RevisionEdit, person: Person) -> None:
    match edit:
        case SettleQuestion():
            settle(draft.questions, edit, person)
        case ChangeTerms():
            changed = edit.model_dump(exclude={"op"}, exclude_none=True)
            if edit.incoterm == draft.quoted_terms.incoterm:
                changed.setdefault("named_place", draft.quoted_terms.named_place)
            elif edit.incoterm:
                changed.setdefault("named_place", usual_place(db, edit.incoterm, draft.terms))
            draft.set_terms(**changed)
        case ChangeStyle():
            _change_style(db, row_with_id(draft.styles, edit.id), edit, person)
        case PullLever():
            style = row_with_id(draft.styles, edit.id)
            style.offer = row_with_id(style.levers, edit.lever).offer
        case KeepAsQuoted():
            style = row_with_id(draft.styles, edit.id)
            style.offer = CounterOffer(order=style.approved_order, quantity=style.approved_order.tiers[0])
            style.files, style.rework, style.alternative = style.approved_files, None, None


def _change_style(db: Session, style: StyleChange, edit: ChangeStyle, person: Person) -> None:
    offer, given = style.offer, edit.model_fields_set
    if edit.order:
        if not edit.order.tiers:
            raise BrainError(say("order.no_quantity"))
        offer.order = tidy_order(edit.order)
        offer.prices = {tier: price for tier, price in offer.prices.items() if tier in offer.order.tiers}
    offer.quantity = next(
        each
        for each in (edit.quantity, offer.quantity, *offer.order.tiers)
        if each and each in offer.order.tiers
    )
    for name, figures in (("target", style.targets), ("price", offer.prices)):
        if value := getattr(edit, name):
            figures[offer.quantity] = value
        elif name in given:
            figures.pop(offer.quantity, None)
    if edit.files is not None:
        style.files = visible_files(db, person.reader, edit.files)
    for name in given & {"rework", "alternative", "notes"}:
        setattr(style, name, getattr(edit, name))


def recalculate(draft: RevisionDraft) -> None:
    for style in draft.styles:
        style.bring_up_to_date()
        style.forecast, style.levers, style.problem = None, [], None
        if style.basis and not style.needs_a_bom and not draft.has_new_basis:
            forecaster = Forecaster(style, style.basis)
            try:
                style.forecast = forecaster.forecast(style.offer)
                style.levers = forecaster.levers(style.forecast, draft.margin_floor)
            except BrainError as error:
                style.problem = error.message
    draft.changes = [*(each for style in draft.styles for each in _changes(style, draft)), *_new_terms(draft)]
    draft.changes = draft.changes or [say("change.nothing")]
    redone = {
        "bom": draft.is_imported or any(style.needs_a_bom for style in draft.styles),
        "cost": draft.is_imported or any(style.needs_a_cost or style.alternative for style in draft.styles),
    }
    draft.stages = [*(stage for stage, is_stale in redone.items() if is_stale), "quotation", "reply"]


def _changes(style: StyleChange, draft: RevisionDraft) -> Iterator[Message]:
    offer, before, name = style.offer, style.approved_order, style.label
    if style.alternative is not None:
        yield say("change.alternative", style=name)
    if offer.order.tiers != before.tiers:
        old, new = (" / ".join(map(str, order.tiers)) for order in (before, offer.order))
        yield say("change.quantities", style=name, before=old, after=new)
    if offer.order.colours_at(before.tiers[0]).keys() != before.colours_at(before.tiers[0]).keys() or (
        offer.order.tiers[0] == before.tiers[0] and offer.order.colourways != before.colourways
    ):
        old, new = (
            ", ".join(f"{each.name} {each.quantity}" for each in order.colourways) or "—"
            for order in (before, offer.order)
        )
        yield say("change.colours", style=name, before=old, after=new)
    if style.files != style.approved_files:
        old, new = (
            ", ".join(file.name for file in files) or "—" for files in (style.approved_files, style.files)
        )
        yield say("change.files", style=name, before=old, after=new)
    elif style.rework:
        yield say(f"change.rework_{style.rework}", style=name)
    yield from (swap.label for swap in (style.basis.swaps if style.basis else []) if swap.id in offer.swaps)
    for quantity, price in offer.prices.items():
        yield say("change.price", style=name, quantity=quantity, price=price, currency=draft.terms.currency)


def _new_terms(draft: RevisionDraft) -> Iterator[Message]:
    if draft.has_new_basis:
        old, new = (
            f"{each.incoterm} {each.named_place}, {each.currency}"
            for each in (draft.quoted_terms, draft.terms)
        )
        yield say("change.terms", before=old, after=new)
    if (until := today() + timedelta(days=draft.terms.valid_days)) != draft.valid_until:
        yield say("change.validity", before=draft.valid_until, after=until)


def check(db: Session, draft: RevisionDraft) -> Findings:
    found = Findings()
    block_on_open(draft.questions, found)
    if draft.is_imported:
        found.warn(say("negotiation.imported"))
    for style in draft.styles:
        _check_style(draft, style, found)
    return found


def _check_style(draft: RevisionDraft, style: StyleChange, found: Findings) -> None:
    target, own = str(style.id), Findings()
    check_order(style.offer.order, own)
    for message in filter(None, [style.problem, *(blocker.message for blocker in own.blockers)]):
        found.block(message, target)
    if style.alternative is not None and not style.alternative.strip():
        found.block(say("negotiation.name_the_alternative", style=style.label), target)
    if style.rework == "bom" and style.files == style.approved_files and not style.notes.strip():
        found.block(say("negotiation.say_what_changes", style=style.label), target)
    if style.is_won and style.alternative is None and draft.reopens(style):
        found.warn(say("negotiation.reopens", style=style.label), target)
    if style.basis and style.basis.has_newer_rates:
        found.warn(say("negotiation.newer_rates", style=style.label), target)
    if style.basis and style.basis.has_newer_prices:
        found.warn(say("negotiation.newer_prices", style=style.label), target)
    if style.forecast and style.forecast.margin < 0:
        found.warn(say("quote.loss", style=style.label, quantity=style.offer.quantity), target)
    elif style.forecast and style.forecast.margin < draft.margin_floor:
        found.warn(say("negotiation.below_floor", style=style.label), target)
