import socket
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from brain_contracts.messages import BrainError, Message, say
from vinmake.cli.serve import DEFAULT_PORT, Host, until_stopped
from vinmake.toolchain.folders import home_folder
from vinmake.wording import render

if TYPE_CHECKING:
    from rich.console import Console

    from vinmake.engine.services import Services
    from vinmake.sample.staff import Approval

Headless = Annotated[bool, typer.Option("--headless", help="Stop after the sample RFQ, with no server.")]
Out = Annotated[Path | None, typer.Option(help="A folder for the sample's quotation.pdf and reply.eml.")]
Port = Annotated[int | None, typer.Option(help=f"By default {DEFAULT_PORT}, or else any free port.")]


@cache
def _console() -> "Console":
    from rich.console import Console

    return Console(highlight=False, markup=False)


def demo(headless: Headless = False, out: Out = None, port: Port = None, host: Host = "127.0.0.1") -> None:
    """Take a sample RFQ through all six stages, then open the app on a sample factory."""
    if headless and out is None:
        raise BrainError(say("sample.needs_out"))
    if out:
        _write(out, {})

    from vinmake.sample.home import fill_inbox, open_sample

    home = home_folder() / "sample"
    with until_stopped(), ExitStack() as stack:
        try:
            listener = None if headless else stack.enter_context(_listen(host, port))
            _tell(say("sample.opening", home=home), "dim")
            with _console().status(render(say("sample.preparing"))):
                services = stack.enter_context(open_sample(home))
            _tour(services, out)
        except KeyboardInterrupt:
            # A script must not take an interrupted run for a finished one.
            raise typer.Exit(130) from None
        if listener:
            with _console().status(render(say("sample.filling"))):
                fill_inbox(home, services)
            _serve(services, listener)


def _tour(services: "Services", out: Path | None) -> None:
    from vinmake.sample.home import outgoing_files, receive_tour
    from vinmake.sample.staff import Staff

    staff = Staff(services)
    errand = receive_tour(staff)
    for approval in staff.work([errand]):
        _show(approval)
    _console().print()
    if out:
        _write(out, outgoing_files(services, errand.mail_id))
        _tell(say("sample.written", folder=out))


def _show(approval: "Approval") -> None:
    from rich.padding import Padding
    from rich.text import Text

    from vinmake.sample.narration import proposal
    from vinmake.sample.staff import STAGES

    heading = say("sample.heading", number=STAGES.index(approval.stage) + 1, stage=approval.stage)
    approved = say("sample.approved", name=approval.by.name, role=approval.by.roles[0])
    _console().print()
    _tell(heading, "bold")
    styled = {
        "none": list(proposal(approval.draft)),
        "cyan": approval.settled,
        "yellow": approval.warnings,
        "green": [approved],
    }
    for style, messages in styled.items():
        for message in messages:
            _console().print(Padding(Text(render(message), style), (0, 0, 0, 3), expand=False))


def _serve(services: "Services", listener: socket.socket) -> None:
    from vinmake.aggregator.conversation import warm_up
    from vinmake.api.hosting import PREFIX
    from vinmake.bootstrap import indexing
    from vinmake.hosts import standalone
    from vinmake.sample.home import sign_in_tokens

    address = standalone.address_of(listener)
    _tell(say("sample.serving", address=address), "bold")
    for role, (person, token) in sign_in_tokens(services).items():
        _console().print()
        _tell(say("sample.sign_in", name=person.name, role=role))
        _console().print(f"{address}{PREFIX}/auth/link?token={token}", style="cyan", soft_wrap=True)
    _console().print()
    _tell(say("sample.how_to_stop"), "dim")
    warm_up(services)
    with indexing(services):
        standalone.server_for(standalone.create_app(services, sign_in_links=True)).run([listener])


def _listen(host: str, port: int | None) -> socket.socket:
    from vinmake.hosts import standalone

    if port is not None:
        return standalone.listen(host, port)
    try:
        return standalone.listen(host, DEFAULT_PORT)
    except BrainError:
        return standalone.listen(host, 0)


def _write(folder: Path, files: dict[str, bytes]) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (folder / name).write_bytes(content)
    except OSError as error:
        raise BrainError(say("sample.cannot_write", folder=folder, cause=error.strerror)) from None


def _tell(message: Message, style: str | None = None) -> None:
    _console().print(render(message), style=style, soft_wrap=True)
