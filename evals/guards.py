"""Takes out each guard in guards.yaml in turn, in a copy of the working tree, and expects its test to fail.

Usage: python evals/guards.py [FAILURE_NUMBER ...]
"""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.util import cache_from_source
from pathlib import Path
from xml.etree import ElementTree

import yaml

ROOT = Path(__file__).resolve().parents[1]
NOT_COPIED = shutil.ignore_patterns(".*", "__pycache__", "node_modules")
# How pytest reports a failed `assert` or `pytest.raises`. Any other exception may be the removal's own bug.
FAILED_CHECKS = ("assert ", "AssertionError", "Failed: ")


def run_tests(tree, *tests):
    """The path puts the copy before the installed checkout, also in the processes that a test starts."""
    path = os.pathsep.join(str(tree / folder) for folder in ("backend/src", "contracts"))
    command = [sys.executable, "-m", "pytest", "-qx", "--tb=short", "--junitxml=report.xml", *tests]
    environment = os.environ | {"PYTHONPATH": path}
    return subprocess.run(command, cwd=tree, env=environment, capture_output=True, text=True, check=False)


def rewrite(file, text):
    file.write_text(text, encoding="utf-8")
    # Python would trust bytecode that was compiled in the same second from as many bytes.
    Path(cache_from_source(file)).unlink(missing_ok=True)


def try_without(tree, guard):
    """The verdict, and pytest's reason."""
    file = tree / guard["file"]
    source = file.read_text(encoding="utf-8")
    if source.count(guard["guard"]) != 1:
        return "BROKEN", "the guard's text must occur exactly once"
    rewrite(file, source.replace(guard["guard"], guard["without"]))
    run = run_tests(tree, guard["test"])
    rewrite(file, source)
    if run.returncode == 0:
        return "MISSED", "the test still passes"
    failure = ElementTree.parse(tree / "report.xml").find(".//failure") if run.returncode == 1 else None
    reason = "" if failure is None else failure.get("message")
    if not reason.startswith(FAILED_CHECKS):
        print(run.stdout, run.stderr, file=sys.stderr)
        return "BROKEN", "the test ended in an error, not in a failed check"
    return "caught", reason.splitlines()[0].removeprefix("AssertionError: ")[:120]


def main(numbers):
    listed = yaml.safe_load((ROOT / "evals/guards.yaml").read_text(encoding="utf-8"))
    failures = {str(failure["number"]): failure["guards"] for failure in listed}
    if not set(numbers) <= failures.keys():
        sys.exit(f"The failures are numbered from 1 to {len(failures)}.")
    chosen = [(number, guard) for number in numbers or failures for guard in failures[number]]
    with tempfile.TemporaryDirectory(prefix="brain-guards-") as folder:
        tree = Path(shutil.copytree(ROOT, Path(folder) / "tree", ignore=NOT_COPIED))
        print("Running the tests with every guard in place.", flush=True)
        run = run_tests(tree, *dict.fromkeys(guard["test"] for _, guard in chosen))
        if run.returncode:
            sys.exit(f"{run.stdout}{run.stderr}\nThe tests must pass before any guard is removed.")
        caught = 0
        for number, guard in chosen:
            verdict, reason = try_without(tree, guard)
            caught += verdict == "caught"
            name = guard["file"].removeprefix("backend/src/vinmake/")
            print(f"{number:>2} {verdict} {name}: {reason}", flush=True)
    print(f"{caught} of {len(chosen)} removals were caught.")
    return 0 if caught == len(chosen) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
