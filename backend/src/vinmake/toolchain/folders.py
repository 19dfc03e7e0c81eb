import os
import sys
from pathlib import Path

from .errors import ToolchainError


def home_folder() -> Path:
    """Where the database and stored files live."""
    if chosen := os.environ.get("BRAIN_HOME"):
        return Path(chosen).expanduser().resolve()
    if is_root():
        return Path("/var/lib/brain")
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/brain"
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "brain"


def cache_folder() -> Path:
    """Where things that can be fetched again live."""
    if chosen := os.environ.get("BRAIN_CACHE"):
        return Path(chosen).expanduser().resolve()
    if is_root():
        return Path("/var/cache/brain")
    if sys.platform == "darwin":
        return Path.home() / "Library/Caches/brain"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "brain"


def is_root() -> bool:
    return os.geteuid() == 0


def make_folder(folder: Path) -> None:
    """Create what is missing of a path, so that Postgres's account can pass through whatever the umask."""
    for step in [*reversed(folder.parents), folder]:
        try:
            if not step.is_dir():
                step.mkdir(exist_ok=True)
                step.chmod(step.stat().st_mode | 0o011)
        except FileExistsError as error:
            raise ToolchainError(f"Brain needs a folder at {step}, but a file is there.") from error
        except OSError as error:
            raise ToolchainError(f"Brain cannot make a folder in {step.parent}: {error.strerror}.") from error
