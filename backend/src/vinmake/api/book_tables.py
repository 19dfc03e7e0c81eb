"""The same routes for each list on the price book's pages."""

from typing import Any

from fastapi import APIRouter

from vinmake.api.dependencies import Db, Manager, SeesCosts
from vinmake.cutmake.editing.table import Change, Kept, RateTable, Table


def serve_table(router: APIRouter, name: str, table: Table[Any]) -> None:
    path, shape = f"/book/{name.replace('_', '-')}", table.shape

    @router.get(path, name=f"list_book_{name}")
    def list_rows(db: Db, me: SeesCosts) -> list[Kept[shape]]:  # type: ignore[valid-type]
        return [Kept[shape](**dict(row)) for row in table.rows(db)]  # type: ignore[valid-type]

    @router.post(path, name=f"add_to_book_{name}", status_code=204)
    def add_row(body: shape, db: Db, me: Manager) -> None:  # type: ignore[valid-type]
        table.add(db, body, me.name)

    @router.put(path + "/{row_id}", name=f"change_book_{name}", status_code=204)
    def change_row(row_id: str, body: Change[shape], db: Db, me: Manager) -> None:  # type: ignore[valid-type]
        table.change(db, row_id, body, me.name)

    if isinstance(table, RateTable):

        @router.delete(path + "/{row_id}", name=f"remove_from_book_{name}", status_code=204)
        def remove_row(row_id: str, db: Db, me: Manager) -> None:
            table.remove(db, row_id)
