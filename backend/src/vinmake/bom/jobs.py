"""The work on one file, which runs in the pool's subprocesses.

Each format's libraries take a noticeable time to load, so only the one that is needed is imported.
"""

from brain_contracts.bom_agent import PackSummary, SewingMinutes
from brain_contracts.provenance import FileRef, Provenance
from vinmake.bom.charts import may_hold_chart
from vinmake.bom.heading import Heading, holds_token, read_heading, sewing_minutes_in
from vinmake.bom.materials import kinds_in
from vinmake.bom.printed import Pack, Reading
from vinmake.bom.processes import find_processes
from vinmake.bom.shown import shown_parts
from vinmake.bom.terms import forget_file, terms
from vinmake.documents.layout import Scans

_KINDS_IN_A_BOM = 4
_PAGED = ("pdf", "image")


def summarize(file: FileRef, content: bytes, refs: list[str], scans: Scans) -> PackSummary:
    forget_file()
    texts = _texts(file, content, scans)
    heading = read_heading(texts, file.name)
    text = "\n".join(texts)
    return PackSummary(
        file=file,
        is_tech_pack=bool(text.strip()) and _is_tech_pack(file, text, heading),
        is_scan=file.kind == "pdf" and (bool(scans) or not text.strip()),
        style_ref=heading.style_ref,
        style_name=heading.style_name,
        season=heading.season,
        category=heading.category,
        mentions=[ref for ref in refs if holds_token(f"{file.name}\n{text}", ref)],
    )


def read(file: FileRef, content: bytes, pages: list[int], scans: Scans, for_vision: bool) -> Pack:
    forget_file()
    reading = _read(file, content, pages, scans, for_vision)
    processes = [
        process.model_copy(update={"provenance": passage.provenance})
        for passage in reading.passages
        for process in find_processes(passage.text)
    ]
    minutes = (_minutes(passage.text, passage.provenance) for passage in reading.passages)
    return Pack(
        file=file,
        heading=reading.heading,
        tables=reading.tables,
        processes=processes,
        sewing_minutes=next(filter(None, minutes), None),
        chart=reading.chart,
        shown=shown_parts(reading),
        unsettled=reading.unsettled,
    )


def scan(content: bytes, name: str, pages: list[int]) -> Scans:
    from vinmake.bom.spelling import respelt
    from vinmake.documents.pages import scan_pages

    return {number: scan and respelt(scan) for number, scan in scan_pages(content, name, pages).items()}


def tiles(content: bytes, name: str, page: int, is_sketch: bool) -> list[bytes]:
    from vinmake.documents.tiles import page_tiles

    return page_tiles(content, name, page, small_print=not is_sketch)


def _read(file: FileRef, content: bytes, pages: list[int], scans: Scans, for_vision: bool) -> Reading:
    if file.kind in _PAGED:
        from vinmake.bom.page_pack import read_pages

        return read_pages(file, content, pages, scans, for_vision)
    from vinmake.bom.workbook_pack import read_workbook

    return read_workbook(file, content)


def _texts(file: FileRef, content: bytes, scans: Scans) -> list[str]:
    if file.kind in _PAGED:
        from vinmake.bom.page_pack import with_scans
        from vinmake.documents.pages import open_pages

        with open_pages(content, file.name) as pages:
            return with_scans(pages.texts(), scans)
    from vinmake.bom.workbook_pack import sheet_text, visible_sheets

    return [sheet_text(sheet) for sheet in visible_sheets(file, content)]


def _minutes(text: str, provenance: Provenance) -> SewingMinutes | None:
    minutes = sewing_minutes_in(text)
    return SewingMinutes(minutes=minutes, source="document", provenance=provenance) if minutes else None


def _is_tech_pack(file: FileRef, text: str, heading: Heading) -> bool:
    titles = set(terms("pack", "titles").meanings(f"{file.name}\n{text}"))
    if "pack" in titles:
        return True
    lists_materials = len(kinds_in(text)) >= _KINDS_IN_A_BOM
    names_a_style = bool(heading.style_ref or heading.category)
    is_priced = bool(terms("pack", "commercial").find(f"{file.name}\n{text[:400]}"))
    is_a_chart = "measurements" in titles and (names_a_style or may_hold_chart(text))
    return not is_priced and (is_a_chart or (names_a_style and lists_materials))
