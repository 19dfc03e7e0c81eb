"""The precision that all costing is done in."""

from collections.abc import Callable, Iterable
from decimal import ROUND_CEILING, ROUND_HALF_EVEN, Context, Decimal, localcontext
from functools import wraps
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

WORKING = Context(prec=34, rounding=ROUND_HALF_EVEN)
TRUSTED = Context(prec=24, rounding=ROUND_HALF_EVEN)
LARGEST_PER_GARMENT = Decimal(10**12)


def precise(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Makes a function's result independent of its caller's decimal context."""

    @wraps(function)
    def in_working_precision(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        with localcontext(WORKING):
            return function(*args, **kwargs)

    return in_working_precision


def without_residue(value: Decimal) -> Decimal:
    """Drops the last digits of a division, which would push an exact 12.50 up to 12.51."""
    return TRUSTED.plus(value)


def whole_packs(packs: Decimal) -> Decimal:
    return without_residue(packs).to_integral_value(ROUND_CEILING)


def add_up(values: Iterable[Decimal]) -> Decimal:
    return sum(values, Decimal(0))
