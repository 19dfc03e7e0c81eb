"""Sends through SMTP, once."""

import re
import smtplib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

from brain_contracts.messages import say
from vinmake.mail.boxes.server import SECONDS, MailboxError, Parcel, RefusedError, Remote
from vinmake.mail.boxes.tables import Account
from vinmake.mail.boxes.tls import answer_of, reaching, verifying

# smtplib's time limit is for a whole write, and a factory's line may be slow.
_PIECE_BYTES = 64 * 1024
# A server may scan a mail before it answers, and giving up then leaves the outcome unknown.
_SECONDS_FOR_A_VERDICT = 180


@contextmanager
def signed_in(account: Account, password: str, address: str) -> Iterator[smtplib.SMTP]:
    server, context = account.smtp, verifying(account.certificate)
    place = (server.host, server.port, address.rpartition("@")[2].encode("idna").decode())
    with reaching(server):
        is_wrapped = server.security == "tls"
        smtp = (
            smtplib.SMTP_SSL(*place, timeout=SECONDS, context=context)
            if is_wrapped
            else smtplib.SMTP(*place, SECONDS)
        )
        with closing(smtp):
            if not is_wrapped:
                smtp.starttls(context=context)
            smtp.ehlo()
            try:
                # A factory's own relay may go by the network alone.
                if smtp.has_extn("auth"):
                    smtp.login(account.username, password)
            except smtplib.SMTPAuthenticationError as error:
                if error.smtp_code < 500:
                    answer = answer_of(error.smtp_error)
                    raise MailboxError(say("mailbox.server_fault", host=server.host, answer=answer)) from None
                raise MailboxError(
                    say("mailbox.password_refused", host=server.host), needs_reconnect=True
                ) from None
            yield smtp
            with suppress(OSError):
                smtp.quit()


def send(smtp: smtplib.SMTP, parcel: Parcel, commit: Callable[[Remote], None]) -> None:
    """A server drops a mail whose closing dot never comes, so only that dot follows the commit."""
    _expect(
        smtp.mail(parcel.sender, [f"SIZE={len(parcel.raw)}"] if smtp.has_extn("size") else []), parcel.sender
    )
    # One refused recipient stops it all, since it was approved for them together.
    for recipient in parcel.recipients:
        _expect(smtp.rcpt(recipient), recipient)
    _expect(smtp.docmd("DATA"), parcel.sender)
    content = re.sub(rb"(?m)^\.", b"..", parcel.raw.removesuffix(b"\r\n")) + b"\r\n"
    for start in range(0, len(content), _PIECE_BYTES):
        smtp.send(content[start : start + _PIECE_BYTES])
    assert smtp.sock is not None
    smtp.sock.settimeout(_SECONDS_FOR_A_VERDICT)
    commit({})
    smtp.send(b".\r\n")
    _expect(smtp.getreply(), ", ".join(parcel.recipients))


def _expect(reply: tuple[int, bytes], address: str) -> None:
    code, words = reply
    if not 200 <= code < 400:
        failure = RefusedError if 400 <= code < 600 else MailboxError
        raise failure(say("mailbox.send_refused", address=address, answer=f"{code} {answer_of(words)}"))
