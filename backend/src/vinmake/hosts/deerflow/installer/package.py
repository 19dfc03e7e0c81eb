"""Brain in the host's locked environment, from which every start removes whatever the lock does not name.

It leaves what the host's own installer would. That one cannot upgrade, and drops comments under `plugins`.
"""

import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from brain_contracts.messages import BrainError, say
from vinmake.hosts.deerflow.installer import files
from vinmake.hosts.deerflow.installer.checkout import DISTRIBUTION, Checkout

_LINES_OF_A_CAUSE = 12
# These would aim uv at another project or environment, or keep it from writing the lock.
_OVERRIDES = ("VIRTUAL_ENV", "UV_PROJECT", "UV_PROJECT_ENVIRONMENT", "UV_PYTHON", "UV_FROZEN", "UV_LOCKED")
# The host's lock keeps libraries that are older than those in Brain's own.
_TRIAL = """\
import deerflow.extensions, vinmake.hosts.deerflow.takeover, vinmake.api.routers, vinmake.bootstrap
vinmake.bootstrap.load_registry()
"""


def add(host: Checkout, source: Path) -> None:
    if host.source.exists():
        shutil.rmtree(host.source)
    shutil.copytree(source, host.source)
    relative = str(host.source.relative_to(host.backend))
    _in_host(host, uv(), "add", "--group", "extensions", "--no-workspace", "--no-sync", relative)
    _sync(host)
    _in_host(host, uv(), "run", "--no-sync", "python", "-c", _TRIAL)


def drop(host: Checkout, originals: Mapping[Path, str | None]) -> None:
    """The original lock also takes back the upgrades of the host's libraries that Brain needed."""
    if all(path in originals for path in host.dependency_files):
        for path in host.dependency_files:
            files.put(path, originals[path])
    elif DISTRIBUTION in host.project()["dependency-groups"]["extensions"]:
        _in_host(host, uv(), "remove", "--group", "extensions", "--no-sync", DISTRIBUTION)
    _sync(host)
    if host.source.exists():
        shutil.rmtree(host.source)
    with suppress(OSError):
        host.source.parent.rmdir()
        host.source.parent.parent.rmdir()


@contextmanager
def restored_on_failure(host: Checkout) -> Iterator[None]:
    try:
        with files.restored_on_failure(*host.dependency_files, host.source):
            yield
    except BaseException:
        # The first fault is the one to report, and the host's next start syncs again anyway.
        with suppress(BrainError):
            _sync(host)
        raise


def uv() -> str:
    if found := shutil.which("uv") or shutil.which("uv", path=Path(sys.executable).parent):
        return found
    raise BrainError(say("deerflow.no_uv"))


def run(command: list[str], folder: Path, variables: Mapping[str, str]) -> str:
    kept = {name: value for name, value in variables.items() if name not in _OVERRIDES}
    done = subprocess.run(command, cwd=folder, env=kept, capture_output=True, text=True, errors="replace")
    if done.returncode:
        cause = "\n".join(done.stderr.splitlines()[-_LINES_OF_A_CAUSE:])
        name = shlex.join([Path(command[0]).name, command[1]])
        raise BrainError(say("deerflow.command_failed", command=name, folder=folder, cause=cause))
    return done.stdout


def _sync(host: Checkout) -> None:
    """As the host's start script does. Brain's files may have changed while its version has not."""
    detector = host.root / "scripts/detect_uv_extras.py"
    extras = run([sys.executable, str(detector)], host.root, host.variables) if detector.is_file() else ""
    options = ["--locked", "--all-packages", "--reinstall-package", DISTRIBUTION, *extras.split()]
    _in_host(host, uv(), "sync", *options)


def _in_host(host: Checkout, *command: str) -> None:
    run(list(command), host.backend, host.variables)
