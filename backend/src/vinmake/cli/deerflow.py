from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Put Brain inside a deer-flow checkout, or take it out.", no_args_is_help=True)

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The top folder of deer-flow 2.1.")]


class OtherMessages(StrEnum):
    REFUSE = "refuse"
    PASS = "pass"


@app.command()
def install(
    folder: Folder,
    home: Annotated[
        Path | None, typer.Option(help="Where Brain keeps its data. At first, BRAIN_HOME.")
    ] = None,
    other_messages: Annotated[
        OtherMessages | None,
        typer.Option(help="Refuse messages that are not for Brain, as at first, or pass them to deer-flow."),
    ] = None,
) -> None:
    """Install or upgrade Brain. Stop deer-flow first."""
    from vinmake.hosts.deerflow import installer

    chosen = {"home": home and home.expanduser().resolve(), "other_messages": other_messages}
    print("Adding Brain to deer-flow's environment. This can take a few minutes.", flush=True)
    options, switched_off = installer.install(
        folder, {key: str(value) for key, value in chosen.items() if value}
    )
    if switched_off:
        print(
            f"Switched off, since they send Brain's replies to deer-flow's model: {', '.join(switched_off)}."
        )
    print(f"Brain is installed, with its data in {options.home}.")
    print("Start deer-flow, sign in as its admin and open /api/brain/ui.")


@app.command()
def remove(folder: Folder) -> None:
    """Remove Brain, and keep its data. Stop deer-flow first."""
    from vinmake.hosts.deerflow import installer

    print(
        "Brain is removed. Its data is kept." if installer.remove(folder) else "Brain is not installed there."
    )
