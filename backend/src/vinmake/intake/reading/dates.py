"""Dates as a mail writes them: spelt out, in figures, or counted from the day that it was sent."""

import re
from calendar import monthrange
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from vinmake.documents.years import common_era
from vinmake.intake.reading.passage import CLAIMED, Passage, Span
from vinmake.intake.reading.words import Words

_DAY = r"(?<![\d.,/:])(?P<day>[0-3]?\d)(?:st|nd|rd|th)?(?![\d:]|[.,]\d)"
_YEAR = (
    r"(?:[ ,/.-]{0,3}(?:<year_words> ?)?(?P<year>"
    r"(?:20|25)\d\d|(?<=[-'])\d\d|(?<=[ก-ฮ์.] )[67]\d)(?![\d,]\d| ?<pieces>))?"
)
_YEAR_FIRST = r"(?<![\d.])(?P<year>20\d\d) ?[-/.年] ?(?P<month>\d\d?) ?[-/.月] ?(?P<day>\d\d?)(?!\d)"
_DAY_FIRST = rf"{_DAY}(?: of |[ ./-]{{0,2}})(?:<day_words> ?)?(?P<month><months>){_YEAR}"
_MONTH_FIRST = rf"(?P<month><months>)[ ./-]{{1,2}}(?:the )?{_DAY}(?! ?<pieces>){_YEAR}"
_IN_FIGURES = (
    r"(?<![A-Za-z\d/.,-])(?P<first>\d\d?)(?P<sign>[-/.])(?P<second>\d\d?)(?:(?P=sign)(?P<year>\d{4}|\d\d))?"
    r"""(?![\d%"]|[-/.,]\d| ?(?:<currencies>|cm|inch))"""
)
_WEEKDAY = (
    r"(?P<next><next> )?(?P<ahead><next_week>,? )?(?P<day><weekdays>)"
    r"(?: (?:of )?| ?)(?P<week><next_week>|<this_week>)?"
)
_PERIOD = r"<within> ?(?P<count>\d{1,3}|<small_numbers>) ?(?P<unit><working_days>|<days>|<weeks>|<hours>)"
_FROM_TODAY = r"(?: (?:from|of|kể từ|từ|นับจาก) ?<today>)?"
_VAGUE = rf"(?:<month_parts>[ -]?)<months>{_YEAR}|<months> (?:20|25)\d\d|<vague_dates>|(?<=: )<months>"
_DAY_ALONE = r"(?:(?<=the )(?P<day>[0-3]?\d)(?:st|nd|rd|th)|(?P<this>[0-3]?\d) ?(?:tháng này|เดือนนี้))"
_NAMED_DAY = "<day_after_tomorrow>|<tomorrow>|<today>|<next_week_end>|<week_end>"
_DAY_BEFORE = rf"{CLAIMED}[ ,(]{{1,2}}(?:by |at |before )?\Z"
_DAY_AFTER = rf"[ ,]{{1,2}}(?:on |this |the ){{0,2}}{CLAIMED}"
_DAYS_AHEAD = {"day_after_tomorrow": 2, "tomorrow": 1, "today": 0}
_FRIDAY = 4


@dataclass(frozen=True)
class WrittenDate(Span):
    readings: tuple[date, ...]
    """One where it is clear; none where it is vague or impossible."""
    is_relative: bool = False


def find_dates(passage: Passage, today: date | None, *, day_first: bool) -> list[WrittenDate]:
    dates = sorted(_Calendar(passage, today, day_first).dates(), key=lambda written: written.start)
    return _with_weekdays_joined(passage, dates)


def _with_weekdays_joined(passage: Passage, dates: list[WrittenDate]) -> list[WrittenDate]:
    """The date in "Friday 4 December" begins at the weekday."""
    joined: list[WrittenDate] = []
    for written in dates:
        lead = passage.text[joined[-1].start : written.start] if joined else ""
        if not written.is_relative and passage.words.pattern("<weekdays>,? (?:the )?").fullmatch(lead):
            written = replace(written, start=joined.pop().start)
        joined.append(written)
    return joined


@dataclass
class _Calendar:
    passage: Passage
    today: date | None
    day_first: bool
    spans: list[tuple[int, int]] = field(default_factory=list)
    """Where the dates read so far stand."""

    @property
    def words(self) -> Words:
        return self.passage.words

    def dates(self) -> Iterator[WrittenDate]:
        for template in (_YEAR_FIRST, _DAY_FIRST, _MONTH_FIRST):
            yield from self._each(template, self._spelt_out)
        yield from self._in_figures()
        yield from self._each(_WEEKDAY, self._weekday, is_relative=True)
        yield from self._each(_PERIOD + _FROM_TODAY, self._period, is_relative=True)
        yield from self._each(_NAMED_DAY, self._named_day, is_relative=True)
        yield from self._each(_DAY_ALONE, self._day_alone, is_relative=True)
        yield from self._each(_VAGUE, lambda _: [], is_relative=True)
        # These come last, since each may be a part of a longer date: "cuối tháng 6", "Friday EOD".
        yield from self._each("<month_end>", self._month_end, is_relative=True)
        yield from self._each("<day_end>", self._day_end, is_relative=True)

    def _each(
        self, template: str, read: Callable[[re.Match[str]], list[date] | None], *, is_relative: bool = False
    ) -> Iterator[WrittenDate]:
        for found in self.passage.scan(template):
            readings = read(found)
            if readings is not None:
                self._claim(found)
                yield WrittenDate(*found.span(), tuple(readings), is_relative)

    def _claim(self, found: re.Match[str]) -> None:
        self.passage.claim(*found.span())
        self.spans.append(found.span())

    def _spelt_out(self, found: re.Match[str]) -> list[date] | None:
        month = found["month"]
        if month == "may" and not self._has_lead(found.start()):
            return None
        number = int(month if month.isdigit() else self.words.value_of("months", month))
        return self._days(found["year"], number, int(found["day"]))

    def _in_figures(self) -> Iterator[WrittenDate]:
        figures = [found for found in self.passage.scan(_IN_FIGURES) if self._is_date(found)]
        # A date that can only be read one way shows how this sender writes the others.
        day_first = self.day_first or any(int(found["first"]) > 12 for found in figures)
        month_first = not self.day_first and any(int(found["second"]) > 12 for found in figures)
        for found in figures:
            first, second = int(found["first"]), int(found["second"])
            european, american = (
                self._days(found["year"], second, first),
                self._days(found["year"], first, second),
            )
            if european and ((day_first and not month_first) or found["sign"] == "."):
                american = []
            elif american and month_first and not day_first:
                european = []
            readings = sorted({*european, *american})
            ahead = [day for day in readings if self.today and day >= self.today]
            self._claim(found)
            yield WrittenDate(*found.span(), tuple(ahead or readings))

    def _is_date(self, found: re.Match[str]) -> bool:
        lower, higher = sorted((int(found["first"]), int(found["second"])))
        if found["year"]:
            return len(found["year"]) == 4 or (lower <= 12 and higher <= 31 and self._has_lead(found.start()))
        is_period = any(
            self.passage.just_after(unit, found.end()) for unit in ("days", "weeks", "working_days")
        )
        is_price = found["sign"] == "." and not self.passage.just_before("ship_dates", found.start())
        return (
            0 < lower <= 12 and higher <= 31 and self._has_lead(found.start()) and not (is_period or is_price)
        )

    def _has_lead(self, position: int) -> bool:
        leads = ("date_leads", "ship_dates", "other_dates", "vague_quote_dates", "weekdays", "day_words")
        if any(self.passage.just_before(lead, position) for lead in leads):
            return True
        # "Deadline for prices: 29/10" is a date, and "prices: 4/5" need not be.
        label = self.passage.just_before("quote_dates", position)
        return label is not None and self.passage.earlier("deadline_labels", label.start()) >= 0

    def _days(self, year: str | None, month: int, day: int) -> list[date]:
        """The one date, or none if there is no such day. Without a year it is the next such day."""
        if year:
            years = [common_era(int(year))]
        else:
            years = [self.today.year, self.today.year + 1] if self.today else []
        for candidate in years:
            with suppress(ValueError):
                reading = date(candidate, month, day)
                # A day just gone is a slip or a reference, and does not mean next year.
                if year or not self.today or reading > self.today - timedelta(days=30):
                    return [reading]
        return []

    def _weekday(self, found: re.Match[str]) -> list[date] | None:
        if self.today is None or self.passage.just_after("week_later", found.end("day")):
            return []
        weekday = int(self.words.value_of("weekdays", found["day"]))
        this_weeks = self.today + timedelta(days=weekday - self.today.weekday())
        next_weeks = this_weeks + timedelta(weeks=1)
        if found["ahead"] or self.words.is_one("next_week", found["week"] or "") or this_weeks < self.today:
            return [next_weeks]
        if this_weeks == self.today and not found["week"]:
            return [next_weeks]
        return [this_weeks, next_weeks] if found["next"] else [this_weeks]

    def _period(self, found: re.Match[str]) -> list[date] | None:
        if self.today is None or self.passage.just_after("counted_from", found.end()):
            return []
        count = int(
            found["count"]
            if found["count"].isdigit()
            else self.words.value_of("small_numbers", found["count"])
        )
        if self.words.is_one("working_days", found["unit"]):
            ahead = (self.today + timedelta(days=days) for days in range(1, 2 * count + 3))
            return [day for day in ahead if day.weekday() <= _FRIDAY][count - 1 : count]
        if self.words.is_one("hours", found["unit"]):
            return [self.today + timedelta(days=count // 24)]
        return [self.today + timedelta(days=count * (7 if self.words.is_one("weeks", found["unit"]) else 1))]

    def _named_day(self, found: re.Match[str]) -> list[date] | None:
        if self.today is None:
            return []
        if self.words.is_one("next_week_end", found[0]):
            return [self.today + timedelta(weeks=1, days=_FRIDAY - self.today.weekday())]
        until_friday = (_FRIDAY - self.today.weekday()) % 7
        days = next(
            (days for name, days in _DAYS_AHEAD.items() if self.words.is_one(name, found[0])), until_friday
        )
        return [self.today + timedelta(days=days)]

    def _month_end(self, found: re.Match[str]) -> list[date] | None:
        # "60 days end of month" is a term of payment.
        if self.passage.just_before("days", found.start()):
            return None
        if self.today is None:
            return []
        return [self.today.replace(day=monthrange(self.today.year, self.today.month)[1])]

    def _day_end(self, found: re.Match[str]) -> list[date] | None:
        before = self.words.pattern(_DAY_BEFORE).search(
            found.string, max(found.start() - 12, 0), found.start()
        )
        after = self.words.pattern(_DAY_AFTER).match(found.string, found.end())
        neighbours = [span for span in (before, after) if span]
        if any(start <= one.end() and one.start() <= end for one in neighbours for start, end in self.spans):
            return None
        return [self.today] if self.today else []

    def _day_alone(self, found: re.Match[str]) -> list[date] | None:
        if self.today is None or not self._has_lead(found.start()):
            return None
        ahead = (self.today + timedelta(days=days) for days in range(31))
        return [day for day in ahead if day.day == int(found["day"] or found["this"])][:1]
