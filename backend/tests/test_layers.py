"""`make lint-layers` on a tiny project with the real rules, to show that each rule can fail."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PACKAGE = "backend/src/vinmake"


def lint_layers(project, additions):
    packages = ["", "api", "workflows", "engine", "bom", "knowledge", "cutmake"]
    files = {f"{PACKAGE}/{package}/__init__.py": "" for package in packages}
    files |= {
        "contracts/brain_contracts/__init__.py": "",
        "workflows/first.py": "",
        "workflows/second.py": "",
    }
    for name, text in (files | additions).items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text)
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, project)
    command = ["make", "lint-layers", f"BIN={Path(sys.executable).parent}", "--old-file=.venv/.installed"]
    return subprocess.run(command, cwd=project, capture_output=True, text=True)


def test_a_workflow_may_import_downwards(tmp_path):
    check = lint_layers(tmp_path, {"workflows/first.py": "import vinmake.engine, vinmake.cutmake"})
    assert check.returncode == 0, check.stdout + check.stderr


@pytest.mark.parametrize(
    ("file", "line", "named"),
    [
        ("workflows/first.py", "from vinmake.workflows import second", "first -> vinmake.workflows.second"),
        ("workflows/first.py", "from . import second", "first -> vinmake.workflows.second"),
        ("workflows/first.py", "from workflows import second", "first -> workflows"),
        ("workflows/first.py", "import vinmake.api", "first -> vinmake.api"),
        (f"{PACKAGE}/bom/agent.py", "import vinmake.cutmake", "agent -> vinmake.cutmake"),
        (f"{PACKAGE}/knowledge/search.py", "import vinmake.cutmake", "search -> vinmake.cutmake"),
        ("contracts/brain_contracts/mail.py", "import vinmake.engine", "mail -> vinmake.engine"),
        (f"{PACKAGE}/unplaced.py", "", "vinmake.unplaced"),
    ],
)
def test_a_broken_boundary_is_named(tmp_path, file, line, named):
    check = lint_layers(tmp_path, {file: line})
    assert check.returncode != 0
    assert named in check.stdout
