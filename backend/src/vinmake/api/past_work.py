"""Importing clients and past quotations. A preview stores nothing, and the import reads the file again."""

from fastapi import APIRouter

from brain_contracts.access import Person
from brain_contracts.base import Contract
from brain_contracts.provenance import FileRef
from vinmake.api.dependencies import Brain, Db, Manager
from vinmake.api.files import content_of
from vinmake.imports.past_work import clients, quotations
from vinmake.imports.past_work.preview import SheetChoices, SheetImported, SheetPreview
from vinmake.imports.tables import Table, read_tables

router = APIRouter()


class SheetRequest(Contract):
    file: FileRef
    choices: SheetChoices = SheetChoices()
    leave_out_problems: bool = False


@router.post("/book/clients/preview")
def preview_clients(
    body: SheetRequest, brain: Brain, db: Db, me: Manager
) -> SheetPreview[clients.ClientEntry]:
    return clients.preview_clients(db, _tables(brain, me, body.file), body.choices)


@router.post("/book/clients/import")
def import_clients(body: SheetRequest, brain: Brain, db: Db, me: Manager) -> SheetImported:
    tables = _tables(brain, me, body.file)
    return clients.import_clients(db, tables, body.choices, body.leave_out_problems, me.name)


@router.post("/book/past-quotations/preview")
def preview_past_quotations(
    body: SheetRequest, brain: Brain, db: Db, me: Manager
) -> SheetPreview[quotations.QuotationEntry]:
    return quotations.preview_quotations(db, _tables(brain, me, body.file), body.choices)


@router.post("/book/past-quotations/import")
def import_past_quotations(body: SheetRequest, brain: Brain, db: Db, me: Manager) -> SheetImported:
    tables = _tables(brain, me, body.file)
    return quotations.import_quotations(db, tables, body.choices, body.leave_out_problems, me)


def _tables(brain: Brain, me: Person, file: FileRef) -> list[Table]:
    return read_tables(file.name, content_of(brain, me, file.sha256, file.name))
