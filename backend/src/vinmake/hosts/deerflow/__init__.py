"""Brain as a plugin of deer-flow, which is called the host here."""

from collections.abc import Mapping
from typing import Any


def install(registry: Any, config: Mapping[str, Any]) -> None:
    """The host's entry point. It does no I/O: the host starts the service afterwards."""
    # Imported late, since `brain deerflow` and the middleware pass through this package too.
    from vinmake.api.hosting import mount
    from vinmake.api.routers import ROUTERS
    from vinmake.hosts.deerflow import people
    from vinmake.hosts.deerflow.options import Options
    from vinmake.hosts.deerflow.plugin import Plugin

    plugin = Plugin(Options.model_validate(config))
    registry.routers([mount(plugin.host, [*ROUTERS, people.router])])
    registry.service(plugin)


vars(install)["__deerflow_api__"] = "0.1.2"
