"""The factory's standing rates."""

from fastapi import APIRouter

from vinmake.api.book_tables import serve_table
from vinmake.api.dependencies import Db, Manager, SeesCosts
from vinmake.cutmake.editing.costing_tables import EfficiencyBands, Overheads, WasteAllowances
from vinmake.cutmake.editing.delivery_tables import Duties, Zones
from vinmake.cutmake.editing.figures import Figures, StampedFigures, change_figures, read_figures
from vinmake.cutmake.editing.pricing_tables import ExchangeRates, MarginRules
from vinmake.cutmake.editing.table import Change

router = APIRouter()

serve_table(router, "exchange_rates", ExchangeRates())
serve_table(router, "efficiency", EfficiencyBands())
serve_table(router, "waste", WasteAllowances())
serve_table(router, "overheads", Overheads())
serve_table(router, "freight", Zones())
serve_table(router, "duty", Duties())
serve_table(router, "margins", MarginRules())


@router.get("/book/figures")
def get_book_figures(db: Db, me: SeesCosts) -> StampedFigures:
    return read_figures(db)


@router.put("/book/figures", status_code=204)
def change_book_figures(body: Change[Figures], db: Db, me: Manager) -> None:
    change_figures(db, body, me.name)
