"""Each command imports what it needs when it runs, so that the small ones start fast."""

import sys
from io import TextIOWrapper

import typer

from brain_contracts.messages import BrainError
from vinmake.cli import (
    accounts,
    ask,
    bom,
    cost,
    deerflow,
    demo,
    evals,
    ingest,
    prices,
    read_mail,
    route,
    serve,
    service,
    upkeep,
)
from vinmake.toolchain.errors import ToolchainError
from vinmake.wording import render

app = typer.Typer(
    help="Turns a buyer's request for quotation into an approved quotation and reply.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command("serve")(serve.serve)
app.command("demo")(demo.demo)
app.command("worker")(serve.worker)
app.command("ingest")(ingest.ingest)
app.command("ask")(ask.ask)
app.command("eval")(evals.run_evals)
app.command("read-mail")(read_mail.read_mail)
app.command("bom")(bom.bom)
app.command("cost")(cost.cost)
app.command("route")(route.route)
app.command("doctor")(upkeep.doctor)
app.command("backup")(upkeep.backup)
app.command("restore")(upkeep.restore)
app.command("reset-password")(accounts.reset_password)
app.add_typer(prices.app, name="prices")
app.add_typer(service.app, name="service")
app.add_typer(deerflow.app, name="deerflow")


def run() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        # The locale's own encoding may lack the letters of a Vietnamese or Thai file.
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        app()
    except BrainError as error:
        _fail(render(error.message))
    except ToolchainError as error:
        _fail(str(error))


def _fail(cause: str) -> None:
    print(f"brain: {' '.join(cause.split())}", file=sys.stderr)
    sys.exit(1)
