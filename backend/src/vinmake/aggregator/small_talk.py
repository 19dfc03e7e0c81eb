"""Greetings, thanks and calls for help, for which a refusal would be rude."""

from functools import cache
from pathlib import Path

import yaml

from brain_contracts.chat import Content, Row, Table, Text, verbatim
from brain_contracts.messages import say
from vinmake.aggregator.manifests import Manifest
from vinmake.cutmake.mentions import squashed

_REPLIES = {"thanks": "chat.welcome", "approve": "chat.use_a_choice"}


def small_talk(manifests: list[Manifest], text: str) -> list[Content]:
    """Empty for any other message."""
    kind = kind_of(text)
    if kind != "help":
        return [Text(message=say(_REPLIES[kind]))] if kind in _REPLIES else []
    rows = [
        Row(cells=[say("chat.workflow", name=each.name), verbatim(f"/{each.name}")]) for each in manifests
    ]
    return [Text(message=say("chat.help")), Table(columns=[say("chat.job"), say("chat.command")], rows=rows)]


def kind_of(text: str) -> str | None:
    return _kinds().get(squashed(text))


@cache
def _kinds() -> dict[str, str]:
    lists = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return {squashed(phrase): kind for kind, phrases in lists.items() for phrase in phrases}
