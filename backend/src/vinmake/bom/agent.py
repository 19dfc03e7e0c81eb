"""The in-process BOM agent."""

from collections.abc import Callable
from dataclasses import dataclass, field

from brain_contracts.bom_agent import (
    BomGenerationRequest,
    BomGenerationResponse,
    BomLine,
    PackSummary,
    SewingMinutes,
)
from brain_contracts.garments import Process
from brain_contracts.messages import BrainError, Message, say
from brain_contracts.provenance import FileRef
from vinmake.bom.categories import default_sewing_minutes, guess_category, template_for
from vinmake.bom.described import described_lines, ruled_out
from vinmake.bom.estimates import with_estimates, with_past_consumption
from vinmake.bom.heading import holds_token, sewing_minutes_in
from vinmake.bom.invisible import template_lines, with_settled
from vinmake.bom.merge import merged_lines
from vinmake.bom.pack import Pack, read_pack, summarize_pack
from vinmake.bom.processes import find_processes, once_each
from vinmake.documents.kinds import why_unreadable
from vinmake.documents.limits import check_size
from vinmake.documents.pool import run_isolated

SUMMARY_SECONDS = 60
READING_SECONDS = 300


@dataclass
class _Files:
    packs: list[Pack] = field(default_factory=list)
    problems: list[Message] = field(default_factory=list)
    scans: list[tuple[FileRef, list[int]]] = field(default_factory=list)
    """Each file that has pages with no text, with those pages."""


class LocalBomAgent:
    def __init__(self, read: Callable[[str], bytes]) -> None:
        """`read` gives a file's bytes by its sha256."""
        self._read = read

    def summarize(self, file: FileRef, refs: list[str]) -> PackSummary:
        by_name = PackSummary(file=file, mentions=[ref for ref in refs if holds_token(file.name, ref)])
        if file.kind == "image":
            return by_name
        try:
            content = self._content(file)
            return run_isolated(summarize_pack, file, content, refs, name=file.name, seconds=SUMMARY_SECONDS)
        except BrainError as error:
            return by_name.model_copy(update={"problem": error.message})

    def generate(
        self, request: BomGenerationRequest, progress: Callable[[Message], None]
    ) -> BomGenerationResponse:
        files = self._read_files(request, progress)
        headings = [pack.heading for pack in files.packs]
        category = (
            request.category
            or next((heading.category for heading in headings if heading.category), None)
            or guess_category(request.description)
        )
        printed = merged_lines([table for pack in files.packs for table in pack.tables])
        scans = [] if printed else files.scans
        unread = [say("bom.no_text", name=file.name, pages=_listed(pages)) for file, pages in scans]
        return BomGenerationResponse(
            style_ref=request.style_ref
            or next((each.style_ref for each in headings if each.style_ref), None),
            category=category,
            template_version=template_for(category).version,
            lines=with_estimates(printed, request.past_lines, category)
            + _guessed(request, printed, category),
            processes=_processes(request.description, files.packs, printed),
            sewing_minutes=_sewing_minutes(request.description, files.packs, category),
            partial=bool(scans),
            skipped_pages=sorted({page for _, pages in scans for page in pages}),
            problems=files.problems + unread,
        )

    def _read_files(self, request: BomGenerationRequest, progress: Callable[[Message], None]) -> _Files:
        files = _Files()
        for file in {file.sha256: file for file in request.files}.values():
            if file.kind == "image":
                files.scans.append((file, [1]))
                continue
            try:
                pack = run_isolated(
                    read_pack,
                    file,
                    self._content(file),
                    request.pages,
                    name=file.name,
                    seconds=READING_SECONDS,
                    progress=progress,
                )
            except BrainError as error:
                files.problems.append(error.message)
                continue
            files.packs.append(pack)
            if pack.pages_without_text:
                files.scans.append((file, pack.pages_without_text))
        return files

    def _content(self, file: FileRef) -> bytes:
        check_size(file.name, file.size)
        content = self._read(file.sha256)
        if file.kind not in ("pdf", "xlsx", "xls"):
            raise BrainError(why_unreadable(file.name, content))
        return content


def _guessed(request: BomGenerationRequest, printed: list[BomLine], category: str | None) -> list[BomLine]:
    described = [] if printed else described_lines(request.description, category)
    invisible = template_lines(
        category, printed + described, has_pack=bool(printed), ruled_out=ruled_out(request.description)
    )
    lines = [with_past_consumption(line, request.past_lines) for line in described + invisible]
    return with_settled(lines, request.settled)


def _processes(description: str, packs: list[Pack], printed: list[BomLine]) -> list[Process]:
    named = [process for pack in packs for process in pack.processes] + find_processes(description)
    # A transfer or an appliqué that the BOM lists is bought, and so already costed.
    trims = [line for line in printed if line.kind == "trim"]
    bought = {process.name for line in trims for process in find_processes(line.component)}
    return [process for process in once_each(named) if process.name not in bought]


def _sewing_minutes(description: str, packs: list[Pack], category: str | None) -> SewingMinutes:
    for pack in packs:
        if pack.sewing_minutes:
            return pack.sewing_minutes
    if minutes := sewing_minutes_in(description):
        return SewingMinutes(minutes=minutes, source="document")
    return SewingMinutes(minutes=default_sewing_minutes(category), source="default")


def _listed(pages: list[int]) -> str:
    is_a_run = len(pages) > 2 and pages[-1] - pages[0] == len(pages) - 1
    return f"{pages[0]}–{pages[-1]}" if is_a_run else ", ".join(map(str, pages))
