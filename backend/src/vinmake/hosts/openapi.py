"""Prints the API's schema, from which the web app's types are generated."""

import json
from types import NoneType
from typing import Any

from pydantic import BaseModel, create_model

from vinmake.api.hosting import Host, mount
from vinmake.bootstrap import load_registry
from vinmake.engine.flow import Gate
from vinmake.hosts.deerflow import people
from vinmake.hosts.standalone import create_app


def schema() -> dict[str, Any]:
    """The card routes take and give plain objects, so each kind's types are added as components."""
    registry = load_registry()
    gates = [
        gate for workflow in registry.workflows if workflow.flow for gate in workflow.flow.gates.values()
    ]
    drafts = _model("CardDrafts", {gate.card.kind: gate.card.draft for gate in gates})
    edits = _model("CardEdits", {gate.card.kind: gate.card.edits or NoneType for gate in gates})
    payloads = _model("CardPayloads", {gate.card.kind: _payloads(gate) for gate in gates})

    def carrier(body: Any) -> None: ...

    carrier.__annotations__["body"] = _model("CardInputs", {"edits": edits, "payloads": payloads})
    app = create_app(None)
    app.include_router(mount(Host(people.identify), [people.router]))
    app.add_api_route("/carrier", carrier, methods=["POST"], response_model=drafts)
    document = app.openapi()
    del document["paths"]["/carrier"]
    return document


def _payloads(gate: Gate) -> type[BaseModel]:
    return _model(
        f"{gate.card.kind.title()}Payloads", {name: action.payload for name, action in gate.actions.items()}
    )


def _model(name: str, fields: dict[str, Any]) -> type[BaseModel]:
    return create_model(name, **fields)


if __name__ == "__main__":
    print(json.dumps(schema(), indent=1))
