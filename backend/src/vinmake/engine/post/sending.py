"""The job that sends a recorded mail: it tries once, and then finds out what happened or asks a person."""

import logging
from contextlib import suppress
from uuid import UUID

from sqlalchemy import update
from sqlalchemy.exc import OperationalError

from brain_contracts.knowledge import Origin
from brain_contracts.messages import BrainError, Message, say
from vinmake.db.base import now
from vinmake.engine.faults import explain
from vinmake.engine.post.deliveries import (
    locked,
    may_have_gone_before_a_restore,
    record_fault,
    record_sent,
    share_like,
    still_holds,
)
from vinmake.engine.services import Services
from vinmake.mail.boxes.server import Parcel, RefusedError, Remote
from vinmake.mail.boxes.tables import Mailbox, copies_of
from vinmake.mail.compose import wire_address
from vinmake.mail.outbox import OutgoingMail, not_before
from vinmake.runtime.settings import Company
from vinmake.wording import render

log = logging.getLogger(__name__)


class _NotToBeSentError(Exception):
    """Another worker, or a person, has changed the mail's state since it was read."""


def deliver_mail(services: Services, outgoing_id: UUID) -> None:
    """Safe to call at any time and any number of times."""
    courier = _Courier(services, outgoing_id)
    if courier.mail.delivery == "queued":
        courier.try_once()
    elif courier.mail.delivery == "sending":
        courier.reconcile(say("delivery.interrupted"))
    try:
        _Courier(services, outgoing_id).tidy_up()
    except BrainError as error:
        log.warning("Tidying up after a mail must wait: %s", render(error.message))


class _Courier:
    def __init__(self, services: Services, outgoing_id: UUID) -> None:
        self._services, self._has_committed = services, False
        with services.database.transaction() as db:
            self.mail = mail = db.get_one(OutgoingMail, outgoing_id)
            self._mailbox, self._own_domain = mail.mailbox, Company.load(db).mail_domain
            self._not_before = not_before(db, mail)
            # A thread's id belongs to one mailbox.
            copies = copies_of(db, mail.answers) if mail.answers else []
            threads = [each.remote_thread_id for each in copies if each.mailbox_id == mail.mailbox_id]
        thread = next(filter(None, threads), None)
        self._remote = ({"thread": thread} if thread else {}) | mail.remote

    def try_once(self) -> None:
        try:
            with self._services.mail_servers.of(self._box()) as server:
                parcel = self._parcel()
                if self.mail.attempt > 1:
                    server.take_back(parcel)
                # An earlier attempt may have got through after all, or the database may be a restored one.
                if not server.has_sent(parcel):
                    server.send(parcel, self._commit)
        except _NotToBeSentError:
            return
        except OperationalError:
            raise
        except Exception as error:
            if self._has_committed and not isinstance(error, RefusedError):
                self.reconcile(explain(error))
            else:
                self._refused(explain(error))
            return
        self._sent()

    def reconcile(self, cause: Message) -> None:
        with suppress(BrainError), self._services.mail_servers.of(self._box()) as server:
            if server.has_sent(self._parcel()):
                self._sent()
                return
        with self._services.database.transaction() as db:
            mail = locked(db, self.mail.id)
            if (mail.delivery, mail.attempt) == ("sending", self.mail.attempt):
                record_fault(db, self._services.registry, mail, "unknown", cause)

    def tidy_up(self) -> None:
        """Where this fails, the mail stays due, and it is done later."""
        mail, mailbox = self.mail, self._mailbox
        if mail.delivery in ("queued", "sending"):
            return
        # A copy with another Message-ID, as Gmail's always has, is stored by the poll that brings it.
        if mail.delivery == "sent" and (mailbox is None or mailbox.account) and len(mail.message_ids) == 1:
            stored = self._services.knowledge.ingest(mail.eml, self._own_domain, Origin(beside=mail.answers))
            share_like(self._services.knowledge, mail, stored.id)
        if mailbox and mailbox.sealed_secret and mail.delivery != "unknown":
            if mailbox.needs_reconnect:
                return
            with self._services.mail_servers.of(mailbox) as server:
                server.take_back(self._parcel())
                if mail.delivery == "sent":
                    server.keep_sent_copy(self._parcel())
        with self._services.database.transaction() as db:
            done = update(OutgoingMail).filter_by(id=mail.id, delivery=mail.delivery, attempt=mail.attempt)
            db.execute(done.values(due_at=None))
            if mailbox and mailbox.sealed_secret and mail.delivery == "sent":
                db.execute(update(Mailbox).filter_by(id=mailbox.id, failures=0).values(due_at=now()))

    def _commit(self, remote: Remote) -> None:
        with self._services.database.transaction() as db:
            mail = locked(db, self.mail.id)
            may_go = (mail.delivery, mail.attempt) == ("queued", self.mail.attempt)
            if may_go and not still_holds(db, self._services.registry, mail):
                record_fault(db, self._services.registry, mail, "not_sent", say("delivery.overtaken"))
                may_go = False
            if may_go and may_have_gone_before_a_restore(db, mail):
                record_fault(db, self._services.registry, mail, "unknown", say("delivery.restored"))
                may_go = False
            if may_go:
                mail.delivery, mail.remote = "sending", remote
        if not may_go:
            raise _NotToBeSentError
        self._has_committed, self._remote = True, remote

    def _sent(self) -> None:
        with self._services.database.transaction() as db:
            mail = locked(db, self.mail.id)
            if mail.delivery != "bounced":
                record_sent(db, self._services.registry, mail, None)

    def _refused(self, cause: Message) -> None:
        ours = ("sending", "unknown") if self._has_committed else ("queued",)
        with self._services.database.transaction() as db:
            mail = locked(db, self.mail.id)
            if mail.delivery in ours and mail.attempt == self.mail.attempt:
                record_fault(db, self._services.registry, mail, "refused", cause)

    def _box(self) -> Mailbox:
        assert self._mailbox is not None
        return self._mailbox

    def _parcel(self) -> Parcel:
        mail = self.mail
        return Parcel(
            raw=self._services.blobs.get(mail.eml.sha256),
            sender=wire_address(self._box().address),
            recipients=[wire_address(each.address) for each in mail.to],
            message_id=mail.message_ids[0],
            digest=mail.digest,
            not_before=self._not_before,
            remote=self._remote,
        )
