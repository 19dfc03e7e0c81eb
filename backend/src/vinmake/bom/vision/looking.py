"""Chooses the pages, and asks about them side by side, within the request's budget."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path
from uuid import NAMESPACE_URL, uuid5

from brain_contracts.bom_agent import BomGenerationRequest
from brain_contracts.messages import BrainError, say
from vinmake.bom import jobs
from vinmake.bom.printed import Pack, Unsettled
from vinmake.bom.reading import SUMMARY_SECONDS, Progress
from vinmake.bom.terms import terms
from vinmake.bom.vision.checking import Seen, with_seen
from vinmake.documents.pool import run_isolated
from vinmake.llm.door import Asked, Models
from vinmake.llm.prompts import Prompt

PROMPT = Prompt.load(Path(__file__).with_name("read-page.md"))

MOST_TEXT_PAGES = 4
_MOST_SKETCHES = 2
_AT_ONCE = 4
_ANSWER_TOKENS = 4000
_ORDER = ("ocr", "unread", "second_reading", "sketch")
_OUT_OF_MONEY = ("models.request_budget", "models.day_budget")


@dataclass(frozen=True)
class _Look:
    pack: int
    page: Unsettled


class ModelVision:
    def __init__(self, models: Models, read: Callable[[str], bytes]) -> None:
        self._models, self._read = models, read

    @property
    def is_available(self) -> bool:
        return self._models.configured

    def complete(
        self, request: BomGenerationRequest, packs: list[Pack], progress: Progress
    ) -> tuple[list[Pack], Decimal]:
        looks = _chosen(packs)
        listed = [line.component for pack in packs for table in pack.tables for line in table.lines]
        packs, cost = list(packs), Decimal(0)
        with ThreadPoolExecutor(_AT_ONCE, "vision") as pool:
            answers = pool.map(lambda look: self._ask(request, packs[look.pack], look.page, listed), looks)
            for look in looks:
                progress(say("bom.looking_at_page", name=packs[look.pack].file.name, page=look.page.number))
                asked = next(answers)
                cost += asked.cost
                packs[look.pack] = _with_answer(packs, look, asked)
        return packs, cost

    def _ask(
        self, request: BomGenerationRequest, pack: Pack, page: Unsettled, listed: list[str]
    ) -> Asked[Seen]:
        file, is_sketch = pack.file, page.need == "sketch"
        arguments = (self._read(file.sha256), file.name, page.number, is_sketch)
        try:
            tiles = run_isolated(jobs.tiles, *arguments, name=file.name, seconds=SUMMARY_SECONDS)
        except BrainError as error:
            return Asked(None, None, error.message)
        return self._models.ask(
            PROMPT,
            Seen,
            {"page": page.number, "base_size": pack.heading.base_size, "already_listed": listed},
            trace_id=request.trace_id or uuid5(NAMESPACE_URL, request.request_id),
            run_id=request.run_id,
            audience="staff",
            max_tokens=_ANSWER_TOKENS,
            pictures=tiles,
        )


def _chosen(packs: list[Pack]) -> list[_Look]:
    """The most pressing first, so that it is the sketches that a budget cuts."""
    looks = [_Look(index, page) for index, pack in enumerate(packs) for page in pack.unsettled]
    looks.sort(key=lambda look: (_ORDER.index(look.page.need), not _is_titled_sketch(look.page)))
    chosen: list[_Look] = []
    sketches = text_pages = 0
    for look in looks:
        is_sketch, has_text = look.page.need == "sketch", not look.page.is_scan and look.page.need != "ocr"
        if (is_sketch and sketches == _MOST_SKETCHES) or (has_text and text_pages == MOST_TEXT_PAGES):
            continue
        sketches, text_pages = sketches + is_sketch, text_pages + has_text
        chosen.append(look)
    return chosen


def _is_titled_sketch(page: Unsettled) -> bool:
    return bool(terms("pack", "sketches").find(page.text))


def _with_answer(packs: list[Pack], look: _Look, asked: Asked[Seen]) -> Pack:
    pack = packs[look.pack]
    others = [page for page in pack.unsettled if page is not look.page]
    if asked.value:
        others = others if asked.value.is_legible else pack.unsettled
        known = [line for each in packs for table in each.tables for line in table.lines]
        return replace(pack, tables=with_seen(pack, look.page, asked.value, known), unsettled=others)
    if asked.problem and asked.problem.code in _OUT_OF_MONEY:
        return replace(pack, unsettled=[*others, replace(look.page, need="over_budget")])
    return pack
