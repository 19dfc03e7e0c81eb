"""The real build settings and hook, on a project whose web app is one page."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def project(tmp_path):
    for name in ("pyproject.toml", "hatch_build.py", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, tmp_path)
    for name in ("backend/src/vinmake/toolchain", "contracts"):
        shutil.copytree(ROOT / name, tmp_path / name)
    (tmp_path / "workflows").mkdir()
    (tmp_path / "workflows/first.py").touch()
    (tmp_path / "frontend").mkdir()
    return tmp_path


def set_build_script(project, script):
    (project / "frontend/package.json").write_text(json.dumps({"scripts": {"build": script}}))
    (project / "frontend/package-lock.json").write_text(json.dumps({"lockfileVersion": 3, "packages": {}}))


def build(project, kind="wheel"):
    command = [sys.executable, "-c", f"import hatchling.build as backend; backend.build_{kind}('dist')"]
    variables = os.environ | {"npm_config_offline": "true", "npm_config_update_notifier": "false"}
    return subprocess.run(command, cwd=project, env=variables, capture_output=True, text=True)


def built(project, kind="wheel"):
    finished = build(project, kind)
    assert finished.returncode == 0, finished.stderr
    with zipfile.ZipFile(next(project.glob("dist/*.whl"))) as wheel:
        return {name: wheel.read(name) for name in wheel.namelist()}


def test_an_app_that_is_already_built_is_shipped_with_the_workflows(project):
    (project / "frontend/out").mkdir()
    (project / "frontend/out/index.html").write_text("Inbox")
    files = built(project)
    assert files["vinmake/web/index.html"] == b"Inbox"
    assert {"vinmake/workflows/first.py", "brain_contracts/units.py"} <= files.keys()


def test_one_that_is_older_than_its_source_is_built_again(project):
    for name in ("out/index.html", "src/page.tsx"):
        (project / "frontend" / name).parent.mkdir()
        (project / "frontend" / name).write_text("old")
    os.utime(project / "frontend/out/index.html", (0, 0))
    set_build_script(project, "mkdir out && echo new > out/index.html")
    assert built(project)["vinmake/web/index.html"] == b"new\n"


def test_otherwise_it_is_built_in_a_copy_with_the_toolchains_node(project):
    set_build_script(project, "mkdir out && node --version > out/index.html")
    assert built(project)["vinmake/web/index.html"].startswith(b"v24.")
    assert not (project / "frontend/out").exists()


@pytest.mark.parametrize(("script", "cause"), [("exit 1", "'run', 'build'"), ("true", "no out/index.html")])
def test_no_wheel_is_made_without_the_app(project, script, cause):
    set_build_script(project, script)
    assert cause in build(project).stderr
    assert not list(project.glob("dist/*.whl"))


def test_an_editable_install_needs_no_app(project):
    assert not [name for name in built(project, "editable") if name.startswith("vinmake/web")]


def test_the_toolchain_needs_only_the_standard_library():
    command = [sys.executable, "-S", "-c", "import toolchain.__main__, toolchain.postgres"]
    imported = subprocess.run(command, cwd=ROOT / "backend/src/vinmake", capture_output=True, text=True)
    assert imported.returncode == 0, imported.stderr
