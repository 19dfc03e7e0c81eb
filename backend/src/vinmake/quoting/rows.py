"""Finding the row of a card's table that an edit names."""

from collections.abc import Iterable
from itertools import count
from typing import Protocol, TypeVar

from brain_contracts.messages import NotFoundError, say


class Row(Protocol):
    @property
    def id(self) -> object: ...


RowT = TypeVar("RowT", bound=Row)


def row_with_id(rows: Iterable[RowT], row_id: object) -> RowT:
    for row in rows:
        if row.id == row_id:
            return row
    raise NotFoundError(say("engine.no_such_line"))


def unused_id(prefix: str, rows: Iterable[Row]) -> str:
    taken = {row.id for row in rows}
    return next(candidate for number in count(1) if (candidate := f"{prefix}:{number}") not in taken)
