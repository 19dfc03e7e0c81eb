"""Puts the built web app into the wheel, as `vinmake/web/`."""

import importlib
import importlib.util
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WebAppHook(BuildHookInterface[Any]):
    _workspace: tempfile.TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        frontend = Path(self.root) / "frontend"
        if not _is_built(frontend) or _is_stale(frontend):
            frontend = self._build_a_copy(frontend)
        build_data["force_include"][str(frontend / "out")] = "vinmake/web"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._workspace:
            self._workspace.cleanup()

    def _build_a_copy(self, frontend: Path) -> Path:
        self._workspace = tempfile.TemporaryDirectory(prefix="brain-web-")
        copy = Path(self._workspace.name) / "frontend"
        shutil.copytree(frontend, copy, ignore=shutil.ignore_patterns("node_modules", ".next", "out"))
        variables = _node_environment(Path(self.root)) | {"NEXT_TELEMETRY_DISABLED": "1"}
        # A production setting in the builder's shell would otherwise leave out the tools that build.
        install = ["npm", "ci", "--include=dev", "--no-audit", "--no-fund"]
        for command in (install, ["npm", "run", "build"]):
            subprocess.run(command, cwd=copy, env=variables, stdout=sys.stderr, check=True)
        if not _is_built(copy):
            raise RuntimeError(
                "The web app's build left no out/index.html, and Brain cannot ship without it."
            )
        return copy


def _is_built(frontend: Path) -> bool:
    return (frontend / "out/index.html").is_file()


def _is_stale(frontend: Path) -> bool:
    built_at = (frontend / "out/index.html").stat().st_mtime
    return any(source.stat().st_mtime > built_at for source in (frontend / "src").rglob("*"))


def _node_environment(root: Path) -> dict[str, str]:
    spec = importlib.util.spec_from_file_location(
        "toolchain", root / "backend/src/vinmake/toolchain/__init__.py"
    )
    assert spec is not None
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    variables: dict[str, str] = importlib.import_module("toolchain.programs").environment("node")
    return variables
