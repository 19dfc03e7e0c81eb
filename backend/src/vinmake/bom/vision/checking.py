"""Holds what a model says that it saw against the page's own text. No line of a model's is ever HIGH."""

import re
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BaseModel, Field
from rapidfuzz import fuzz

from brain_contracts.bom_agent import BomLine
from brain_contracts.messages import say
from brain_contracts.provenance import Provenance
from vinmake.bom.amounts import NUMBER, Amount, Convention, plain, read_amount
from vinmake.bom.lines import Entry, bom_line, kind_of
from vinmake.bom.printed import Pack, PrintedTable, Unsettled, on_page
from vinmake.bom.terms import one_line, terms

_ALIKE = 80
_LINES_IN_A_ROW = 3

Words = Annotated[str, Field(max_length=500)]


class SeenMaterial(BaseModel):
    how: Literal["listed", "drawn"]
    name: Annotated[str, Field(pattern=r"\w", max_length=200)]
    details: Words | None = Field(None, description="Code, composition, weight, width, colour and supplier")
    placement: Words | None = None
    amount: Words | None = Field(None, description="As printed, such as 1,45 or 1 1/4")
    unit: Words | None = None


class Seen(BaseModel):
    materials: Annotated[list[SeenMaterial], Field(max_length=120)]
    is_legible: bool = True


def with_seen(pack: Pack, page: Unsettled, seen: Seen, known: list[BomLine]) -> list[PrintedTable]:
    """The pack's tables, with this page's lines confirmed or doubted, and the ones that they lacked."""
    place = on_page(pack.file, page.number)
    tables = [replace(table, lines=[line.model_copy() for line in table.lines]) for table in pack.tables]
    scanned = [
        line for table in tables for line in table.lines if line.provenance and line.provenance.id == place.id
    ]
    new: list[BomLine] = []
    for material in seen.materials:
        line = _line(material, place)
        if line is None:
            continue
        if material.how == "drawn":
            is_known = any(_is_same_part(line, other) for other in known + new)
            guess = {"confidence": "LOW", "doubt": say("bom.from_sketch"), "consumption": None, "unit": None}
            new += [] if is_known else [line.model_copy(update=guess | {"consumption_source": None})]
        elif twin := _twin(line, scanned):
            scanned = [other for other in scanned if other is not twin]
            _compare(twin, line)
        elif checked := _checked(line, material, page):
            new.append(checked)
    return [*tables, PrintedTable(new)] if new else tables


def _line(material: SeenMaterial, place: Provenance) -> BomLine | None:
    entry = Entry(material.name, place, [each for each in (material.details, material.placement) if each])
    entry.by_role = {"placement": material.placement or ""}
    entry.is_measured = read_amount("1", material.unit or "", "trim", Convention(), exact=False).unit != "pc"
    kind = kind_of(entry)
    if kind is None:
        return None
    amount = read_amount(material.amount or "", material.unit or "", kind, Convention(), exact=False)
    line = bom_line(
        entry, kind, amount.doubted("MEDIUM", say("bom.from_model")) if amount.value else Amount()
    )
    return line.model_copy(update={"origin": "vision"})


def _is_same_part(line: BomLine, other: BomLine) -> bool:
    by_name = line.kind in ("trim", "hardware", "label", "tape")
    return line.kind == other.kind and (not by_name or _likeness(line.component, other.component) >= _ALIKE)


def _twin(line: BomLine, scanned: list[BomLine]) -> BomLine | None:
    """Either may have taken another column for the name."""
    fitting = [
        other
        for other in scanned
        if _likeness(line.component, _all_of(other)) >= _ALIKE
        or _likeness(other.component, _all_of(line)) >= _ALIKE
    ]
    return max(fitting, key=lambda other: fuzz.token_sort_ratio(_all_of(line), _all_of(other)), default=None)


def _compare(scanned: BomLine, seen: BomLine) -> None:
    if seen.consumption is None:
        return
    if scanned.consumption is None:
        scanned.consumption, scanned.unit, scanned.consumption_source = (
            seen.consumption,
            seen.unit,
            "document",
        )
        scanned.confidence, scanned.doubt = "LOW", say("bom.only_the_model")
    elif (scanned.consumption, scanned.unit) != (seen.consumption, seen.unit):
        scanned.confidence = "LOW"
        scanned.doubt = say("bom.model_differs", amount=f"{seen.consumption:f} {seen.unit}")
    elif scanned.doubt == say("bom.doubtful_scan") and seen.confidence == "MEDIUM":
        scanned.confidence, scanned.doubt = "MEDIUM", say("bom.model_agrees")


def _checked(line: BomLine, material: SeenMaterial, page: Unsettled) -> BomLine | None:
    """A text layer is the whole truth about a page. OCR's text can only confirm."""
    unconfirmed = {"confidence": "LOW", "doubt": say("bom.only_the_model")}
    rows = page.text.splitlines()
    passages = (" ".join(rows[at : at + _LINES_IN_A_ROW]) for at in range(len(rows)))
    near = [passage for passage in passages if _likeness(material.name, passage) >= _ALIKE]
    figures = _figures(material.amount or "")
    if any(figures <= _figures(passage) for passage in near):
        is_sure = not figures or (_is_on_its_row(material, rows) and _has_its_unit(material, page))
        return line if is_sure else line.model_copy(update=unconfirmed)
    if page.is_scan or page.need == "ocr":
        return line.model_copy(update=unconfirmed)
    unprinted = {"consumption": None, "unit": None, "consumption_source": None}
    return line.model_copy(update=unprinted | {"confidence": "LOW", "doubt": None}) if near else None


def _is_on_its_row(material: SeenMaterial, rows: list[str]) -> bool:
    """Where the name's own row has other figures, this one may be a neighbour's."""
    own = [_figures(row) for row in rows if _likeness(material.name, row) >= _ALIKE]
    return not any(own) or any(_figures(material.amount or "") <= figures for figures in own)


def _has_its_unit(material: SeenMaterial, page: Unsettled) -> bool:
    """Anywhere on the page, since a column's heading may hold it. A count needs none."""
    units = terms("amounts", "units")
    said = units.meanings(f"{material.amount} {material.unit or ''}")
    return set(said) <= {"pc", *units.meanings(page.text)}


def _figures(text: str) -> set[str]:
    return set(re.findall(NUMBER, plain(text)))


def _all_of(line: BomLine) -> str:
    return f"{line.component} {line.description}".casefold()


def _likeness(name: str, text: str) -> float:
    name, text = one_line(name).casefold(), one_line(text, 5000).casefold()
    return fuzz.partial_ratio(name, text) if len(name) <= len(text) else fuzz.ratio(name, text)
