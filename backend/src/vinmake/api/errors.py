from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import Response

from brain_contracts.base import Contract
from brain_contracts.messages import BrainError, Message, say
from vinmake.api.card_views import CardView
from vinmake.wording import render

_FAULTS = {
    "missing": ("missing", "too_short", "string_too_short"),
    "too_small": ("greater_than", "greater_than_equal"),
    "too_large": ("less_than", "less_than_equal", "decimal_max_digits"),
    "too_long": ("too_long", "string_too_long"),
    "not_a_number": ("decimal_parsing", "decimal_type", "finite_number"),
    "not_whole": ("int_parsing", "int_from_float", "int_type", "int_parsing_size"),
    "not_a_date": ("date_parsing", "date_from_datetime_parsing", "date_type"),
    "unknown": ("extra_forbidden",),
}


class Problem(Contract):
    message: Message
    text: str
    """The message in English, for scripts."""
    field: list[str] = []
    """The path to the value that was refused."""
    card: CardView | None = None
    """On a conflict over a card, the card as it is now."""


def problem_response(error: BrainError, field: Sequence[str] = (), card: CardView | None = None) -> Response:
    problem = Problem(message=error.message, text=render(error.message), field=list(field), card=card)
    return Response(problem.model_dump_json(), error.status, media_type="application/json")


def invalid_response(errors: Sequence[Mapping[str, Any]]) -> Response:
    path = [part for part in errors[0]["loc"] if part != "body"]
    name = next((part for part in reversed(path) if isinstance(part, str) and part.isidentifier()), "request")
    fault = next((fault for fault, types in _FAULTS.items() if errors[0]["type"] in types), "other")
    return problem_response(
        BrainError(say("api.invalid", field=name, fault=fault)), [ascii(part).strip("'") for part in path]
    )
