"""The floors that a change to the router, or to any workflow's examples, must keep."""

import runpy
from pathlib import Path

import pytest

from vinmake.aggregator.manifests import manifests_of
from vinmake.bootstrap import load_registry

EVALS = Path(__file__).parents[3] / "evals"
SCORER = runpy.run_path(str(EVALS / "score_routing.py"))
INVENTED = EVALS / "routing-own-workflows.yaml"


def cases(name):
    return SCORER["cases_in"](EVALS / name)


def shares(scored, added=()):
    measures, misses, _ = SCORER["score"](scored, [*manifests_of(load_registry()), *added])
    return {measure: sum(held) / len(held) for measure, held in measures.items()}, "\n".join(misses)


@pytest.mark.parametrize("name", ["routing.jsonl", "routing-tuning.jsonl"])
def test_every_measure_holds_its_floor(name):
    share, misses = shares(cases(name))
    assert share["right"] >= 0.90, misses
    assert share["right, or among the choices"] >= 0.95, misses
    assert share["wrong run"] <= 0.03, misses
    assert share["names its style, and runs at once"] >= 0.80, misses
    assert share["out of scope, and refused"] >= 0.90, misses
    assert share.get("no such workflow yet, and runs another", 0) <= 0.05, misses


def test_no_scored_message_is_among_the_examples():
    root = EVALS.parent
    files = [*root.glob("workflows/examples/*.txt"), *root.glob("backend/src/vinmake/*/intent/examples/*")]
    examples = {line.casefold() for file in files for line in file.read_text("utf-8").splitlines()}
    scored = {case["text"].casefold() for case in cases("routing.jsonl") + cases("routing-tuning.jsonl")}
    assert examples
    assert not examples & scored


def test_workflows_with_five_examples_are_reached_by_other_words():
    share, misses = shares(cases(INVENTED.name), SCORER["invented_in"](INVENTED))
    assert share["right"] >= 0.80, misses
    assert share["right, or among the choices"] >= 0.88, misses


def test_they_leave_the_other_workflows_their_messages():
    theirs = [case for case in cases("routing.jsonl") if case["expect"] != "refuse"]
    before, _ = shares(theirs)
    after, misses = shares(theirs, SCORER["invented_in"](INVENTED))
    assert after["right"] >= before["right"] - 0.02, misses
