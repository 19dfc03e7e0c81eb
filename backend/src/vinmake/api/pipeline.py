from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Depends, Query, Response

from brain_contracts.base import Line
from vinmake.api.dependencies import Db, Me
from vinmake.api.files import download
from vinmake.cutmake.stages import RfqStage
from vinmake.insight import pipeline
from vinmake.insight.pipeline_workbook import pipeline_workbook

router = APIRouter()

_IN_A_LANE = 25


def _sought(q: Line = "", stage: RfqStage | None = None, client_id: UUID | None = None) -> pipeline.Sought:
    return pipeline.Sought(q, stage, client_id)


Sought = Annotated[pipeline.Sought, Depends(_sought)]


@router.get("/pipeline")
def list_pipeline(
    db: Db,
    me: Me,
    sought: Sought,
    limit: Annotated[int, Query(ge=1, le=500)] = 100,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> pipeline.PipelinePage:
    return pipeline.page(db, sought, limit, offset)


@router.get("/pipeline/board")
def get_board(db: Db, me: Me, sought: Sought) -> list[pipeline.PipelineLane]:
    return pipeline.board(db, sought, _IN_A_LANE)


@router.get("/pipeline.xlsx")
def download_pipeline(db: Db, me: Me, sought: Sought) -> Response:
    return download(pipeline_workbook(db, sought, me.language), "RFQs.xlsx")
