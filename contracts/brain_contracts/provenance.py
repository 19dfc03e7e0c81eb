from typing import Literal

from brain_contracts.base import Contract, Line, Sha256

FileKind = Literal["pdf", "xlsx", "xls", "image", "eml", "other"]
"""What a file's bytes are, whatever its name says."""


class FileRef(Contract):
    """A stored file. The hash finds the bytes; the name is only what a person calls them."""

    sha256: Sha256
    name: Line
    kind: FileKind
    size: int

    @property
    def provenance_id(self) -> str:
        return f"{self.kind}:sha256-{self.sha256}"


class Provenance(Contract):
    """The place in a document that a fact was read from."""

    id: str
    """The file's `provenance_id`, with `#page3` appended for a page of a PDF."""
    page: int | None = None
    """Counts from 1."""
    box: tuple[float, float, float, float] | None = None
    """Left, top, right and bottom, as fractions of the page as it is displayed."""
    sheet: str | None = None
    cells: str | None = None
    """A range such as `A12:H12`."""
