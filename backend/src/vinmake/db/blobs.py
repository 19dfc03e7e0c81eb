import hashlib
import os
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Protocol

from brain_contracts.messages import NotFoundError, say


class Blobs(Protocol):
    """Bytes kept under their sha256, so nothing is ever overwritten."""

    def put(self, content: bytes) -> str: ...

    def get(self, sha256: str) -> bytes: ...


class FolderBlobs:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._folder = folder

    def put(self, content: bytes) -> str:
        sha256 = hashlib.sha256(content).hexdigest()
        path = self._path(sha256)
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            # Renamed into place once it is on disk, so that a crash leaves no half file under a good name.
            with NamedTemporaryFile(dir=path.parent, delete=False) as partial:
                partial.write(content)
                partial.flush()
                os.fsync(partial.fileno())
            Path(partial.name).replace(path)
        return sha256

    def get(self, sha256: str) -> bytes:
        try:
            return self._path(sha256).read_bytes()
        except FileNotFoundError:
            raise NotFoundError(say("files.lost")) from None

    def _path(self, sha256: str) -> Path:
        return self._folder / sha256[:2] / sha256
