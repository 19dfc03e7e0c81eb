"""Reads one file in the pool, turning to OCR only for the pages that need it."""

import logging
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from brain_contracts.bom_agent import PackSummary
from brain_contracts.messages import BrainError, Message, say
from brain_contracts.provenance import FileRef
from vinmake.bom import jobs
from vinmake.bom.printed import Pack
from vinmake.documents.layout import Scans
from vinmake.documents.pool import JobError, run_isolated
from vinmake.runtime.faults import described
from vinmake.toolchain.programs import Group

SUMMARY_SECONDS = 60
READING_SECONDS = 300
SECONDS_FOR_A_SCANNED_PAGE = 30

Progress = Callable[[Message], None]
Result = TypeVar("Result")
Args = TypeVarTuple("Args")

_log = logging.getLogger(__name__)


def summarize_file(file: FileRef, content: bytes, refs: list[str]) -> PackSummary:
    def summary(scans: Scans) -> PackSummary:
        return _isolated(jobs.summarize, file, content, refs, scans, name=file.name, seconds=SUMMARY_SECONDS)

    by_text = summary({})
    if not (by_text.is_scan or file.kind == "image"):
        return by_text
    try:
        return summary(_scan(file, content, [1], None))
    except BrainError:
        # The pack is read again for its BOM, which is where a person can do something about this.
        return by_text


def read_file(
    file: FileRef, content: bytes, pages: list[int], for_vision: bool, progress: Progress
) -> tuple[Pack, Message | None]:
    """With the reason, where OCR failed and its pages stay unread."""

    def pack(scans: Scans) -> Pack:
        arguments = (file, content, pages, scans, for_vision)
        return _isolated(jobs.read, *arguments, name=file.name, seconds=READING_SECONDS, progress=progress)

    by_text = pack({})
    pictured = [page.number for page in by_text.unsettled if page.need == "ocr"]
    if not pictured:
        return by_text, None
    try:
        scans = _scan(file, content, pictured, progress)
    except BrainError as error:
        if file.kind == "image":
            raise
        return by_text, error.message
    return pack(scans), None


def _scan(file: FileRef, content: bytes, pages: list[int], progress: Progress | None) -> Scans:
    seconds = SUMMARY_SECONDS + SECONDS_FOR_A_SCANNED_PAGE * len(pages)
    return _isolated(
        jobs.scan,
        content,
        file.name,
        pages,
        name=file.name,
        seconds=seconds,
        tools=("ocr",),
        progress=progress,
    )


def _isolated(
    job: Callable[[*Args], Result],
    *args: *Args,
    name: str,
    seconds: float,
    tools: tuple[Group, ...] = (),
    progress: Progress | None = None,
) -> Result:
    """A layout that trips a reader up would do so at each retry, and must not cost the other files."""
    try:
        return run_isolated(job, *args, name=name, seconds=seconds, tools=tools, progress=progress)
    except JobError as error:
        _log.error("A reader failed:\n%s", described(error))
        raise BrainError(say("pool.crashed", name=name)) from error
