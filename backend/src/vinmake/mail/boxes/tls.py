"""Verified connections to a mailbox's servers, and their faults in words."""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from brain_contracts.messages import BrainError, say
from vinmake.mail.boxes.server import MailboxError
from vinmake.mail.boxes.tables import Endpoint
from vinmake.mail.decoding import clean, decode

_LONGEST_ANSWER = 300


@lru_cache(maxsize=16)
def verifying(certificate: str) -> ssl.SSLContext:
    context = ssl.create_default_context()
    if certificate.strip():
        try:
            context.load_verify_locations(cadata=certificate)
        except (ssl.SSLError, TypeError, ValueError):
            raise BrainError(say("mailbox.bad_certificate")) from None
    return context


@contextmanager
def reaching(server: Endpoint) -> Iterator[None]:
    place = {"host": server.host, "port": server.port}
    try:
        yield
    except ssl.SSLCertVerificationError as error:
        raise MailboxError(say("mailbox.untrusted", cause=error.verify_message, **place)) from None
    except (OSError, UnicodeError) as error:
        raise MailboxError(say("mailbox.unreachable", cause=answer_of(error), **place)) from None


def answer_of(said: object) -> str:
    text = decode(said, None) if isinstance(said, bytes) else clean(str(said))
    return " ".join(text.split())[:_LONGEST_ANSWER]
