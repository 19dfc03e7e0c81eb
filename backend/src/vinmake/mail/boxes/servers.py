"""Opens a mailbox's server with its stored secret."""

from contextlib import AbstractContextManager, closing
from dataclasses import dataclass
from typing import TYPE_CHECKING

from brain_contracts.messages import say
from vinmake.db.database import Database
from vinmake.mail.boxes.google_sign_in import GoogleClient, GoogleUrls
from vinmake.mail.boxes.server import MailboxError, MailServer
from vinmake.mail.boxes.tables import Mailbox
from vinmake.runtime.secrets import Secrets

if TYPE_CHECKING:
    from vinmake.mail.boxes.gmail import GmailServer


@dataclass(frozen=True)
class MailServers:
    """Each kind's libraries are loaded only where a mailbox needs them."""

    database: Database
    secrets: Secrets
    google: GoogleUrls

    def of(self, mailbox: Mailbox) -> AbstractContextManager[MailServer]:
        if mailbox.sealed_secret is None:
            raise MailboxError(say("mailbox.disconnected", address=mailbox.address))
        secret = self.secrets.unseal(mailbox.sealed_secret)
        if secret is None:
            raise MailboxError(say("mailbox.secret_lost"), needs_reconnect=True)
        if mailbox.account is None:
            return closing(self.gmail(secret))
        from vinmake.mail.boxes.imap import ImapServer

        return closing(ImapServer(mailbox.address, mailbox.account, secret))

    def gmail(self, refresh_token: str) -> "GmailServer":
        from vinmake.mail.boxes.gmail import GmailServer

        with self.database.transaction() as db:
            client = GoogleClient.load(db)
        return GmailServer(self.google, *client.opened(self.secrets), refresh_token)
