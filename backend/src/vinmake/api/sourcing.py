"""What the pickers of materials and suppliers choose from."""

from fastapi import APIRouter
from sqlalchemy import select

from brain_contracts.base import Contract, Line
from brain_contracts.bom_agent import Material
from vinmake.api.dependencies import Db, Me, SeesCosts
from vinmake.cutmake.price_book import Supplier
from vinmake.db.matching import holds_words
from vinmake.quoting.cost.candidates import Candidate, candidates_for

router = APIRouter()

_MOST_CHOICES = 50


class Wanted(Contract):
    material: Material
    q: Line = ""


@router.post("/material-candidates")
def rank_candidates(body: Wanted, db: Db, me: SeesCosts) -> list[Candidate]:
    return candidates_for(db, body.material, body.q, _MOST_CHOICES)


@router.get("/supplier-names")
def list_supplier_names(db: Db, me: Me, q: Line = "") -> list[str]:
    """Names only, since a merchandiser chooses whom to ask."""
    me.require("merchandiser", "manager")
    fits = holds_words(q, Supplier.name)
    return list(db.scalars(select(Supplier.name).where(fits).order_by(Supplier.name).limit(_MOST_CHOICES)))
