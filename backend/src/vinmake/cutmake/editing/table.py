"""What every edited list shares: a change touches only its own fields, and never hides another person's."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from datetime import date
from typing import Generic, TypeVar

from sqlalchemy.orm import Session

from brain_contracts.base import Contract
from brain_contracts.messages import ConflictError, NotFoundError, say
from vinmake.cutmake.locks import BOOK_LOCK, RATES_LOCK
from vinmake.db.database import lock

Values = TypeVar("Values", bound=Contract)


class Stamp(Contract):
    by: str
    on: date | None


class Kept(Contract, Generic[Values]):
    id: str
    values: Values
    stamp: Stamp | None = None


class Change(Contract, Generic[Values]):
    seen: Values
    """As the person's page showed it."""
    wanted: Values

    def onto(self, stored: Values) -> Values:
        changes = {name: value for name, value in self.wanted if value != getattr(self.seen, name)}
        for name, value in changes.items():
            if getattr(stored, name) not in (getattr(self.seen, name), value):
                raise ConflictError(say("book.changed_meanwhile"))
        return stored.model_copy(update=changes)


class Table(ABC, Generic[Values]):
    shape: type[Values]
    lock_name = BOOK_LOCK

    @abstractmethod
    def rows(self, db: Session) -> list[Kept[Values]]: ...

    @abstractmethod
    def key(self, values: Values) -> Hashable:
        """No two rows may share it."""

    @abstractmethod
    def write(self, db: Session, old: Kept[Values] | None, values: Values, by: str) -> None: ...

    def add(self, db: Session, values: Values, by: str) -> None:
        lock(db, self.lock_name)
        self._refuse_double(db, values)
        self.write(db, None, values, by)

    def change(self, db: Session, row_id: str, change: Change[Values], by: str) -> None:
        old = self._locked(db, row_id)
        values = change.onto(old.values)
        if self.key(values) != self.key(old.values):
            self._refuse_double(db, values)
        if values != old.values:
            self.write(db, old, values, by)

    def _locked(self, db: Session, row_id: str) -> Kept[Values]:
        lock(db, self.lock_name)
        row = next((row for row in self.rows(db) if row.id == row_id), None)
        if row is None:
            raise NotFoundError(say("book.row_gone"))
        return row

    def _refuse_double(self, db: Session, values: Values) -> None:
        if self.key(values) in {self.key(row.values) for row in self.rows(db)}:
            raise ConflictError(say("book.already_listed"))


class RateTable(Table[Values]):
    """Its rows can be removed, since each cost keeps its own copy of what it used."""

    lock_name = RATES_LOCK

    @abstractmethod
    def erase(self, db: Session, row_id: str) -> None: ...

    def remove(self, db: Session, row_id: str) -> None:
        self.erase(db, self._locked(db, row_id).id)
