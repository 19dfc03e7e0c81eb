"""Follows each mailbox: lists what is new, stores it raw, and takes it in, one message at a time."""

from datetime import timedelta
from uuid import UUID

from sqlalchemy import case, func, select, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import Session

from brain_contracts.messages import Message, UnavailableError, say
from vinmake.db.base import now
from vinmake.documents.kinds import describe_file
from vinmake.engine.faults import explain
from vinmake.engine.inbox.notices import is_a_notice
from vinmake.engine.post.sorting import take_copy
from vinmake.engine.services import Services
from vinmake.mail.boxes.server import FIRST_SYNC, Listing, MailboxError, MailServer
from vinmake.mail.boxes.tables import UNFINISHED, Copy, Mailbox
from vinmake.runtime.files import record_file
from vinmake.runtime.jobs import enqueue

POLL_SECONDS = 30
_LONGEST_BACK_OFF = 15 * 60
# Trying a wrong password more often would lock the account.
_SECONDS_WHEN_SHUT_OUT = 3600
_IF_ITS_JOB_IS_LOST = timedelta(minutes=10)
_MOST_ATTEMPTS = 5


def queue_polls(db: Session) -> None:
    due = update(Mailbox).where(Mailbox.due_at <= now()).values(due_at=now() + _IF_ITS_JOB_IS_LOST)
    for mailbox_id in db.scalars(due.returning(Mailbox.id)).all():
        enqueue(db, "poll_mailbox", mailbox_id, "post")


def poll_mailbox(services: Services, mailbox_id: UUID) -> None:
    """Safe to call at any time and any number of times."""
    with services.database.transaction() as db:
        mailbox = db.get_one(Mailbox, mailbox_id)
    if mailbox.sealed_secret is None:
        return
    # Only while it has the same secret, so that a poll which began before a reconnection cannot undo it.
    outcome = update(Mailbox).filter_by(id=mailbox_id, sealed_secret=mailbox.sealed_secret)
    try:
        with services.mail_servers.of(mailbox) as server:
            _list(services, server, mailbox)
            wait = server.pause_seconds if _work_off(services, server, mailbox) else POLL_SECONDS
        usual = now() + timedelta(seconds=wait)
        # "Check now", or a mail that was sent, may have asked for another look after this one's listing.
        asked = case((Mailbox.due_at.is_distinct_from(mailbox.due_at), Mailbox.due_at))
        outcome = outcome.values(
            problem=None, needs_reconnect=False, failures=0, due_at=func.least(usual, asked)
        )
    except OperationalError:
        raise
    except Exception as error:
        fault = error if isinstance(error, MailboxError) else MailboxError(explain(error))
        backed_off = max(min(POLL_SECONDS * 2**mailbox.failures, _LONGEST_BACK_OFF), fault.wait_seconds)
        wait = _SECONDS_WHEN_SHUT_OUT if fault.needs_reconnect else backed_off
        outcome = outcome.values(
            problem=fault.message,
            needs_reconnect=fault.needs_reconnect,
            failures=mailbox.failures + 1,
            due_at=now() + timedelta(seconds=wait),
        )
    with services.database.transaction() as db:
        db.execute(outcome)


def _list(services: Services, server: MailServer, mailbox: Mailbox) -> None:
    """The cursor moves in the transaction that records the last of the ids before it."""
    started = now()
    for listing in server.changes(mailbox.cursor, (mailbox.listed_at or mailbox.connected_at) - FIRST_SYNC):
        with services.database.transaction() as db:
            _record(db, mailbox, listing)
            if listing.cursor is not None:
                same = update(Mailbox).filter_by(id=mailbox.id, sealed_secret=mailbox.sealed_secret)
                db.execute(same.values(cursor=listing.cursor, listed_at=started))


def _record(db: Session, mailbox: Mailbox, listing: Listing) -> None:
    rows = [
        {"mailbox_id": mailbox.id, "remote_id": remote_id, "in_first_sync": mailbox.cursor is None}
        for remote_id in dict.fromkeys(listing.remote_ids)
    ]
    if rows:
        # One that was in the spam may have been rescued.
        again = insert(Copy).on_conflict_do_update(
            index_elements=[Copy.mailbox_id, Copy.remote_id],
            set_={"state": "listed", "attempts": 0},
            where=Copy.state == "gone",
        )
        db.execute(again, rows)


def _work_off(services: Services, server: MailServer, mailbox: Mailbox) -> bool:
    """New mail goes before a first sync's, and what has failed goes last. True where more may be waiting."""
    waiting = select(Copy).where(Copy.mailbox_id == mailbox.id, Copy.state.in_(UNFINISHED))
    order = (Copy.attempts, Copy.in_first_sync, Copy.place)
    with services.database.transaction() as db:
        copies = db.scalars(waiting.order_by(*order).limit(server.per_round)).all()
    follows_a_fault = False
    for copy in copies:
        if services.stopping.is_set():
            return True
        try:
            if _store(services, server, copy):
                take_copy(services, copy, may_wait=copy.attempts < _MOST_ATTEMPTS)
            follows_a_fault = False
        except OperationalError:
            raise
        except MailboxError as error:
            if error.needs_reconnect or error.wait_seconds:
                raise
            _change(services, copy, attempts=copy.attempts + 1, problem=error.message)
            # One message that its server cannot give must not slow the whole mailbox down.
            if follows_a_fault:
                raise
            follows_a_fault = True
        except UnavailableError as error:
            _change(services, copy, problem=error.message)
            raise
        except Exception as error:
            _fail(services, copy, explain(error))
    return len(copies) == server.per_round


def _store(services: Services, server: MailServer, copy: Copy) -> bool:
    """An attempt counts before the mail is read, so that one which kills its worker is given up."""
    if copy.attempts >= _MOST_ATTEMPTS:
        _fail(services, copy, copy.problem or say("mailbox.given_up"))
        return False
    if copy.raw:
        _change(services, copy, attempts=copy.attempts + 1)
        return True
    fetched = server.fetch(copy.remote_id)
    if fetched is None:
        _change(services, copy, state="gone")
        return False
    with services.database.transaction() as db:
        if is_a_notice(db, fetched.raw):
            _write(db, copy, state="dismissed")
            return False
    services.blobs.put(fetched.raw)
    raw = describe_file("mail.eml", fetched.raw)
    facts = {
        "received_at": fetched.received_at,
        "is_sent": fetched.is_sent,
        "remote_thread_id": fetched.thread_id,
    }
    with services.database.transaction() as db:
        # The copy first. Whoever takes it in holds it while the knowledge service releases its file, on
        # another connection, so Postgres would not see the deadlock.
        _write(db, copy, state="stored", raw=raw, attempts=copy.attempts + 1, **facts)
        record_file(db, raw, [copy.mailbox.address])
    return True


def _fail(services: Services, copy: Copy, problem: Message) -> None:
    _change(services, copy, state="failed", problem=problem)


def _change(services: Services, copy: Copy, **values: object) -> None:
    with services.database.transaction() as db:
        _write(db, copy, **values)


def _write(db: Session, copy: Copy, **values: object) -> None:
    """A worker that was given up for dead leaves alone what another has finished."""
    db.execute(update(Copy).where(Copy.id == copy.id, Copy.state.in_(UNFINISHED)).values(**values))
    for name, value in values.items():
        setattr(copy, name, value)
