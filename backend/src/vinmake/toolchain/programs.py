"""Native programs from conda-forge, each group fetched into a prefix of its own on first need."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Literal

from .errors import ToolchainError
from .folders import cache_folder, make_folder
from .locks import locked
from .micromamba import find_micromamba

Group = Literal["postgres", "pdf", "poppler", "ocr", "node"]

_PACKAGES: dict[Group, str] = {
    "postgres": "postgresql=18 pgvector",
    "pdf": "pango font-ttf-noto",
    "poppler": "poppler",
    "ocr": "tesseract=5",
    "node": "nodejs=24",
}
# Written last, so that an interrupted install is never taken for a whole one.
_RECEIPT = "brain-receipt.txt"
_SYSTEM_CERTIFICATES = Path("/etc/ssl/certs/ca-certificates.crt")
_LIBRARY_PATH = "DYLD_FALLBACK_LIBRARY_PATH" if sys.platform == "darwin" else "LD_LIBRARY_PATH"


def ensure(group: Group) -> Path:
    """The group's prefix, installed if need be."""
    prefix = cache_folder() / "programs" / group
    if not _is_installed(group, prefix):
        make_folder(prefix.parent)
        with locked(prefix.parent / "install.lock") as lock:
            if not _is_installed(group, prefix):
                _install(group, prefix, lock)
    return prefix


def environment(*groups: Group) -> dict[str, str]:
    """The environment of a child process that uses these groups."""
    variables = dict(os.environ)
    for group in groups:
        prefix = ensure(group)
        _put_first(variables, "PATH", prefix / "bin")
        # The other groups are programs, which know where their libraries are; Python loads pango by name.
        if group == "pdf":
            _put_first(variables, _LIBRARY_PATH, prefix / "lib")
            variables["FONTCONFIG_PATH"] = str(prefix / "etc/fonts")
            variables["FONTCONFIG_FILE"] = str(prefix / "etc/fonts/fonts.conf")
        if group == "ocr":
            variables["TESSDATA_PREFIX"] = str(prefix / "share/tessdata")
            # Tesseract's own threads make it slower. Brain runs one for each core instead.
            variables["OMP_THREAD_LIMIT"] = "1"
        # Unlike pip, Node ignores the system's certificates, which is where a company proxy puts its own.
        if group == "node" and _SYSTEM_CERTIFICATES.exists():
            variables.setdefault("NODE_EXTRA_CA_CERTS", str(_SYSTEM_CERTIFICATES))
    return variables


def runs(group: Group, program: str) -> bool:
    """Whether one of the group's programs starts."""
    command = [str(ensure(group) / "bin" / program), "--help"]
    try:
        return (
            subprocess.run(command, env=environment(group), capture_output=True, timeout=60).returncode == 0
        )
    except (OSError, subprocess.TimeoutExpired):
        return False


def _put_first(variables: dict[str, str], name: str, folder: Path) -> None:
    others = variables.get(name)
    variables[name] = f"{folder}{os.pathsep}{others}" if others else str(folder)


def _receipt(group: Group, prefix: Path) -> bytes:
    # Installed files hold their own path, so a cache that was moved needs installing again.
    return os.fsencode(f"{_PACKAGES[group]}\n{prefix.resolve()}\n")


def _is_installed(group: Group, prefix: Path) -> bool:
    try:
        return (prefix / _RECEIPT).read_bytes() == _receipt(group, prefix)
    except OSError:
        return False


def _install(group: Group, prefix: Path, lock: int) -> None:
    command = [str(find_micromamba()), "create", "--yes", "--prefix", str(prefix)]
    command += ["--root-prefix", str(cache_folder() / "micromamba")]
    command += ["--override-channels", "--channel", "conda-forge", *_PACKAGES[group].split()]
    log = prefix.with_suffix(".log")
    shutil.rmtree(prefix, ignore_errors=True)
    print(f"Fetching {_PACKAGES[group]} (first use only) ", end="", file=sys.stderr, flush=True)
    try:
        status = _run_with_dots(command, log, lock)
    except OSError as error:
        raise ToolchainError(f"Brain could not install its {group} programs: {error}.") from error
    finally:
        print(file=sys.stderr)
    if status != 0:
        raise ToolchainError(
            f"Brain could not fetch its {group} programs from conda-forge; "
            f"check the connection and free disk space, and see {log}."
        )
    (prefix / _RECEIPT).write_bytes(_receipt(group, prefix))


def _run_with_dots(command: list[str], log: Path, lock: int) -> int:
    # micromamba inherits the lock: if Brain is killed, the next install waits for this one to end.
    with log.open("wb") as output:
        installer = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, pass_fds=[lock], umask=0o022
        )
    while True:
        try:
            return installer.wait(timeout=1)
        except subprocess.TimeoutExpired:
            print(".", end="", file=sys.stderr, flush=True)
