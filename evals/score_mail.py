"""Scores the mail reader on a folder of .eml files and their expected.json.

Usage: python evals/score_mail.py FOLDER
"""

import json
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any

from brain_contracts.mail import StyleRequest
from vinmake.intake.reading.reader import read_request
from vinmake.mail.parsing import parse_mail

OWN_DOMAIN = "factory.example"

Check = tuple[str, object, object]
"""A measure, what was read, and what is right."""


def score(folder: Path) -> tuple[dict[str, list[bool]], list[str]]:
    """Whether each check of each measure passed, and a line for each that did not."""
    results: dict[str, list[bool]] = defaultdict(list)
    misses = []
    for name, expected in json.loads((folder / "expected.json").read_bytes()).items():
        for measure, read, right in _checks(folder / name, expected):
            if read or right:
                results[measure].append(read == right)
                if read != right:
                    misses.append(f"{name}: {measure}: read {read}, expected {right}")
    return results, misses


def _checks(path: Path, expected: dict[str, Any]) -> Iterator[Check]:
    mail = parse_mail(path.read_bytes(), OWN_DOMAIN).mail
    reading = read_request(mail, own_domain=OWN_DOMAIN)
    read = reading.model_dump(mode="json") | {"sender": mail.sender and mail.sender.address}
    for key in ("kind", "sender", "language", "incoterm", "quote_by", "ship_by"):
        if key in expected:
            yield key if key in {"kind", "sender", "language"} else "other details", read[key], expected[key]
    if "attachments" in expected:
        yield "attachments", sorted(file.sha256 for file in mail.attachments), sorted(expected["attachments"])
    if "styles" in expected:
        yield from _style_checks(reading.styles, expected["styles"])


def _style_checks(styles: list[StyleRequest], expected: list[dict[str, Any]]) -> Iterator[Check]:
    by_ref = {_plain(style.style_ref): style for style in styles}
    yield "style refs", sorted(by_ref), sorted(_plain(style["style_ref"]) for style in expected)
    for right in expected:
        style = by_ref.get(_plain(right["style_ref"]), StyleRequest())
        if "quantities" in right:
            yield "quantities", style.quantities, right["quantities"]
        if "colours" in right:
            yield "other details", _by_plain_name(style.colours), _by_plain_name(right["colours"])
        if "target_price" in right:
            yield (
                "other details",
                style.target_price,
                right["target_price"] and Decimal(right["target_price"]),
            )


def _by_plain_name(colours: dict[str, int | None]) -> dict[str, int | None]:
    return {_plain(name): amount for name, amount in colours.items()}


def _plain(name: str | None) -> str:
    return unicodedata.normalize("NFC", name or "").casefold()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    measures, faults = score(Path(sys.argv[1]))
    for fault in faults:
        print(fault)
    for title, passed in measures.items():
        print(f"{title:14} {sum(passed) / len(passed):.3f}  ({sum(passed)} of {len(passed)})")
