"""The standing figures of which the factory has one each."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field
from sqlalchemy.orm import Session

from brain_contracts.base import Contract, Line, Share
from brain_contracts.units import Incoterm
from vinmake.costing.money import Currency
from vinmake.costing.sheet import Allowance, PositiveFigure
from vinmake.cutmake.editing.table import Change, Stamp
from vinmake.cutmake.locks import RATES_LOCK
from vinmake.cutmake.rates import CostingRates, QuotingRates, Standing
from vinmake.db.base import today
from vinmake.db.database import lock
from vinmake.runtime.settings import Company, Setting

Efficiency = Annotated[Share, Field(ge=Decimal("0.01"))]
Days = Annotated[int, Field(ge=0, le=730)]

_COSTING = ("cost_per_minute", "efficiency", "defect")
_FINANCE = ("annual_rate", "days", "bank_charges")
_QUOTING = ("margin_floor", "production_days", "vat")
_PLACES: dict[str, Incoterm] = {"exw_place": "EXW", "fca_place": "FCA", "fob_place": "FOB"}


class Figures(Contract):
    cost_per_minute: PositiveFigure | None
    labour_currency: Currency
    efficiency: Efficiency | None
    defect: Allowance | None
    annual_rate: Allowance | None
    days: Days | None
    bank_charges: Allowance | None
    margin_floor: Allowance
    production_days: Days | None
    vat: Allowance | None
    exw_place: Line
    fca_place: Line
    fob_place: Line


class StampedFigures(Contract):
    values: Figures
    stamps: dict[str, Stamp]


class QuotingStamps(Setting):
    """Who set each of the quoting rates, which are bare values."""

    key = "quoting_stamps"

    stamps: dict[str, Stamp] = {}


def read_figures(db: Session) -> StampedFigures:
    costing, quoting = CostingRates.load(db), QuotingRates.load(db)
    standing: dict[str, Standing | None] = {name: getattr(costing, name) for name in _COSTING}
    standing |= {name: getattr(costing.finance, name) for name in _FINANCE}
    values = {
        **{name: figure.value if figure else None for name, figure in standing.items()},
        **{name: getattr(quoting, name) for name in _QUOTING},
        **{name: quoting.own_places.get(term, "") for name, term in _PLACES.items()},
        "labour_currency": costing.labour_currency or Company.load(db).currency,
    }
    stamps = {name: stamp_of(figure) for name, figure in standing.items() if figure}
    return StampedFigures(
        values=Figures.model_validate(values), stamps=QuotingStamps.load(db).stamps | stamps
    )


def change_figures(db: Session, change: Change[Figures], by: str) -> None:
    lock(db, RATES_LOCK)
    old = read_figures(db).values
    new = change.onto(old)
    changed = {name for name, value in new if value != getattr(old, name)}
    if "labour_currency" in changed:
        changed.add("cost_per_minute")
    _write_costing(db, new, changed, by)
    _write_quoting(db, new, changed, by)


def stamp_of(figure: Standing) -> Stamp:
    return Stamp(by=figure.set_by, on=figure.set_on)


def set_today(value: Decimal | int, by: str) -> Standing:
    return Standing(value=Decimal(value), set_by=by, set_on=today())


def _write_costing(db: Session, figures: Figures, changed: set[str], by: str) -> None:
    costing = CostingRates.load(db)
    for name in changed.intersection(_COSTING + _FINANCE):
        value = getattr(figures, name)
        holder = costing.finance if name in _FINANCE else costing
        setattr(holder, name, None if value is None else set_today(value, by))
    if "cost_per_minute" in changed:
        costing.labour_currency = figures.labour_currency
    costing.save(db)


def _write_quoting(db: Session, figures: Figures, changed: set[str], by: str) -> None:
    quoting, stamped = QuotingRates.load(db), QuotingStamps.load(db)
    for name in changed.intersection([*_QUOTING, *_PLACES]):
        value = getattr(figures, name)
        if name in _QUOTING:
            setattr(quoting, name, value)
        elif value:
            quoting.own_places[_PLACES[name]] = value
        else:
            quoting.own_places.pop(_PLACES[name], None)
        stamped.stamps[name] = Stamp(by=by, on=today())
        if value in (None, ""):
            del stamped.stamps[name]
    quoting.save(db)
    stamped.save(db)
