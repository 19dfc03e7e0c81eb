from pathlib import Path
from typing import Literal

from brain_contracts.base import Contract

OtherMessages = Literal["refuse", "pass"]


class Options(Contract):
    """The `config` of Brain's record under `plugins` in the host's config.yaml."""

    home: Path | None = None
    """None is BRAIN_HOME, or its default."""
    other_messages: OtherMessages = "refuse"
    """`pass` gives the host's own agent whatever is not for Brain."""
