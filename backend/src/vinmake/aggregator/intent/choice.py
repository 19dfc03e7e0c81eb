"""From scores to a workflow, a question or a refusal. The limits come from cross-validation."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf

from vinmake.aggregator.intent.lessons import OUT_OF_SCOPE, VAGUE

_MOST_OPTIONS = 4

_LEAST_TO_RUN = -0.45
_LEAD_OVER_A_WORKFLOW = 0.15
_LEAD_OVER_A_REFUSAL = 0.25
_LEAD_TO_REFUSE = 0.1

_NEWCOMER_RUNS = 0.25
_NEWCOMER_IS_OFFERED = 0.18
_NEWCOMER_LEAD = 0.05
_RIVAL_COUNTS_FROM, _RIVAL_WEIGHT = -0.3, 0.12


@dataclass(frozen=True)
class Intent:
    """With no workflow, options mean that the message is unclear, and none that it is refused."""

    workflow: str | None
    options: tuple[str, ...] = ()


def choose(
    scores: Mapping[str, float],
    appeal: Mapping[str, float],
    newcomers: Mapping[str, float],
    names_a_style: bool,
) -> Intent:
    """`scores` has each full lesson. `appeal` has those that are workflows, and orders them as options."""
    best, score, second = _top({name: scores[name] for name in appeal})
    refusal = max(value for name, value in scores.items() if name not in appeal and name != VAGUE)
    handicap = _RIVAL_WEIGHT * max(score - _RIVAL_COUNTS_FROM, 0)
    newcomer, claim, second_claim = _top(newcomers)
    if claim - handicap >= _NEWCOMER_RUNS and claim - second_claim >= _NEWCOMER_LEAD:
        return Intent(newcomer)

    offered = [name for name in _ranked(newcomers) if newcomers[name] - handicap >= _NEWCOMER_IS_OFFERED]
    if not offered and score >= max(
        _LEAST_TO_RUN, max(second, scores[VAGUE]) + _LEAD_OVER_A_WORKFLOW, refusal + _LEAD_OVER_A_REFUSAL
    ):
        return Intent(best)
    # Work that no workflow does may still be a built one's, worded oddly. A named style tips the balance.
    against = scores[OUT_OF_SCOPE] if names_a_style else refusal
    if against > max(scores[VAGUE], score + _LEAD_TO_REFUSE):
        return Intent(None, tuple(offered[:_MOST_OPTIONS]))
    options = dict.fromkeys([*offered, *_ranked(appeal), *_ranked(newcomers)])
    return Intent(None, tuple(options)[:_MOST_OPTIONS])


def _ranked(scores: Mapping[str, float]) -> list[str]:
    return sorted(scores, key=lambda name: -scores[name])


def _top(scores: Mapping[str, float]) -> tuple[str | None, float, float]:
    """The best name, its score, and the next score."""
    first, second, *_ = [*sorted(scores.values(), reverse=True), -inf, -inf]
    return next(iter(_ranked(scores)), None), first, second
