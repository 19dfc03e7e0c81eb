import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from decimal import Decimal
from email.message import EmailMessage
from email.utils import format_datetime
from typing import Any

from brain_contracts.mail import Mail, StyleRequest
from vinmake.evaluation.scoring import Bench, Check, Scorer, same
from vinmake.evaluation.sets import Case
from vinmake.intake.mail_draft import Background, classified
from vinmake.mail.parsing import parse_mail

_OWN_DOMAIN = "factory.example"
_DETAILS = "other details"


def own_domain(case: Case) -> str:
    return str(case.get("own_domain", _OWN_DOMAIN))


def mail_of(bench: Bench, case: Case) -> Mail:
    """From its `file`, or from its `from`, `subject`, `body` and `date`."""
    if "file" in case:
        return parse_mail((bench.folder / case["file"]).read_bytes(), own_domain(case)).mail
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = (
        case["from"],
        f"mai@{own_domain(case)}",
        case["subject"],
    )
    if "date" in case:
        message["Date"] = format_datetime(datetime.fromisoformat(case["date"]).replace(hour=9, tzinfo=UTC))
    message.set_content(case["body"])
    return parse_mail(message.as_bytes(), own_domain(case)).mail


@contextmanager
def scorer(bench: Bench) -> Iterator[Scorer]:
    def run(case: Case) -> dict[str, Any]:
        mail = mail_of(bench, case)
        reading = classified(mail, Background(own_domain(case), None, []), bench.ask)
        return reading.model_dump(mode="json") | {
            "sender": mail.sender and mail.sender.address,
            "attachments": [file.sha256 for file in mail.attachments],
            "styles": reading.styles,
        }

    yield Scorer(run, checks)


def checks(case: Case, read: dict[str, Any] | None) -> Iterator[Check]:
    """What is empty on both sides is not counted."""
    for measure, found, right in _pairs(case, read or {}):
        if found or right:
            yield same(measure, found if read else "nothing", right)


def _pairs(case: Case, read: dict[str, Any]) -> Iterator[tuple[str, object, object]]:
    for key in ("kind", "sender", "language", "incoterm", "quote_by", "ship_by"):
        if key in case:
            yield key if key in ("kind", "sender", "language") else _DETAILS, read.get(key), case[key]
    if "attachments" in case:
        yield "attachments", sorted(read.get("attachments", [])), sorted(case["attachments"])
    if "styles" not in case:
        return
    by_ref = {_plain(style.style_ref): style for style in read.get("styles", [])}
    yield "style refs", sorted(by_ref), sorted(_plain(style["style_ref"]) for style in case["styles"])
    for right in case["styles"]:
        style = by_ref.get(_plain(right["style_ref"]), StyleRequest())
        if "quantities" in right:
            yield "quantities", style.quantities, right["quantities"]
        if "colours" in right:
            yield _DETAILS, _by_plain_name(style.colours), _by_plain_name(right["colours"])
        if "target_price" in right:
            yield _DETAILS, style.target_price, right["target_price"] and Decimal(right["target_price"])


def _by_plain_name(colours: dict[str, int | None]) -> dict[str, int | None]:
    return {_plain(name): amount for name, amount in colours.items()}


def _plain(name: str | None) -> str:
    return unicodedata.normalize("NFC", name or "").casefold()
