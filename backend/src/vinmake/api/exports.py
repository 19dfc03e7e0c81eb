from uuid import UUID

from fastapi import APIRouter, Response

from brain_contracts.messages import Language
from vinmake.api.dependencies import Db, Me, SeesCosts
from vinmake.api.files import download
from vinmake.cutmake.rfqs import get_item, get_revision
from vinmake.exports.files import bom_file, cost_file, quotation_file

router = APIRouter()


@router.get("/items/{item_id}/bom.xlsx")
def download_bom(item_id: UUID, db: Db, me: Me, language: Language | None = None) -> Response:
    return download(*bom_file(get_item(db, item_id), language or me.language))


@router.get("/items/{item_id}/cost.xlsx")
def download_cost(item_id: UUID, db: Db, me: SeesCosts, language: Language | None = None) -> Response:
    return download(*cost_file(db, get_item(db, item_id), language or me.language))


@router.get("/revisions/{revision_id}/quotation.xlsx")
def download_quotation(revision_id: UUID, db: Db, me: Me) -> Response:
    return download(*quotation_file(get_revision(db, revision_id)))
