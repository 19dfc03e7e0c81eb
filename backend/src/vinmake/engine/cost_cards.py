"""What suppliers' prices have to do with the cost cards that wait for them."""

from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import Session

from vinmake.db.database import lock
from vinmake.engine import runs
from vinmake.engine.cards import draft_on, last_drafted
from vinmake.engine.flow import REDRAFT
from vinmake.engine.registry import Registry
from vinmake.engine.tables import Card, Run
from vinmake.quoting.cost.draft import CostDraft
from vinmake.quoting.cost.drafting import draft_cost
from vinmake.sourcing.needs import may_gain_from
from vinmake.sourcing.proposals import ProposalsDraft, record_proposals


def cost_so_far(db: Session, registry: Registry, item_id: UUID) -> CostDraft:
    """A price that the manager has typed on the item's cost card is not missing."""
    card = db.scalar(last_drafted(item_id, "cost"))
    return draft_cost(db, item_id, draft_on(registry, card) if card else None)


def let_into_the_book(db: Session, registry: Registry, proposals: ProposalsDraft, by: str) -> None:
    """Each open cost that may gain from the new prices is drafted again."""
    open_costs = select(Card).join(Run).where(Card.kind == "cost", Card.status == "open", ~Run.in_studio)
    cards = db.scalars(open_costs.order_by(Run.trace_id)).all()
    # An approved cost locks its RFQ and then the book, so the order here must be the same.
    for trace_id in [card.run.trace_id for card in cards]:
        lock(db, trace_id)
    written = record_proposals(db, proposals, by)
    for card in cards:
        if card.status == "open" and may_gain_from(draft_on(registry, card), written):
            runs.record_decision(db, registry, card, REDRAFT)
