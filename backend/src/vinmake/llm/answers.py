"""From a model's text to a typed value."""

import re
from typing import TypeVar

from pydantic import BaseModel, ValidationError

T = TypeVar("T", bound=BaseModel)

_THINKING = re.compile(r"\A.*</think>", re.DOTALL)
_NUL = re.compile(r"\x00|(?<!\\)((?:\\\\)*)\\u0000")


def storable(text: str) -> str:
    """Without NUL and half characters, which Postgres refuses."""
    return _NUL.sub(lambda nul: nul[1] or "", text).encode(errors="ignore").decode()


def parse(text: str, output: type[T]) -> T:
    """Models often put a code fence or a sentence around the object."""
    text = _THINKING.sub("", text)
    return output.model_validate_json(text[text.find("{") : text.rfind("}") + 1])


def complaint(error: ValidationError) -> str:
    faults = [f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()[:10]]
    return "\n".join(["That does not fit the schema. Answer again with the JSON object alone.", *faults])
