"""The factory's standing figures for costing and quoting. None has a value until a manager gives one."""

from datetime import date
from decimal import Decimal
from typing import Annotated
from uuid import UUID, uuid4

from pydantic import BeforeValidator, Field
from sqlalchemy import ForeignKey, UniqueConstraint, or_, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import Mapped, Session, mapped_column

from brain_contracts.base import Contract, CurrencyCode, Garments, Name, Number
from brain_contracts.garments import MaterialKind
from brain_contracts.units import Incoterm
from vinmake.costing.money import Currency
from vinmake.costing.sheet import Allowance, Basis, DutyBase, Figure, FreightMode, PositiveFigure, Premium
from vinmake.db.base import Record, today
from vinmake.runtime.settings import Setting

FOB_CHARGES = "fob_charges"
"""The id of the overhead for trucking and export papers, which every FOB cost must settle."""


class Standing(Contract):
    value: Number
    set_by: str
    set_on: date


class Overhead(Contract):
    name: Name
    amount: Standing
    """A share, such as 0.03, where the basis is `materials` or `price`. The currency is then unused."""
    currency: CurrencyCode
    basis: Basis


class EfficiencyBand(Contract):
    from_quantity: Garments
    efficiency: Standing


def band_for(bands: list[EfficiencyBand], quantity: int) -> EfficiencyBand | None:
    reached = [band for band in bands if band.from_quantity <= quantity]
    return max(reached, key=lambda band: band.from_quantity, default=None)


class FinanceRates(Contract):
    """Interest and bank charges on the money advanced for materials."""

    annual_rate: Standing | None = None
    days: Standing | None = None
    bank_charges: Standing | None = None
    """A share of the materials."""


class CostingRates(Setting):
    key = "costing_rates"

    cost_per_minute: Standing | None = None
    labour_currency: CurrencyCode | None = None
    efficiency: Standing | None = None
    """For an order that reaches no band."""
    efficiency_bands: list[EfficiencyBand] = []
    finance: FinanceRates = FinanceRates()
    defect: Standing | None = None
    waste: dict[MaterialKind, Standing] = {}
    overheads: dict[str, Overhead] = {}

    def efficiency_for(self, quantity: int) -> Standing | None:
        band = band_for(self.efficiency_bands, quantity)
        return band.efficiency if band else self.efficiency


class QuotingRates(Setting):
    key = "quoting_rates"

    margin_floor: Number = Decimal("0.05")
    production_days: int | None = None
    """From the arrival of the last material to shipment."""
    vat: Number | None = None
    own_places: dict[Incoterm, str] = {}
    """Where the factory hands goods over under EXW, FCA and FOB."""


def _bare_code(typed: object) -> object:
    return "".join(typed.replace(".", " ").split()) if isinstance(typed, str) else typed


def _capitals(typed: object) -> object:
    return typed.strip().upper() if isinstance(typed, str) else typed


Country = Annotated[str, Field(pattern=r"^[A-Z]{2}$"), BeforeValidator(_capitals)]
"""An ISO 3166 code, such as DE."""
HsCode = Annotated[str, Field(pattern=r"^([0-9]{2}){2,5}$"), BeforeValidator(_bare_code)]
"""Four to ten digits. `6204.33` is kept as `620433`."""


class FreightZone(Contract):
    id: UUID = Field(default_factory=uuid4)
    place: Name
    country: Country
    mode: FreightMode
    rate: PositiveFigure
    """By air for a chargeable kg, by LCL for a m³ or tonne, by FCL for a container."""
    currency: Currency
    minimum: Figure | None = None
    """The least freight for a shipment."""
    container_m3: PositiveFigure | None = None
    """What one container takes. FCL cannot be priced without it."""
    destination: Figure | None = None
    """Charges and delivery at the far end, for a shipment."""
    insurance: Premium | None = None
    set_by: str
    set_on: date


class FreightZones(Setting):
    key = "freight_zones"

    zones: list[FreightZone] = []

    def serving(self, named_place: str) -> list[FreightZone]:
        """Those whose place is the named one, or a part of it between commas: `Hamburg, Germany`."""
        names = {_plain(name) for name in (named_place, *named_place.split(","))}
        return [zone for zone in self.zones if _plain(zone.place) in names]


def _plain(place: str) -> str:
    return " ".join(place.casefold().split())


class DutyRate(Contract):
    id: UUID = Field(default_factory=uuid4)
    hs_code: HsCode
    country: Country
    rate: Allowance
    base: DutyBase
    import_tax: Allowance | None = None
    valid_from: date
    set_by: str
    set_on: date


class DutyRates(Setting):
    key = "duty_rates"

    rates: list[DutyRate] = []

    def rate_for(self, hs_code: str, country: str, on: date) -> DutyRate | None:
        """The row with the longest code that covers this one, and of those the newest in force."""
        covering = [
            rate
            for rate in self.rates
            if rate.country == country and hs_code.startswith(rate.hs_code) and rate.valid_from <= on
        ]
        return max(covering, key=lambda rate: (len(rate.hs_code), rate.valid_from), default=None)


class MarginRule(Record):
    """With no client, or no category, it holds for all."""

    __tablename__ = "margin_rules"
    __table_args__ = (UniqueConstraint("client_id", "category", postgresql_nulls_not_distinct=True),)

    client_id: Mapped[UUID | None] = mapped_column(ForeignKey("clients.id"))
    category: Mapped[str | None]
    margin: Mapped[Decimal]
    commission: Mapped[Decimal]
    set_by: Mapped[str]
    set_on: Mapped[date | None] = mapped_column(default=today)


def margin_rule(db: Session, client_id: UUID | None, category: str | None) -> MarginRule | None:
    """The most particular rule: the client counts for more than the category."""
    return db.scalar(
        select(MarginRule)
        .where(or_(MarginRule.client_id == client_id, MarginRule.client_id.is_(None)))
        .where(or_(MarginRule.category == category, MarginRule.category.is_(None)))
        .order_by(MarginRule.client_id.is_(None), MarginRule.category.is_(None))
        .limit(1)
    )


def keep_margin_rule(
    db: Session, client_id: UUID | None, category: str | None, margin: Decimal, commission: Decimal, by: str
) -> None:
    figures = {"margin": margin, "commission": commission, "set_by": by, "set_on": today()}
    rule = insert(MarginRule).values(client_id=client_id, category=category, **figures)
    db.execute(rule.on_conflict_do_update(index_elements=["client_id", "category"], set_=figures))
