"""What the cards' pickers choose from."""

from uuid import UUID

from fastapi import APIRouter

from brain_contracts.base import Contract, Line
from brain_contracts.garments import MaterialKind
from brain_contracts.messages import Language
from vinmake.api.dependencies import Brain, Db, Me, SeesCosts
from vinmake.bom.categories import categories
from vinmake.cutmake.clients import search_clients
from vinmake.cutmake.price_book import BookEntry, search_book

router = APIRouter()

_MOST_CHOICES = 50


class ClientView(Contract):
    id: UUID
    name: str
    domains: list[str]
    confirmed_by: str | None


@router.get("/clients")
def list_clients(db: Db, me: Me, q: Line = "") -> list[ClientView]:
    return [
        ClientView.model_validate(each, from_attributes=True) for each in search_clients(db, q, _MOST_CHOICES)
    ]


@router.get("/materials")
def list_materials(db: Db, me: SeesCosts, q: Line = "", kind: MaterialKind | None = None) -> list[BookEntry]:
    return search_book(db, q, kind, _MOST_CHOICES)


@router.get("/categories")
def list_categories(me: Me) -> list[str]:
    return categories()


@router.get("/wording/{language}")
def get_wording(language: Language, brain: Brain) -> dict[str, str]:
    """Open to all, since the sign-in page needs it."""
    return brain.registry.phrases(language)
