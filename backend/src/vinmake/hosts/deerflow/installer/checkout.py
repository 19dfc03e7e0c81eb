"""Where a deer-flow checkout keeps things, as its own start script sees them."""

import os
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from dotenv import dotenv_values

from brain_contracts.messages import BrainError, say
from vinmake.hosts.deerflow.gateway import SKILLS_PROVIDER

DISTRIBUTION = "vinmake-brain"


@dataclass(frozen=True)
class Checkout:
    root: Path
    variables: Mapping[str, str]

    @classmethod
    def at(cls, folder: Path) -> Self:
        root = folder.expanduser().resolve()
        if not root.is_dir():
            raise BrainError(say("deerflow.no_folder", folder=root))
        own = {
            name: value
            for name, value in dotenv_values(root / ".env").items()
            if value and name.startswith(("DEER_FLOW_", "UV_"))
        }
        host = cls(root, {**os.environ, **own})
        project = host.project()
        if project.get("project", {}).get("name") != "deer-flow":
            raise BrainError(say("deerflow.not_a_checkout", folder=root))
        if "extensions" not in project.get("dependency-groups", {}):
            raise BrainError(say("deerflow.too_old", folder=root))
        if not host.config.is_file():
            raise BrainError(say("deerflow.no_config", file=host.config))
        return host

    def project(self) -> dict[str, Any]:
        path = self.backend / "pyproject.toml"
        try:
            return tomllib.loads(path.read_text("utf-8")) if path.is_file() else {}
        except ValueError as error:
            raise BrainError(say("config.unusable", file=path, cause=error)) from None

    @property
    def backend(self) -> Path:
        return self.root / "backend"

    @property
    def config(self) -> Path:
        return self._file("DEER_FLOW_CONFIG_PATH", "config.yaml")

    @property
    def extensions_config(self) -> Path:
        return self._file("DEER_FLOW_EXTENSIONS_CONFIG_PATH", "extensions_config.json", "mcp_config.json")

    @property
    def dependency_files(self) -> list[Path]:
        return [self.backend / "pyproject.toml", self.backend / "uv.lock"]

    @property
    def source(self) -> Path:
        """Where the host's own installer would put it, so that its Docker build finds it."""
        return self.backend / "extensions/sources" / DISTRIBUTION

    @property
    def skills(self) -> list[Path]:
        """The likeliest first. The host's home depends on how it is started."""
        homes = [self.variables.get("DEER_FLOW_HOME"), "backend/.deer-flow", ".deer-flow"]
        return [self.root / home / "integrations/skills" / SKILLS_PROVIDER for home in homes if home]

    @property
    def receipt(self) -> Path:
        return self.root / ".deer-flow/brain-install.json"

    @property
    def lock(self) -> Path:
        """The host's own installer takes it too."""
        return self.root / ".deer-flow/extension-manager.lock"

    def _file(self, variable: str, *names: str) -> Path:
        if named := self.variables.get(variable):
            return (self.root / named).resolve()
        places = [folder / name for folder in (self.root, self.backend) for name in names]
        return next(filter(Path.is_file, places), places[0]).resolve()
