"""The conditions that a question sets on the pipeline. Each has a label, so that a misreading shows."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.chat import verbatim
from brain_contracts.messages import Language, Message, say
from vinmake.accounts.users import User
from vinmake.briefings.asked import Asked
from vinmake.cutmake.mentions import name_words
from vinmake.cutmake.pipeline import PAST_STAGES, Standing, stage_name
from vinmake.db.base import today
from vinmake.wording.formats import format_date
from vinmake.wording.tables import joined

_SOON = timedelta(days=7)

Narrowing = tuple[Message, Callable[[Standing], bool]]


def narrowings_of(asked: Asked, person: Person, colleague: User | None) -> Iterator[Narrowing]:
    if colleague:
        yield say("pipeline.for_person", name=colleague.name), lambda row: row.waits_on in colleague.roles
    elif roles := asked.which("role"):
        yield say("pipeline.for_role", role=roles[0]), lambda row: row.waits_on == roles[0]
    elif asked.says("mine"):
        yield say("pipeline.mine"), lambda row: row.waits_on in person.roles
    if stages := asked.which("stage"):
        yield (
            verbatim(joined(map(stage_name, stages), person.language, " / ")),
            lambda row: row.stage in stages,
        )
    if asked.says("blocked"):
        yield say("pipeline.blocked"), lambda row: row.failed or row.blockers > 0
    yield from _by_date(asked, person.language)


def named_colleague(db: Session, asked: Asked) -> User | None:
    said = set(name_words(asked.proper_name or ""))
    users = db.scalars(select(User).where(~User.disabled)) if said else ()
    return next((user for user in users if said <= set(name_words(user.name))), None)


def looks_back(asked: Asked) -> bool:
    """Whether it is also about work that no longer waits."""
    return (
        bool(PAST_STAGES.intersection(asked.which("stage")))
        or asked.says("expiring")
        or asked.says("arrived")
    )


def _by_date(asked: Asked, language: Language) -> Iterator[Narrowing]:
    now = today()
    period = asked.period(now)
    first, last = period or (now, now + _SOON)
    since, until = format_date(first, language), format_date(last, language)
    if asked.says("in_time"):
        yield say("pipeline.in_time"), lambda row: row.is_waiting and not row.is_overdue
    elif asked.says("overdue"):
        yield say("pipeline.overdue"), lambda row: row.is_overdue
    elif asked.says("expiring"):
        yield (
            say("pipeline.expiring", last=until),
            lambda row: row.stage == "quoted" and now <= (row.due or date.max) <= last,
        )
    elif asked.says("due"):
        yield say("pipeline.due", last=until), lambda row: row.is_waiting and (row.due or date.max) <= last
    elif period and asked.says("arrived"):
        yield say("pipeline.arrived", first=since, last=until), lambda row: first <= row.arrived <= last
    elif period and looks_back(asked):
        yield say("pipeline.moved", first=since, last=until), lambda row: first <= row.since <= last
