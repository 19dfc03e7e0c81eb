"""A client's styles, over all the RFQs that asked for them."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import func, select, true
from sqlalchemy.dialects.postgresql import aggregate_order_by
from sqlalchemy.orm import Session

from brain_contracts.base import Contract
from brain_contracts.messages import NotFoundError, say
from vinmake.cutmake.clients import Client
from vinmake.cutmake.records import Item, Outcome, Rfq, Style
from vinmake.db.matching import holds_words


class StyleSummary(Contract):
    id: UUID
    label: str
    season: str
    client: str
    times_asked: int
    last_asked: datetime


def get_style(db: Session, style_id: UUID) -> Style:
    style = db.get(Style, style_id)
    if style is None:
        raise NotFoundError(say("records.no_such_style"))
    return style


def items_of(db: Session, style: Style) -> list[Item]:
    """Newest first, with the same ref's other seasons."""
    same = (
        (Style.client_id == style.client_id) & (Style.ref == style.ref) if style.ref else Style.id == style.id
    )
    return list(db.scalars(select(Item).join(Style).where(same).order_by(Item.created_at.desc())))


def find_styles(db: Session, words: str, client_id: UUID | None, limit: int) -> list[StyleSummary]:
    newest = func.max(Item.created_at)
    query = (
        select(
            Style.id,
            func.array_agg(aggregate_order_by(Item.label, Item.created_at.desc()))[1].label("label"),
            Style.season,
            Client.name.label("client"),
            func.count().label("times_asked"),
            newest.label("last_asked"),
        )
        .join(Item, Item.style_id == Style.id)
        .join(Client, Client.id == Style.client_id)
        .where(holds_words(words, Item.label, Style.season, Client.name))
        .where(Style.client_id == client_id if client_id else true())
        .group_by(Style.id, Client.id)
    )
    return [StyleSummary(**row) for row in db.execute(query.order_by(newest.desc()).limit(limit)).mappings()]


def outcomes_with(db: Session, client_id: UUID) -> dict[Outcome, int]:
    counted = select(Item.outcome, func.count()).join(Rfq).where(Rfq.client_id == client_id)
    return {outcome: count for outcome, count in db.execute(counted.group_by(Item.outcome)) if outcome}
