"""`make studio` runs this."""

import signal
import sys
from contextlib import suppress
from typing import Annotated

import typer

from brain_contracts.messages import BrainError
from vinmake.hosts.studio.server import DEFAULT_PORT, serve
from vinmake.toolchain.errors import ToolchainError
from vinmake.toolchain.folders import home_folder
from vinmake.wording import render

Port = Annotated[int | None, typer.Option(help=f"By default {DEFAULT_PORT}, or else any free port.")]


def studio(port: Port = None) -> None:
    """Serve the aggregator and every workflow to LangGraph Studio, on the sample factory."""
    # So that a service manager's stop also gives Studio's runs back, and shuts Postgres down.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            serve(home_folder() / "sample", port)
    except BrainError as error:
        sys.exit(f"brain: {render(error.message)}")
    except ToolchainError as error:
        sys.exit(f"brain: {error}")


typer.run(studio)
