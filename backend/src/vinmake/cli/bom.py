import gc
import logging
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from brain_contracts.bom_agent import BomGenerationResponse


def bom(
    files: Annotated[list[Path], typer.Argument(help="PDFs, workbooks and images that describe one style.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON.")] = False,
) -> None:
    """Read a tech pack's bill of materials."""
    from brain_contracts.bom_agent import BomGenerationRequest
    from brain_contracts.messages import BrainError
    from vinmake.bom.agent import SKIPPED, LocalBomAgent
    from vinmake.documents.kinds import describe_file
    from vinmake.documents.pool import allow_forks
    from vinmake.wording import render

    # The process ends before its garbage could matter.
    gc.disable()
    logging.disable()
    allow_forks()
    contents = [_content(path) for path in files]
    refs = [describe_file(path.name, content) for path, content in zip(files, contents, strict=True)]
    by_hash = {ref.sha256: content for ref, content in zip(refs, contents, strict=True)}
    request = BomGenerationRequest(request_id="brain-bom", files=refs)
    response = LocalBomAgent(by_hash.__getitem__).generate(request, progress=lambda _: None)
    for problem in response.problems:
        # A poor scan is a sound file whose pages are reported as skipped; any other problem is bad input.
        if problem.code not in SKIPPED.values():
            raise BrainError(problem)
    for problem in response.problems:
        typer.echo(render(problem), err=True)
    if as_json:
        typer.echo(response.model_dump_json())
    else:
        _print_table(response)


def _content(path: Path) -> bytes:
    from brain_contracts.messages import BrainError, say
    from vinmake.documents.limits import check_size

    try:
        check_size(path.name, path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise BrainError(say("documents.cannot_open", name=path, cause=error.strerror)) from error


def _print_table(response: "BomGenerationResponse") -> None:
    from rich.console import Console
    from rich.table import Column, Table

    from vinmake.wording import catalogue

    title = " · ".join(filter(None, [response.style_ref, response.category]))
    amount = Column("Per garment", justify="right", no_wrap=True)
    table = Table("Component", "Kind", "Details", amount, "Confidence", "From", title=title)
    for line in response.lines:
        place = line.provenance
        source = "template"
        if place:
            source = f"page {place.page}" if place.page else f"{place.sheet} {place.cells}"
        kind = catalogue("en")[f"material.{line.kind}"]
        consumption = f"{line.consumption:f} {line.unit}"
        table.add_row(line.component, kind, line.description, consumption, line.confidence, source)
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(table)
    for process in response.processes:
        console.print(f'To price: {process.name} ("{process.quote}")')
    if minutes := response.sewing_minutes:
        console.print(f"Sewing minutes: {minutes.minutes:f} ({minutes.source})")
