"""Answers a question about the pipeline, and says how it understood the question."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from datetime import date, timedelta
from uuid import UUID

from sqlalchemy import true
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.chat import Content, Row, Table, Text, verbatim
from brain_contracts.messages import Language, Message, say
from vinmake.cutmake.asked import Asked
from vinmake.cutmake.mentions import Mentions, bare_ref, mentioned, name_words
from vinmake.cutmake.pipeline import Standing, standings, unfinished
from vinmake.cutmake.records import Item, Rfq
from vinmake.db.base import today
from vinmake.wording import render
from vinmake.wording.formats import format_date, format_quantity
from vinmake.wording.tables import cut, headings, joined

_SOON = timedelta(days=7)
_PAST_STAGES = {"quoted", "won", "lost", "expired", "declined"}

Narrowing = tuple[Message, Callable[[Standing], bool]]


def answer(
    db: Session, asked: Asked, person: Person, cards: list[Standing], at_work: Collection[UUID]
) -> list[Content]:
    """`cards` are those that this person may see. `at_work` are the RFQs that have a card for anyone."""
    found = mentioned(db, asked.naming, asked.style_ref)
    narrowings = list(_narrowings(asked, person))
    requests = [card for card in cards if card.rfq_id is None and _is_named(card, asked)]
    names_a_number = bool(asked.style_ref or asked.rfq_number)
    if (
        names_a_number
        or found.client_ids
        or requests
        or (found.item_ids and (found.certain or not narrowings))
    ):
        rows = _named(db, found, cards) + requests
        if names_a_number and not _has_number(rows, asked, found):
            unknown = Text(message=_unknown(asked))
            return (
                [unknown, Text(message=say("pipeline.nearest")), *_table(rows, person.language)]
                if rows
                else [unknown]
            )
        return _listed(rows, [] if found.certain else narrowings, person.language, say("pipeline.named"))
    if name := asked.proper_name:
        return [Text(message=say("answers.unknown_name", name=name))]
    looks_back = (
        _PAST_STAGES.intersection(asked.which("stage")) or asked.says("expiring") or asked.says("arrived")
    )
    rows = standings(db, true() if looks_back else unfinished(at_work), cards)
    rows = [row for row in rows if looks_back or row.is_waiting]
    return _listed(
        rows, narrowings, person.language, say("pipeline.all" if looks_back else "pipeline.waiting")
    )


def where_it_stands(db: Session, item: Item, language: Language) -> Text:
    row = next(row for row in standings(db, Rfq.id == item.rfq_id) if item.id in row.subject_ids)
    stage = render(_stage(row.stage), language)
    since = format_date(row.since, language)
    waiting = say("pipeline.stands", stage=stage, who=row.waits_on, since=since)
    return Text(message=waiting if row.waits_on else verbatim(joined([stage, item.outcome_reason], language)))


def _table(rows: list[Standing], language: Language) -> list[Content]:
    """What waits comes first, by its deadline. The rest follows, newest first."""
    waiting = sorted(
        (row for row in rows if row.is_waiting), key=lambda row: (row.due or date.max, row.since)
    )
    others = sorted((row for row in rows if not row.is_waiting), key=lambda row: row.since, reverse=True)
    columns = headings("job", "client", "rfq", "stage", "waits_on", "since", "due")
    return cut(Table(columns=columns, rows=[_row(row, language) for row in waiting + others]), language)


def _named(db: Session, found: Mentions, cards: list[Standing]) -> list[Standing]:
    item_ids = set(found.item_ids)
    rows = standings(db, Rfq.items.any(Item.id.in_(item_ids)), cards)
    subjects = {each for row in rows if row.subject_ids & item_ids for each in row.subject_ids}
    return [row for row in rows if row.subject_ids <= subjects]


def _is_named(card: Standing, asked: Asked) -> bool:
    if asked.style_ref:
        return bare_ref(asked.style_ref) in map(bare_ref, [*card.style_refs, *card.title.split()])
    party = name_words(card.party)
    return bool(party) and party[0] in name_words(asked.proper_name or "")


def _has_number(rows: list[Standing], asked: Asked, found: Mentions) -> bool:
    if asked.style_ref:
        return found.certain or any(_is_named(row, asked) for row in rows)
    return any(str(row.rfq_number) == asked.rfq_number for row in rows)


def _unknown(asked: Asked) -> Message:
    if asked.style_ref:
        return say("answers.unknown_style", ref=asked.style_ref)
    return say("answers.unknown_rfq", rfq=asked.rfq_number)


def _narrowings(asked: Asked, person: Person) -> Iterator[Narrowing]:
    now, period = today(), asked.period(today())
    first, last = period or (now, now + _SOON)
    days = {"first": format_date(first, person.language), "last": format_date(last, person.language)}
    if roles := asked.which("role"):
        yield say("pipeline.for_role", role=roles[0]), lambda row: row.waits_on == roles[0]
    elif asked.says("mine"):
        yield say("pipeline.mine"), lambda row: row.waits_on in person.roles
    if stages := asked.which("stage"):
        names = " / ".join(render(_stage(stage), person.language) for stage in stages)
        yield verbatim(names), lambda row: row.stage in stages
    if asked.says("blocked"):
        yield say("pipeline.blocked"), lambda row: row.failed or row.blockers > 0
    if asked.says("overdue"):
        yield say("pipeline.overdue"), _is_overdue
    elif asked.says("expiring"):
        yield (
            say("pipeline.expiring", last=days["last"]),
            lambda row: row.stage == "quoted" and now <= (row.due or date.max) <= last,
        )
    elif asked.says("due"):
        yield (
            say("pipeline.due", last=days["last"]),
            lambda row: row.is_waiting and (row.due or date.max) <= last,
        )
    elif period and asked.says("arrived"):
        yield say("pipeline.arrived", first=days["first"]), lambda row: row.arrived >= first
    elif period and _PAST_STAGES.intersection(stages):
        yield say("pipeline.moved", first=days["first"]), lambda row: row.since >= first


def _listed(
    rows: list[Standing], narrowings: list[Narrowing], language: Language, scope: Message
) -> list[Content]:
    rows = [row for row in rows if all(keeps(row) for _, keeps in narrowings)]
    what = " · ".join(render(label, language) for label in [scope, *(label for label, _ in narrowings)])
    if not rows:
        return [Text(message=say("pipeline.nothing", what=what))]
    if len(rows) == 1:
        return (
            _table(rows, language)
            if not narrowings
            else [Text(message=verbatim(what)), *_table(rows, language)]
        )
    counts = Counter(row.stage for row in rows).most_common()
    stages = ", ".join(
        f"{render(_stage(stage), language)} {format_quantity(n, language)}" for stage, n in counts
    )
    count = format_quantity(len(rows), language)
    return [
        Text(message=say("pipeline.found", what=what, count=count, stages=stages)),
        *_table(rows, language),
    ]


def _is_overdue(row: Standing) -> bool:
    return row.is_waiting and row.due is not None and row.due < today()


def _stage(stage: str) -> Message:
    if stage in _PAST_STAGES | {"costed", "to_send"}:
        return say(f"pipeline.stage.{stage}")
    return say("pipeline.at_card", kind=stage)


def _row(row: Standing, language: Language) -> Row:
    stage = _stage(row.stage)
    if row.failed:
        stage = say("pipeline.at_failed_card", kind=row.stage)
    elif row.blockers:
        stage = say("pipeline.at_blocked_card", kind=row.stage, count=row.blockers)
    due = verbatim(format_date(row.due, language) if row.due else "")
    if _is_overdue(row):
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
