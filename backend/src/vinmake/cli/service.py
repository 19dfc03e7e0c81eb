from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import typer

from vinmake.cli.serve import Host, Port, until_stopped
from vinmake.toolchain.folders import home_folder

if TYPE_CHECKING:
    from fastapi import FastAPI

    from vinmake.engine.services import Services

app = typer.Typer(help="Run one of Brain's services alone.", no_args_is_help=True)


@app.command()
def bom(port: Port = 8421, host: Host = "127.0.0.1") -> None:
    """Read tech packs for other processes, at /v0."""
    from vinmake.hosts.bom_service import create_service

    with _alone("BOM", "bom_url", host, port) as (services, token, serve):
        serve(create_service(services.bom, token, services.tracer))


@app.command()
def knowledge(port: Port = 8422, host: Host = "127.0.0.1") -> None:
    """Store, index and search mail and documents for other processes, at /v0."""
    from vinmake import bootstrap
    from vinmake.hosts.knowledge_service import create_service

    with (
        _alone("knowledge", "knowledge_url", host, port) as (services, token, serve),
        bootstrap.indexing(services),
    ):
        serve(create_service(services.knowledge, token, services.tracer))


@contextmanager
def _alone(
    name: str, own_url: str, host: str, port: int
) -> Iterator[tuple["Services", str, Callable[["FastAPI"], None]]]:
    from vinmake import bootstrap
    from vinmake.hosts import standalone
    from vinmake.runtime.config import load_config

    home = home_folder()
    # It may share its callers' configuration, and must not call itself.
    config = load_config(home).model_copy(update={own_url: None})
    token = bootstrap.service_token(config)
    with (
        until_stopped(),
        standalone.listen(host, port) as listener,
        bootstrap.open_brain(home, config) as services,
    ):
        print(f"The {name} service is at {standalone.address_of(listener)}. Ctrl-C stops it.", flush=True)
        yield services, token, lambda service: standalone.server_for(service).run([listener])
