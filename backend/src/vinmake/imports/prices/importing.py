"""Puts a list into the book inside the caller's transaction, so all or nothing, and takes it out again."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import LiteralString
from uuid import UUID, uuid4

from sqlalchemy import exists, select, update
from sqlalchemy.orm import Session

from brain_contracts.messages import BrainError, NotFoundError, say
from vinmake.cutmake.clients import Client
from vinmake.cutmake.editing.parties import check_domain, read_contact
from vinmake.cutmake.locks import BOOK_LOCK
from vinmake.cutmake.price_book import (
    MaterialRow,
    PriceImport,
    PriceRow,
    Supplier,
    find_supplier,
    supplier_named,
)
from vinmake.db.base import now
from vinmake.db.database import driver_connection, lock
from vinmake.imports.bulk import collector_paused
from vinmake.imports.prices.changes import PriceChange, preview
from vinmake.imports.prices.model import Choices, PriceList
from vinmake.runtime.settings import Company

_LISTED_IMPORTS = 100


def remembered_choices(db: Session, supplier_name: str) -> Choices:
    supplier = find_supplier(db, supplier_name)
    return Choices.model_validate((supplier and supplier.list_choices) or {})


@collector_paused()
def apply(
    db: Session, supplier_name: str, file_name: str, found: PriceList, choices: Choices, by: str
) -> PriceImport | None:
    """None if the book already holds every price. Problem rows are left out."""
    if not found.rows:
        raise BrainError(say("prices.nothing_read", name=file_name))
    lock(db, BOOK_LOCK)
    changes = preview(db, supplier_name, found)
    supplier = supplier_named(db, supplier_name)
    supplier.list_choices = choices.model_dump(mode="json")
    counts = Counter(change.status for change in changes)
    if counts["unchanged"] == len(changes):
        return None
    record = PriceImport(
        supplier=supplier,
        file_name=file_name,
        imported_by=by,
        new=counts["new"],
        changed=counts["changed"],
        unchanged=counts["unchanged"],
        problems=len(found.problems),
    )
    db.add(record)
    db.flush()
    _store(db, record, [change for change in changes if change.status != "unchanged"])
    return record


def undo(db: Session, import_id: UUID, by: str) -> None:
    """Earlier prices hold again, and later ones stay. Materials left with no price are retired."""
    lock(db, BOOK_LOCK)
    record = db.get(PriceImport, import_id)
    if record is None:
        raise NotFoundError(say("prices.no_such_import"))
    if record.undone_at:
        return
    record.undone_at, record.undone_by = now(), by
    db.execute(update(PriceRow).filter_by(import_id=import_id).values(withdrawn=True))
    touched = MaterialRow.id.in_(select(PriceRow.material_id).filter_by(import_id=import_id))
    priced = exists().where(PriceRow.material_id == MaterialRow.id, ~PriceRow.withdrawn)
    retiring = update(MaterialRow).where(touched, ~priced).values(retired_by=by)
    db.execute(retiring, execution_options={"synchronize_session": False})
    db.expire_all()


def recent_imports(db: Session) -> list[PriceImport]:
    return list(
        db.scalars(select(PriceImport).order_by(PriceImport.created_at.desc()).limit(_LISTED_IMPORTS))
    )


def keep_address(db: Session, supplier: Supplier, written: str) -> None:
    """Mail from the same domain then counts as the supplier's, unless others use that domain too."""
    supplier.email = read_contact(written).address
    domain = supplier.email.rpartition("@")[2]
    is_a_clients = db.scalar(select(exists().where(Client.domains.contains([domain]))))
    if domain not in supplier.domains and not is_a_clients:
        with suppress(BrainError):
            check_domain(domain, Company.load(db).mail_domain)
            supplier.domains = [*supplier.domains, domain]


def _store(db: Session, record: PriceImport, changes: list[PriceChange]) -> None:
    added, revived, prices = [], [], []
    at = now()
    for change in changes:
        article, material_id = change.article, change.material_id or uuid4()
        known_as = {"id": material_id, "name": article.name, "kind": article.kind, "code": article.code}
        if change.material_id is None:
            added.append((*known_as.values(), at, record.supplier_id, article.model_dump_json()))
        elif change.status == "new":
            revived.append(known_as | {"article": article, "retired_by": None})
        prices.append(
            (uuid4(), at, material_id, change.offer.model_dump_json(), record.imported_by, record.id)
        )
    _copy(db, "materials (id, name, kind, code, created_at, supplier_id, article)", added)
    _copy(db, "prices (id, created_at, material_id, offer, priced_by, import_id)", prices)
    if revived:
        db.execute(update(MaterialRow), revived)


def _copy(db: Session, table: LiteralString, rows: Sequence[Sequence[object]]) -> None:
    with driver_connection(db).cursor() as cursor, cursor.copy(f"COPY {table} FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)
