"""`brain route`: where each chat message would go."""

import json
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from vinmake.toolchain.folders import home_folder

if TYPE_CHECKING:
    from vinmake.aggregator.routing import Route


def route(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")] = False,
) -> None:
    """Say which workflow each line of standard input asks for. It runs nothing, and uses no key."""
    from vinmake.aggregator.manifests import manifests_of
    from vinmake.aggregator.routing import route_message
    from vinmake.bootstrap import load_registry
    from vinmake.runtime.config import load_config

    home = home_folder()
    own = load_config(home).workflows_folder
    manifests = manifests_of(load_registry(home / own if own else None))
    lines = (line.decode("utf-8-sig", errors="replace").strip() for line in sys.stdin.buffer)
    routed = ((line, route_message(manifests, line)) for line in lines)
    if as_json:
        for _, found in routed:
            print(json.dumps(found.model_dump(mode="json")), flush=True)
    else:
        _show(routed)


def _show(routed: Iterable[tuple[str, "Route"]]) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table("Message", "Action", "Workflow", "Style", "Choices")
    for line, found in routed:
        ref = found.parameters.get("style_ref")
        table.add_row(line, found.action, found.workflow, ref, "\n".join(found.options))
    # A message's words are never markup.
    Console(markup=False, highlight=False, emoji=False).print(table)
