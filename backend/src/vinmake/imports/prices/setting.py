"""What holds for a whole list, and the questions that it leaves open."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from brain_contracts.messages import BrainError, say
from vinmake.imports.dates import DateOrder, Written, certain, date_order
from vinmake.imports.prices.model import Choices, ListOption, ListQuestion, Topic
from vinmake.imports.prices.validity import Statement, statements_in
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

    def date_of(self, written: Written) -> date | None:
        try:
            return certain(written)
        except BrainError:
            self.ask("date_order", written.words)
            return certain(written, self.choices.date_order) if self.choices.date_order else None


def order_of_dates(cells: Iterable[Cell], wording: str) -> DateOrder | None:
    """Only English is written with the month first."""
    return date_order(cells) or ("day_first" if re.search("[à-ỹก-๛]", wording.casefold()) else None)


def said_in(notes: list[str]) -> list[Statement]:
    order = order_of_dates(map(Cell, notes), " ".join(notes))
    return [each for note in notes for each in statements_in(note, order)]
