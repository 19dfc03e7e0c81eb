"""`brain read-mail`: what each mail is and what it asks for."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from brain_contracts.mail import Mail, MailReading
from brain_contracts.messages import BrainError, say
from vinmake.wording import render


def read_mail(
    files: Annotated[
        list[str], typer.Argument(help="Mail saved as .eml or winmail.dat files.", metavar="FILE...")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")] = False,
    own_domain: Annotated[
        str | None,
        typer.Option(help="The company's mail domain. By default, that of each mail's first recipient."),
    ] = None,
) -> None:
    """Say what each mail is, and read the styles, quantities, terms and dates that it asks for."""
    from vinmake.intake.reading.reader import read_request

    has_failed = False
    for file in files:
        try:
            mail = _open(Path(file), own_domain)
        except BrainError as error:
            print(f"brain: {file}: {render(error.message)}", file=sys.stderr)
            has_failed = True
            continue
        result = _result(file, mail, read_request(mail, own_domain=own_domain))
        if as_json:
            print(json.dumps(result))
        else:
            _show(result)
    if has_failed:
        raise typer.Exit(1)


def _open(path: Path, own_domain: str | None) -> Mail:
    from vinmake.mail.parsing import check_size, parse_mail

    try:
        check_size(path.stat().st_size)
        raw = path.read_bytes()
    except OSError as error:
        raise BrainError(say("mail.cannot_open", cause=error.strerror)) from error
    return parse_mail(raw, own_domain).mail


def _result(file: str, mail: Mail, reading: MailReading) -> dict[str, Any]:
    return {
        "file": file,
        "sender": mail.sender.address if mail.sender else None,
        "forwarded_by": mail.forwarded_by.address if mail.forwarded_by else None,
        "subject": mail.subject,
        "text": mail.text,
        "attachments": [{"name": one.name, "sha256": one.sha256} for one in mail.attachments],
        **reading.model_dump(mode="json", exclude={"styles": {"__all__": {"text"}}}),
        "reasons": [render(reason) for reason in reading.reasons],
        "questions": [render(question) for question in (*mail.problems, *reading.questions)],
    }


def _show(result: dict[str, Any]) -> None:
    from rich.console import Console
    from rich.table import Table

    # A mail's words are never markup.
    console = Console(markup=False, highlight=False, emoji=False)
    facts = {
        "File": result["file"],
        "From": result["sender"],
        "Forwarded by": result["forwarded_by"],
        "Company": result["company"],
        "Subject": result["subject"],
        "Kind": f"{result['kind']}, {result['confidence']:.0%} sure",
        "Because": "\n".join(result["reasons"]),
        "Attachments": "\n".join(one["name"] for one in result["attachments"]),
        "Season": result["season"],
        "Terms": " ".join(filter(None, (result["incoterm"], result["named_place"]))),
        "Currency": result["currency"],
        "Quote by": result["quote_by"],
        "Ship by": result["ship_by"],
        "To settle": "\n".join(result["questions"]),
    }
    summary = Table.grid(padding=(0, 2))
    summary.add_column(style="bold", no_wrap=True)
    summary.add_column(overflow="fold")
    for label, value in facts.items():
        if value:
            summary.add_row(label, value)
    console.print(summary)
    if result["styles"]:
        styles = Table("Style", "Garment", "Quantities", "Colours", "Target")
        for style in result["styles"]:
            styles.add_row(*_style_row(style))
        console.print(styles)
    console.print()


def _style_row(style: dict[str, Any]) -> list[str]:
    colours = [f"{name} {amount:,}" if amount else name for name, amount in style["colours"].items()]
    return [
        style["style_ref"] or "no ref",
        style["description"],
        " or ".join(f"{quantity:,}" for quantity in style["quantities"]),
        ", ".join(colours),
        f"{style['target_price']} {style['currency'] or ''}" if style["target_price"] else "",
    ]
