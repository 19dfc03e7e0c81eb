"""A backup is a zip of `manifest.json`, each table as Postgres's COPY text, and each file by its sha256."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from brain_contracts.base import Contract, Sha256
from vinmake.runtime.jobs import Queue, Task

MANIFEST, KEY = "manifest.json", "secret.key"


class SavedTable(Contract):
    columns: list[str]
    sha256: Sha256


class SavedJob(Contract):
    task: Task
    queue: Queue
    subject_id: UUID


class Manifest(Contract):
    format: Literal[1] = 1
    made_at: datetime
    revision: str
    """Of the schema."""
    tables: dict[str, SavedTable]
    sequences: dict[str, int]
    jobs: list[SavedJob]
    """Those that were unfinished. The queue's own tables belong to the workers of the day."""
    files: list[Sha256]
    lost_files: list[Sha256]
    """They were missing or damaged already."""
    key_proof: str | None
    """A word sealed with the secrets' key, by which a restore knows that key. None where there is none."""


def table_entry(name: str) -> str:
    return f"tables/{name}.tsv"


def file_entry(sha256: str) -> str:
    return f"files/{sha256}"
