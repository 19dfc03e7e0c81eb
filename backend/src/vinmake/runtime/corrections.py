"""The correction log: what people changed at each gate, and in the routing of their messages."""

from collections.abc import Iterator
from typing import Any
from uuid import UUID

from pydantic import JsonValue
from sqlalchemy import ForeignKey, Text, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from brain_contracts.access import Audience, Person, Reader
from brain_contracts.base import Contract
from vinmake.db.base import Record, Typed


class Change(Contract):
    path: list[str]
    before: Any
    after: Any


class Correction(Record):
    __tablename__ = "corrections"

    card_id: Mapped[UUID | None] = mapped_column(ForeignKey("cards.id"), index=True)
    """None where a person told the chat which workflow they meant."""
    version: Mapped[int | None]
    """The version of the card that the edit made."""
    user_id: Mapped[UUID] = mapped_column(ForeignKey("users.id"))
    user_name: Mapped[str]
    edit: Mapped[dict[str, Any]]
    changes: Mapped[list[Change]] = mapped_column(Typed(list[Change]))
    audience: Mapped[Audience] = mapped_column(Text)


def corrections_of(db: Session, reader: Reader, card_id: UUID) -> list[Correction]:
    visible = select(Correction).where(
        Correction.card_id == card_id, Correction.audience.in_(reader.audiences)
    )
    return list(db.scalars(visible.order_by(Correction.version)))


def last_correction_by_another(db: Session, person: Person, card_id: UUID) -> Correction | None:
    others = select(Correction).where(Correction.card_id == card_id, Correction.user_id != person.id)
    return db.scalar(others.order_by(Correction.version.desc()).limit(1))


def changes_between(before: JsonValue, after: JsonValue, path: tuple[str, ...] = ()) -> Iterator[Change]:
    if before == after:
        return
    old, new = _by_key(before), _by_key(after)
    if old is None or new is None:
        yield Change(path=list(path), before=before, after=after)
        return
    for key in old | new:
        yield from changes_between(old.get(key), new.get(key), (*path, key))


def _by_key(value: JsonValue) -> dict[str, JsonValue] | None:
    """Rows are compared by their id, so that dropping one does not read as a change to all that follow."""
    if isinstance(value, list):
        rows: dict[str, JsonValue] = {
            str(row["id"]): row for row in value if isinstance(row, dict) and "id" in row
        }
        return rows if len(rows) == len(value) else None
    return value if isinstance(value, dict) else None
