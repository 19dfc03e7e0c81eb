"""Cards, replies and faults as plain JSON in English, since Studio has no catalogue of phrases."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel, ValidationError
from sqlalchemy.orm import Session

from brain_contracts.findings import Finding
from brain_contracts.messages import Message
from vinmake.engine.cards import findings, load_draft
from vinmake.engine.faults import explain
from vinmake.engine.flow import NoPayload
from vinmake.engine.registry import Registry
from vinmake.engine.tables import Card
from vinmake.wording import fill

Json = dict[str, Any]


def worded(registry: Registry, value: object) -> Any:
    match value:
        case Message():
            return fill(value, registry.phrases("en"))
        case BaseModel():
            plain = value.model_dump(mode="json", exclude_none=True)
            return {name: worded(registry, getattr(value, name)) for name in plain}
        case list():
            return [worded(registry, each) for each in value]
        case str() | int() | None:
            return value
        case _:
            return str(value)


def reason(registry: Registry, error: Exception) -> str:
    if not isinstance(error, ValidationError):
        return str(worded(registry, explain(error)))
    return "; ".join(
        ": ".join(filter(None, [".".join(map(str, fault["loc"])), fault["msg"]])) for fault in error.errors()
    )


def heading(registry: Registry, card: Card) -> Json:
    """Its `parameters` start the card's workflow in Studio."""
    return {
        "card_id": str(card.id),
        "kind": card.kind,
        "title": card.title,
        "party": card.party,
        "role": card.role,
        "status": card.status,
        "problem": worded(registry, card.problem),
        "workflow": card.run.workflow,
        "parameters": card.run.parameters,
    }


def whole_card(db: Session, registry: Registry, card: Card) -> Json:
    """Each of its `actions` is a resume value, ready to send."""
    gate = registry.gate(card)
    found = findings(db, gate.card, card)
    draft = load_draft(gate.card, card)
    seen: Json = {"version": card.version}
    if card.preview:
        seen["preview_sha256"] = card.preview.sha256
    return heading(registry, card) | {
        "version": card.version,
        "blockers": _listed(registry, found.blockers),
        "warnings": _listed(registry, found.warnings),
        "actions": {name: {"action": name, **seen} for name in gate.offered(draft)},
        "draft": draft.model_dump(mode="json"),
        "payload_schemas": {
            name: action.payload.model_json_schema()
            for name, action in gate.actions.items()
            if action.payload is not NoPayload
        },
        "edit_schema": gate.card.edit_adapter.json_schema(),
    }


def _listed(registry: Registry, found: Iterable[Finding]) -> list[Json]:
    return [
        {"text": worded(registry, each.message), "code": each.message.code, "target": each.target}
        for each in found
    ]
