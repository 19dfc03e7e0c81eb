import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def text_of(path: Path) -> str | None:
    return path.read_bytes().decode(errors="surrogateescape") if path.exists() else None


def put(path: Path, text: str | None, private: bool = False) -> None:
    """In one step, since a running host reloads its files as they change. None deletes the file."""
    if text is None:
        path.unlink(missing_ok=True)
    elif text != text_of(path):
        draft = path.with_name(f".{path.name}.brain")
        draft.touch(0o600 if private else 0o666)
        if path.exists():
            shutil.copymode(path, draft)
        draft.write_bytes(text.encode(errors="surrogateescape"))
        draft.replace(path)


@contextmanager
def restored_on_failure(*paths: Path) -> Iterator[None]:
    """Puts these files and folders back as they were, after Ctrl-C too."""
    with tempfile.TemporaryDirectory(prefix="brain-undo-") as folder:
        copies = {path: Path(folder, str(number)) for number, path in enumerate(paths)}
        for path, copy in copies.items():
            _copy(path, copy)
        try:
            yield
        except BaseException:
            for path, copy in copies.items():
                _copy(copy, path)
            raise


def _copy(source: Path, target: Path) -> None:
    if target.is_dir():
        shutil.rmtree(target)
    if source.is_dir():
        shutil.copytree(source, target)
    elif source.exists():
        shutil.copy2(source, target)
    elif target.exists():
        target.unlink()
