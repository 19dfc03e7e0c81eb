"""A mailbox of either kind, as its owner and Brain's admin deal with it."""

import ssl
from urllib.parse import parse_qsl, urlsplit
from uuid import UUID

import httpx

from tests.desk import ok
from tests.post.dovecot import PASSWORD
from tests.post.google import CLIENT
from vinmake.engine.post.polling import poll_mailbox

MAI = "mai@factory.example"


class Box:
    """`outlet` is the server that its mail leaves through."""

    def __init__(self, factory, address):
        self._factory, self.address = factory, address

    def connect(self, **choices):
        self.id = ok(self.try_connect(**choices))["id"]
        return self

    def poll(self):
        poll_mailbox(self._factory.services, UUID(self.id))
        return self.view()

    def view(self):
        return next(each for each in self._factory.admin.get("/settings/mailboxes") if each["id"] == self.id)

    def seconds_to_next_poll(self):
        [(wait,)] = self._factory.sql("SELECT due_at - now() FROM mailboxes WHERE id = :id", id=self.id)
        return wait.total_seconds()


class ImapBox(Box):
    def __init__(self, factory, dovecot, smtp, authority, address=MAI):
        super().__init__(factory, address)
        self.user, self.outlet = dovecot.new_user(), smtp
        self._dovecot, self._authority = dovecot, authority
        self.receive = self.user.receive

    def try_connect(self, security="starttls", **choices):
        usual = {"address": self.address, "username": self.user.name, "password": PASSWORD}
        usual["certificate"] = self._authority.cert_pem.bytes().decode()
        for name, server in (("imap", self._dovecot), ("smtp", self.outlet)):
            usual[name] = {"host": "127.0.0.1", "port": server.ports[security], "security": security}
        return self._factory.admin.http.post("/settings/mailboxes", json=usual | choices)

    def sent_copies(self):
        """Dovecot marks the first as the folder for sent mail. Brain makes the other where there is none."""
        return [raw for folder in ("Posted", "Sent") for raw, _ in self.user.messages(folder)]


class GmailBox(Box):
    def __init__(self, factory, google, address=MAI):
        super().__init__(factory, address)
        self.account = self.outlet = google.account(address)
        self.receive = self.account.receive

    def consent(self, **client):
        """What Google sends the admin back with."""
        admin = self._factory.admin
        admin.put("/settings/google", **(CLIENT | client))
        asked = admin.post(
            "/settings/gmail/consent", back_to=f"{self._factory.url}/settings/", address=self.address
        )
        answer = httpx.get(asked["url"], trust_env=False, verify=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
        return dict(parse_qsl(urlsplit(answer.headers["Location"]).query))

    def try_connect(self, **client):
        return self._factory.admin.http.post("/settings/gmail/finish", json=self.consent(**client))

    def sent_copies(self):
        return [each.raw for each in self.account.messages.values() if "SENT" in each.labels]
