"""Reads one file. Everything here runs in the pool's subprocesses."""

from dataclasses import dataclass

from brain_contracts.bom_agent import PackSummary, SewingMinutes
from brain_contracts.garments import Process
from brain_contracts.provenance import FileRef, Provenance
from vinmake.bom.heading import Heading, holds_token, read_heading, sewing_minutes_in
from vinmake.bom.materials import mentions
from vinmake.bom.printed import PrintedTable, Reading
from vinmake.bom.processes import find_processes
from vinmake.bom.terms import terms

_KINDS_IN_A_BOM = 4


@dataclass(frozen=True)
class Pack:
    heading: Heading
    tables: list[PrintedTable]
    processes: list[Process]
    sewing_minutes: SewingMinutes | None
    pages_without_text: list[int]


def summarize_pack(file: FileRef, content: bytes, refs: list[str]) -> PackSummary:
    texts = _texts(file, content)
    heading = read_heading(texts, file.name)
    text = "\n".join(texts)
    return PackSummary(
        file=file,
        is_tech_pack=_is_tech_pack(file, text, heading),
        is_scan=file.kind == "pdf" and not text.strip(),
        style_ref=heading.style_ref,
        style_name=heading.style_name,
        season=heading.season,
        category=heading.category,
        mentions=[ref for ref in refs if holds_token(f"{file.name}\n{text}", ref)],
    )


def read_pack(file: FileRef, content: bytes, pages: list[int]) -> Pack:
    reading = _read(file, content, pages)
    processes = [
        process.model_copy(update={"provenance": passage.provenance})
        for passage in reading.passages
        for process in find_processes(passage.text)
    ]
    minutes = (_minutes(passage.text, passage.provenance) for passage in reading.passages)
    return Pack(
        heading=reading.heading,
        tables=reading.tables,
        processes=processes,
        sewing_minutes=next(filter(None, minutes), None),
        pages_without_text=reading.pages_without_text,
    )


# Each format's libraries take a noticeable time to load, so only the one that is needed is imported.
def _read(file: FileRef, content: bytes, pages: list[int]) -> Reading:
    if file.kind == "pdf":
        from vinmake.bom.pdf_pack import read_pdf

        return read_pdf(file, content, pages)
    from vinmake.bom.workbook_pack import read_workbook

    return read_workbook(file, content)


def _texts(file: FileRef, content: bytes) -> list[str]:
    if file.kind == "pdf":
        from vinmake.documents.pdf import page_texts

        return page_texts(content, file.name)
    from vinmake.bom.workbook_pack import sheet_text, visible_sheets

    return [sheet_text(sheet) for sheet in visible_sheets(file, content)]


def _minutes(text: str, provenance: Provenance) -> SewingMinutes | None:
    minutes = sewing_minutes_in(text)
    return SewingMinutes(minutes=minutes, source="document", provenance=provenance) if minutes else None


def _is_tech_pack(file: FileRef, text: str, heading: Heading) -> bool:
    titles = set(terms("pack", "titles").meanings(f"{file.name}\n{text}"))
    if "pack" in titles:
        return True
    lists_materials = len({hit.meaning for hit in mentions(text)}) >= _KINDS_IN_A_BOM
    names_a_style = bool(heading.style_ref or heading.category)
    is_priced = bool(terms("pack", "commercial").find(f"{file.name}\n{text[:400]}"))
    return names_a_style and not is_priced and (lists_materials or "measurements" in titles)
