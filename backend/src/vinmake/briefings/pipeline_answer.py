"""Answers a question about the pipeline."""

from collections import Counter
from collections.abc import Collection
from datetime import date
from uuid import UUID

from sqlalchemy import true
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.chat import Content, Row, Table, Text, verbatim
from brain_contracts.messages import Language, Message, say
from vinmake.briefings.asked import Asked
from vinmake.briefings.narrowing import Narrowing, looks_back, named_colleague, narrowings_of
from vinmake.cutmake.clients import get_client
from vinmake.cutmake.mentions import Mentions, mentioned, name_words, squashed
from vinmake.cutmake.pipeline import Standing, stage_name, standings, unfinished
from vinmake.cutmake.records import Item, Rfq
from vinmake.wording import render
from vinmake.wording.formats import format_date, format_quantity
from vinmake.wording.tables import cut, headings, joined


def answer(
    db: Session, asked: Asked, person: Person, cards: list[Standing], at_work: Collection[UUID]
) -> list[Content]:
    """`cards` are those that this person may see. `at_work` are the RFQs that have a card for anyone."""
    found, language = mentioned(db, asked.naming, asked.style_ref), person.language
    colleague = None if found.client_ids else named_colleague(db, asked)
    narrowings = list(narrowings_of(asked, person, colleague))
    clients = [get_client(db, each).name for each in found.client_ids if not found.certain]
    requests = [card for card in cards if card.rfq_id is None and _is_named(card, asked, clients)]
    if asked.style_ref or asked.rfq_number:
        return _by_number(_named(db, found, cards) + requests, asked, found, language)
    # One word of a garment's name is too little to go by, where the question is plainly about something else.
    if found.client_ids or requests or (found.item_ids and (found.certain or not narrowings)):
        rows = _named(db, found, cards) + requests
        return _listed(rows, [] if found.certain else narrowings, language, say("pipeline.named"))
    name = None if colleague else asked.proper_name
    unknown: list[Content] = [Text(message=say("answers.unknown_name", name=name))] if name else []
    if unknown and not narrowings:
        return unknown
    if looks_back(asked):
        return unknown + _listed(standings(db, true(), cards), narrowings, language, say("pipeline.all"))
    waiting = [row for row in standings(db, unfinished(at_work), cards) if row.is_waiting]
    return unknown + _listed(waiting, narrowings, language, say("pipeline.waiting"))


def where_it_stands(db: Session, item: Item, language: Language) -> Text:
    row = next(row for row in standings(db, Rfq.id == item.rfq_id) if item.id in row.subject_ids)
    stage = render(stage_name(row.stage), language)
    since = format_date(row.since, language)
    waiting = say("pipeline.stands", stage=stage, who=row.waits_on, since=since)
    return Text(message=waiting if row.waits_on else verbatim(joined([stage, item.outcome_reason], language)))


def _named(db: Session, found: Mentions, cards: list[Standing]) -> list[Standing]:
    item_ids = set(found.item_ids)
    rows = standings(db, Rfq.items.any(Item.id.in_(item_ids)), cards)
    subjects = {each for row in rows if row.subject_ids & item_ids for each in row.subject_ids}
    return [row for row in rows if row.subject_ids <= subjects]


def _is_named(row: Standing, asked: Asked, clients: Collection[str] = ()) -> bool:
    """By what it is headed with, since a request that is not an RFQ yet has no records to be found by."""
    if asked.style_ref:
        return squashed(asked.style_ref) in map(squashed, [*row.style_refs, *row.title.split()])
    said = name_words(asked.proper_name or "")
    return row.party in clients or (
        bool(said) and said[:1] in (name_words(row.party)[:1], name_words(row.title)[:1])
    )


def _by_number(rows: list[Standing], asked: Asked, found: Mentions, language: Language) -> list[Content]:
    if asked.style_ref:
        is_known = found.certain or any(_is_named(row, asked) for row in rows)
        unknown = say("answers.unknown_style", ref=asked.style_ref)
    else:
        is_known = any(str(row.rfq_number) == asked.rfq_number for row in rows)
        unknown = say("answers.unknown_rfq", rfq=asked.rfq_number)
    if is_known:
        return _listed(rows, [], language, say("pipeline.named"))
    nearest = [Text(message=say("pipeline.nearest")), *_table(rows, language)] if rows else []
    return [Text(message=unknown), *nearest]


def _listed(
    rows: list[Standing], narrowings: list[Narrowing], language: Language, scope: Message
) -> list[Content]:
    rows = [row for row in rows if all(keeps(row) for _, keeps in narrowings)]
    what = joined([scope, *(label for label, _ in narrowings)], language)
    if not rows:
        return [Text(message=say("pipeline.nothing", what=what))]
    stages = " · ".join(
        f"{render(stage_name(stage), language)} {format_quantity(count, language)}"
        for stage, count in Counter(row.stage for row in rows).most_common()
    )
    found = say("pipeline.found", what=what, count=format_quantity(len(rows), language), stages=stages)
    return [Text(message=found), *_table(rows, language)]


def _table(rows: list[Standing], language: Language) -> list[Content]:
    """What waits comes first, by its deadline. The rest follows, newest first."""
    waiting = sorted(
        (row for row in rows if row.is_waiting), key=lambda row: (row.due or date.max, row.since)
    )
    others = sorted((row for row in rows if not row.is_waiting), key=lambda row: row.since, reverse=True)
    columns = headings("job", "client", "rfq", "stage", "waits_on", "since", "due")
    return cut(Table(columns=columns, rows=[_row(row, language) for row in waiting + others]), language)


def _row(row: Standing, language: Language) -> Row:
    stage = stage_name(row.stage)
    if row.failed:
        stage = say("pipeline.at_failed_card", kind=row.stage)
    elif row.blockers:
        stage = say("pipeline.at_blocked_card", kind=row.stage, count=row.blockers)
    due = verbatim(format_date(row.due, language) if row.due else "")
    if row.is_overdue:
        due = say("pipeline.was_due", date=due.args["text"])
    elif row.stage == "quoted":
        due = say("pipeline.valid_until", date=due.args["text"])
    cells = [
        *map(verbatim, (row.title, row.party, row.rfq_number or "")),
        stage,
        say(f"pipeline.waits_on.{row.waits_on or 'nobody'}"),
        verbatim(format_date(row.since, language)),
        due,
    ]
    return Row(cells=cells, rfq_id=row.rfq_id)
