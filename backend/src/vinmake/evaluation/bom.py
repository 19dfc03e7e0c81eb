"""A line matches a true one whose keywords it holds. Template lines are left out."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from uuid import uuid4

from brain_contracts.bom_agent import BomGenerationRequest, BomGenerationResponse, BomLine
from brain_contracts.provenance import FileRef
from vinmake.bom.agent import LocalBomAgent
from vinmake.bom.vision.looking import ModelVision
from vinmake.documents.kinds import describe_file
from vinmake.evaluation.scoring import Bench, Check, Scorer, same
from vinmake.evaluation.sets import Case
from vinmake.knowledge.texts import read_text

_LONGEST_JUDGED = 40_000
_TOLERANCE = Decimal("0.01")
_UNITS = {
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


@contextmanager
def scorer(bench: Bench) -> Iterator[Scorer]:
    def files_of(case: Case) -> list[tuple[FileRef, bytes]]:
        paths = [bench.folder / name for name in case.get("files") or [case["file"]]]
        return [(describe_file(path.name, content := path.read_bytes()), content) for path in paths]

    def run(case: Case) -> BomGenerationResponse:
        files = files_of(case)
        get = {file.sha256: content for file, content in files}.__getitem__
        agent = LocalBomAgent(get, ModelVision(bench.models, get)) if bench.models else LocalBomAgent(get)
        request = BomGenerationRequest(request_id=uuid4().hex, files=[file for file, _ in files])
        return agent.generate(request, lambda _: None)

    def for_the_judge(case: Case, response: BomGenerationResponse) -> dict[str, object]:
        text = "\n\n".join(piece.text for pair in files_of(case) for piece in read_text(*pair).pieces)
        shown = {"component", "description", "consumption", "unit", "consumption_source"}
        lines = [line.model_dump(include=shown) for line in response.lines if line.origin != "template"]
        return {"source": text[:_LONGEST_JUDGED], "bill_of_materials": lines}

    yield Scorer(run, checks, for_the_judge)


def checks(case: Case, response: BomGenerationResponse | None) -> Iterator[Check]:
    lines = [line for line in (response.lines if response else []) if line.origin != "template"]
    true_lines = case.get("lines", [])
    pairs = _pairs(lines, true_lines)
    for key, measure in (("style_ref", "style ref"), ("category", "category")):
        if key in case:
            yield same(measure, getattr(response, key, "nothing"), case[key])
    yield Check("read whole", response is not None and not response.partial)
    for index, true in enumerate(true_lines):
        if not true.get("optional"):
            yield Check("recall", index in pairs.values(), f"lacks {true['keywords']}")
    for index, line in enumerate(lines):
        yield Check("precision", index in pairs, f"has {line.component}")
        if index in pairs:
            yield from _amount_checks(line, true_lines[pairs[index]])


def _amount_checks(line: BomLine, true: Case) -> Iterator[Check]:
    is_printed = line.consumption_source == "document"
    is_right = is_printed and _agrees(line, true)
    detail = f"{line.component}: {line.consumption} {line.unit}, expected {true.get('consumption')}"
    if true.get("consumption") is not None:
        yield Check("amounts", is_right, detail)
    if is_printed:
        yield Check("not misread", is_right, detail)
    if is_printed and line.confidence == "HIGH":
        yield Check("HIGH, and not misread", is_right, detail)
    if is_right and line.origin == "text":
        yield Check("right in text, and HIGH", line.confidence == "HIGH", detail)


def _pairs(lines: list[BomLine], true_lines: list[Case]) -> dict[int, int]:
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


def _holds_keywords(line: BomLine, true: Case) -> bool:
    text = _folded(line.component + line.description)
    return all(_folded(keyword) in text for keyword in true["keywords"])


def _folded(text: str) -> str:
    return re.sub(r"[\s-]", "", unicodedata.normalize("NFC", text).casefold())


def _agrees(line: BomLine, true: Case) -> bool:
    if true.get("consumption") is None or line.consumption is None or line.unit is None:
        return False
    measure, factor = _UNITS[line.unit]
    true_measure, true_factor = _UNITS[true.get("unit") or line.unit]
    expected = Decimal(str(true["consumption"])) * Decimal(true_factor)
    return (
        measure == true_measure
        and abs(line.consumption * Decimal(factor) - expected) <= _TOLERANCE * expected
    )
