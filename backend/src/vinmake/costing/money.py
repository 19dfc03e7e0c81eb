"""Currencies, exchange rates and rounding."""

from decimal import ROUND_CEILING, ROUND_HALF_UP, Decimal
from functools import cache
from typing import Annotated

from babel.numbers import get_currency_precision, is_currency
from pydantic import AfterValidator, Field

from brain_contracts.base import CurrencyCode, Number
from brain_contracts.messages import BrainError, say
from vinmake.costing.arithmetic import precise, without_residue

Rates = dict[CurrencyCode, Annotated[Number, Field(ge=Decimal("1e-12"), le=10**12)]]
"""Amounts of equal worth, as they are quoted: `{USD: 1, VND: 25400}`."""


@cache
def _real_currency(code: str) -> str:
    if not is_currency(code):
        raise BrainError(say("settings.unknown_currency", currency=code))
    return code


Currency = Annotated[CurrencyCode, AfterValidator(_real_currency)]


@precise
def exchange(amount: Decimal, source: str, target: str, rates: Rates) -> Decimal:
    if source == target:
        return amount
    for currency in (source, target):
        if not rates.get(currency):
            raise BrainError(say("costing.no_rate", currency=currency, source=source, target=target))
    return amount * rates[target] / rates[source]


def decimals(currency: str) -> int:
    if not is_currency(currency):
        raise BrainError(say("costing.unknown_currency", currency=currency))
    return get_currency_precision(currency)


@precise
def round_price(price: Decimal, currency: str) -> Decimal:
    """Upwards, so that rounding never eats into the margin."""
    return without_residue(price).quantize(_smallest_coin(currency), ROUND_CEILING)


@precise
def round_amount(amount: Decimal, currency: str) -> Decimal:
    return without_residue(amount).quantize(_smallest_coin(currency), ROUND_HALF_UP)


def _smallest_coin(currency: str) -> Decimal:
    return Decimal(1).scaleb(-decimals(currency))
