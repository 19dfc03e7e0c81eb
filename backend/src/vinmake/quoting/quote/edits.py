"""What a manager may change on the quotation card. A field that is left out stays as it is."""

from decimal import Decimal
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.base import Contract, Garments
from brain_contracts.messages import NotFoundError, say
from vinmake.costing.sheet import Allowance, Figure, Portion, PositiveFigure
from vinmake.cutmake.rates import Country, FreightZones, HsCode, QuotingRates
from vinmake.db.base import today
from vinmake.quoting.exchange import SetRate, set_rate
from vinmake.quoting.figures import Sourced
from vinmake.quoting.quote.draft import (
    HANDED_OVER_HERE,
    ROUTE_TERMS,
    Classification,
    Packing,
    QuoteDraft,
    QuoteItem,
    QuoteTerms,
)
from vinmake.quoting.quote.route import follow_route
from vinmake.quoting.rows import row_with_id


class SetQuoteTerms(Contract):
    op: Literal["set_terms"]
    values: QuoteTerms


class SetMargin(Contract):
    op: Literal["set_margin"]
    item_id: UUID | None = None
    """None is every item."""
    margin: Portion | None = None
    commission: Portion | None = None
    duty: Allowance | None = None


class SetTier(Contract):
    """A null clears the figure, so a null `override` goes back to the margin's price."""

    op: Literal["set_tier"]
    item_id: UUID
    quantity: int
    override: PositiveFigure | None = None
    freight: Figure | None = None
    destination: Figure | None = None


class SetRoute(Contract):
    """A null zone leaves freight to be typed."""

    op: Literal["set_route"]
    zone_id: UUID | None = None
    country: Country | None = None


class SetCarton(Contract):
    op: Literal["set_carton"]
    item_id: UUID
    garments: Garments | None = None
    length_cm: PositiveFigure | None = None
    width_cm: PositiveFigure | None = None
    height_cm: PositiveFigure | None = None
    gross_kg: PositiveFigure | None = None


class ConfirmHsCode(Contract):
    """The table's rate for the code, where it has one, replaces a typed duty."""

    op: Literal["confirm_hs_code"]
    item_id: UUID
    code: HsCode


class KeepMargins(Contract):
    op: Literal["keep_margins"]
    keep: bool


class TakeToday(Contract):
    """Dates the quotation today, with the book's newest exchange, freight and duty rates. Typed ones stay."""

    op: Literal["take_newest"]


QuoteEdit = Annotated[
    SetQuoteTerms
    | SetMargin
    | SetTier
    | SetRoute
    | SetCarton
    | ConfirmHsCode
    | SetRate
    | KeepMargins
    | TakeToday,
    Field(discriminator="op"),
]


def apply_edit(db: Session, draft: QuoteDraft, edit: QuoteEdit, person: Person) -> None:
    match edit:
        case SetQuoteTerms():
            _set_terms(db, draft, edit.values, person)
        case SetMargin():
            items = draft.items if edit.item_id is None else [row_with_id(draft.items, edit.item_id)]
            for item in items:
                _set_figures(item, edit, ("margin", "commission", "duty"), person, may_clear=False)
        case SetTier():
            tier = row_with_id(row_with_id(draft.items, edit.item_id).tiers, edit.quantity)
            _set_figures(tier, edit, ("override", "freight", "destination"), person, may_clear=True)
        case SetRoute() | SetCarton() | ConfirmHsCode():
            _set_shipping(db, draft, edit, person)
        case SetRate():
            set_rate(draft.rates, draft.cost_currency, edit, person)
        case KeepMargins():
            draft.keep_margins = edit.keep
        case TakeToday():
            draft.rates = [rate for rate in draft.rates if rate.typed]
    draft.issued_on = today()
    follow_route(db, draft, newest=isinstance(edit, TakeToday))


def _set_shipping(
    db: Session, draft: QuoteDraft, edit: SetRoute | SetCarton | ConfirmHsCode, person: Person
) -> None:
    match edit:
        case SetRoute():
            _set_route(db, draft, edit, person)
        case SetCarton():
            packing = row_with_id(draft.items, edit.item_id).packing
            _set_figures(packing, edit, tuple(Packing.model_fields), person, may_clear=True)
        case ConfirmHsCode():
            _confirm_code(db, draft, row_with_id(draft.items, edit.item_id), edit.code, person)


def _set_route(db: Session, draft: QuoteDraft, edit: SetRoute, person: Person) -> None:
    if "zone_id" in edit.model_fields_set:
        zones = {zone.id: zone for zone in FreightZones.load(db).zones}
        if edit.zone_id and edit.zone_id not in zones:
            raise NotFoundError(say("quote.no_such_zone"))
        draft.zone, draft.zone_chosen_by = zones[edit.zone_id] if edit.zone_id else None, person.name
    if "country" in edit.model_fields_set:
        draft.country = edit.country
    for item in draft.items:
        item.duty_rate = None


def _confirm_code(db: Session, draft: QuoteDraft, item: QuoteItem, code: str, person: Person) -> None:
    source = item.hs.source if code == item.hs.code else say("source.person", name=person.name)
    item.hs, item.duty_rate = Classification(code=code, source=source, confirmed_by=person.name), None
    follow_route(db, draft)
    if item.duty_rate:
        item.duty = Sourced()


def _set_figures(
    row: Contract, edit: Contract, names: tuple[str, ...], person: Person, may_clear: bool
) -> None:
    for name in edit.model_fields_set.intersection(names):
        figure, value = getattr(row, name), getattr(edit, name)
        if figure.guess and value == figure.value:
            figure.accept(person)
        elif value is not None:
            setattr(row, name, Sourced.typed(Decimal(value), person))
        elif may_clear:
            setattr(row, name, Sourced())


def _set_terms(db: Session, draft: QuoteDraft, values: QuoteTerms, person: Person) -> None:
    before = draft.terms
    changed = {
        name: value
        for name, value in values
        if name in values.model_fields_set and value != getattr(before, name)
    }
    # FOB Haiphong must not become DDP Haiphong.
    place_moves = "incoterm" in changed and HANDED_OVER_HERE & {before.incoterm, values.incoterm}
    if place_moves and "named_place" not in values.model_fields_set:
        changed["named_place"] = QuotingRates.load(db).own_places.get(values.incoterm, "")
    draft.terms = before.model_copy(update=changed)
    draft.sources |= dict.fromkeys(changed, say("source.person", name=person.name))
    if not draft.terms.same_route_as(before):
        _forget_route(draft, ROUTE_TERMS - values.model_fields_set)
    if not draft.terms.same_price_basis_as(before):
        # A price that was typed for one currency, term or place is not the price for another.
        for item in draft.items:
            for tier in item.tiers:
                tier.override = Sourced()


def _forget_route(draft: QuoteDraft, terms: frozenset[str]) -> None:
    for name in terms:
        setattr(draft.terms, name, None)
        draft.sources.pop(name, None)
    draft.zone = draft.zone_chosen_by = draft.country = None
    for item in draft.items:
        item.duty, item.duty_rate = Sourced(), None
        for tier in item.tiers:
            tier.freight, tier.destination = Sourced(), Sourced()
