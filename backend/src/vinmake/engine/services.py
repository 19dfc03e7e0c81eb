from dataclasses import dataclass, field
from pathlib import Path
from threading import Event

from psycopg import Connection
from psycopg.rows import DictRow
from psycopg_pool import ConnectionPool

from brain_contracts.bom_agent import BomAgent
from brain_contracts.knowledge import Knowledge
from vinmake.db.blobs import Blobs
from vinmake.db.database import Database
from vinmake.engine.registry import Registry
from vinmake.llm.door import Models
from vinmake.mail.boxes.servers import MailServers
from vinmake.runtime.doorbell import Doorbell
from vinmake.runtime.tracing import Tracer

CheckpointPool = ConnectionPool[Connection[DictRow]]


@dataclass(frozen=True)
class Services:
    """A running Brain, as `bootstrap` wired it."""

    database: Database
    checkpoints: CheckpointPool
    doorbell: Doorbell
    blobs: Blobs
    registry: Registry
    knowledge: Knowledge
    bom: BomAgent
    models: Models
    mail_servers: MailServers
    stopping: Event = field(default_factory=Event)
    """Set while the worker waits for its jobs to end, so that a long one can stop early."""
    home: Path | None = None

    @property
    def tracer(self) -> Tracer:
        return self.models.tracer
