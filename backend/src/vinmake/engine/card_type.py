from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel, TypeAdapter
from sqlalchemy.orm import Session

from brain_contracts.access import Audience, Person, Role
from brain_contracts.base import Contract
from brain_contracts.chat import Content, Row, Shortcut, Table, verbatim
from brain_contracts.findings import Findings
from brain_contracts.messages import Language, say

DraftT = TypeVar("DraftT", bound=BaseModel)
Json = dict[str, Any]


class SetFields(Contract):
    """The one edit of a card that defines none of its own."""

    op: Literal["set"]
    values: dict[str, Any]


def _set_fields(db: Session, draft: BaseModel, edit: SetFields, person: Person) -> None:
    for name, value in type(draft).model_validate(draft.model_dump() | edit.values):
        setattr(draft, name, value)


def _every_field(draft: BaseModel, language: Language) -> list[Content]:
    fields = type(draft).model_fields
    rows = [
        Row(
            cells=[
                verbatim(fields[name].title or name.replace("_", " ").capitalize()),
                verbatim(_flat(value)),
            ]
        )
        for name, value in draft.model_dump(mode="json").items()
    ]
    return [Table(columns=[say("chat.field"), say("chat.value")], rows=rows)]


def _flat(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(map(_flat, value.values()))
    if isinstance(value, list):
        return "; ".join(map(_flat, value))
    if isinstance(value, bool):
        return "✓" if value else "✗"
    return "" if value is None else str(value)


@dataclass(frozen=True)
class CardType(Generic[DraftT]):
    """What a gate shows, how people may change it, and what stops them approving it.

    `apply` and `check` run inside a request. They get the database and nothing slower.
    """

    kind: str
    draft: type[DraftT]
    role: Role | None = None
    """None takes the workflow's `permission`."""
    audience: Audience = "staff"
    edits: Any = SetFields
    """The type of an edit: usually a union, told apart by `op`. None for a card that is only decided on."""
    apply: Callable[[Session, DraftT, Any, Person], None] = _set_fields
    recalculate: Callable[[DraftT], None] = lambda draft: None
    """Fills in the totals. It sees the draft alone, so the figures approved are the figures shown."""
    check: Callable[[Session, DraftT], Findings] = lambda db, draft: Findings()
    preview: Callable[[DraftT], tuple[str, bytes] | None] | None = None
    """Makes the named file that an approver must have seen, or None while the draft lacks too much."""
    brief: Callable[[DraftT, Language], Sequence[Content]] = _every_field
    """All that an approver needs to see, for a chat that cannot draw the card itself."""
    shortcuts: Callable[[DraftT], Sequence[Shortcut]] = lambda draft: ()
    """The edits that such a chat offers as one click each."""
    upgrades: tuple[Callable[[Json], Json], ...] = ()
    """One for each change of the draft's shape, oldest first, so that paused cards still open."""

    @property
    def schema_version(self) -> int:
        return len(self.upgrades) + 1

    @cached_property
    def edit_adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.edits)

    def load(self, stored: Json, schema_version: int) -> DraftT:
        for upgrade in self.upgrades[schema_version - 1 :]:
            stored = upgrade(stored)
        return self.draft.model_validate(stored)
