"""RFQs by stage, found and counted in SQL."""

import re
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Literal, get_args
from uuid import UUID

from sqlalchemy import ColumnElement, Select, Text, Uuid, case, column, func, select, text, true
from sqlalchemy.dialects.postgresql import aggregate_order_by
from sqlalchemy.orm import Session

from brain_contracts.base import Contract
from brain_contracts.mail import Address
from vinmake.cutmake.clients import Client
from vinmake.cutmake.records import Item, Rfq
from vinmake.cutmake.stages import RfqStage
from vinmake.db.base import today
from vinmake.db.matching import holds_words
from vinmake.insight.stages import STAGES_SQL

Lane = Literal["style", "bom", "cost", "quotation", "reply", "quoted", "closed"]

_PARTY = func.coalesce(Client.name, Rfq.requester)


class PipelineRow(Contract):
    id: UUID
    number: int
    title: str
    party: str
    client_id: UUID | None
    owner: Address
    stage: RfqStage
    styles: list[str]
    quote_by: date | None
    quotation_number: str | None
    created_at: datetime


class PipelineLane(Contract):
    lane: Lane
    total: int
    rfqs: list[PipelineRow]


class PipelinePage(Contract):
    total: int
    rfqs: list[PipelineRow]


@dataclass(frozen=True)
class Sought:
    words: str = ""
    stage: RfqStage | None = None
    client_id: UUID | None = None


def page(db: Session, sought: Sought, limit: int, offset: int = 0) -> PipelinePage:
    """Newest first."""
    found = _staged(sought).add_columns(func.count().over()).order_by(*_newest(sought.words))
    places = db.execute(found.limit(limit).offset(offset)).all()
    return PipelinePage(
        total=places[0][2] if places else 0, rfqs=_rows(db, {row[0]: row[1] for row in places})
    )


def board(db: Session, sought: Sought, most: int) -> list[PipelineLane]:
    """Work is by its deadline, and what has been quoted is newest first."""
    # Without the offset, Postgres works each stage out again at every mention of it below.
    staged = _staged(sought).add_columns(Rfq.number, Rfq.quote_by).offset(0).subquery()
    lane = case(
        (staged.c.stage == "to_send", "reply"),
        (staged.c.stage.in_(get_args(Lane)), staged.c.stage),
        else_="closed",
    )
    due = case((lane.not_in(["quoted", "closed"]), staged.c.quote_by))
    ranked = select(
        staged.c.id,
        staged.c.stage,
        lane.label("lane"),
        func.count().over(partition_by=lane).label("total"),
        func.row_number().over(partition_by=lane, order_by=(due, staged.c.number.desc())).label("place"),
    ).subquery()
    places = db.execute(select(ranked).where(ranked.c.place <= most).order_by(ranked.c.place)).all()
    rows = _rows(db, {each.id: each.stage for each in places})
    totals = {each.lane: each.total for each in places}
    return [
        PipelineLane(
            lane=name,
            total=totals.get(name, 0),
            rfqs=[row for row, each in zip(rows, places, strict=True) if each.lane == name],
        )
        for name in get_args(Lane)
    ]


def matching(db: Session, words: str, limit: int) -> list[PipelineRow]:
    """For a quick search, which works out the stage of those that it shows and no others."""
    ids = db.scalars(_holding(select(Rfq.id), words).order_by(*_newest(words)).limit(limit)).all()
    staged = _staged(Sought()).where(Rfq.id.in_(ids)).order_by(*_newest(words))
    return _rows(db, {row[0]: row[1] for row in db.execute(staged)}) if ids else []


def _newest(words: str) -> list[ColumnElement[Any]]:
    """After the one whose number was typed, since the same digits are in many refs."""
    number = re.fullmatch(r"(?i)\s*(?:rfq)?\s*([0-9]{1,9})\s*", words)
    return [*([Rfq.number != int(number[1])] if number else []), Rfq.number.desc()]


def _staged(sought: Sought) -> Select[*tuple[Any, ...]]:
    columns = (column("id", Uuid), column("stage", Text))
    stages = text(STAGES_SQL).bindparams(today=today()).columns(*columns).subquery()
    query = select(Rfq.id, stages.c.stage).join(stages, stages.c.id == Rfq.id)
    of_client: ColumnElement[bool] = Rfq.client_id == sought.client_id if sought.client_id else true()
    return _holding(query, sought.words).where(
        of_client, stages.c.stage == sought.stage if sought.stage else true()
    )


def _holding(query: Select[*tuple[Any, ...]], words: str) -> Select[*tuple[Any, ...]]:
    if not words.strip():
        return query
    labels = (
        select(Item.rfq_id, func.string_agg(Item.label, " ").label("all")).group_by(Item.rfq_id).subquery()
    )
    known_as = (func.concat("RFQ ", Rfq.number), Rfq.title, _PARTY, Rfq.quotation_number, labels.c.all)
    joined = query.outerjoin(Client, Client.id == Rfq.client_id).join(labels, labels.c.rfq_id == Rfq.id)
    return joined.where(holds_words(words, *known_as))


def _rows(db: Session, stages: dict[UUID, RfqStage]) -> list[PipelineRow]:
    styles = select(func.array_agg(aggregate_order_by(Item.label, Item.position))).where(
        Item.rfq_id == Rfq.id
    )
    own = (getattr(Rfq, name) for name in PipelineRow.model_fields.keys() - {"party", "stage", "styles"})
    query = select(*own, _PARTY.label("party"), styles.scalar_subquery().label("styles"))
    found = db.execute(query.select_from(Rfq).outerjoin(Client).where(Rfq.id.in_(stages))).mappings()
    rows = {row["id"]: PipelineRow(**row, stage=stages[row["id"]]) for row in found}
    return [rows[rfq_id] for rfq_id in stages]
