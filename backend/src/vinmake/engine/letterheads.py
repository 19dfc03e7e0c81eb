"""Brings a change of the company's details or letterhead to the quotations that wait for approval."""

from sqlalchemy import select

from vinmake.db.database import lock
from vinmake.engine.cards import load_draft, save_draft
from vinmake.engine.services import Services
from vinmake.engine.tables import Card
from vinmake.quoting.quote.stationery import Stationery
from vinmake.runtime.settings import Company


def renew_letterheads(services: Services) -> None:
    """In place, so that a manager who is typing on the card is not interrupted."""
    with services.database.transaction() as db:
        waiting = select(Card.id).where(Card.kind == "quotation", Card.status.in_(["open", "working"]))
        ids = db.scalars(waiting).all()
    for card_id in ids:
        with services.database.transaction() as db:
            card = db.get_one(Card, card_id)
            lock(db, card.run.trace_id)
            if card.status not in ("open", "working") or card.draft is None:
                continue
            card_type, company = services.registry.gate(card).card, Company.load(db)
            old = load_draft(card_type, card)
            seller = old.seller.model_copy(update={"name": company.name, "address": company.address})
            new = old.model_copy(update={"seller": seller, "letterhead": Stationery.load(db).letterhead})
            if new != old:
                save_draft(db, card_type, card, new)
