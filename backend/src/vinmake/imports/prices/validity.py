"""When prices hold, as a list's note or a supplier's mail says it. Any other shape is unread, not guessed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import Literal

from vinmake.imports.dates import DateOrder, Written
from vinmake.imports.prices.clauses import SILENT, clauses_of, spoken
from vinmake.imports.prices.details import DAYS_IN
from vinmake.imports.prices.words import NOTHING, Token, Tokens, at

Topic = Literal["anything", "prices", "validity"]
"""What the words are known to be about before they are read."""

_Role = Literal["first", "last", "issued", "plain"]
_SENTENCE_END = re.compile(r"(?<=\w{3})\. (?![\da-z])|[;。；|]")
_VERBS = ("valid", "effective", "lasting", "start")
_TIMES = {"day", "month", "coming", *DAYS_IN}
_LONGEST_DAYS = 730
_LONGEST_TEXT = 1000


@dataclass
class Statement:
    """What one sentence says."""

    words: str
    first: Written | None = None
    last: Written | None = None
    days: int | None = None
    issued: Written | None = None
    starts_later: bool = False
    """Perhaps: it names a first day without a year, or only a month."""
    is_unread: bool = False


@lru_cache(maxsize=4096)
def statements_in(text: str, order: DateOrder | None, topic: Topic = "anything") -> tuple[Statement, ...]:
    return tuple(
        _read(sentence.strip(), order, topic) for sentence in _SENTENCE_END.split(text[:_LONGEST_TEXT])
    )


def last_day(
    said: Sequence[Statement], day_of: Callable[[Written], date | None], written_on: date | None = None
) -> date | None:
    """Days are counted from the first day, or else from the date of the offer."""
    stated = next((each for each in said if each.last or each.days), None)
    if stated is None:
        return None
    if stated.last:
        return day_of(stated.last)
    since = _counted_from(said, stated)
    start = day_of(since) if since else written_on
    return start + timedelta(stated.days or 0) if start else None


def first_unread(said: Sequence[Statement], has_own_date: bool = False) -> Statement | None:
    for each in said:
        if each.is_unread or (each.days and not (has_own_date or _counted_from(said, each))):
            return each
    return None


def later_start(said: Sequence[Statement], today: date) -> Statement | None:
    for each in said:
        if each.starts_later or (each.first and max(each.first.readings.values()) > today):
            return each
    return None


def _counted_from(said: Sequence[Statement], stated: Statement) -> Written | None:
    return stated.first or next((each.issued for each in said if each.issued), None)


def _read(sentence: str, order: DateOrder | None, topic: Topic) -> Statement:
    found = Statement(sentence)
    clauses, dates = clauses_of(sentence, order)
    kinds = {token.kind for clause in clauses for token in clause}
    is_on_prices = topic != "anything" or bool(kinds & {"valid", "effective", "pricing"})
    if topic == "validity":
        clauses[0] = (Token("valid"), *clauses[0])
    for clause in clauses:
        roles = [
            (_role(clause, place), dates[each.value])
            for place, each in enumerate(clause)
            if each.kind == "day"
        ]
        found.issued = found.issued or next((day for role, day in roles if role == "issued"), None)
        subject = _subject(clause)
        if found.last or found.days or not is_on_prices or ("other" in subject and "pricing" not in subject):
            continue
        found.first = found.first or next((day for role, day in roles if role == "first"), None)
        found.starts_later |= _starts_vaguely(clause)
        _read_end(found, clause, [each for each in roles if each[0] in ("last", "plain")])
        # What expires may be a certificate or an offer of something else, under a name that is not known.
        if (
            (found.last or found.days)
            and "unknown" in subject
            and topic == "anything"
            and "pricing" not in kinds
        ):
            found.last, found.days, found.is_unread = None, None, True
    return found


def _subject(clause: Tokens) -> set[str]:
    return {token.kind for token in takewhile(lambda each: each.kind not in _VERBS, clause)}


def _read_end(found: Statement, clause: Tokens, ends: list[tuple[_Role, Written]]) -> None:
    kinds = [token.kind for token in clause]
    is_stated, span = "valid" in kinds, _span(clause)
    is_lasting = "lasting" in kinds and "pricing" in kinds
    is_tied = is_stated or is_lasting or "effective" in kinds or ("pricing", "start") in pairwise(kinds)
    if is_tied and ends and not span and (ends[0][0] == "last" or (is_stated and len(ends) == 1)):
        found.last = ends[0][1]
    elif is_tied and span and not ends:
        found.days = span
    elif "open" not in kinds:
        has_start = bool(found.first or found.starts_later)
        after_start = kinds[kinds.index("day") :] if "day" in kinds else []
        spelt_out = bool(found.first and {"weeks", "months"} & set(kinds))
        goes_on = "end" in kinds or spelt_out or bool({"between", "number"} & set(after_start))
        if has_start:
            found.is_unread |= goes_on and (is_tied or "pricing" in kinds)
        else:
            found.is_unread |= is_stated or (
                (is_tied or "pricing" in kinds) and _names_an_end(clause, is_lasting)
            )


def _names_an_end(clause: Tokens, is_lasting: bool) -> bool:
    """In words that are not known well enough to read, but too like a validity to pass over."""
    kinds = [token.kind for token in clause]
    if is_lasting and ("end" in kinds or _TIMES & set(kinds)):
        return True
    after_end = kinds[kinds.index("end") :] if "end" in kinds else []
    return "end_after" in kinds or bool(_TIMES & set(after_end))


def _role(clause: Tokens, place: int) -> _Role:
    before = [token.kind for token in takewhile(lambda each: each.kind in SILENT, clause[:place][::-1])]
    marker, after = spoken(clause[:place][::-1]), spoken(clause[place + 1 :])
    opens_period = at(after, 0).kind in ("between", "end") and at(after, 1).kind == "day"
    if at(marker, 0).kind == "end" or at(after, 0).kind == "end_after":
        return "last"
    if at(marker, 0).kind in ("start", "effective") or at(after, 0).kind == "start_after" or opens_period:
        return "first"
    if at(marker, 0).kind == "between" and at(marker, 1).kind in ("day", "start_after", "valid"):
        return "last"
    return "issued" if "dated" in before and at(marker, 0).kind != "valid" else "plain"


def _span(clause: Tokens) -> int | None:
    """So many days, next to the word for valid or to the first day. Of a range, the longer."""
    for place, token in enumerate(clause):
        unit = at(clause, place + 1).kind
        # In Vietnamese, 15 "month" 3 is a date.
        if not token.value.isdecimal() or unit not in DAYS_IN or at(clause, place + 2).kind == "number":
            continue
        before = (each for each in spoken(clause[:place][::-1]) if each.kind not in ("number", "between"))
        marker, following = next(before, NOTHING).kind, at(spoken(clause[place + 2 :]), 0).kind
        follows_start = marker == "day" and _role(clause, _place_of_day_before(clause, place)) == "first"
        if token.kind == "number" and (
            marker == "lasting" or "valid" in (marker, following) or follows_start
        ):
            return min(int(token.value) * DAYS_IN[unit], _LONGEST_DAYS)
    return None


def _place_of_day_before(clause: Tokens, place: int) -> int:
    return max(each for each in range(place) if clause[each].kind == "day")


def _starts_vaguely(clause: Tokens) -> bool:
    words = spoken(clause)
    for place, token in enumerate(words):
        one, two, three = (at(words, place + step) for step in (1, 2, 3))
        is_day = two.kind in ("month", "months") or (two.value == "/" and three.kind == "number")
        is_time = one.kind in ("coming", "month", "months") or (one.kind == "number" and is_day)
        if token.kind in ("start", "effective") and is_time:
            return True
    return False
