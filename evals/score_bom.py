"""Scores the BOM reader on a folder of tech packs, each with a `<name>.truth.json` beside it.

Usage: python evals/score_bom.py [FOLDER]
"""

import json
import re
import sys
import unicodedata
from collections import Counter
from decimal import Decimal
from pathlib import Path
from typing import Any

from brain_contracts.bom_agent import BomGenerationRequest, BomGenerationResponse, BomLine
from vinmake.bom.agent import LocalBomAgent
from vinmake.documents.kinds import describe_file

TRUTH = ".truth.json"
TOLERANCE = Decimal("0.01")
UNITS = {
    "m": ("length", "1"),
    "yd": ("length", "0.9144"),
    "cm": ("length", "0.01"),
    "in": ("length", "0.0254"),
    "kg": ("weight", "1"),
    "g": ("weight", "0.001"),
    "pc": ("count", "1"),
    "pair": ("count", "2"),
    "set": ("set", "1"),
}

TrueLine = dict[str, Any]


def score_folder(folder: Path, left_out: tuple[str, ...] = ()) -> dict[str, Counter[str]]:
    scores = {}
    for truth in sorted(folder.glob(f"*{TRUTH}")):
        pack = truth.with_name(truth.name.removesuffix(TRUTH))
        if not pack.name.endswith(left_out):
            scores[pack.name] = score(read(pack), json.loads(truth.read_bytes()))
    return scores


def read(pack: Path) -> BomGenerationResponse:
    content = pack.read_bytes()
    request = BomGenerationRequest(request_id=pack.name, files=[describe_file(pack.name, content)])
    return LocalBomAgent(lambda _: content).generate(request, lambda _: None)


def score(response: BomGenerationResponse, truth: dict[str, Any]) -> Counter[str]:
    lines = [line for line in response.lines if line.origin != "template"]
    true_lines = truth.get("lines", [])
    counts = Counter(packs=1, partial=int(response.partial), returned=len(lines))
    counts["required"] = sum(not true.get("optional") for true in true_lines)
    counts["right_refs"] = int(response.style_ref == truth["style_ref"])
    counts["right_categories"] = int(response.category == truth["category"])
    for line_index, true_index in _pairs(lines, true_lines).items():
        line, true = lines[line_index], true_lines[true_index]
        is_printed = line.consumption_source == "document"
        is_right = is_printed and _agrees(line, true)
        counts["matched"] += 1
        counts["found"] += not true.get("optional")
        counts["true_amounts"] += true.get("consumption") is not None
        counts["right_amounts"] += is_right
        counts["right_from_text"] += is_right and line.origin == "text"
        counts["right_and_high"] += is_right and line.confidence == "HIGH"
        counts["misread"] += is_printed and not is_right
        counts["misread_and_high"] += is_printed and not is_right and line.confidence == "HIGH"
    return counts


def _pairs(lines: list[BomLine], true_lines: list[TrueLine]) -> dict[int, int]:
    """The most pairs in which each line is used once, by augmenting paths."""
    pairs: dict[int, int] = {}

    def place(true_index: int, tried: set[int]) -> bool:
        fitting = [index for index, line in enumerate(lines) if _holds_keywords(line, true_lines[true_index])]
        for index in sorted(fitting, key=lambda index: index in pairs):
            if index not in tried:
                tried.add(index)
                if index not in pairs or place(pairs[index], tried):
                    pairs[index] = true_index
                    return True
        return False

    for true_index in range(len(true_lines)):
        place(true_index, set())
    return pairs


def _holds_keywords(line: BomLine, true: TrueLine) -> bool:
    text = _folded(line.component + line.description)
    return all(_folded(keyword) in text for keyword in true["keywords"])


def _folded(text: str) -> str:
    return re.sub(r"[\s-]", "", unicodedata.normalize("NFC", text).casefold())


def _agrees(line: BomLine, true: TrueLine) -> bool:
    if true.get("consumption") is None or line.consumption is None or line.unit is None:
        return False
    measure, factor = UNITS[line.unit]
    true_measure, true_factor = UNITS[true.get("unit") or line.unit]
    expected = Decimal(str(true["consumption"])) * Decimal(true_factor)
    return (
        measure == true_measure and abs(line.consumption * Decimal(factor) - expected) <= TOLERANCE * expected
    )


def _summary(counts: Counter[str]) -> str:
    shares = {
        "recall": ("found", "required"),
        "precision": ("matched", "returned"),
        "amounts": ("right_amounts", "true_amounts"),
        "HIGH": ("right_and_high", "right_from_text"),
        "ref": ("right_refs", "packs"),
        "category": ("right_categories", "packs"),
    }
    parts = [f"{name} {counts[part]}/{counts[whole]}" for name, (part, whole) in shares.items()]
    return "  ".join([*parts, f"misread {counts['misread']} ({counts['misread_and_high']} HIGH)"])


def main() -> None:
    scores = score_folder(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent / "techpacks")
    for name, counts in (scores | {"all": sum(scores.values(), Counter())}).items():
        print(f"{name:38} {_summary(counts)}")


if __name__ == "__main__":
    main()
