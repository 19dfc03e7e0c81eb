"""The one place that picks implementations and wires them together."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

import psycopg
from psycopg.rows import DictRow, dict_row
from psycopg_pool import ConnectionPool

import vinmake.workflows
from brain_contracts.bom_agent import BomAgent
from brain_contracts.messages import BrainError, UnavailableError, say
from vinmake.bom.agent import LocalBomAgent
from vinmake.bom.idempotency import IdempotentBomAgent
from vinmake.bom.remote import RemoteBomAgent
from vinmake.bom.vision.looking import ModelVision
from vinmake.db.blobs import FolderBlobs
from vinmake.db.database import Database
from vinmake.db.migrate import migrate
from vinmake.engine.previews import render_preview
from vinmake.engine.registry import Registry, folder_modules, package_modules
from vinmake.engine.runner import advance_run
from vinmake.engine.services import CheckpointPool, Services
from vinmake.engine.skills import SHIPPED, prompt_skills
from vinmake.knowledge.service import LocalKnowledge
from vinmake.llm.door import Models
from vinmake.runtime.config import Config
from vinmake.runtime.doorbell import Doorbell
from vinmake.runtime.jobs import working
from vinmake.runtime.secrets import Secrets
from vinmake.toolchain.postgres import embedded_postgres


def load_registry(own_workflows: Path | None = None) -> Registry:
    own = folder_modules(own_workflows) if own_workflows else []
    prompts = [skill for folder in (SHIPPED, own_workflows) if folder for skill in prompt_skills(folder)]
    return Registry([*package_modules(vinmake.workflows), *own], prompts)


@contextmanager
def open_brain(home: Path, config: Config) -> Iterator[Services]:
    """Starts the database where it is Brain's own, and brings its schema up to date."""
    registry = load_registry(home / config.workflows_folder if config.workflows_folder else None)
    with ExitStack() as stack:
        database = stack.enter_context(
            _database(config.database_url or stack.enter_context(embedded_postgres(home)))
        )
        blobs = FolderBlobs(home / config.files_folder)
        models = Models(database, Secrets(home / "secret.key"))
        local = LocalBomAgent(blobs.get, ModelVision(models, blobs.get))
        yield Services(
            database=database,
            checkpoints=stack.enter_context(_checkpoint_pool(database)),
            doorbell=stack.enter_context(closing(Doorbell(database.conninfo))),
            blobs=blobs,
            registry=registry,
            knowledge=LocalKnowledge(database, blobs),
            bom=_bom_service(config) or IdempotentBomAgent(local, database),
            models=models,
        )


@contextmanager
def worker(services: Services) -> Iterator[None]:
    advance, render = partial(advance_run, services), partial(render_preview, services)
    with working(services.database.conninfo, {"advance_run": advance, "render_preview": render}):
        yield


def service_token(config: Config) -> str:
    if config.service_token is None:
        raise BrainError(say("config.service_token"))
    return config.service_token.get_secret_value()


def _bom_service(config: Config) -> BomAgent | None:
    return RemoteBomAgent(str(config.bom_url), service_token(config)) if config.bom_url else None


@contextmanager
def _database(url: str) -> Iterator[Database]:
    try:
        database = Database(url)
        migrate(database)
    except psycopg.Error as error:
        raise UnavailableError(say("config.no_database", cause=error)) from None
    with closing(database):
        yield database


def _checkpoint_pool(database: Database) -> CheckpointPool:
    return ConnectionPool(
        database.conninfo,
        connection_class=psycopg.Connection[DictRow],
        kwargs={"autocommit": True, "prepare_threshold": None, "row_factory": dict_row},
        min_size=1,
        max_size=8,
        check=ConnectionPool.check_connection,
        open=False,
    )
