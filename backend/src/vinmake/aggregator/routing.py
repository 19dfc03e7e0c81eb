"""Which workflow a message asks for. It needs no database, and runs nothing."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Literal

from brain_contracts.base import Contract
from vinmake.aggregator.intent.classifier import classifier_for
from vinmake.aggregator.intent.refs import find_style_ref
from vinmake.aggregator.manifests import FROM_THE_MESSAGE, REACHED_BY_AN_ITEM, Manifest

_COMMAND = re.compile(r"\s*/([\w-]+)(.*)", re.DOTALL)


class Route(Contract):
    action: Literal["invoke", "clarify", "refuse"]
    workflow: str | None = None
    parameters: dict[str, str] = {}
    options: list[str] = []


def slash_command(text: str) -> tuple[str, str] | None:
    """The command's name, and the words after it."""
    found = _COMMAND.match(text)
    return (found[1].lower().replace("_", "-"), found[2].strip()) if found else None


def route_command(manifests: Sequence[Manifest], name: str, words: str) -> Route:
    known = {each: manifest for manifest in manifests for each in (manifest.name, *manifest.aliases)}
    if name in known:
        return route_to(known[name], words)
    alike = [known[each].name for each in get_close_matches(name, known, cutoff=0.7)]
    return Route(action="clarify" if alike else "refuse", options=list(dict.fromkeys(alike)))


def route_message(manifests: Sequence[Manifest], text: str) -> Route:
    """By the local classifier, which a slash command skips."""
    if command := slash_command(text):
        return route_command(manifests, *command)
    intent = classifier_for(manifests).intent(text)
    if intent.workflow:
        return route_to(next(each for each in manifests if each.name == intent.workflow), text)
    if intent.options:
        return Route(action="clarify", parameters=_parameters(text), options=list(intent.options))
    return Route(action="refuse")


def route_to(manifest: Manifest, words: str) -> Route:
    parameters = _parameters(words)
    missing = (
        set(manifest.required)
        - FROM_THE_MESSAGE
        - ({*parameters, *REACHED_BY_AN_ITEM} if parameters else set())
    )
    return Route(action="clarify" if missing else "invoke", workflow=manifest.name, parameters=parameters)


def _parameters(words: str) -> dict[str, str]:
    ref = find_style_ref(words)
    return {"style_ref": ref} if ref else {}
