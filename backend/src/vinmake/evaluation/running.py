"""Scores a set, and compares it with its floors."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Annotated
from uuid import uuid4

import yaml
from pydantic import BaseModel, Field, TypeAdapter

from brain_contracts.messages import BrainError, say
from vinmake.engine.skills import SHIPPED, prompt_skills
from vinmake.evaluation.scoring import Bench, Check, Scorer
from vinmake.evaluation.sets import Case, CaseSet
from vinmake.llm.door import Models
from vinmake.wording import render

RAN = "ran without a fault"
_JUDGE, _GOOD_GRADE = "judge-draft", 4


class Floors(BaseModel):
    quick: bool = False
    at_least: dict[str, float] = {}


class Grade(BaseModel):
    score: Annotated[int, Field(ge=1, le=5)]
    reasons: list[str]


@dataclass
class Score:
    name: str
    floors: dict[str, float]
    checks: dict[str, list[bool]] = field(default_factory=dict)
    misses: list[str] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)

    def share(self, measure: str) -> float:
        """A measure that nothing was checked for meets no floor."""
        held = self.checks.get(measure)
        return sum(held) / len(held) if held else 0

    @property
    def below_floor(self) -> list[str]:
        return [measure for measure, floor in self.floors.items() if self.share(measure) < floor]

    @property
    def warm_seconds(self) -> tuple[float, float]:
        """The median and the slowest, leaving out the first case."""
        warm = self.seconds[1:] or self.seconds or [0]
        return median(warm), max(warm)

    def add(self, case: Case, checks: Iterable[Check]) -> None:
        name = next(
            (case[key] for key in ("question", "text", "file", "subject", "files") if key in case), ""
        )
        for check in checks:
            self.checks.setdefault(check.measure, []).append(check.holds)
            if not check.holds:
                self.misses.append(f"{name}: {check.measure}: {check.detail}")


def floors_in(root: Path, prefix: str = "") -> dict[str, Floors]:
    path = root / "floors.yaml"
    try:
        listed = yaml.safe_load(path.read_bytes()) if path.is_file() else None
        floors = TypeAdapter(dict[str, Floors]).validate_python(listed or {})
    except (ValueError, yaml.YAMLError) as error:
        raise BrainError(say("evals.unusable", file=path, cause=error)) from None
    return {Path(prefix, name).as_posix(): each for name, each in floors.items()}


def score(
    cases: CaseSet,
    floors: Floors,
    quick: bool = False,
    models: Models | None = None,
    judge: Models | None = None,
    own_workflows: Path | None = None,
) -> Score:
    result = Score(cases.name, floors.at_least | {RAN: 1} if floors.at_least else {})
    chosen = [case for case in cases.cases if not (quick and case.get("slow"))]
    # Only the scorer that is wanted is imported, since some bring OCR or a database along.
    open_scorer = import_module(f"{__package__}.{cases.kind}").scorer
    with open_scorer(Bench(cases.folder, chosen, models, own_workflows)) as scorer:
        for case in chosen:
            result.add(case, _checked(scorer, case, judge, result.seconds))
    return result


def _checked(scorer: Scorer, case: Case, judge: Models | None, seconds: list[float]) -> Iterator[Check]:
    """A case that crashes, or is itself malformed, counts as wrong and stops no other."""
    started, fault, outcome = time.perf_counter(), "", None
    try:
        outcome = scorer.run(case)
    except Exception as error:
        fault = _cause(error)
    seconds.append(time.perf_counter() - started)
    try:
        yield from scorer.checks(case, outcome)
        if judge and scorer.for_the_judge:
            yield _graded(judge, outcome and scorer.for_the_judge(case, outcome))
    except Exception as error:
        fault = fault or _cause(error)
    yield Check(RAN, not fault, fault)


def _cause(error: Exception) -> str:
    return render(error.message) if isinstance(error, BrainError) else repr(error)


def _graded(judge: Models, given: dict[str, object] | None) -> Check:
    measure = f"judged {_GOOD_GRADE} or 5 of 5"
    if given is None:
        return Check(measure, False, "no draft")
    prompt = next(skill.prompt for skill in prompt_skills(SHIPPED) if skill.name == _JUDGE)
    asked = judge.ask(prompt, Grade, given, trace_id=uuid4(), audience="costs", as_judge=True)
    if asked.value is None:
        raise BrainError(asked.problem or say("models.no_judge"))
    return Check(
        measure, asked.value.score >= _GOOD_GRADE, f"{asked.value.score}: {' '.join(asked.value.reasons)}"
    )
