"""Comparing a figure with earlier ones, and carrying known colour proportions over to another quantity."""

import statistics
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Literal

from brain_contracts.base import Contract, Number
from brain_contracts.messages import BrainError, say
from vinmake.costing.arithmetic import precise

MOST_PRIORS = 50
FEWEST_PRIORS = 5
Z_LIMIT = 2
# Priors that barely differ would otherwise make an anomaly of a cent.
SMALLEST_ANOMALY = Decimal("0.05")
MEDIAN_LIMIT = Decimal("0.15")

Verdict = Literal["usual", "high", "low", "not_enough_history"]


class Comparison(Contract):
    verdict: Verdict
    priors: int
    """How many earlier figures were used."""
    typical: Number | None = None
    """Their mean in the anomaly test; their median in the price check."""
    difference: Number | None = None
    """From `typical`, as a signed share of it. None where `typical` is zero."""
    z: Number | None = None
    """None in the price check, and where the priors are all equal."""

    @property
    def flagged(self) -> bool:
        return self.verdict in ("high", "low")


@precise
def check_anomaly(value: Decimal, priors: Sequence[Decimal]) -> Comparison:
    """`priors` come newest first, in the value's currency and unit."""
    recent = priors[:MOST_PRIORS]
    if len(recent) < FEWEST_PRIORS:
        return Comparison(verdict="not_enough_history", priors=len(recent))
    mean = statistics.mean(recent)
    spread = statistics.stdev(recent)
    gap = abs(value - mean)
    unusual = gap > Z_LIMIT * spread and gap >= SMALLEST_ANOMALY * mean
    return _compare(value, mean, len(recent), unusual, z=(value - mean) / spread if spread else None)


@precise
def check_against_median(value: Decimal, priors: Sequence[Decimal]) -> Comparison:
    if not priors:
        return Comparison(verdict="not_enough_history", priors=0)
    median = statistics.median(priors)
    unusual = abs(value - median) > MEDIAN_LIMIT * median
    return _compare(value, median, len(priors), unusual, z=None)


def split(quantity: int, weights: Mapping[str, int]) -> dict[str, int]:
    """By largest remainder, with ties to the earlier colour. A colour that gets no garment is left out."""
    whole = sum(weights.values())
    if quantity <= 0 or whole <= 0 or min(weights.values()) < 0:
        raise BrainError(say("costing.no_garments"))
    garments = {colour: quantity * weight // whole for colour, weight in weights.items()}
    by_remainder = sorted(weights, key=lambda colour: quantity * weights[colour] % whole, reverse=True)
    for colour in by_remainder[: quantity - sum(garments.values())]:
        garments[colour] += 1
    return {colour: count for colour, count in garments.items() if count}


def _compare(value: Decimal, typical: Decimal, priors: int, unusual: bool, z: Decimal | None) -> Comparison:
    direction: Verdict = "high" if value > typical else "low"
    return Comparison(
        verdict=direction if unusual else "usual",
        priors=priors,
        typical=typical,
        difference=(value - typical) / typical if typical else None,
        z=z,
    )
