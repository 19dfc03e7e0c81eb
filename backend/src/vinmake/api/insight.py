from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query

from vinmake.api.dependencies import Db, Me, SeesCosts
from vinmake.insight.dashboard import Dashboard, Margins, dashboard, margins
from vinmake.insight.runs import RunDetail, RunSummary, recent_runs, run_detail

router = APIRouter()

Days = Annotated[int, Query(ge=1, le=3660)]


@router.get("/dashboard")
def get_dashboard(db: Db, me: Me, days: Days = 90) -> Dashboard:
    return dashboard(db, me.reader, days)


@router.get("/dashboard/margins")
def get_margins(db: Db, me: SeesCosts, days: Days = 90) -> list[Margins]:
    return margins(db, days)


@router.get("/runs")
def list_runs(
    db: Db,
    me: Me,
    trace_id: UUID | None = None,
    failed: bool = False,
    limit: Annotated[int, Query(ge=1, le=500)] = 100,
) -> list[RunSummary]:
    return recent_runs(db, me.reader, trace_id, failed, limit)


@router.get("/runs/{run_id}")
def get_run(run_id: UUID, db: Db, me: Me) -> RunDetail:
    return run_detail(db, me.reader, run_id)
