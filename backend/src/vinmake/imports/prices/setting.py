"""What holds for a whole list, and the questions that it leaves open."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, timedelta

from brain_contracts.messages import BrainError, say
from vinmake.imports.dates import DateOrder, date_order, dates_in, last_date
from vinmake.imports.prices.details import days_in
from vinmake.imports.prices.model import Choices, ListOption, ListQuestion, Topic
from vinmake.imports.prices.words import heading_words, kinds, named_in, scan
from vinmake.imports.tables import Cell


@dataclass
class Questions:
    """A question is put only once a row needs its answer."""

    choices: Choices
    asked: dict[str, ListQuestion] = field(default_factory=dict)

    def ask(self, topic: Topic, example: str = "") -> None:
        if topic not in self.asked:
            message = say(f"prices.ask_{topic}", text=example)
            self.asked[topic] = ListQuestion(
                topic=topic, message=message, answer=getattr(self.choices, topic)
            )

    def choose_price(self, options: list[ListOption]) -> int | None:
        chosen = next(
            (n for n, option in enumerate(options) if option.value in self.choices.price_columns), None
        )
        self.asked[options[0].value] = ListQuestion(
            topic="price_column",
            message=say("prices.ask_price_column"),
            options=options,
            answer=None if chosen is None else options[chosen].value,
        )
        return chosen

    def date_of(self, text: str, order: DateOrder | None) -> date | None:
        """Of several, the latest."""
        try:
            return last_date(text, order)
        except BrainError:
            self.ask("date_order", text[:80])
            return last_date(text, self.choices.date_order) if self.choices.date_order else None


def order_of_dates(cells: Iterable[Cell], wording: str) -> DateOrder | None:
    """Only English is written with the month first."""
    return date_order(cells) or ("day_first" if re.search("[à-ỹก-๛]", wording.casefold()) else None)


def valid_until(notes: list[str], questions: Questions) -> date | None:
    """From "valid until 31 Dec 2026", or from "valid for 60 days" and the list's own date."""
    order = order_of_dates(map(Cell, notes), " ".join(notes))
    for sentence in (each for note in notes for each in re.split(r"(?<=\w{3})\. (?!\d)|[;。|]", note)):
        dates, words = dates_in(sentence), kinds(sentence)
        is_period = len(dates) > 1 or any(_ends_a_range(each.before) for each in dates)
        is_validity = "valid_until" in heading_words(sentence)
        if not is_validity and not (is_period and "holds_from" in named_in(sentence, "notices")):
            continue
        if dates and (is_period or "start" not in words or "end" in words):
            return questions.date_of(sentence, order)
        if not dates and words & {"days", "weeks", "months"} and (days := days_in(sentence, "")):
            dated = (
                questions.date_of(each.words, order)
                for note in notes
                if "dated" in kinds(note)
                for each in dates_in(note)[:1]
            )
            issued = next(filter(None, dated), None)
            return issued + timedelta(days) if issued else None
    return None


def _ends_a_range(before: str) -> bool:
    """As in "from 1 March to", where the first day has no year."""
    return bool(re.search(r"\d\D{0,20}$", before)) and scan(before)[-1].kind == "range"
