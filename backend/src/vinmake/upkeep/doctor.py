"""Looks for each common fault, and says how to mend it."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Literal

import httpx
from sqlalchemy import func, select, text
from sqlalchemy.orm import Session

from brain_contracts.base import Contract
from brain_contracts.messages import BrainError, Message, say
from vinmake import bootstrap
from vinmake.accounts.users import needs_set_up
from vinmake.api.web import web_folder
from vinmake.engine.services import Services
from vinmake.engine.tables import Card
from vinmake.mail.boxes.health import health_of
from vinmake.mail.boxes.tables import connected
from vinmake.runtime.config import Config, load_config
from vinmake.runtime.jobs import has_workers
from vinmake.runtime.settings import SettingRow
from vinmake.toolchain.errors import ToolchainError
from vinmake.toolchain.folders import make_folder
from vinmake.toolchain.programs import Group, ensure, runs
from vinmake.upkeep.backup import STORED_FILES, intact_content
from vinmake.upkeep.opening import open_for_upkeep
from vinmake.wording import render

Verdict = Literal["ok", "warning", "fault"]

_LEAST_FREE_MEGABYTES = 1000
_LATE_SECONDS = 300
_FILES_SAMPLED = 200
_PROGRAMS: dict[Group, str] = {
    "postgres": "pg_ctl",
    "pdf": "pango-view",
    "poppler": "pdftoppm",
    "ocr": "tesseract",
}


class Check(Contract):
    part: str
    verdict: Verdict
    message: Message


Found = Iterator[tuple[Verdict, Message]]


def examine(home: Path) -> Iterator[Check]:
    """It stops where a fault makes the remaining checks impossible."""
    yield from _guarded("disk", lambda: _disk(home))
    yield from _guarded("web app", _web_app)
    with ExitStack() as stack:
        part = "config"
        try:
            config = load_config(home)
            yield from _guarded("programs", lambda: _programs(config))
            part = "database"
            services = stack.enter_context(open_for_upkeep(home, config))
        except (BrainError, ToolchainError) as error:
            yield Check(part=part, verdict="fault", message=_cause(error))
            return
        yield from _guarded("services", lambda: _services(config))
        for part, look in _OF_A_FACTORY.items():
            yield from _guarded(part, lambda: look(services))  # noqa: B023 (called at once)


def _guarded(part: str, look: Callable[[], Found]) -> Iterator[Check]:
    try:
        for verdict, message in look():
            yield Check(part=part, verdict=verdict, message=message)
    except (BrainError, ToolchainError) as error:
        yield Check(part=part, verdict="fault", message=_cause(error))


def _cause(error: BrainError | ToolchainError) -> Message:
    return error.message if isinstance(error, BrainError) else say("doctor.said", words=error)


def _disk(home: Path) -> Found:
    make_folder(home)
    free = shutil.disk_usage(home).free // 10**6
    if not os.access(home, os.W_OK):
        yield "fault", say("doctor.home_shut", home=home)
    elif free < _LEAST_FREE_MEGABYTES:
        yield "fault", say("doctor.disk_low", home=home, megabytes=free)
    else:
        yield "ok", say("doctor.disk", home=home, gigabytes=free // 1000)


def _web_app() -> Found:
    web_folder()
    yield "ok", say("doctor.web_app")


def _programs(config: Config) -> Found:
    for group, program in _PROGRAMS.items():
        if group != "postgres" or config.database_url is None:
            if runs(group, program):
                yield "ok", say("doctor.program", group=group)
            else:
                yield "fault", say("doctor.program_broken", group=group, folder=ensure(group))


def _services(config: Config) -> Found:
    for url in filter(None, (config.bom_url, config.knowledge_url)):
        signed = {"Authorization": f"Bearer {bootstrap.service_token(config)}"}
        try:
            status = httpx.get(
                f"{str(url).rstrip('/')}/v0/openapi.json", headers=signed, trust_env=False
            ).status_code
        except httpx.HTTPError:
            status = None
        if status == httpx.codes.OK:
            yield "ok", say("doctor.service", url=url)
        else:
            yield "fault", say("doctor.service_token" if status == 401 else "doctor.service_away", url=url)


def _database(services: Services) -> Found:
    with services.database.transaction() as db:
        yield "ok", say("doctor.database", version=db.scalar(select(func.current_setting("server_version"))))
        if needs_set_up(db):
            yield "warning", say("doctor.not_set_up")


def _work(services: Services) -> Found:
    with services.database.transaction() as db:
        yield ("ok", say("doctor.workers")) if has_workers(db) else ("warning", say("doctor.no_workers"))
        needy = (Card.status == "failed") | ((Card.kind == "delivery") & (Card.status == "open"))
        if count := db.scalar(select(func.count()).where(needy)):
            yield "warning", say("doctor.failed_cards", count=count)


def _files(services: Services) -> Found:
    with services.database.transaction() as db:
        sample = db.scalars(
            text(f"SELECT * FROM ({STORED_FILES}) stored ORDER BY random() LIMIT {_FILES_SAMPLED}")
        ).all()
    if lost := [sha256 for sha256 in sample if intact_content(services.blobs, sha256) is None]:
        yield "fault", say("doctor.files_lost", count=len(lost), of=len(sample), first=lost[0])
    else:
        yield "ok", say("doctor.files", count=len(sample))


def _key(services: Services) -> Found:
    secrets = services.models.secrets
    with services.database.transaction() as db:
        sealed = _sealed_values(db)
    if any(secrets.unseal(each) is None for each in sealed):
        yield "fault", say("doctor.key_lost", file=secrets.key_file)
    elif sealed:
        yield "ok", say("doctor.key", file=secrets.key_file)


def _sealed_values(db: Session) -> list[str]:
    settings = (pair for row in db.scalars(select(SettingRow)) for pair in row.value.items())
    values = [value for name, value in settings if name.startswith("sealed_")]
    return list(filter(None, values + [mailbox.sealed_secret for mailbox in connected(db)]))


def _mailboxes(services: Services) -> Found:
    with services.database.transaction() as db:
        mailboxes = [(mailbox, health_of(db, mailbox)) for mailbox in connected(db)]
    for mailbox, health in mailboxes:
        address = mailbox.address
        try:
            with services.mail_servers.of(mailbox) as server:
                server.check()
            yield "ok", say("doctor.mailbox", address=address)
        except BrainError as error:
            yield "fault", say("doctor.mailbox_fault", address=address, cause=render(error.message))
        if health.failed:
            yield "warning", say("doctor.unread_mail", address=address, count=health.failed)
        if health.lag_seconds > _LATE_SECONDS:
            yield "warning", say("doctor.mailbox_late", address=address, minutes=health.lag_seconds // 60)


def _model(services: Services) -> Found:
    asked = services.models.try_out()
    if asked.problem:
        yield "fault", say("doctor.model_fault", cause=render(asked.problem))
    else:
        yield "ok", say("models.works", model=asked.model) if asked.model else say("doctor.no_model")


def _search(services: Services) -> Found:
    status = services.knowledge.status()
    if status.problem:
        yield "warning", status.problem
    elif status.failed:
        yield "warning", say("doctor.unindexed", count=status.failed)
    else:
        yield "ok", say("doctor.search", count=status.waiting)


_OF_A_FACTORY: dict[str, Callable[[Services], Found]] = {
    "database": _database,
    "work": _work,
    "files": _files,
    "key": _key,
    "mailboxes": _mailboxes,
    "model": _model,
    "search": _search,
}
