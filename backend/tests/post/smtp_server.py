"""aiosmtpd on loopback, with TLS and a password, and the faults that a test asks for."""

import asyncio
import ssl
import threading
from contextlib import contextmanager
from functools import partial

from aiosmtpd.smtp import SMTP, AuthResult

from tests.post.dovecot import PASSWORD
from tests.post.holds import Hold


class SmtpServer:
    """Each fault happens once. A step is AUTH, RCPT or DATA, which is the verdict on the whole mail."""

    def __init__(self):
        self.ports, self.accepted = {}, []
        self._refusals, self._holds, self._drops = {}, {}, False

    @property
    def delivered(self):
        return [envelope.content for envelope in self.accepted]

    def refuse(self, step, answer):
        self._refusals[step] = answer

    def drop_after_accepting(self):
        self._drops = True

    def hold_before_sending(self):
        return self._holds.setdefault("RCPT", Hold())

    def hold_after_accepting(self):
        return self._holds.setdefault("DATA", Hold())

    def authenticate(self, server, session, envelope, mechanism, given):
        if refusal := self._refusals.get("AUTH"):
            return AuthResult(success=False, handled=False, message=refusal)
        return AuthResult(success=given.password.decode() == PASSWORD, handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        await self._stand("RCPT")
        envelope.rcpt_tos.append(address)
        return self._refusals.pop("RCPT", "250 OK")

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if refusal := self._refusals.pop("DATA", None):
            return refusal
        self.accepted.append(envelope)
        await self._stand("DATA")
        if self._drops:
            self._drops = False
            server.transport.abort()
        return "250 OK"

    async def _stand(self, step):
        if hold := self._holds.pop(step, None):
            await asyncio.to_thread(hold.stand)


@contextmanager
def smtp_server(certificate):
    server, loop = SmtpServer(), asyncio.new_event_loop()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    certificate.configure_cert(context)
    session = partial(
        SMTP, server, hostname="smtp.factory.example", authenticator=server.authenticate, loop=loop
    )
    sessions = {
        # aiosmtpd knows only of the TLS that it began itself.
        "tls": (partial(session, auth_require_tls=False), context),
        "starttls": (partial(session, tls_context=context, require_starttls=True, auth_required=True), None),
    }
    listeners = []
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    for security, (protocol, wrapping) in sessions.items():
        listening = loop.create_server(protocol, "127.0.0.1", 0, ssl=wrapping)
        listeners.append(asyncio.run_coroutine_threadsafe(listening, loop).result())
        server.ports[security] = listeners[-1].sockets[0].getsockname()[1]
    try:
        yield server
    finally:
        asyncio.run_coroutine_threadsafe(_wind_down(listeners), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


async def _wind_down(listeners):
    """In the server's own thread, since a browser test's thread already runs a loop."""
    for listener in listeners:
        listener.close()
    for task in asyncio.all_tasks() - {asyncio.current_task()}:
        task.cancel()
    await asyncio.sleep(0)
