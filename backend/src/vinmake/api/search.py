from fastapi import APIRouter

from brain_contracts.base import Contract, Line
from brain_contracts.knowledge import Passage, Scope
from vinmake.api.card_views import InboxCard, inbox_card
from vinmake.api.dependencies import Brain, Db, Me
from vinmake.api.lookups import ClientView
from vinmake.cutmake.clients import search_clients
from vinmake.cutmake.styles import StyleSummary, find_styles
from vinmake.engine.inbox.shelves import Narrowing, shelved
from vinmake.insight.pipeline import PipelineRow, matching

router = APIRouter()

_OF_EACH = 5


class SearchResults(Contract):
    """Materials bear prices, and so have their own route."""

    cards: list[InboxCard]
    rfqs: list[PipelineRow]
    styles: list[StyleSummary]
    clients: list[ClientView]
    mails: list[Passage]


@router.get("/search")
def search(brain: Brain, db: Db, me: Me, q: Line = "") -> SearchResults:
    """With no words, the newest cards and RFQs."""
    has_words = any(letter.isalnum() for letter in q)
    clients = search_clients(db, q, _OF_EACH) if has_words else []
    mails = Scope(max_results=_OF_EACH, whole_mails=True)
    return SearchResults(
        cards=[inbox_card(each, me) for each in shelved(db, me, "everyone", Narrowing(q), _OF_EACH)],
        rfqs=matching(db, q, _OF_EACH),
        styles=find_styles(db, q, None, _OF_EACH) if has_words else [],
        clients=[ClientView.model_validate(each, from_attributes=True) for each in clients],
        mails=brain.knowledge.retrieve(q, mails, me.reader) if has_words else [],
    )
