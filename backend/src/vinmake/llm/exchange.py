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
# Claude shrinks a picture to fit this. OpenAI's small models count up to ten times as much.
_CLAUDES_PICTURE_TOKENS, _ANY_PICTURE_TOKENS = 4784, 50_000


@dataclass(frozen=True)
class Question:
    instructions: str
    given: str
    schema: dict[str, Any]
    max_tokens: int
    pictures: tuple[bytes, ...] = ()
    """JPEGs, shown after the text."""
    rejected: tuple[str, str] | None = None
    """An earlier answer, and what was wrong with it."""

    def most_input_tokens(self, provider: str | None) -> int:
        """No token is shorter than a byte, so this holds for any script and any model."""
        texts = (self.instructions, self.given, json.dumps(self.schema), *(self.rejected or ()))
        for_a_picture = _CLAUDES_PICTURE_TOKENS if provider == "anthropic" else _ANY_PICTURE_TOKENS
        return (
            sum(len(text.encode()) for text in texts) + for_a_picture * len(self.pictures) + _FRAMING_TOKENS
        )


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
