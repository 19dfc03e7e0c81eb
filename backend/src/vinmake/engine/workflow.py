import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar
from uuid import NAMESPACE_URL, UUID, uuid5

from pydantic import BaseModel
from sqlalchemy.orm import Session

from brain_contracts.access import Person, Role
from brain_contracts.chat import Content, Text
from brain_contracts.events import Milestone
from brain_contracts.knowledge import Knowledge
from brain_contracts.messages import Language, Message
from vinmake.engine.flow import Flow
from vinmake.llm.door import Models
from vinmake.mail.decoding import decode

ParametersT = TypeVar("ParametersT", bound=BaseModel)


@dataclass(frozen=True)
class Subject:
    """What a run is about, and how its card is headed in the Inbox."""

    id: UUID
    trace_id: UUID
    title: str = ""
    party: str = ""
    due: date | None = None
    rfq_id: UUID | None = None
    bears_costs: bool = False
    """Its card is then the manager's, whatever its type."""
    tag: str | None = None
    """For a mail, its kind, which the Inbox shows and filters by."""


@dataclass(frozen=True)
class Asking:
    """The context of a workflow that answers at once."""

    db: Session
    person: Person
    models: Models
    knowledge: Knowledge | None = None


class Workflow(Generic[ParametersT]):
    """A manifest, with either a `flow` of steps and gates or a `run` that answers at once."""

    name: ClassVar[str]
    description: ClassVar[str]
    examples: ClassVar[Sequence[str]]
    parameters: type[ParametersT]
    permission: ClassVar[Role] = "merchandiser"
    """Who approves, where a card names no role. Anyone may start any workflow."""
    aliases: ClassVar[Sequence[str]] = ()
    wording: ClassVar[Mapping[Language, Mapping[str, str]]] = {}
    takes_new_styles: ClassVar[bool] = False
    """Where a message names a style that Brain does not know, it is taken in as a new request."""

    needs_a_quotation: ClassVar[bool] = False
    """It works on what has been quoted, as often as the buyer answers."""

    finds_its_mail: ClassVar[bool] = False
    """Its `mail_id` is usually of a mail that Brain has, so chat offers those that fit the message."""

    is_command: ClassVar[bool] = True
    """False for one that only follows a milestone, and so has no slash command and no place in a menu."""

    flow: ClassVar[Flow | None] = None
    version: ClassVar[int] = 1
    follows: ClassVar[Mapping[Milestone, Callable[[Session, UUID], Sequence[Any]]]] = {}
    """For each milestone, the parameters of the runs that are now due. A live one is drafted again."""

    def run(self, params: ParametersT, ctx: Asking) -> Message | Sequence[Content]:
        raise NotImplementedError

    def answer(self, params: ParametersT, ctx: Asking) -> list[Content]:
        answered = self.run(params, ctx)
        return [Text(message=answered)] if isinstance(answered, Message) else list(answered)

    def more_examples(self) -> list[str]:
        """Messages that the router learns from too: one a line, in `examples/NAME.txt` beside the file."""
        path = Path(inspect.getfile(type(self))).with_name("examples") / f"{self.name}.txt"
        lines = decode(path.read_bytes(), None).splitlines() if path.is_file() else []
        return [line.strip() for line in lines if line.strip()]

    def subject(self, db: Session, params: ParametersT) -> Subject:
        """Raises a `BrainError` where the workflow cannot start yet."""
        same_request = uuid5(NAMESPACE_URL, f"{self.name}:{params.model_dump_json()}")
        return Subject(id=same_request, trace_id=same_request, title=self.description)

    def inputs(self, db: Session, params: ParametersT) -> dict[str, str]:
        """The versions that a draft rests on now. A run is withdrawn when one that it pinned changes."""
        return {}
