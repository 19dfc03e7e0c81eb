"""The factory's standing figures for costing and quoting. None has a value until a manager gives one."""

from datetime import date
from decimal import Decimal
from uuid import UUID

from sqlalchemy import ForeignKey, UniqueConstraint, or_, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import Mapped, Session, mapped_column

from brain_contracts.base import Contract, CurrencyCode, Name, Number
from brain_contracts.garments import MaterialKind
from brain_contracts.units import Incoterm
from vinmake.costing.sheet import Basis
from vinmake.db.base import Record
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
    currency: CurrencyCode
    basis: Basis


class CostingRates(Setting):
    key = "costing_rates"

    cost_per_minute: Standing | None = None
    labour_currency: CurrencyCode | None = None
    efficiency: Standing | None = None
    defect: Standing | None = None
    waste: dict[MaterialKind, Standing] = {}
    overheads: dict[str, Overhead] = {}


class QuotingRates(Setting):
    key = "quoting_rates"

    margin_floor: Number = Decimal("0.05")
    production_days: int | None = None
    """From the arrival of the last material to shipment."""
    vat: Number | None = None
    own_places: dict[Incoterm, str] = {}
    """Where the factory hands goods over under EXW, FCA and FOB."""


class MarginRule(Record):
    """With no client, or no category, it holds for all."""

    __tablename__ = "margin_rules"
    __table_args__ = (UniqueConstraint("client_id", "category", postgresql_nulls_not_distinct=True),)

    client_id: Mapped[UUID | None] = mapped_column(ForeignKey("clients.id"))
    category: Mapped[str | None]
    margin: Mapped[Decimal]
    commission: Mapped[Decimal]
    set_by: Mapped[str]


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
    figures = {"margin": margin, "commission": commission, "set_by": by}
    rule = insert(MarginRule).values(client_id=client_id, category=category, **figures)
    db.execute(rule.on_conflict_do_update(index_elements=["client_id", "category"], set_=figures))
