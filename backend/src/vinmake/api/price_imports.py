"""Importing suppliers' price lists."""

from typing import Annotated
from uuid import UUID

from fastapi import APIRouter
from pydantic import AfterValidator

from brain_contracts.base import Contract, Line, Name
from brain_contracts.provenance import FileRef
from vinmake.api.dependencies import Brain, Db, Manager, SeesCosts
from vinmake.imports.prices import Choices, importing
from vinmake.imports.prices.files import (
    ImportView,
    ListFile,
    ListPreview,
    import_file,
    import_view,
    preview_file,
)
from vinmake.runtime.files import visible_file

router = APIRouter()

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


@router.post("/book/price-imports/preview")
def preview_price_list(body: ListToPreview, brain: Brain, me: Manager) -> ListPreview:
    return preview_file(brain.database, _file(body, brain, me))


@router.post("/book/price-imports")
def import_price_list(body: ListToImport, brain: Brain, me: Manager) -> ImportView | None:
    """Null if the book already holds every price."""
    return import_file(brain.database, _file(body, brain, me), body.email, me.name)


@router.get("/book/price-imports")
def list_price_imports(db: Db, me: SeesCosts) -> list[ImportView]:
    return [import_view(record) for record in importing.recent_imports(db)]


@router.post("/book/price-imports/{import_id}/undo", status_code=204)
def undo_price_import(import_id: UUID, db: Db, me: Manager) -> None:
    importing.undo(db, import_id, me.name)


def _file(body: ListToPreview | ListToImport, brain: Brain, me: Manager) -> ListFile:
    with brain.database.transaction() as db:
        file = visible_file(db, me.reader, body.file.sha256, body.file.name)
        choices = body.choices or importing.remembered_choices(db, body.supplier)
    return ListFile(file.name, brain.blobs.get(file.sha256), body.supplier, choices)
