"""Importing suppliers' price lists."""

from collections import Counter
from datetime import datetime
from typing import Annotated, get_args
from uuid import UUID

from fastapi import APIRouter
from pydantic import AfterValidator

from brain_contracts.base import Contract, Line, Name
from brain_contracts.messages import Message
from brain_contracts.provenance import FileRef
from vinmake.api.dependencies import Brain, Db, Manager, SeesCosts
from vinmake.cutmake.price_book import PriceImport, supplier_named
from vinmake.imports.prices import Choices, PriceList, RowProblem, importing, read_price_list
from vinmake.imports.prices.changes import PriceChange, Status, preview
from vinmake.imports.prices.model import ListColumn, ListQuestion
from vinmake.runtime.files import visible_file

router = APIRouter()

_SHOWN_OF_EACH = 500
_Tidied = AfterValidator(lambda name: " ".join(name.split()))


class ListToPreview(Contract):
    file: FileRef
    supplier: Annotated[Line, _Tidied] = ""
    choices: Choices | None = None
    """None for those of this supplier's last import."""


class ListToImport(Contract):
    file: FileRef
    supplier: Annotated[Name, _Tidied]
    email: Line = ""
    choices: Choices | None = None


class ListPreview(Contract):
    choices: Choices
    columns: list[ListColumn]
    questions: list[ListQuestion]
    problems: list[RowProblem]
    notices: list[Message]
    new: int
    changed: int
    unchanged: int
    changes: list[PriceChange]
    """The first of each status. Among the changed, the largest changes come first."""


class ImportView(Contract):
    id: UUID
    created_at: datetime
    supplier: str
    file_name: str
    imported_by: str
    new: int
    changed: int
    unchanged: int
    problems: int
    undone_by: str | None


@router.post("/book/price-imports/preview")
def preview_price_list(body: ListToPreview, brain: Brain, me: Manager) -> ListPreview:
    found, choices = _read(body, brain, me)
    with brain.database.transaction() as db:
        changes = preview(db, body.supplier, found)
    changes.sort(key=lambda change: -1 if change.rise is None else -abs(float(change.rise)))
    by_status = ([each for each in changes if each.status == status] for status in get_args(Status))
    counts = Counter(change.status for change in changes)
    return ListPreview(
        choices=choices,
        columns=found.columns,
        questions=found.questions,
        problems=found.problems,
        notices=found.notices,
        new=counts["new"],
        changed=counts["changed"],
        unchanged=counts["unchanged"],
        changes=[change for alike in by_status for change in alike[:_SHOWN_OF_EACH]],
    )


@router.post("/book/price-imports")
def import_price_list(body: ListToImport, brain: Brain, me: Manager) -> ImportView | None:
    """Null if the book already holds every price."""
    found, choices = _read(body, brain, me)
    with brain.database.transaction() as db:
        record = importing.apply(db, body.supplier, body.file.name, found, choices, me.name)
        if body.email.strip():
            importing.keep_address(db, supplier_named(db, body.supplier), body.email)
        return _view(record) if record else None


@router.get("/book/price-imports")
def list_price_imports(db: Db, me: SeesCosts) -> list[ImportView]:
    return [_view(record) for record in importing.recent_imports(db)]


@router.post("/book/price-imports/{import_id}/undo", status_code=204)
def undo_price_import(import_id: UUID, db: Db, me: Manager) -> None:
    importing.undo(db, import_id, me.name)


def _read(body: ListToPreview | ListToImport, brain: Brain, me: Manager) -> tuple[PriceList, Choices]:
    """A long list takes seconds, for which no transaction is held."""
    with brain.database.transaction() as db:
        file = visible_file(db, me.reader, body.file.sha256, body.file.name)
        choices = body.choices or importing.remembered_choices(db, body.supplier)
    return read_price_list(file.name, brain.blobs.get(file.sha256), choices), choices


def _view(record: PriceImport) -> ImportView:
    fields = {name: getattr(record, name) for name in ImportView.model_fields}
    return ImportView.model_validate(fields | {"supplier": record.supplier.name})
