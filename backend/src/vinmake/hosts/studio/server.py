"""Runs LangGraph's development server in this process, beside the sample's worker."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from brain_contracts.messages import BrainError, ConflictError, Message, say
from vinmake.engine.services import Services
from vinmake.hosts import standalone
from vinmake.hosts.studio.chat import chat_graph
from vinmake.hosts.studio.custody import give_back_runs
from vinmake.hosts.studio.workflows import workflow_graph
from vinmake.sample.home import fill_inbox, open_sample
from vinmake.toolchain.folders import make_folder
from vinmake.toolchain.locks import is_held, locked
from vinmake.wording import render

DEFAULT_PORT = 2024

# The server has no sign-in, so this is not an option.
_LOOPBACK = "127.0.0.1"
_STUDIO_SITE = "https://smith.langchain.com"
_GRAPHS_MODULE = "brain_studio_graphs"
_THREADS_AT_ONCE = 4

# A LangSmith key alone would turn on usage reports, whatever is said about tracing.
_REPORTING_PREFIXES = ("LANGSMITH_", "LANGCHAIN_", "LANGGRAPH_", "OTEL_", "LSD_", "CUSTOM_LSD_")
_VARIABLES = {
    "LANGSMITH_TRACING": "false",
    "LANGGRAPH_NO_VERSION_CHECK": "true",
    "LOG_LEVEL": "WARNING",
    # By default any page in the browser may call it.
    "CORS_ALLOW_ORIGINS": f"{_STUDIO_SITE},https://eu.smith.langchain.com",
}


def serve(home: Path, port: int | None) -> None:
    if find_spec("langgraph_api") is None:
        raise BrainError(say("studio.not_installed"))
    port = _free_port(port)
    # Importing the server would otherwise turn on every library's chatter.
    logging.basicConfig(level=logging.WARNING)
    for name in [name for name in os.environ if name.startswith(_REPORTING_PREFIXES)]:
        del os.environ[name]
    os.environ.update(_VARIABLES)
    _tell(say("sample.opening", home=home))
    with _only_studio(home / "studio"), open_sample(home) as services:
        # A Studio that was killed has left its runs behind.
        give_back_runs(services)
        _tell(say("sample.filling"))
        fill_inbox(home, services)
        try:
            _run_server(services, port)
        finally:
            give_back_runs(services)


@contextmanager
def _only_studio(folder: Path) -> Iterator[None]:
    """Also moves into the folder, since the server writes wherever it is started."""
    make_folder(folder)
    if is_held(folder / "running.lock"):
        raise ConflictError(say("studio.already_running"))
    with locked(folder / "running.lock"), chdir(folder):
        yield


def _run_server(services: Services, port: int) -> None:
    # `langgraph dev` ends in this call, after reporting its own use and reading a file that lists the graphs.
    from langgraph_api.cli import run_server  # type: ignore[import-untyped]

    workflows = services.registry.workflows
    graphs = {"aggregator": chat_graph(services)} | {
        workflow.name: workflow_graph(services, workflow) for workflow in workflows
    }
    descriptions = {workflow.name: workflow.description for workflow in workflows}
    # The server takes each graph as a variable of a module.
    module = sys.modules[_GRAPHS_MODULE] = ModuleType(_GRAPHS_MODULE)
    vars(module).update(graphs)
    address = f"http://{_LOOPBACK}:{port}"
    _tell(say("studio.serving", address=address, link=f"{_STUDIO_SITE}/studio/?baseUrl={address}"))
    run_server(
        _LOOPBACK,
        port,
        graphs={
            name: {"path": f"{_GRAPHS_MODULE}:{name}", "description": descriptions.get(name)}
            for name in graphs
        },
        n_jobs_per_worker=_THREADS_AT_ONCE,
        open_browser=False,
        tunnel=False,
        disable_persistence=True,
        # Its check for blocking calls would also stop the worker, which has an event loop of its own.
        allow_blocking=True,
    )


def _free_port(port: int | None) -> int:
    """Tried first, since the server would move off a port in use without failing."""
    try:
        with standalone.listen(_LOOPBACK, DEFAULT_PORT if port is None else port) as listener:
            return int(listener.getsockname()[1])
    except BrainError:
        if port is not None:
            raise
        return _free_port(0)


def _tell(message: Message) -> None:
    print(render(message), flush=True)
