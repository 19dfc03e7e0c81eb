"""What an installation changed in the host, so that removing Brain can put it back."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

from pydantic import PrivateAttr, ValidationError

from brain_contracts.base import Contract
from brain_contracts.messages import BrainError, say
from vinmake.hosts.deerflow.installer.checkout import Checkout
from vinmake.hosts.deerflow.installer.files import put, text_of


class Original(Contract):
    text: str | None
    """None where there was no such file."""
    replaced_by: str = ""
    """The hash of what Brain left there."""


class Receipt(Contract):
    switches: dict[str, Any] = {}
    """What `enabled` was in each section that Brain switched off. None where it was not given."""
    files: dict[Path, Original] = {}
    _is_first: bool = PrivateAttr(False)

    @classmethod
    def load(cls, host: Checkout) -> Self:
        text = text_of(host.receipt)
        try:
            receipt = cls.model_validate_json(text or "{}")
        except ValidationError as error:
            cause = error.errors()[0]["msg"]
            raise BrainError(say("config.unusable", file=host.receipt, cause=cause)) from None
        receipt._is_first = text is None and not host.source.exists()
        return receipt

    def save(self, host: Checkout) -> None:
        # It holds a copy of the host's configuration, which may hold keys.
        put(host.receipt, self.model_dump_json(), private=True)

    def originals(self) -> dict[Path, str | None]:
        """Of the files that nobody has changed since, and that can therefore be put back whole."""
        return {path: kept.text for path, kept in self.files.items() if kept.replaced_by == _hash(path)}

    def keep_originals(self, paths: Iterable[Path]) -> None:
        """Call it just before changing them."""
        for path in paths:
            if self._is_first:
                self.files[path] = Original(text=text_of(path))
            elif path not in self.originals():
                self.files.pop(path, None)

    def note_results(self) -> None:
        for path, kept in self.files.items():
            kept.replaced_by = _hash(path)


def _hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.exists() else "absent"
