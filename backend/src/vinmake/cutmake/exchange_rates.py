from collections.abc import Iterable
from datetime import date
from decimal import Decimal

from sqlalchemy import select, tuple_
from sqlalchemy.orm import Mapped, Session

from brain_contracts.base import Contract
from vinmake.costing.arithmetic import precise
from vinmake.costing.money import Currency, Rates
from vinmake.costing.sheet import PositiveFigure
from vinmake.db.base import Record


class QuotedRate(Contract):
    """The way that a bank quotes it: `one` USD `equals` 25,400 `of` VND."""

    one: Currency
    equals: PositiveFigure
    of: Currency

    @property
    def pair(self) -> frozenset[str]:
        return frozenset({self.one, self.of})


class ExchangeRate(QuotedRate):
    as_of: date
    set_by: str


class RateRow(Record):
    __tablename__ = "exchange_rates"

    one: Mapped[str]
    equals: Mapped[Decimal]
    of: Mapped[str]
    as_of: Mapped[date]
    set_by: Mapped[str]


def newest_rate(db: Session, first: str, second: str) -> ExchangeRate | None:
    row = db.scalar(
        select(RateRow)
        .where(tuple_(RateRow.one, RateRow.of).in_([(first, second), (second, first)]))
        .order_by(RateRow.as_of.desc(), RateRow.created_at.desc())
        .limit(1)
    )
    return ExchangeRate.model_validate(row, from_attributes=True) if row else None


def keep_rate(db: Session, rate: ExchangeRate) -> None:
    db.add(RateRow(**rate.model_dump()))
    db.flush()


@precise
def equal_worth(base: str, rates: Iterable[ExchangeRate]) -> Rates:
    worth = {base: Decimal(1)}
    for rate in rates:
        if rate.one == base:
            worth[rate.of] = rate.equals
        elif rate.of == base:
            worth[rate.one] = 1 / rate.equals
    return worth
