"""What goes to a model in one attempt, and what comes back."""

import json
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

Fault = Literal[
    "timeout",
    "outage",
    "busy",
    "key_refused",
    "no_credit",
    "unknown_model",
    "too_long",
    "rejected",
    "refused",
    "cut_off",
    "malformed",
]

# The words that pydantic-ai adds to the instructions, and the provider around each message.
_FRAMING_TOKENS = 2000


@dataclass(frozen=True)
class Question:
    instructions: str
    given: str
    schema: dict[str, Any]
    max_tokens: int
    rejected: tuple[str, str] | None = None
    """An earlier answer, and what was wrong with it."""

    @property
    def most_input_tokens(self) -> int:
        """No token is shorter than a byte, so this holds for any script and any model."""
        texts = (self.instructions, self.given, json.dumps(self.schema), *(self.rejected or ()))
        return sum(len(text.encode()) for text in texts) + _FRAMING_TOKENS


class Tokens(NamedTuple):
    input: int
    output: int
    cached: int = 0


@dataclass(frozen=True)
class Reply:
    text: str
    tokens: Tokens | None
    """None where nobody can know what the provider will charge, as after a timeout."""
    fault: Fault | None
