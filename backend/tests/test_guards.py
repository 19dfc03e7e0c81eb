"""Keeps the list that `make guards` works from in step with the code, the tests and the manual."""

from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


FAILURES = yaml.safe_load(text_of("evals/guards.yaml"))
each_failure = pytest.mark.parametrize("failure", FAILURES, ids=lambda failure: failure["number"])


def file_and_function(guard):
    return guard["test"].partition("[")[0].split("::")


def test_each_of_the_twenty_failures_has_a_guard():
    assert [failure["number"] for failure in FAILURES if failure["guards"]] == list(range(1, 21))


@each_failure
def test_a_guard_is_in_its_file_once_and_the_file_compiles_without_it(failure):
    for guard in failure["guards"]:
        source = text_of(guard["file"])
        assert source.count(guard["guard"]) == 1, f"Update evals/guards.yaml for {guard['file']}"
        compile(source.replace(guard["guard"], guard["without"]), guard["file"], "exec")


@each_failure
def test_a_guards_test_exists(failure):
    for file, function in map(file_and_function, failure["guards"]):
        assert f"\ndef {function}(" in text_of(file)


@each_failure
def test_the_manual_has_a_row_for_each_guard_with_its_file_and_test(failure):
    lines = text_of("docs/failures.md").splitlines()
    rows = [line for line in lines if line.startswith(f"| {failure['number']} |")]
    assert len(rows) == len(failure["guards"])
    assert failure["failure"] in rows[0]
    for row, guard in zip(rows, failure["guards"], strict=True):
        file, function = file_and_function(guard)
        assert f"(../{guard['file']})" in row
        assert f"[`{function}`](../{file})" in row
