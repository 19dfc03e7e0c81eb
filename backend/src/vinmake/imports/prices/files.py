"""From a list's file to its preview, or into the book."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import TypeVar, get_args
from uuid import UUID

from brain_contracts.base import Contract
from brain_contracts.messages import Message
from vinmake.cutmake.price_book import PriceImport, supplier_named
from vinmake.db.database import DATABASE_FAULTS, Database, unavailable
from vinmake.documents.pool import run_apart
from vinmake.imports.bulk import collector_paused
from vinmake.imports.prices import importing
from vinmake.imports.prices.changes import PriceChange, Status, preview
from vinmake.imports.prices.model import Choices, ListColumn, ListQuestion, RowProblem
from vinmake.imports.prices.reader import read_price_list

Result = TypeVar("Result")

_SHOWN_OF_EACH = 500
# About 2,000 rows. A shorter list is done before another process would have started.
_LONG_LIST_BYTES = 80_000
_SECONDS = 300


@dataclass(frozen=True)
class ListFile:
    name: str
    content: bytes
    supplier: str
    choices: Choices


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


def preview_file(database: Database, file: ListFile) -> ListPreview:
    return _without_holding_up_others(_preview, database, file)


def import_file(database: Database, file: ListFile, email: str, by: str) -> ImportView | None:
    """None if the book already holds every price."""
    return _without_holding_up_others(partial(_import, email=email, by=by), database, file)


def import_view(record: PriceImport) -> ImportView:
    fields = {name: getattr(record, name) for name in ImportView.model_fields}
    return ImportView.model_validate(fields | {"supplier": record.supplier.name})


def _without_holding_up_others(
    work: Callable[[Database, ListFile], Result], database: Database, file: ListFile
) -> Result:
    """A long list is seconds of Python, for which every other request would share the interpreter with it."""
    if len(file.content) < _LONG_LIST_BYTES:
        return work(database, file)
    return run_apart(_with_own_connection, work, database.conninfo, file, name=file.name, seconds=_SECONDS)


def _with_own_connection(work: Callable[[Database, ListFile], Result], url: str, file: ListFile) -> Result:
    try:
        with collector_paused(), closing(Database(url)) as database:
            return work(database, file)
    except DATABASE_FAULTS as error:
        raise unavailable(error) from error


def _preview(database: Database, file: ListFile) -> ListPreview:
    found = read_price_list(file.name, file.content, file.choices)
    with database.transaction() as db:
        changes = preview(db, file.supplier, found)
    changes.sort(key=lambda change: -1 if change.rise is None else -abs(float(change.rise)))
    by_status = ([each for each in changes if each.status == status] for status in get_args(Status))
    counts = Counter(change.status for change in changes)
    return ListPreview(
        choices=file.choices,
        columns=found.columns,
        questions=found.questions,
        problems=found.problems,
        notices=found.notices,
        new=counts["new"],
        changed=counts["changed"],
        unchanged=counts["unchanged"],
        changes=[change for alike in by_status for change in alike[:_SHOWN_OF_EACH]],
    )


def _import(database: Database, file: ListFile, email: str, by: str) -> ImportView | None:
    found = read_price_list(file.name, file.content, file.choices)
    with database.transaction() as db:
        record = importing.apply(db, file.supplier, file.name, found, file.choices, by)
        if email.strip():
            importing.keep_address(db, supplier_named(db, file.supplier), email)
        return import_view(record) if record else None
