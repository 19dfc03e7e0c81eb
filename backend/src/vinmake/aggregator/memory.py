"""What a conversation remembers between turns: its open question, and what it was last about."""

from typing import Annotated, Any, Literal
from uuid import UUID, uuid4

from pydantic import Field

from brain_contracts.base import Contract
from brain_contracts.chat import Choice, Question
from brain_contracts.messages import Message, say
from brain_contracts.provenance import FileRef


class Wish(Contract):
    """What a person has asked for, as far as it is known."""

    words: str = ""
    files: list[FileRef] = []
    workflow: str | None = None
    values: dict[str, Any] = {}
    brings_request: bool = False
    """Among the files is a mail or a tech pack."""
    answer: str = ""
    """The reply to "Which style?" or "Which mail?". It is searched in place of the first words."""
    deliberate: bool = False
    """It is a slash command, or was confirmed. "Show me the BOM" must not reopen an approved one."""

    @property
    def naming(self) -> str:
        return self.answer or self.words


class PickWorkflow(Contract):
    kind: Literal["workflow"] = "workflow"
    name: str | None
    """None where none of those offered was meant."""


class PickValue(Contract):
    kind: Literal["value"] = "value"
    name: str
    value: Any


class NewRequest(Contract):
    kind: Literal["new_request"] = "new_request"


class Again(Contract):
    kind: Literal["again"] = "again"


class Cancel(Contract):
    kind: Literal["cancel"] = "cancel"


class OnCard(Contract):
    """An edit, a decision or a retry, of the card as the person was shown it."""

    kind: Literal["card"] = "card"
    card_id: UUID
    version: int
    edit: dict[str, Any] | None = None
    action: str | None = None
    preview_sha256: str | None = None


Offer = Annotated[
    PickWorkflow | PickValue | NewRequest | Again | Cancel | OnCard, Field(discriminator="kind")
]
CANCEL: tuple[Message, Offer] = (say("chat.cancel"), Cancel())


class Pending(Contract):
    """A click brings only two ids. What it does is kept here, so that a client cannot make one up."""

    question: Question
    offers: list[Offer]
    wish: Wish | None = None
    parameter: str | None = None

    @property
    def card_id(self) -> UUID | None:
        return next((offer.card_id for offer in self.offers if isinstance(offer, OnCard)), None)

    def offer(self, choice_id: str) -> Offer | None:
        return dict(zip((choice.id for choice in self.question.choices), self.offers, strict=True)).get(
            choice_id
        )


class Memory(Contract):
    pending: Pending | None = None
    item_id: UUID | None = None


def ask(
    message: Message,
    offers: list[tuple[Message, Offer]],
    wish: Wish | None = None,
    parameter: str | None = None,
) -> Pending:
    choices = [Choice(id=str(number), label=label) for number, (label, _) in enumerate(offers, 1)]
    question = Question(id=uuid4().hex, message=message, choices=choices)
    return Pending(question=question, offers=[offer for _, offer in offers], wish=wish, parameter=parameter)
