"""The price book's materials, suppliers and clients."""

from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query

from brain_contracts.base import Contract, Line
from brain_contracts.garments import MaterialKind
from vinmake.api.book_tables import serve_table
from vinmake.api.dependencies import Db, Manager, SeesCosts
from vinmake.cutmake.editing import materials
from vinmake.cutmake.editing.parties import Clients, Suppliers
from vinmake.cutmake.editing.table import Change
from vinmake.cutmake.price_book import Article

router = APIRouter()

serve_table(router, "suppliers", Suppliers())
serve_table(router, "clients", Clients())


class Retirement(Contract):
    retired: bool


@router.get("/book/materials")
def find_book_materials(
    db: Db,
    me: SeesCosts,
    q: Line = "",
    kind: MaterialKind | None = None,
    show: materials.Shown = "in_use",
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> materials.MaterialPage:
    return materials.find_materials(db, q, kind, show, offset)


@router.post("/book/materials")
def add_book_material(body: materials.NewMaterial, db: Db, me: Manager) -> UUID:
    return materials.add_material(db, body, me.name)


@router.get("/book/materials/{material_id}")
def get_book_material(material_id: UUID, db: Db, me: SeesCosts) -> materials.MaterialHistory:
    return materials.material_history(db, material_id)


@router.put("/book/materials/{material_id}", status_code=204)
def correct_book_material(material_id: UUID, body: Change[Article], db: Db, me: Manager) -> None:
    materials.correct_article(db, material_id, body)


@router.post("/book/materials/{material_id}/prices", status_code=204)
def give_book_price(material_id: UUID, body: materials.NewPrice, db: Db, me: Manager) -> None:
    materials.give_price(db, material_id, body, me.name)


@router.put("/book/materials/{material_id}/retired", status_code=204)
def retire_book_material(material_id: UUID, body: Retirement, db: Db, me: Manager) -> None:
    materials.set_retired(db, material_id, me.name if body.retired else None)
