"""This very Brain as a clean source folder. The host's lock file can name a folder, but not a wheel."""

import json
import os
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import metadata
from pathlib import Path

import vinmake
from vinmake.hosts.deerflow.installer.checkout import DISTRIBUTION
from vinmake.hosts.deerflow.installer.entries import ENTRY_POINT
from vinmake.hosts.deerflow.installer.package import run, uv

_PACKAGES = ["vinmake", "brain_contracts"]

_PROJECT = """\
[build-system]
requires = ["hatchling>=1.27"]
build-backend = "hatchling.build"

[project]
name = "{name}"
version = "{version}"
requires-python = "{python}"
dependencies = {dependencies}

[project.scripts]
brain = "vinmake.cli:main"

[project.entry-points."deerflow.extensions"]
brain = "{entry_point}"

[tool.hatch.build]
packages = {packages}
# The host's .gitignore would leave out parts of Brain.
ignore-vcs = true
"""


@contextmanager
def staged() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="brain-package-") as folder:
        wheel, source = _wheel(Path(folder)), Path(folder, "source")
        for package in _PACKAGES:
            skipped = shutil.ignore_patterns("__pycache__")
            shutil.copytree(str(wheel.locate_file(package)), source / package, ignore=skipped)
        project = _PROJECT.format(
            name=DISTRIBUTION,
            version=wheel.version,
            python=wheel.metadata["Requires-Python"],
            dependencies=json.dumps(
                [each for each in wheel.requires or [] if "extra ==" not in each], indent=2
            ),
            entry_point=ENTRY_POINT,
            packages=json.dumps(_PACKAGES),
        )
        (source / "pyproject.toml").write_text(project)
        yield source


def _wheel(workspace: Path) -> metadata.Distribution:
    """Only a wheel has the workflows, the skills and the web app inside the package."""
    package = Path(vinmake.__file__).parent
    if (package / "web").is_dir():
        return metadata.distribution(DISTRIBUTION)
    run([uv(), "build", "--wheel", "--out-dir", str(workspace)], package.parents[2], os.environ)
    with zipfile.ZipFile(next(workspace.glob("*.whl"))) as wheel:
        wheel.extractall(workspace / "unpacked")
    return metadata.Distribution.at(next(workspace.glob("unpacked/*.dist-info")))
