"""What a manager may change on the cost card. In each edit, a field that is left out stays as it is."""

from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.base import Contract, Name
from brain_contracts.messages import NotFoundError, say
from brain_contracts.units import Unit
from vinmake.costing.money import Currency
from vinmake.costing.sheet import (
    SHARE_BASES,
    Allowance,
    ExtraBasis,
    Figure,
    Portion,
    PositiveFigure,
    ProcessMeasures,
)
from vinmake.cutmake.orders import tidy_order
from vinmake.cutmake.price_book import Offer, get_entry
from vinmake.cutmake.rates import CostingRates
from vinmake.cutmake.specs import Order
from vinmake.quoting.cost.draft import ClientDetails, CostDraft, CostLine, ExtraLine, LinePrice
from vinmake.quoting.cost.drafting import draft_cost
from vinmake.quoting.cost.likeness import is_unspecified_fabric
from vinmake.quoting.cost.matching import article_of, from_book, key_of
from vinmake.quoting.exchange import SetRate, needed_rates, set_rate
from vinmake.quoting.figures import Sourced
from vinmake.quoting.rows import row_with_id, unused_id


class SetCostLine(Contract):
    op: Literal["set_line"]
    id: str
    consumption: PositiveFigure | None = None
    unit: Unit | None = None
    waste: Allowance | None = None
    shrink_length: Allowance | None = None
    shrink_width: Allowance | None = None
    buyer_supplied: bool | None = None

    def apply(self, db: Session, draft: CostDraft, person: Person) -> None:
        line = row_with_id(draft.lines, self.id)
        if (self.consumption or self.unit) and (amount := self.consumption or line.consumption.value):
            line.consumption, line.unit = Sourced.typed(amount, person), self.unit or line.unit
        for name in ("waste", "shrink_length", "shrink_width"):
            if (share := getattr(self, name)) is not None:
                setattr(line, name, Sourced.typed(share, person))
        if self.buyer_supplied is not None:
            line.buyer_supplied_by = person.name if self.buyer_supplied else None


class TypePrice(Contract):
    op: Literal["type_price"]
    id: str
    offer: Offer
    supplier: Name | None = None
    gsm: PositiveFigure | None = None
    """With the width, it turns a length into a weight where the cloth is sold by the kilogram."""
    width_cm: PositiveFigure | None = None
    keep: bool = True

    def apply(self, db: Session, draft: CostDraft, person: Person) -> None:
        line = row_with_id(draft.lines, self.id)
        # Typing over a sure match reprices that article. Typing over a guess prices the BOM's own.
        sure = line.price if line.price and line.price.confidence != "LOW" else None
        article = sure.article if sure else article_of(line.material)
        line.price = LinePrice(
            offer=self.offer.model_copy(
                update={"pack_unit": self.offer.pack and (self.offer.pack_unit or line.unit)}
            ),
            article=article.model_copy(
                update=self.model_dump(include={"gsm", "width_cm"}, exclude_none=True)
            ),
            supplier=self.supplier,
            source=say("source.person", name=person.name),
            confidence="HIGH",
            settled_by=person.name,
            keep=self.keep,
        )
        _price_twins(draft, line)


class PickPrice(Contract):
    """Swaps the material or its supplier for another row of the price book."""

    op: Literal["pick_price"]
    id: str
    material_id: UUID

    def apply(self, db: Session, draft: CostDraft, person: Person) -> None:
        line = row_with_id(draft.lines, self.id)
        line.price = from_book(get_entry(db, self.material_id), "HIGH", None)
        line.price.settled_by = person.name
        _price_twins(draft, line)


def _price_twins(draft: CostDraft, line: CostLine) -> None:
    """A pack lists one fusing for the collar and again for the cuffs. It has one price."""
    for twin in draft.lines:
        if key_of(twin.material) == key_of(line.material):
            twin.price = line.price


class AcceptGuesses(Contract):
    op: Literal["accept"]
    prices: list[str] = []
    """The ids of lines."""
    waste: bool = False
    sewing_minutes: bool = False

    def apply(self, db: Session, draft: CostDraft, person: Person) -> None:
        for line_id in self.prices:
            if price := row_with_id(draft.lines, line_id).price:
                price.confidence, price.doubt, price.settled_by = "HIGH", None, person.name
        for line in draft.lines if self.waste else []:
            line.waste.accept(person)
        if self.sewing_minutes:
            draft.sewing_minutes.accept(person)


class SetFactoryFigures(Contract):
    op: Literal["set_figures"]
    sewing_minutes: PositiveFigure | None = None
    cost_per_minute: PositiveFigure | None = None
    labour_currency: Currency | None = None
    efficiency: Annotated[Portion, Field(gt=0)] | None = None
    defect: Allowance | None = None
    commission: Allowance | None = None
    """Zero dismisses the commission that the buyer named."""
    keep_rates: bool | None = None

    def apply(self, db: Session, draft: CostDraft, person: Person) -> None:
        if self.labour_currency:
            draft.labour_currency = self.labour_currency
            if draft.cost_per_minute.value:
                draft.cost_per_minute = Sourced.typed(draft.cost_per_minute.value, person)
        for name in ("sewing_minutes", "cost_per_minute", "efficiency", "defect"):
            if (value := getattr(self, name)) is not None:
                setattr(draft, name, Sourced.typed(value, person))
        if self.commission is not None and draft.commission:
            draft.commission.share = Sourced.typed(self.commission, person)
        if self.keep_rates is not None:
            draft.keep_rates = self.keep_rates


class SetOptions(Contract):
    """The figures that a cost can do without. A null clears one."""

    op: Literal["set_options"]
    flat_cm: PositiveFigure | None = None
    annual_rate: Allowance | None = None
    finance_days: Figure | None = None
    bank_charges: Allowance | None = None
    efficiency_by_size: bool = False
    """Drops a typed efficiency for the factory's bands."""

    def apply(self, db: Session, draft: CostDraft, person: Person) -> None:
        for name in self.model_fields_set - {"op", "efficiency_by_size"}:
            value = getattr(self, name)
            # A standing rate that was cleared stays cleared in the next draft.
            cleared = Sourced(settled_by=person.name)
            setattr(draft, name, cleared if value is None else Sourced.typed(value, person))
        if self.efficiency_by_size:
            draft.efficiency = Sourced.kept(CostingRates.load(db).efficiency)


class SetExtra(ProcessMeasures):
    op: Literal["set_extra"]
    id: str | None = None
    """None adds a line."""
    name: Name
    amount: Figure | None
    """None leaves the line to be priced, as when it changes between money and a percentage."""
    currency: Currency
    basis: ExtraBasis

    def apply(self, db: Session, draft: CostDraft, person: Person) -> None:
        if self.id is None:
            extra = ExtraLine(
                id=unused_id("extra", draft.extras), name=self.name, currency=self.currency, basis=self.basis
            )
            draft.extras.append(extra)
        else:
            extra = row_with_id(draft.extras, self.id)
        extra.name, extra.currency, extra.basis = self.name, self.currency, self.basis
        extra.amount = Sourced() if self.amount is None else Sourced.typed(self.amount, person)
        extra.dismissed_by = None
        for name in self.model_fields_set.intersection(ProcessMeasures.model_fields):
            setattr(extra, name, getattr(self, name))
        if extra.basis in SHARE_BASES:
            extra.screens = extra.screen_fee = None


class DismissExtra(Contract):
    op: Literal["dismiss_extra"]
    id: str
    dismissed: bool = True

    def apply(self, db: Session, draft: CostDraft, person: Person) -> None:
        row_with_id(draft.extras, self.id).dismissed_by = person.name if self.dismissed else None


class SetOrder(Contract):
    op: Literal["set_order"]
    order: Order

    def apply(self, db: Session, draft: CostDraft, person: Person) -> None:
        draft.order = tidy_order(self.order)


class ConfirmClient(ClientDetails):
    op: Literal["confirm_client"]

    def apply(self, db: Session, draft: CostDraft, person: Person) -> None:
        if draft.new_client is None:
            raise NotFoundError(say("records.no_such_client"))
        details = self.model_dump(exclude={"op"}) | {"confirmed_by": person.name}
        draft.new_client = draft.new_client.model_copy(update=details)


class TakeNewestPrices(Contract):
    """Matches again, and moves to the book's newest prices and rates. Typed figures stay."""

    op: Literal["take_newest"]

    def apply(self, db: Session, draft: CostDraft, person: Person) -> None:
        for name, value in draft_cost(db, draft.item_id, earlier=draft, picks=draft.model_picks):
            setattr(draft, name, value)
        for line in draft.lines:
            _move_to_newest(db, line)


def _move_to_newest(db: Session, line: CostLine) -> None:
    if line.price and line.price.material_id and line.price.settled_by:
        newest = from_book(get_entry(db, line.price.material_id), line.price.confidence, line.price.doubt)
        if newest.offer != line.price.offer and is_unspecified_fabric(newest.article):
            # Every garment's "Shell fabric" shares one row, so its newest price may be another cloth's.
            newest.confidence, newest.doubt = "LOW", say("cost.fabric_unspecified")
        line.price = newest.model_copy(update={"settled_by": line.price.settled_by})


CostEdit = Annotated[
    SetCostLine
    | TypePrice
    | PickPrice
    | AcceptGuesses
    | SetFactoryFigures
    | SetOptions
    | SetExtra
    | DismissExtra
    | SetOrder
    | SetRate
    | ConfirmClient
    | TakeNewestPrices,
    Field(discriminator="op"),
]


def apply_edit(db: Session, draft: CostDraft, edit: CostEdit, person: Person) -> None:
    if isinstance(edit, SetRate):
        set_rate(draft.rates, draft.currency, edit, person)
    else:
        edit.apply(db, draft, person)
    draft.rates = needed_rates(db, draft.currency, draft.currencies, draft.rates)
