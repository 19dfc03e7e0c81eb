"""Scores the price list reader on a folder of lists, each with a `.truth.json`.

    python evals/score_prices.py evals/prices

A true row is read when its price, currency, unit and MOQ all come back right. A row that comes back wrong,
or that should have been a problem, is misread.
"""

import json
import sys
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any

from brain_contracts.messages import BrainError
from vinmake.cli.prices import as_document
from vinmake.documents.pool import allow_forks
from vinmake.imports.prices import read_price_list
from vinmake.wording import render

Row = dict[str, Any]


@dataclass
class Score:
    rows: int = 0
    read: int = 0
    misread: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    unreported: list[str] = field(default_factory=list)
    """Rows that should be problems, and are not mentioned at all."""


def score_folder(folder: Path) -> Score:
    score = Score()
    for path in sorted(folder.glob("*.truth.json")):
        _score_list(
            path.with_name(path.name.removesuffix(".truth.json")), json.loads(path.read_bytes()), score
        )
    return score


def _score_list(path: Path, truth: dict[str, Any], score: Score) -> None:
    try:
        found = as_document(read_price_list(path.name, path.read_bytes()))
    except BrainError as error:
        found = {"rows": [], "problems": [{"code": None, "message": render(error.message)}]}
    causes = {problem["code"]: problem["message"] for problem in found["problems"]}
    waiting = list(truth["rows"])
    score.rows += len(waiting)
    for row in found["rows"]:
        namesakes = [true for true in waiting if _is_about(true, row)]
        if right := next((true for true in namesakes if _agrees(true, row)), None):
            waiting.remove(right)
            score.read += 1
        else:
            shown = [row[key] for key in ("code", "name", "price", "currency", "unit", "moq")]
            score.misread.append(f"{path.name}: {shown} should be {namesakes or 'no row'}")
    for true in waiting:
        score.unread.append(f"{path.name}: {true}: {causes.get(true.get('code'), causes.get(None))}")
    score.unreported += [
        f"{path.name}: {code}" for code in truth.get("problem_codes", []) if code not in causes
    ]


def _is_about(true: Row, row: Row) -> bool:
    return bool(true["code"] == row["code"] if true.get("code") else true.get("name") == row["name"])


def _agrees(true: Row, row: Row) -> bool:
    if (true["currency"], true["unit"], Decimal(true["price"])) != (
        row["currency"],
        row["unit"],
        Decimal(row["price"]),
    ):
        return False
    if true["moq"] is None or row["moq"] is None:
        return bool(true["moq"] == row["moq"])
    return abs(Decimal(true["moq"]) - Decimal(row["moq"])) < Decimal("0.01")


def main(folder: Path) -> None:
    allow_forks()
    score = score_folder(folder)
    for kind, faults in (
        ("MISREAD", score.misread),
        ("unread", score.unread),
        ("unreported", score.unreported),
    ):
        for fault in faults:
            print(f"{kind} {fault}")
    share = score.read / score.rows
    print(f"{score.read} of {score.rows} rows read ({share:.3f}), {len(score.misread)} misread")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
