"""Routing by a language model, with a prompt that is built from the registry."""

import json
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

from brain_contracts.access import Person
from brain_contracts.base import Contract
from brain_contracts.messages import Message, say
from vinmake.aggregator.manifests import Manifest
from vinmake.aggregator.routing import Route, route_message, route_to
from vinmake.aggregator.turns import audience_of
from vinmake.llm.door import Models
from vinmake.llm.prompts import Prompt

_PROMPT = Path(__file__).with_name("prompts") / "route.md"
_MOST_TOKENS = 300


class Value(Contract):
    name: str
    value: str


class Routed(Contract):
    workflow: str | None = None
    options: list[str] = []
    values: list[Value] = []


def route_with_model(
    models: Models, person: Person, manifests: list[Manifest], text: str
) -> tuple[Route, Message | None]:
    """Falls back to the local classifier, and then says why, unless there is simply no model."""
    by_name = {manifest.name: manifest for manifest in manifests if manifest.examples}
    prompt = Prompt.load(_PROMPT)
    listing = "\n".join(map(_described, by_name.values()))
    asked = models.ask(
        replace(prompt, text=f"{prompt.text}\n{listing}"),
        Routed,
        {"message": text},
        trace_id=uuid4(),
        audience=audience_of(person),
        max_tokens=_MOST_TOKENS,
    )
    routed = asked.value
    if routed is None:
        return route_message(manifests, text), asked.problem
    if not {routed.workflow, *routed.options} <= {None, *by_name}:
        return route_message(manifests, text), say("chat.model_misrouted")
    if routed.workflow is None:
        return Route(action="clarify" if routed.options else "refuse", options=routed.options), None
    manifest = by_name[routed.workflow]
    route = route_to(manifest, text)
    # The model points at the person's words. It cannot bring a value of its own.
    route.parameters |= {
        each.name: each.value
        for each in routed.values
        if each.name in manifest.typed and each.value and each.value in text
    }
    return route, None


def _described(manifest: Manifest) -> str:
    shown = {"name": manifest.name, "does": manifest.description, "examples": manifest.examples}
    return json.dumps(shown | {"parameters": manifest.typed}, ensure_ascii=False)
