from typing import Any
from uuid import UUID

from brain_contracts.base import Contract
from brain_contracts.chat import Part, Said
from brain_contracts.provenance import FileRef
from vinmake.aggregator.memory import Memory, NewRequest, OnCard, Pending, Wish


class Watch(Contract):
    """A run whose card the reply waits for."""

    run_id: UUID
    follow_on: bool = False
    """Its card was decided in this turn, so the cards that follow from it are the news."""
    in_the_way: bool = False
    """It is not what was asked for, and must be decided first."""
    files: list[FileRef] = []
    """Attachments that the workflow's parameters had no place for."""


class TurnState(Contract):
    said: Said
    memory: Memory = Memory()
    wish: Wish = Wish()
    deed: NewRequest | OnCard | None = None
    """What to do instead of invoking the wish's workflow."""
    parameters: list[dict[str, Any]] = []
    """One set for each run to start."""
    reply: list[Part] = []
    watches: list[Watch] = []
    ended: bool = False

    def end_with(self, *parts: Part) -> None:
        self.reply += parts
        self.ended = True

    def ask(self, pending: Pending) -> None:
        self.memory.pending = pending
        self.end_with(pending.question)
