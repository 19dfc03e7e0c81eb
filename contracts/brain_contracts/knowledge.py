from datetime import datetime
from typing import Literal, Protocol
from uuid import UUID

from brain_contracts.access import Reader
from brain_contracts.base import Contract
from brain_contracts.mail import Mail
from brain_contracts.provenance import FileRef

ThreadState = Literal["open", "filed", "muted"]


class StoredMail(Contract):
    id: UUID
    thread_id: UUID
    thread_state: ThreadState
    mail: Mail
    original: FileRef | None
    """The `.eml` as it came. None for a request that a person typed."""
    received_at: datetime


class Knowledge(Protocol):
    """Keeps mail. Each call is its own transaction, and may safely be repeated."""

    def ingest(self, original: FileRef, own_domain: str) -> StoredMail:
        """A second copy gives the first. Staff see it only after `release`, as it may hold prices."""

    def add_typed(self, request: Mail) -> StoredMail: ...

    def mail(self, mail_id: UUID, reader: Reader) -> StoredMail: ...

    def release(self, mail_id: UUID) -> None: ...

    def set_thread_state(self, thread_id: UUID, state: ThreadState) -> None: ...

    def link_style(self, mail_id: UUID, style_id: UUID) -> None: ...
