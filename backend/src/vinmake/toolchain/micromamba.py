import platform
import shutil
import subprocess
import sys
from pathlib import Path

from .errors import ToolchainError
from .folders import cache_folder

_RELEASE = "https://github.com/mamba-org/micromamba-releases/releases/latest/download"
_BUILDS = {
    ("linux", "x86_64"): "linux-64",
    ("linux", "aarch64"): "linux-aarch64",
    ("darwin", "x86_64"): "osx-64",
    ("darwin", "arm64"): "osx-arm64",
}
_HOW_TO_INSTALL = "install it as mamba.readthedocs.io describes, put it on PATH and try again"


def find_micromamba() -> Path:
    if installed := shutil.which("micromamba"):
        return Path(installed)
    fetched = cache_folder() / "programs/micromamba"
    if not fetched.exists():
        download_micromamba(_RELEASE, fetched)
    return fetched


def download_micromamba(release: str, target: Path) -> None:
    from http.client import HTTPException
    from urllib.request import urlopen

    build = _BUILDS.get((sys.platform, platform.machine()))
    if build is None:
        raise ToolchainError(
            f"Brain needs micromamba and cannot fetch it for this system: {_HOW_TO_INSTALL}."
        )
    print("Fetching micromamba (first use only)", file=sys.stderr)
    partial = target.with_suffix(".partial")
    try:
        with urlopen(f"{release}/micromamba-{build}", timeout=30) as response:
            partial.write_bytes(response.read())
        partial.chmod(0o755)
        # A proxy's sign-in page also arrives as a success, and must not be kept as the program.
        subprocess.run([partial, "--version"], check=True, capture_output=True)
    except (OSError, HTTPException, subprocess.CalledProcessError) as error:
        partial.unlink(missing_ok=True)
        raise ToolchainError(
            f"Brain needs micromamba and could not fetch it ({error}): {_HOW_TO_INSTALL}."
        ) from error
    partial.replace(target)
