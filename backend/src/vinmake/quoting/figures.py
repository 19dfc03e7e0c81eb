from decimal import Decimal
from typing import Self

from brain_contracts.access import Person
from brain_contracts.base import Contract, Number
from brain_contracts.messages import Message, say
from vinmake.cutmake.rates import Standing
from vinmake.db.base import today


class Sourced(Contract):
    """A number on a card, and where it came from."""

    value: Number | None = None
    source: Message | None = None
    guess: bool = False
    settled_by: str | None = None
    """Who typed or accepted it on this card. Such a figure survives a new draft."""

    @classmethod
    def typed(cls, value: Decimal, person: Person) -> Self:
        return cls(value=value, source=say("source.person", name=person.name), settled_by=person.name)

    @classmethod
    def kept(cls, standing: Standing | None) -> Self:
        if standing is None:
            return cls()
        return cls(
            value=standing.value, source=say("source.standing", name=standing.set_by, date=standing.set_on)
        )

    def accept(self, person: Person) -> None:
        if self.guess:
            self.guess, self.settled_by = False, person.name

    def unless_settled(self, earlier: Self) -> Self:
        return earlier if earlier.settled_by else self

    def to_keep(self) -> Standing | None:
        if self.settled_by is None or self.value is None:
            return None
        return Standing(value=self.value, set_by=self.settled_by, set_on=today())
