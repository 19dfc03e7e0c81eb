"""`brain ingest`: stores mail and documents, and waits until they can be searched."""

import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from brain_contracts.access import EVERYTHING
from brain_contracts.messages import BrainError, Message, NotFoundError, UnavailableError, say
from vinmake.toolchain.folders import home_folder
from vinmake.wording import render

if TYPE_CHECKING:
    from brain_contracts.knowledge import Artifact
    from brain_contracts.provenance import FileRef
    from vinmake.engine.services import Services
    from vinmake.knowledge.indexer import Indexer

_REST_SECONDS = 0.2


def ingest(
    files: Annotated[
        list[Path],
        typer.Argument(help="Mail (.eml), PDFs, workbooks, pictures and plain text.", metavar="FILE..."),
    ],
    for_staff: Annotated[
        bool,
        typer.Option("--for-staff", help="Let all staff find the documents, not only those who see costs."),
    ] = False,
) -> None:
    """Store and index mail and documents, and wait until they can be searched. A mail also enters intake."""
    from vinmake import bootstrap
    from vinmake.runtime.config import load_config

    home = home_folder()
    config = load_config(home)
    stored: list[tuple[Path, list[str]]] = []
    with bootstrap.open_brain(home, config) as services:
        for path in files:
            try:
                stored.append((path, _store(services, path, for_staff)))
            except UnavailableError:
                raise
            except BrainError as error:
                _complain(path, error.message)
        indexer = None if config.knowledge_url else bootstrap.indexer(services)
        are_read = [_report(path, [_wait_for(services, indexer, id) for id in ids]) for path, ids in stored]
        if problem := services.knowledge.status().problem:
            print(f"brain: {render(problem)}", file=sys.stderr)
    if sum(are_read) < len(files):
        raise typer.Exit(1)


def _store(services: "Services", path: Path, for_staff: bool) -> list[str]:
    """Its provenance id, followed by those of its attachments."""
    from vinmake.documents.kinds import describe_file
    from vinmake.documents.limits import check_size
    from vinmake.mail.attachments import TNEF_SIGNATURE
    from vinmake.runtime.files import release_files

    try:
        if path.is_file():
            check_size(path.name, path.stat().st_size)
        content = path.read_bytes()
    except OSError as error:
        raise BrainError(say("mail.cannot_open", cause=error.strerror)) from error
    file = describe_file(path.name, content)
    services.blobs.put(content)
    if file.kind == "eml" or content.startswith(TNEF_SIGNATURE):
        return _store_mail(services, path, file)
    provenance_id = services.knowledge.ingest_document(file)
    if for_staff:
        with services.database.transaction() as db:
            release_files(db, [file])
    return [provenance_id]


def _store_mail(services: "Services", path: Path, file: "FileRef") -> list[str]:
    from vinmake.engine.arrivals import take_in
    from vinmake.runtime.settings import Company

    try:
        with services.database.transaction() as db:
            own_domain = Company.load(db).mail_domain
    except NotFoundError:
        own_domain = ""
    stored, outcome = services.knowledge.ingest(file, own_domain), "not_set_up"
    if own_domain:
        with services.database.transaction() as db:
            outcome = take_in(db, services, stored).outcome
    print(render(say(f"knowledge.intake.{outcome}", name=path)))
    for problem in stored.mail.problems:
        _complain(path, problem)
    return [stored.provenance_id, *(each.provenance_id for each in stored.mail.attachments)]


def _wait_for(services: "Services", indexer: "Indexer | None", provenance_id: str) -> "Artifact":
    """A running Brain may be doing the work instead."""
    while True:
        [artifact] = services.knowledge.look_up([provenance_id], EVERYTHING)
        is_read = artifact.state in ("indexed", "failed")
        if is_read and not artifact.lacks_vectors:
            return artifact
        if not (indexer and indexer.step()):
            if is_read and services.knowledge.status().problem:
                return artifact
            time.sleep(_REST_SECONDS)


def _report(path: Path, artifacts: "list[Artifact]") -> bool:
    """An attachment that cannot be read is named, and its mail still counts as read."""
    for artifact in artifacts:
        name = path if artifact is artifacts[0] else f"{path}: {artifact.title}"
        if artifact.problem:
            _complain(path, artifact.problem)
        if artifact.state == "indexed" and artifact.snippet:
            print(render(say("knowledge.searchable", name=name, id=artifact.provenance_id)), flush=True)
        elif artifact.state == "indexed":
            print(render(say("knowledge.no_text", name=name)), flush=True)
    return artifacts[0].state == "indexed"


def _complain(path: Path, problem: Message) -> None:
    print(f"brain: {path}: {render(problem)}", file=sys.stderr)
