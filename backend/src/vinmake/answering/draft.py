"""The answer card's draft."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from brain_contracts.base import Contract, Line, Prose
from brain_contracts.findings import Finding
from brain_contracts.messages import Language, Message
from vinmake.replies.envelope import Envelope
from vinmake.replies.passages import Passages
from vinmake.replies.tone import Tone

Intent = Literal[
    "question", "samples", "documents", "status", "complaint", "change", "payment", "meeting", "shipping",
    "information",
]  # fmt: skip
Urgency = Literal["low", "normal", "high"]
Mode = Literal["reply", "tasks", "analysis"]
"""How far the agents go."""

MOST_ITEMS = 40


class ActionItem(Contract):
    text: Line
    """In the sender's words."""
    due: date | None = None


class Analysis(Contract):
    summary: Prose
    intent: Intent
    urgency: Urgency
    language: Language
    items: Annotated[list[ActionItem], Field(max_length=MOST_ITEMS)]


class ItemAnswer(Contract):
    """To the action item in the same place."""

    text: Prose = ""
    origin: Literal["holding", "quotation", "earlier_mail", "model", "person", "left_out"] = "holding"
    """`holding`: nothing stored answers it, so the reply says that an answer will follow."""
    source: Message | None = None
    settled_by: str | None = None

    @property
    def is_a_guess(self) -> bool:
        """What is stored was chosen by its words, and may be about something else."""
        return self.origin in ("quotation", "earlier_mail") and not self.settled_by


class Review(Contract):
    score: float
    """From 0 to 1."""
    reasons: list[Finding]
    notes: list[str] = []
    """A model's, in its own words."""


class AnswerDraft(Envelope):
    mode: Mode
    instruction: Prose = ""
    """What the person who asked for it wants said."""
    analysis: Analysis
    has_tasks: bool = False
    tone: Tone
    company: str
    answers: list[ItemAnswer] = []
    passages: Passages | None = None
    """A model's opening and closing."""
    facts: list[str] = []
    """The stored sentences that the reply may draw on."""
    round: int = 0
    """How often it has been drafted."""
    review: Review | None = None
    """Of the draft as the agents left it. What people change is checked again on the card."""
    confirmed: dict[str, str] = {}
    """Words that the reviewer doubts, with who confirmed them."""

    @property
    def points(self) -> list[tuple[ActionItem, ItemAnswer]]:
        return list(zip(self.analysis.items, self.answers, strict=False))
