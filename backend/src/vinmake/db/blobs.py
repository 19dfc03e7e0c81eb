import hashlib
import os
from pathlib import Path
from typing import Protocol
from uuid import uuid4

from brain_contracts.messages import NotFoundError, UnavailableError, say


class Blobs(Protocol):
    """Bytes kept under their sha256, so a name never changes its meaning."""

    def put(self, content: bytes) -> str: ...

    def get(self, sha256: str) -> bytes: ...


class FolderBlobs:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._folder = folder

    def put(self, content: bytes) -> str:
        sha256 = hashlib.sha256(content).hexdigest()
        path = self._path(sha256)
        # Putting a file again mends a damaged copy.
        if not path.exists() or path.read_bytes() != content:
            try:
                _write_whole(path, content)
            except OSError as error:
                raise UnavailableError(say("files.cannot_store", cause=error.strerror)) from error
        return sha256

    def get(self, sha256: str) -> bytes:
        try:
            return self._path(sha256).read_bytes()
        except FileNotFoundError:
            raise NotFoundError(say("files.lost")) from None

    def _path(self, sha256: str) -> Path:
        return self._folder / sha256[:2] / sha256


def _write_whole(path: Path, content: bytes) -> None:
    """Renamed into place once it is on disk, so that a crash leaves no half file under a good name."""
    path.parent.mkdir(exist_ok=True)
    partial = path.with_suffix(f".{uuid4().hex}")
    try:
        with partial.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
