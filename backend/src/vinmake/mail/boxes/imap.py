"""Any mailbox: read through IMAP, which marks nothing as read, and sent from through SMTP."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path

import yaml
from imapclient import DELETED, DRAFT, SEEN, IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError

from brain_contracts.messages import say
from vinmake.db.base import now
from vinmake.mail.boxes import smtp
from vinmake.mail.boxes.server import (
    MOST_IN_FIRST_SYNC,
    SECONDS,
    Cursor,
    Fetched,
    Listing,
    MailboxError,
    Parcel,
    Remote,
)
from vinmake.mail.boxes.tables import Account
from vinmake.mail.boxes.tls import answer_of, reaching, verifying
from vinmake.mail.parsing import check_size

_FOLDERS = yaml.load(Path(__file__).with_name("folders.yaml").read_bytes(), Loader=yaml.CSafeLoader)


class ImapServer:
    per_round = 200
    pause_seconds = 0

    def __init__(self, address: str, account: Account, password: str) -> None:
        self._address, self._account, self._password = address, account, password
        self._client: IMAPClient | None = None
        self._selected: tuple[str, int] | None = None

    def check(self) -> None:
        with self._imap() as imap:
            imap.folder_status("INBOX", ["UIDVALIDITY"])
        with smtp.signed_in(self._account, self._password, self._address):
            pass

    def changes(self, cursor: Cursor | None, since: datetime) -> Iterator[Listing]:
        """Every folder is followed, since a rule on the server may file an RFQ before Brain has seen it."""
        moved: Cursor = {}
        for folder, (validity, last) in self._ends().items():
            was_validity, was_last = (cursor or {}).get(folder, (None, 0))
            moved[folder] = [validity, last]
            if last == 0 or (validity, last) == (was_validity, was_last):
                continue
            with self._imap() as imap:
                if self._select(imap, folder) != validity:
                    del moved[folder]
                    continue
                if validity == was_validity:
                    # `N:*` always gives the last message, even one below N.
                    uids = sorted(uid for uid in imap.search(["UID", f"{was_last + 1}:*"]) if uid > was_last)
                else:
                    # A server compares whole days, in its own time zone.
                    uids = sorted(imap.search(["SINCE", (since - timedelta(days=1)).date()]))
            yield Listing(
                [f"{validity}:{uid}:{folder}" for uid in (uids if cursor else uids[-MOST_IN_FIRST_SYNC:])]
            )
        yield Listing([], moved)

    def fetch(self, remote_id: str) -> Fetched | None:
        validity, number, folder = remote_id.split(":", 2)
        uid = int(number)
        if folder not in self._folders:
            return None
        with self._imap() as imap:
            if self._select(imap, folder) != int(validity):
                return None
            facts = imap.fetch([uid], ["RFC822.SIZE", "INTERNALDATE", "FLAGS"]).get(uid)
            if not facts or {DRAFT, DELETED} & {*facts[b"FLAGS"]}:
                return None
            check_size(facts[b"RFC822.SIZE"])
            raw = imap.fetch([uid], ["BODY.PEEK[]"]).get(uid, {}).get(b"BODY[]")
        return None if raw is None else Fetched(raw, facts[b"INTERNALDATE"] or now(), self._folders[folder])

    def has_sent(self, parcel: Parcel) -> bool:
        with self._imap() as imap:
            for folder in self._sent_folders:
                self._selected = None
                self._select(imap, folder)
                if imap.search(["HEADER", "Message-ID", parcel.message_id]):
                    return True
        return False

    def send(self, parcel: Parcel, commit: Callable[[Remote], None]) -> None:
        with smtp.signed_in(self._account, self._password, self._address) as connection:
            smtp.send(connection, parcel, commit)

    def take_back(self, parcel: Parcel) -> None:
        """An unfinished SMTP transaction leaves nothing."""

    def keep_sent_copy(self, parcel: Parcel) -> None:
        if not self._account.copy_to_sent or self.has_sent(parcel):
            return
        with self._imap() as imap:
            folder = next(iter(self._sent_folders), None)
            if folder is None:
                folder = (
                    f"{imap.namespace().personal[0][0]}Sent" if imap.has_capability("NAMESPACE") else "Sent"
                )
                imap.create_folder(folder)
            imap.append(folder, parcel.raw, [SEEN])

    def close(self) -> None:
        if client := self._client:
            self._client = self._selected = None
            with suppress(OSError, IMAPClientError):
                client.shutdown()

    @cached_property
    def _folders(self) -> dict[str, bool]:
        """Those that are followed, each with whether it holds sent mail. One marked so comes first."""
        with self._imap() as imap:
            listed = imap.list_folders()
        folders: dict[str, bool] = {}
        for flags, separator, name in sorted(listed, key=lambda each: b"\\Sent" not in each[0]):
            marks = {flag.decode().lower() for flag in flags}
            parts = str(name).lower().split(separator.decode()) if separator else [str(name).lower()]
            if not marks & {*_FOLDERS["skipped_marks"]} and not {*parts} & {*_FOLDERS["skipped"]}:
                folders[str(name)] = "\\sent" in marks or parts[-1] in _FOLDERS["sent"]
        return folders

    @property
    def _sent_folders(self) -> list[str]:
        return [folder for folder, is_sent in self._folders.items() if is_sent]

    def _ends(self) -> dict[str, tuple[int, int]]:
        """Each folder's UIDVALIDITY and highest UID."""
        ends = {}
        for folder in self._folders:
            with self._imap() as imap:
                try:
                    status = imap.folder_status(folder, ["UIDVALIDITY", "UIDNEXT"])
                except IMAPClientError as error:
                    # Someone else's folder may be listed and yet be closed to this account.
                    if isinstance(error, IMAPClientAbortError) or folder.upper() == "INBOX":
                        raise
                    continue
            ends[folder] = (status[b"UIDVALIDITY"], status[b"UIDNEXT"] - 1)
        return ends

    def _select(self, imap: IMAPClient, folder: str) -> int:
        if self._selected is None or self._selected[0] != folder:
            self._selected = None
            self._selected = (folder, imap.select_folder(folder, readonly=True)[b"UIDVALIDITY"])
        return self._selected[1]

    @contextmanager
    def _imap(self) -> Iterator[IMAPClient]:
        server = self._account.imap
        try:
            with reaching(server):
                yield self._client or self._sign_in()
        except MailboxError:
            self.close()
            raise
        except IMAPClientError as error:
            self.close()
            if _is_wrong_password(error):
                raise MailboxError(
                    say("mailbox.password_refused", host=server.host), needs_reconnect=True
                ) from None
            raise MailboxError(
                say("mailbox.server_fault", host=server.host, answer=answer_of(error))
            ) from None

    def _sign_in(self) -> IMAPClient:
        server, context = self._account.imap, verifying(self._account.certificate)
        is_wrapped = server.security == "tls"
        imap = self._client = IMAPClient(
            server.host, server.port, ssl=is_wrapped, ssl_context=context, timeout=SECONDS
        )
        imap.normalise_times = False
        if not is_wrapped:
            imap.starttls(context)
        imap.login(self._account.username, self._password)
        return imap


def _is_wrong_password(error: Exception) -> bool:
    """IMAPClient gives the same error for a busy server, and for a connection that drops meanwhile."""
    is_busy = any(code in str(error) for code in ("[UNAVAILABLE]", "[INUSE]", "[LIMIT]", "[SERVERBUG]"))
    return isinstance(error, LoginError) and not (
        is_busy or isinstance(error.__context__, IMAPClientAbortError)
    )
