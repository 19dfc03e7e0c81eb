"""`brain eval`: the eval sets' scores, beside their floors."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from brain_contracts.messages import BrainError, say
from vinmake.toolchain.folders import home_folder

if TYPE_CHECKING:
    from vinmake.evaluation.running import Floors, Score
    from vinmake.evaluation.sets import CaseSet
    from vinmake.llm.door import Models
    from vinmake.runtime.config import Config


def run_evals(
    cases: Annotated[
        list[Path] | None, typer.Option(metavar="DIR", help="Add the cases in this folder.")
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="Only sets with this in their name.")
    ] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Only the quick ones of Brain's own sets.")] = False,
    model: Annotated[
        bool, typer.Option("--model", help="Draft with the factory's model. It costs money.")
    ] = False,
    judge: Annotated[
        bool, typer.Option("--judge", help="Have the second model grade BOMs and replies.")
    ] = False,
    misses: Annotated[bool, typer.Option("--misses", help="List each check that failed.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a set.")] = False,
) -> None:
    """Score Brain on its eval sets and on this home's. The exit status is 1 if a score is below its floor."""
    from vinmake.evaluation.running import score
    from vinmake.runtime.config import load_config

    home, failed = home_folder(), []
    config = load_config(home)
    own_workflows = home / config.workflows_folder if config.workflows_folder else None
    sets = _chosen(home, cases or [], only or [], quick)
    with _models(home, config, model, judge) as models:
        for each, floors in sets:
            result = score(
                each, floors, quick, models if model else None, models if judge else None, own_workflows
            )
            print(json.dumps(_document(result)) if as_json else _table(result, misses), flush=True)
            failed += [f"{result.name}: {measure}" for measure in result.below_floor]
    if failed:
        raise BrainError(say("evals.below_floor", measures="; ".join(failed)))


def _chosen(home: Path, added: list[Path], only: list[str], quick: bool) -> list[tuple["CaseSet", "Floors"]]:
    from vinmake.evaluation.running import Floors, floors_in
    from vinmake.evaluation.sets import SHIPPED, sets_in

    chosen = []
    for root, prefix in [(SHIPPED, ""), (home / "evals", "home"), *((each, str(each)) for each in added)]:
        found, floors = sets_in(root, prefix), floors_in(root, prefix)
        if root in added and not found:
            raise BrainError(say("evals.no_cases", folder=root))
        for each in found:
            its = floors.get(each.name, Floors())
            if (its.quick or prefix or not quick) and (not only or any(word in each.name for word in only)):
                chosen.append((each, its))
    if not chosen:
        raise BrainError(say("evals.no_cases", folder=", ".join(only)))
    return chosen


@contextmanager
def _models(home: Path, config: "Config", model: bool, judge: bool) -> Iterator["Models | None"]:
    """Only they need the home's database, for their key and their budget."""
    from vinmake import bootstrap
    from vinmake.llm.settings import ModelSetting

    if not (model or judge):
        yield None
        return
    with bootstrap.open_brain(home, config) as services:
        with services.database.transaction() as db:
            setting = ModelSetting.in_force(db)
        if judge and not (setting.provider and setting.has_judge):
            raise BrainError(say("models.no_judge"))
        if setting.provider is None:
            raise BrainError(say("learning.needs_model"))
        yield services.models


def _document(result: "Score") -> dict[str, object]:
    measures = {
        name: {
            "score": result.share(name),
            "right": sum(held),
            "of": len(held),
            "floor": result.floors.get(name),
        }
        for name, held in result.checks.items()
    }
    return {
        "set": result.name,
        "measures": measures,
        "below_floor": result.below_floor,
        "misses": result.misses,
    }


def _table(result: "Score", with_misses: bool) -> str:
    from vinmake.evaluation.running import RAN

    usual, slowest = result.warm_seconds
    lines = [f"{result.name}: {len(result.seconds)} cases, median {usual:.2f} s, slowest {slowest:.2f} s"]
    for name, held in result.checks.items():
        floor = f"floor {result.floors[name]:.2f}" if name in result.floors else ""
        mark = "  BELOW" if name in result.below_floor else ""
        count = f"{sum(held)} of {len(held)}"
        lines.append(f"  {name:36} {result.share(name):.3f} {count:>12}  {floor}{mark}".rstrip())
    # A malformed case would otherwise look like a poor score.
    shown = [miss for miss in result.misses if with_misses or f": {RAN}: " in miss]
    return "\n".join([*lines, *(f"    {miss}" for miss in shown)])
