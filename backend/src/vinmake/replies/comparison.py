"""How a draft's wording differs from an earlier reply to the same client."""

import re
from difflib import SequenceMatcher
from typing import Literal

from brain_contracts.base import Contract
from vinmake.replies.mentions import mask_figures


class DiffLine(Contract):
    change: Literal["same", "added", "removed"]
    text: str


def compare(body: str, past_body: str) -> list[DiffLine]:
    """Figures are masked: they always differ, and an old price must not be copied into a new reply."""
    lines, past_lines = _phrasing(body), _phrasing(past_body)
    matcher = SequenceMatcher(a=past_lines, b=lines, autojunk=False)
    differences: list[DiffLine] = []
    for change, past_start, past_end, start, end in matcher.get_opcodes():
        if change == "equal":
            differences += [DiffLine(change="same", text=line) for line in lines[start:end]]
        else:
            differences += [DiffLine(change="removed", text=line) for line in past_lines[past_start:past_end]]
            differences += [DiffLine(change="added", text=line) for line in lines[start:end]]
    return differences


def most_alike(body: str, past_bodies: list[str]) -> str | None:
    """Of equals, the first."""
    lines = _phrasing(body)
    return max(
        past_bodies, key=lambda past: SequenceMatcher(a=_phrasing(past), b=lines).ratio(), default=None
    )


def _phrasing(body: str) -> list[str]:
    return [mask_figures(re.sub(r"\s+", " ", line).strip()) for line in body.splitlines() if line.strip()]
