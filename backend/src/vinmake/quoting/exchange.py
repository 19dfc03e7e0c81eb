"""The exchange rates on a card. Once copied there they are pinned, and a newer one only warns."""

from collections.abc import Iterable
from typing import Literal

from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.base import Contract, CurrencyCode
from brain_contracts.findings import Findings
from brain_contracts.messages import BrainError, say
from vinmake.costing.money import Rates
from vinmake.cutmake.exchange_rates import ExchangeRate, QuotedRate, equal_worth, keep_rate, newest_rate
from vinmake.db.base import today

_OLD_AFTER_DAYS = 30


class NeededRate(Contract):
    id: CurrencyCode
    """The currency that must be turned into the cost's."""
    rate: ExchangeRate | None
    typed: bool = False
    keep: bool = False


class SetRate(Contract):
    op: Literal["set_rate"]
    rate: QuotedRate
    keep: bool = True


def needed_rates(
    db: Session, base: str, currencies: Iterable[str], pinned: list[NeededRate]
) -> list[NeededRate]:
    held = {each.id: each for each in pinned if each.rate and each.rate.pair == {base, each.id}}
    return [
        held.get(currency) or NeededRate(id=currency, rate=newest_rate(db, base, currency))
        for currency in sorted(set(currencies) - {base})
    ]


def set_rate(rates: list[NeededRate], base: str, edit: SetRate, person: Person) -> None:
    for needed in rates:
        if edit.rate.pair == {base, needed.id}:
            needed.rate = ExchangeRate(**edit.rate.model_dump(), as_of=today(), set_by=person.name)
            needed.typed, needed.keep = True, edit.keep
            return
    raise BrainError(say("exchange.not_needed", first=edit.rate.one, second=edit.rate.of))


def rates_used(rates: list[NeededRate]) -> list[ExchangeRate]:
    return [needed.rate for needed in rates if needed.rate]


def worth(base: str, rates: list[NeededRate]) -> Rates:
    return equal_worth(base, rates_used(rates))


def check_rates(db: Session, base: str, rates: list[NeededRate], found: Findings) -> None:
    for needed in rates:
        target = f"rate:{needed.id}"
        if needed.rate is None:
            found.block(say("exchange.missing", currency=needed.id, base=base), target)
        elif needed.typed:
            continue
        elif newest_rate(db, base, needed.id) != needed.rate:
            found.warn(say("exchange.newer", currency=needed.id), target)
        elif (today() - needed.rate.as_of).days > _OLD_AFTER_DAYS:
            found.warn(say("exchange.old", currency=needed.id, date=needed.rate.as_of), target)


def keep_typed_rates(db: Session, rates: list[NeededRate]) -> None:
    for needed in rates:
        if needed.keep and needed.rate:
            keep_rate(db, needed.rate)
