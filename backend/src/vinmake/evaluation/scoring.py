"""What every scorer shares."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

from vinmake.evaluation.sets import Case
from vinmake.llm.door import Ask, Models, no_model


class Check(NamedTuple):
    """Every measure is a share of checks that hold, so more is always better."""

    measure: str
    holds: bool
    detail: str = ""


@dataclass(frozen=True)
class Bench:
    folder: Path
    cases: list[Case]
    models: Models | None = None
    """None scores Brain as it is with no key."""
    own_workflows: Path | None = None

    @property
    def ask(self) -> Ask:
        """Each case has a request's budget of its own."""
        return self.models.asker(uuid4(), "costs") if self.models else no_model


@dataclass(frozen=True)
class Scorer:
    run: Callable[[Case], Any]
    checks: Callable[[Case, Any], Iterable[Check]]
    """It is given None where the case crashed, and then fails all that the case expects."""
    for_the_judge: Callable[[Case, Any], dict[str, object]] | None = None


def same(measure: str, found: object, right: object) -> Check:
    return Check(measure, found == right, f"found {found}, expected {right}")
