"""The one place that picks implementations and wires them together."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from uuid import UUID

import psycopg
from psycopg.rows import DictRow, dict_row
from psycopg_pool import ConnectionPool

import vinmake.workflows
from brain_contracts.bom_agent import BomAgent
from brain_contracts.knowledge import Knowledge
from brain_contracts.messages import BrainError, UnavailableError, say
from vinmake.bom.agent import LocalBomAgent
from vinmake.bom.idempotency import IdempotentBomAgent
from vinmake.bom.remote import RemoteBomAgent
from vinmake.bom.vision.looking import ModelVision
from vinmake.db.blobs import Blobs, FolderBlobs
from vinmake.db.database import Database
from vinmake.db.migrate import migrate
from vinmake.engine.inbox.notices import send_notices
from vinmake.engine.post.clients import ClientTeller
from vinmake.engine.post.deliveries import queue_overdue
from vinmake.engine.post.polling import poll_mailbox, queue_polls
from vinmake.engine.post.sending import deliver_mail
from vinmake.engine.previews import render_preview
from vinmake.engine.registry import Registry, folder_modules, package_modules
from vinmake.engine.reminders import remind
from vinmake.engine.runner import advance_run
from vinmake.engine.services import CheckpointPool, Services
from vinmake.engine.skills import SHIPPED, prompt_skills
from vinmake.knowledge.indexer import Indexer
from vinmake.knowledge.remote import RemoteKnowledge
from vinmake.knowledge.service import LocalKnowledge
from vinmake.llm.door import Models
from vinmake.llm.vectors import Vectors
from vinmake.mail.boxes.google_sign_in import GoogleUrls
from vinmake.mail.boxes.servers import MailServers
from vinmake.runtime.chores import repeating
from vinmake.runtime.config import Config
from vinmake.runtime.doorbell import Doorbell
from vinmake.runtime.jobs import Task, is_busy, working
from vinmake.runtime.secrets import Secrets
from vinmake.runtime.tracing import Sink, Tracer
from vinmake.toolchain.postgres import embedded_postgres


def load_registry(own_workflows: Path | None = None) -> Registry:
    own = folder_modules(own_workflows) if own_workflows else []
    prompts = [skill for folder in (SHIPPED, own_workflows) if folder for skill in prompt_skills(folder)]
    return Registry([*package_modules(vinmake.workflows), *own], prompts)


@contextmanager
def open_brain(home: Path, config: Config, migrates: bool = True) -> Iterator[Services]:
    """Starts the database where it is Brain's own, and brings its schema up to date."""
    registry = load_registry(home / config.workflows_folder if config.workflows_folder else None)
    with ExitStack() as stack:
        database = stack.enter_context(
            _database(config.database_url or stack.enter_context(embedded_postgres(home)), migrates)
        )
        blobs, secrets = _blobs(home, config, stack), Secrets(home / "secret.key")
        tracer = stack.enter_context(closing(_tracer(config)))
        models = Models(database, secrets, tracer)
        google = GoogleUrls(
            *map(str, (config.gmail_api_url, config.google_consent_url, config.google_token_url))
        )
        local = LocalBomAgent(blobs.get, ModelVision(models, blobs.get))
        yield Services(
            database=database,
            checkpoints=stack.enter_context(_checkpoint_pool(database)),
            doorbell=stack.enter_context(closing(Doorbell(database.conninfo))),
            blobs=blobs,
            registry=registry,
            knowledge=_knowledge_service(config, stack)
            or LocalKnowledge(database, blobs, Vectors(database, secrets)),
            bom=_bom_service(config) or IdempotentBomAgent(local, database),
            models=models,
            mail_servers=MailServers(database, secrets, google),
            home=home,
        )


@contextmanager
def worker(services: Services, indexes: bool = False) -> Iterator[None]:
    handlers: dict[Task, Callable[[UUID], None]] = {
        "advance_run": partial(advance_run, services),
        "render_preview": partial(render_preview, services),
        "poll_mailbox": partial(poll_mailbox, services),
        "deliver_mail": partial(deliver_mail, services),
    }
    services.stopping.clear()
    with (
        working(services.database.conninfo, handlers),
        repeating("The post", partial(_queue_post, services.database), seconds=1),
        repeating("Listing the clients", ClientTeller(services), seconds=3),
        repeating("Reminding", partial(remind, services), seconds=300),
        repeating("Sending notices", partial(send_notices, services), seconds=120),
        indexing(services) if indexes else nullcontext(),
    ):
        try:
            yield
        finally:
            services.stopping.set()


def indexer(services: Services, with_model: bool = True) -> Indexer:
    vectors = Vectors(services.database, services.models.secrets)
    return Indexer(services.database, services.blobs, services.models if with_model else None, vectors)


def indexing(services: Services) -> AbstractContextManager[None]:
    """A knowledge service in another process indexes for itself."""
    if not isinstance(services.knowledge, LocalKnowledge):
        return nullcontext()
    step = indexer(services).step
    return repeating("Indexing", lambda: not is_busy(services.database) and step(), seconds=2)


def service_token(config: Config) -> str:
    if config.service_token is None:
        raise BrainError(say("config.service_token"))
    return config.service_token.get_secret_value()


def _queue_post(database: Database) -> None:
    with database.transaction() as db:
        queue_polls(db)
        queue_overdue(db)


def _tracer(config: Config) -> Tracer:
    if not (config.otel_url or config.langsmith_key):
        return Tracer()
    from vinmake.runtime.trace_sinks import LangSmithSink, OpenTelemetrySink

    sinks: list[Sink] = []
    if config.otel_url:
        headers = {name: value.get_secret_value() for name, value in config.otel_headers.items()}
        sinks.append(OpenTelemetrySink(str(config.otel_url), headers))
    if config.langsmith_key:
        key = config.langsmith_key.get_secret_value()
        sinks.append(LangSmithSink(str(config.langsmith_url).rstrip("/"), key, config.langsmith_project))
    return Tracer(sinks, config.trace_content)


def _blobs(home: Path, config: Config, stack: ExitStack) -> Blobs:
    if config.supabase_url is None:
        return FolderBlobs(home / config.files_folder)
    if config.supabase_key is None or not find_spec("supabase"):
        raise BrainError(say("config.needs_supabase"))
    from vinmake.db.supabase import SupabaseBlobs

    key = config.supabase_key.get_secret_value()
    return stack.enter_context(closing(SupabaseBlobs(str(config.supabase_url), key, config.supabase_bucket)))


def _knowledge_service(config: Config, stack: ExitStack) -> Knowledge | None:
    if config.knowledge_url is None:
        return None
    return stack.enter_context(closing(RemoteKnowledge(str(config.knowledge_url), service_token(config))))


def _bom_service(config: Config) -> BomAgent | None:
    return RemoteBomAgent(str(config.bom_url), service_token(config)) if config.bom_url else None


@contextmanager
def _database(url: str, migrates: bool) -> Iterator[Database]:
    try:
        database = Database(url)
        psycopg.connect(database.conninfo).close()
        if migrates:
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
