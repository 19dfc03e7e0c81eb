"""Scores the keyless router on the workflows that Brain ships.

Usage: python evals/score_routing.py [--misses] FILE...

A .jsonl file has a case on each line: `text`, `expect` (a workflow, "clarify" or "refuse"), and perhaps
`style_ref` and `options`. A .txt file has an out-of-scope message on each. A .yaml file has invented
workflows, which are added together and scored on their `messages`.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

import yaml

from vinmake.aggregator.manifests import Manifest, manifests_of
from vinmake.aggregator.routing import Route, route_message
from vinmake.bootstrap import load_registry

Case = dict[str, Any]


def score(
    cases: Sequence[Case], manifests: Sequence[Manifest]
) -> tuple[dict[str, list[bool]], list[str], list[float]]:
    """Whether each measure held for each case that it applies to, a line for each miss, and the seconds."""
    built = {"clarify", "refuse", *(manifest.name for manifest in manifests)}
    results: dict[str, list[bool]] = defaultdict(list)
    misses, seconds = [], []
    route_message(manifests, "warm up")
    for case in cases:
        started = perf_counter()
        route = route_message(manifests, case["text"])
        seconds.append(perf_counter() - started)
        if case["expect"] in built:
            measures = dict(_measures(case, route))
        else:
            measures = {"no such workflow yet, and runs another": route.action == "invoke"}
        for measure, holds in measures.items():
            results[measure].append(holds)
        if not measures.get("right", route.action != "invoke") or measures.get("wrong run"):
            misses.append(f"{case['text']}: expected {case['expect']}, got {route}")
    return results, misses, seconds


def _measures(case: Case, route: Route) -> Iterator[tuple[str, bool]]:
    expect, runs = case["expect"], route.action == "invoke"
    has_the_ref = route.parameters.get("style_ref", "") == case.get("style_ref", "").upper()
    if expect == "refuse":
        is_right = route.action == "refuse"
    elif expect == "clarify":
        is_right = bool(set(route.options) & set(case["options"]))
    else:
        is_right = route.workflow == expect
    is_wrong_run = runs and not (is_right and has_the_ref)
    yield "right", is_right and not is_wrong_run
    yield "right, or among the choices", (is_right and not is_wrong_run) or expect in route.options
    yield "wrong run", is_wrong_run
    if expect == "refuse":
        yield "out of scope, and refused", is_right
        yield "out of scope, and runs", runs
    elif expect != "clarify" and "style_ref" in case:
        yield "names its style, and runs at once", runs and not is_wrong_run


def cases_in(path: Path) -> list[Case]:
    text = path.read_text("utf-8")
    if path.suffix == ".yaml":
        invented = yaml.safe_load(text)
        return [
            {"expect": name, **case} for name in invented for case in map(_case, invented[name]["messages"])
        ]
    lines = filter(str.strip, text.splitlines())
    return [
        json.loads(line) if path.suffix == ".jsonl" else {"text": line, "expect": "refuse"} for line in lines
    ]


def _case(message: str | Case) -> Case:
    return {"text": message} if isinstance(message, str) else message


def invented_in(path: Path) -> list[Manifest]:
    return [
        Manifest(
            name=name,
            aliases=(),
            description=workflow["description"],
            examples=tuple(workflow["examples"]),
            more_examples=(),
            read_only=False,
            required=(),
            typed=(),
            reads_mail=False,
            takes_files=False,
        )
        for name, workflow in yaml.safe_load(path.read_text("utf-8")).items()
    ]


def main(arguments: list[str]) -> None:
    shipped = manifests_of(load_registry())
    for path in (Path(argument) for argument in arguments if argument != "--misses"):
        manifests = [*shipped, *(invented_in(path) if path.suffix == ".yaml" else ())]
        results, misses, seconds = score(cases_in(path), manifests)
        print(path)
        for measure, held in results.items():
            print(f"  {measure:40} {sum(held) / len(held):.3f}  {sum(held)} of {len(held)}")
        print(
            f"  {'warm time':40} median {median(seconds) * 1000:.0f} ms, slowest {max(seconds) * 1000:.0f} ms"
        )
        for miss in misses if "--misses" in arguments else ():
            print(f"    {miss}")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
