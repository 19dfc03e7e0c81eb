import os
import tempfile
from contextlib import suppress
from pathlib import Path

from cryptography.fernet import Fernet, InvalidToken


class Secrets:
    """Seals values with a key that is kept in a file, so that a copy of the database gives none away."""

    def __init__(self, key_file: Path) -> None:
        self._key_file = key_file

    @property
    def key_file(self) -> Path:
        return self._key_file

    def seal(self, value: str) -> str:
        if not self._key_file.exists():
            self._make_key()
        return Fernet(self._key_file.read_bytes()).encrypt(value.encode()).decode()

    def unseal(self, sealed: str) -> str | None:
        """None where the key file is lost, or is not the one that sealed it."""
        try:
            return Fernet(self._key_file.read_bytes()).decrypt(sealed).decode()
        except (OSError, ValueError, InvalidToken):
            return None

    def _make_key(self) -> None:
        self._key_file.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=self._key_file.parent, buffering=0) as draft:
            draft.write(Fernet.generate_key())
            os.fsync(draft.fileno())
            # A link appears whole, and never replaces the key that another process has just made.
            with suppress(FileExistsError):
                os.link(draft.name, self._key_file)
