"""Reads a PDF or an image: every page's text, and the geometry of those that may hold a BOM or a chart."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial

from brain_contracts.bom_agent import BomLine, MeasurementChart
from brain_contracts.messages import say
from brain_contracts.provenance import FileRef, Provenance
from vinmake.bom.categories import default_consumption
from vinmake.bom.charts import best_chart, chart_in, may_hold_chart
from vinmake.bom.grid import Grid
from vinmake.bom.heading import colourway_of, read_heading
from vinmake.bom.lists import listed_lines
from vinmake.bom.page_survey import PageFacts, may_hold_bom, survey
from vinmake.bom.page_tables import PageTable, continued, page_tables
from vinmake.bom.printed import Passage, PrintedTable, Reading, on_page, worth_keeping
from vinmake.bom.tables import table_lines
from vinmake.documents.layout import Box, Layout, Scans, TextLine
from vinmake.documents.pages import open_pages
from vinmake.documents.pool import report

_MARGIN_POINTS = 2
_TIMES_THE_USUAL = 6


@dataclass(frozen=True)
class _Page:
    tables: list[list[BomLine]]
    listed: list[BomLine]
    other_text: str
    open_table: PageTable | None
    """The last table, if it is a BOM that the next page may carry on."""


def read_pages(file: FileRef, content: bytes, chosen: list[int], scans: Scans, for_vision: bool) -> Reading:
    with open_pages(content, file.name) as source:
        own_texts = source.texts()
        texts = with_scans(own_texts, scans)
        heading = read_heading(texts, file.name)
        wanted = [number for number in range(1, len(texts) + 1) if not chosen or number in chosen]
        layout_of = cache(lambda number: scans.get(number) or source.layout(number))
        pages = dict(_read_pages(file, wanted, texts, layout_of, heading.base_size))
        tables = worth_keeping(
            [
                table
                for number, page in pages.items()
                for table in _tables(page, texts[number - 1], number in scans)
            ]
        )
        chart = best_chart(_charts(file, texts, layout_of, heading.base_size))
        with_lines = {number for number, page in pages.items() if page.tables or page.listed}
        facts = (
            PageFacts(number, own_texts[number - 1], texts[number - 1], number in with_lines)
            for number in wanted
        )
        unsettled = survey(source, list(facts), scans, for_vision)
    passages = [
        Passage(pages[number].other_text if number in with_lines else text, on_page(file, number))
        for number, text in enumerate(texts, 1)
    ]
    return Reading(heading, tables, passages, chart, unsettled)


def with_scans(texts: list[str], scans: Scans) -> list[str]:
    return [
        "\n".join(line.text for line in scan.lines()) if (scan := scans.get(number)) else text
        for number, text in enumerate(texts, 1)
    ]


def _read_pages(
    file: FileRef,
    wanted: list[int],
    texts: list[str],
    layout_of: Callable[[int], Layout],
    base_size: str | None,
) -> Iterator[tuple[int, _Page]]:
    open_tables: dict[int, PageTable | None] = {}
    for number in wanted:
        before = open_tables.get(number - 1)
        if may_hold_bom(texts[number - 1], follows_one=bool(before)):
            report(say("bom.reading_page", name=file.name, page=number, pages=len(texts)))
            page = _read_page(file, number, layout_of(number), before, base_size)
            open_tables[number] = page.open_table
            yield number, page


def _read_page(
    file: FileRef, number: int, layout: Layout, before: PageTable | None, base_size: str | None
) -> _Page:
    locate = partial(_located, file, number, layout)
    carried = continued(before, layout, locate) if before else None
    found = ([carried] if carried else []) + page_tables(layout, locate)
    read = [table_lines(_as_sequel(table.grid, before), base_size) for table in found]
    tables = [lines for lines in read if lines]
    rest = _outside(layout, layout.lines(), [line for lines in tables for line in lines])
    listed = listed_lines(rest, locate, beside_a_table=bool(tables))
    other_text = "\n".join(line.text for line in _outside(layout, rest, listed))
    return _Page(tables, listed, other_text, found[-1] if found and read[-1] else None)


def _as_sequel(grid: Grid, before: PageTable | None) -> Grid:
    """Under the last page's header, even one row with no amount is more of the BOM."""
    is_sequel = before is not None and grid.columns == before.grid.columns
    return replace(grid, context=[*grid.context, "BOM"]) if is_sequel else grid


def _tables(page: _Page, text: str, is_scanned: bool) -> list[PrintedTable]:
    colourway = colourway_of(text)
    tables = [PrintedTable(lines, colourway) for lines in page.tables]
    tables += [PrintedTable(page.listed, colourway, is_list=True)] if page.listed else []
    if is_scanned:
        return [replace(table, lines=[_as_scanned(line) for line in table.lines]) for table in tables]
    return tables


def _as_scanned(line: BomLine) -> BomLine:
    is_sure = line.confidence == "HIGH"
    lowered = {"confidence": "MEDIUM", "doubt": say("bom.from_scan")} if is_sure else {}
    # A speck beside a figure, or a lost decimal point, can pass both readings.
    usual, unit = default_consumption(None, line.kind)
    if line.consumption and line.unit == unit and line.consumption > _TIMES_THE_USUAL * usual:
        lowered = {"confidence": "LOW", "doubt": say("bom.doubtful_scan")}
    return line.model_copy(update={"origin": "ocr", **lowered})


def _charts(
    file: FileRef, texts: list[str], layout_of: Callable[[int], Layout], base_size: str | None
) -> Iterator[MeasurementChart | None]:
    for number, text in enumerate(texts, 1):
        if may_hold_chart(text):
            layout = layout_of(number)
            yield chart_in(layout.lines(), partial(_located, file, number, layout), base_size)


def _outside(layout: Layout, text: list[TextLine], lines: list[BomLine]) -> list[TextLine]:
    taken = [Box(*line.provenance.box) for line in lines if line.provenance and line.provenance.box]
    if not taken:
        return text
    kept = []
    for line in text:
        places = [Box(*layout.displayed(phrase.box)) for phrase in line.phrases]
        free = [
            phrase
            for phrase, place in zip(line.phrases, places, strict=True)
            if not any(box.holds(place) for box in taken)
        ]
        kept += [TextLine(free)] if free else []
    return kept


def _located(file: FileRef, number: int, layout: Layout, box: Box) -> Provenance:
    margin = _MARGIN_POINTS
    outline = Box(box.left - margin, box.top - margin, box.right + margin, box.bottom + margin)
    return on_page(file, number).model_copy(update={"box": layout.displayed(outline)})
