"""Exchange rates and margin rules."""

from datetime import date
from decimal import Decimal
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.base import Contract, Name
from brain_contracts.messages import BrainError, say
from vinmake.costing.sheet import Allowance
from vinmake.cutmake.clients import Client, get_client
from vinmake.cutmake.editing.table import Kept, RateTable, Stamp
from vinmake.cutmake.exchange_rates import QuotedRate, RateRow
from vinmake.cutmake.rates import MarginRule
from vinmake.db.base import day_of, now, today


class DatedRate(QuotedRate):
    as_of: date


class RuleValues(Contract):
    client_id: UUID | None = None
    category: Name | None = None
    margin: Allowance
    commission: Allowance = Decimal(0)


class ExchangeRates(RateTable[DatedRate]):
    shape = DatedRate

    def rows(self, db: Session) -> list[Kept[DatedRate]]:
        return [
            Kept(
                id=str(row.id),
                values=DatedRate.model_validate(row, from_attributes=True),
                stamp=Stamp(by=row.set_by, on=day_of(row.created_at)),
            )
            for row in db.scalars(select(RateRow).order_by(RateRow.as_of.desc(), RateRow.created_at.desc()))
        ]

    def key(self, values: DatedRate) -> tuple[object, ...]:
        return values.pair, values.as_of

    def write(self, db: Session, old: Kept[DatedRate] | None, values: DatedRate, by: str) -> None:
        if values.one == values.of:
            raise BrainError(say("book.same_currency"))
        # The newest rate is the one in use, so a slip in the year would outlast every true rate.
        if values.as_of > today():
            raise BrainError(say("book.rate_in_future"))
        row = RateRow(**values.model_dump(), set_by=by, created_at=now())
        if old:
            row.id = UUID(old.id)
        db.merge(row)

    def erase(self, db: Session, row_id: str) -> None:
        db.delete(db.get_one(RateRow, UUID(row_id)))


class MarginRules(RateTable[RuleValues]):
    shape = RuleValues

    def rows(self, db: Session) -> list[Kept[RuleValues]]:
        order = Client.name.nulls_first(), MarginRule.category.nulls_first()
        return [
            Kept(
                id=str(rule.id),
                values=RuleValues.model_validate(rule, from_attributes=True),
                stamp=Stamp(by=rule.set_by, on=rule.set_on),
            )
            for rule in db.scalars(select(MarginRule).outerjoin(Client).order_by(*order))
        ]

    def key(self, values: RuleValues) -> tuple[object, ...]:
        return values.client_id, values.category

    def write(self, db: Session, old: Kept[RuleValues] | None, values: RuleValues, by: str) -> None:
        if values.margin + values.commission >= 1:
            raise BrainError(say("book.nothing_left"))
        if values.client_id:
            get_client(db, values.client_id)
        rule = MarginRule(**values.model_dump(), set_by=by, set_on=today())
        if old:
            rule.id = UUID(old.id)
        db.merge(rule)

    def erase(self, db: Session, row_id: str) -> None:
        db.delete(db.get_one(MarginRule, UUID(row_id)))
