"""What Brain needs of a mailbox's server, whichever kind it is."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Protocol

from brain_contracts.messages import Message, UnavailableError

FIRST_SYNC = timedelta(days=30)
MOST_IN_FIRST_SYNC = 2000
SECONDS = 60

Cursor = dict[str, Any]
Remote = dict[str, str]
"""The server's own ids for a mail that is being sent."""


class MailboxError(UnavailableError):
    def __init__(self, message: Message, needs_reconnect: bool = False, wait_seconds: int = 0) -> None:
        super().__init__(message)
        self.needs_reconnect, self.wait_seconds = needs_reconnect, wait_seconds


class RefusedError(MailboxError):
    """The server said no, so nothing happened."""


@dataclass(frozen=True)
class Listing:
    remote_ids: list[str]
    """Oldest first."""
    cursor: Cursor | None = None
    """Given only once everything before it has been listed."""


@dataclass(frozen=True)
class Fetched:
    raw: bytes
    received_at: datetime
    is_sent: bool
    thread_id: str | None = None


@dataclass(frozen=True)
class Parcel:
    """An approved mail, on its way out."""

    raw: bytes
    sender: str
    recipients: list[str]
    message_id: str
    digest: str
    not_before: datetime
    """The same content, sent before this, is another mail."""
    remote: Remote = field(default_factory=dict)


class MailServer(Protocol):
    """Each call may raise a `MailboxError`."""

    per_round: int
    """How many messages to fetch before a pause."""
    pause_seconds: int

    def check(self) -> None: ...

    def changes(self, cursor: Cursor | None, since: datetime) -> Iterator[Listing]:
        """What came after the cursor or, where there is none or the server has lost it, after `since`."""

    def fetch(self, remote_id: str) -> Fetched | None:
        """None for one that is gone, a draft, or in the spam or the bin."""

    def has_sent(self, parcel: Parcel) -> bool:
        """False proves nothing."""

    def send(self, parcel: Parcel, commit: Callable[[Remote], None]) -> None:
        """Calls `commit` before the one act that cannot be undone. Then only a `RefusedError` is sure."""

    def take_back(self, parcel: Parcel) -> None:
        """Removes what attempts left on the server, so that nobody can finish it."""

    def keep_sent_copy(self, parcel: Parcel) -> None: ...

    def close(self) -> None: ...
