"""The date by which the buyer wants the price, and the date by which the goods must ship."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import zip_longest
from typing import Literal

from vinmake.intake.reading.dates import WrittenDate, find_dates
from vinmake.intake.reading.passage import Passage

Purpose = Literal["quote", "ship", "other"]

_CLAUSE_BREAK = r"[,;–—]| - |<and_words>|<consequences>"
_SAME_DATE = r"(?:[ ,(]|<and_words>|<fillers>){0,6}"
_LONGEST_WAIT_FOR_A_PRICE = timedelta(days=45)


@dataclass(frozen=True)
class Deadline:
    purpose: Purpose
    written: str
    day: date | None
    is_relative: bool


def find_deadlines(passage: Passage, today: date | None, *, day_first: bool) -> list[Deadline]:
    dates = find_dates(passage, today, day_first=day_first)
    deadlines = []
    unexplained = []
    since = 0
    for written, following in zip_longest(dates, dates[1:]):
        purpose = _purpose(passage, written, since, _end_of_clause(passage, written, following), today)
        if purpose is None:
            unexplained.append(written)
        else:
            deadlines.append(_deadline(passage, written, purpose, today))
        # "Friday, 15 May" and "1 or 8 June" are under one heading.
        if not written.is_relative:
            since = written.end
    settled = {deadline.purpose for deadline in deadlines}
    inferred = [_inferred(passage, written, today) for written in unexplained]
    return deadlines + [one for one in inferred if one and one.purpose not in settled]


def _deadline(passage: Passage, written: WrittenDate, purpose: Purpose, today: date | None) -> Deadline:
    readings = written.readings
    if purpose == "quote" and today and len(readings) == 2:
        # Nobody waits until June for a price, so in November "11/6" is the sixth.
        sooner, later = (day - today for day in readings)
        if sooner <= _LONGEST_WAIT_FOR_A_PRICE and later > 3 * _LONGEST_WAIT_FOR_A_PRICE:
            readings = readings[:1]
    day = readings[0] if len(readings) == 1 else None
    return Deadline(purpose, passage.text[written.start : written.end].strip(), day, written.is_relative)


def _inferred(passage: Passage, written: WrittenDate, today: date | None) -> Deadline | None:
    """A near date that is asked of the reader is the price's, and a far one is a question."""
    if today is None or not written.readings or written.readings[0] <= today:
        return None
    sentence = passage.sentence(written.start)
    said = passage.text[max(sentence.start, written.start - 100) : min(sentence.end, written.end + 40)]
    words = passage.words
    if written.readings[0] - today > _LONGEST_WAIT_FOR_A_PRICE:
        is_demanded = words.find("obliging", said)
        return replace(_deadline(passage, written, "ship", today), day=None) if is_demanded else None
    is_asked = words.find("addressing", said) and (
        words.find("obliging", said) or words.find("quote_dates", said)
    )
    is_of_goods = words.find("garments", said) or words.find("pieces", said)
    return _deadline(passage, written, "quote", today) if is_asked and not is_of_goods else None


def _end_of_clause(passage: Passage, written: WrittenDate, following: WrittenDate | None) -> int:
    """In "we meet on 16 May, so prices by the 12th" the word "prices" speaks of the second date."""
    end = passage.sentence(written.start).end
    if (semicolon := passage.text.find(";", written.end, end)) >= 0:
        end = semicolon
    if following is None or following.start >= end:
        return end
    joint = passage.words.pattern(_CLAUSE_BREAK).search(passage.text, written.end, following.start)
    is_one_date = passage.words.pattern(_SAME_DATE).fullmatch(passage.text, written.end, following.start)
    return joint.start() if joint and not is_one_date else end


def _purpose(
    passage: Passage, written: WrittenDate, since: int, until: int, today: date | None
) -> Purpose | None:
    purposes: tuple[Purpose, ...] = ("other", "ship", "quote")
    cues = {purpose: passage.earlier(f"{purpose}_dates", written.start, since) for purpose in purposes}
    nearest = max(purposes, key=cues.__getitem__)
    following = [purpose for purpose in purposes if passage.just_after(f"{purpose}_dates", written.end)]
    is_soon = not today or all(day - today <= _LONGEST_WAIT_FOR_A_PRICE for day in written.readings)
    is_deadline = passage.earlier("vague_quote_dates", written.start, since) >= 0
    if following and (cues[nearest] < 0 or written.start - cues[nearest] > 12):
        return following[0]
    if cues[nearest] >= 0:
        is_far_from_cue = written.start - cues[nearest] > 25
        is_limit = is_deadline or passage.earlier("time_limits", written.start, since) >= 0
        return None if nearest == "quote" and is_far_from_cue and not (is_soon and is_limit) else nearest
    following = [
        purpose
        for purpose in purposes
        if (cue := passage.later(f"{purpose}_dates", written.end)) and cue.start() < until
    ]
    if is_deadline and is_soon and following != ["ship"]:
        return "quote"
    if is_soon and passage.just_after("wants_answer", written.end):
        return "quote"
    return following[0] if len(following) == 1 and not written.is_relative else None
