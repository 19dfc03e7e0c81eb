"""The in-process BOM agent."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Protocol

from brain_contracts.bom_agent import BomGenerationRequest, BomGenerationResponse, BomLine, PackSummary
from brain_contracts.garments import Process
from brain_contracts.messages import BrainError, Message, say
from brain_contracts.provenance import FileRef
from vinmake.bom.categories import guess_category, template_for
from vinmake.bom.charts import best_chart
from vinmake.bom.described import described_lines, ruled_out, shown_line
from vinmake.bom.estimates import Estimator
from vinmake.bom.heading import holds_token
from vinmake.bom.invisible import clients_own, supplies, template_lines, with_settled
from vinmake.bom.merge import merged_lines
from vinmake.bom.printed import Need, Pack, Unsettled
from vinmake.bom.processes import find_processes, once_each
from vinmake.bom.reading import Progress, read_file, summarize_file
from vinmake.documents.kinds import why_unreadable
from vinmake.documents.limits import check_size

SKIPPED = {"ocr": "bom.unread_pages", "unread": "bom.unread_pages", "over_budget": "bom.over_budget"}
"""The message for each need that makes a BOM partial."""


class Vision(Protocol):
    @property
    def is_available(self) -> bool: ...

    def complete(
        self, request: BomGenerationRequest, packs: list[Pack], progress: Progress
    ) -> tuple[list[Pack], Decimal]:
        """The packs with what a model saw on their unsettled pages, and the US dollars that it cost."""


class LocalBomAgent:
    def __init__(self, read: Callable[[str], bytes], vision: Vision | None = None) -> None:
        """`read` gives a file's bytes by its sha256."""
        self._read, self._vision = read, vision

    def summarize(self, file: FileRef, refs: list[str]) -> PackSummary:
        try:
            return summarize_file(file, self._content(file), refs)
        except BrainError as error:
            # A picture that does not open is more likely a logo or a swatch than the pack.
            problem = None if file.kind == "image" else error.message
            mentions = [ref for ref in refs if holds_token(file.name, ref)]
            return PackSummary(file=file, mentions=mentions, problem=problem)

    def generate(self, request: BomGenerationRequest, progress: Progress) -> BomGenerationResponse:
        vision = self._vision if self._vision and self._vision.is_available else None
        packs, problems = self._read_files(request, vision is not None, progress)
        packs, cost = vision.complete(request, packs, progress) if vision else (packs, Decimal(0))
        headings = [pack.heading for pack in packs]
        category = (
            request.category
            or next((heading.category for heading in headings if heading.category), None)
            or guess_category(request.description)
        )
        estimator = Estimator(request, category, best_chart(pack.chart for pack in packs))
        printed = merged_lines([table for pack in packs for table in pack.tables])
        lines = estimator.for_printed(printed) + _guessed(estimator, packs, printed)
        minutes = next((pack.sewing_minutes for pack in packs if pack.sewing_minutes), None)
        skipped = {page.number for pack in packs for page in pack.unsettled if page.need in SKIPPED}
        return BomGenerationResponse(
            style_ref=request.style_ref
            or next((each.style_ref for each in headings if each.style_ref), None),
            category=category,
            template_version=template_for(category).version,
            lines=lines,
            processes=_processes(request.description, packs, printed),
            sewing_minutes=minutes or estimator.sewing_minutes(lines),
            measurements=estimator.chart,
            partial=bool(skipped),
            skipped_pages=sorted(skipped),
            problems=problems + [message for pack in packs for message in _about_skipped(pack)],
            cost_usd=cost,
        )

    def _read_files(
        self, request: BomGenerationRequest, for_vision: bool, progress: Progress
    ) -> tuple[list[Pack], list[Message]]:
        packs, problems = [], []
        for file in {file.sha256: file for file in request.files}.values():
            try:
                pages = request.pages if file.kind == "pdf" else []
                pack, problem = read_file(file, self._content(file), pages, for_vision, progress)
                packs.append(pack)
            except BrainError as error:
                problem = error.message
            problems += [problem] if problem else []
        return _with_pictures_judged(packs), problems

    def _content(self, file: FileRef) -> bytes:
        check_size(file.name, file.size)
        content = self._read(file.sha256)
        if file.kind in ("eml", "other"):
            raise BrainError(why_unreadable(file.name, content))
        return content


def _with_pictures_judged(packs: list[Pack]) -> list[Pack]:
    need: Need = "sketch" if any(pack.tables for pack in packs) else "unread"

    def judged(page: Unsettled) -> Unsettled:
        return replace(page, need=need) if page.need == "no_print" else page

    return [replace(pack, unsettled=list(map(judged, pack.unsettled))) for pack in packs]


def _guessed(estimator: Estimator, packs: list[Pack], printed: list[BomLine]) -> list[BomLine]:
    request, category = estimator.request, estimator.category
    has_bom = any(line.doubt != say("bom.from_sketch") for line in printed)
    absent = ruled_out(request.description)
    described = [] if has_bom else described_lines(request.description, category)
    visible = [line for line in described if not supplies(printed, line.kind)]
    for kind, passage in (each for pack in packs for each in pack.shown.items()):
        if kind not in absent and not supplies(printed + visible, kind):
            visible.append(shown_line(kind, passage, category))
    invisible = template_lines(category, printed + visible, has_pack=has_bom, ruled_out=absent)
    lines = with_settled(estimator.for_guessed(visible + invisible), request.settled)
    return lines + clients_own(request.settled, printed + lines)


def _processes(description: str, packs: list[Pack], printed: list[BomLine]) -> list[Process]:
    named = [process for pack in packs for process in pack.processes] + find_processes(description)
    # A transfer or an appliqué that the BOM lists is bought, and so already costed.
    trims = [line for line in printed if line.kind == "trim"]
    bought = {process.name for line in trims for process in find_processes(line.component)}
    return [process for process in once_each(named) if process.name not in bought]


def _about_skipped(pack: Pack) -> Iterator[Message]:
    for code in dict.fromkeys(SKIPPED.values()):
        if pages := sorted(page.number for page in pack.unsettled if SKIPPED.get(page.need) == code):
            yield say(code, name=pack.file.name, pages=_listed(pages))


def _listed(pages: list[int]) -> str:
    is_a_run = len(pages) > 2 and pages[-1] - pages[0] == len(pages) - 1
    return f"{pages[0]}–{pages[-1]}" if is_a_run else ", ".join(map(str, pages))
