import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated

import typer

from vinmake.toolchain.folders import home_folder, make_folder
from vinmake.toolchain.locks import alone

DEFAULT_PORT = 8420

Port = Annotated[int, typer.Option(help="0 takes any free port.")]
Host = Annotated[str, typer.Option(help="The address to listen on. 0.0.0.0 lets other machines in.")]


def serve(port: Port = DEFAULT_PORT, host: Host = "127.0.0.1") -> None:
    """Run the web app, the API and a worker."""
    from vinmake.runtime.config import load_config

    # Read first, so that a slip in it is named without waiting for the imports.
    home = home_folder()
    config = load_config(home)
    make_folder(home)

    from vinmake import bootstrap
    from vinmake.aggregator.conversation import warm_up
    from vinmake.hosts import standalone

    with (
        until_stopped(),
        alone(
            home / "serve.lock", f"Brain is already serving {home}. Stop that one, or add a `brain worker`."
        ),
        standalone.listen(host, port) as listener,
        bootstrap.open_brain(home, config) as services,
        bootstrap.worker(services, indexes=True),
    ):
        print(
            f"Brain is at {standalone.address_of(listener)}, with its data in {home}. Ctrl-C stops it.",
            flush=True,
        )
        warm_up(services)
        standalone.server_for(standalone.create_app(services)).run([listener])


def worker() -> None:
    """Run one more worker, on this machine or another."""
    from vinmake import bootstrap
    from vinmake.runtime.config import load_config

    home = home_folder()
    with (
        until_stopped(),
        bootstrap.open_brain(home, load_config(home)) as services,
        bootstrap.worker(services, indexes=True),
    ):
        print("The worker is waiting for jobs. Ctrl-C stops it.", flush=True)
        while True:
            signal.pause()


@contextmanager
def until_stopped() -> Iterator[None]:
    """A service manager's stop unwinds as Ctrl-C does, so that jobs finish and Postgres shuts down."""
    from vinmake.documents.pool import give_way

    give_way()
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        yield
