"""The sample's own home, and what `brain demo` does in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import UUID, uuid4

from brain_contracts.access import Person, Role
from brain_contracts.messages import ConflictError, say
from vinmake import bootstrap
from vinmake.accounts.sessions import open_session
from vinmake.accounts.users import User
from vinmake.cutmake.rfqs import rfq_of_mail
from vinmake.db.base import now
from vinmake.engine.services import Services
from vinmake.replies.sending import saved_copy, sendable_reply
from vinmake.runtime.config import Config
from vinmake.sample.founding import found_factory, the_sample
from vinmake.sample.history import write_history
from vinmake.sample.staff import Errand, Staff
from vinmake.sample.story import mails
from vinmake.toolchain.locks import locked

_SEEDING_LOCK = "seeding.lock"


@contextmanager
def open_sample(home: Path) -> Iterator[Services]:
    """The factory with its history, and a worker."""
    # Constructed, not loaded: neither config.yaml nor a variable may point the sample at real data.
    with bootstrap.open_brain(home, Config.model_construct()) as services:
        with locked(home / _SEEDING_LOCK):
            with services.database.transaction() as db:
                sample = found_factory(db)
            if not sample.has_history:
                write_history(services, sample)
        with bootstrap.worker(services):
            yield services


def receive_tour(staff: Staff) -> Errand:
    return staff.receive(mails().tour, f"rfq-{uuid4().hex}", now())


def fill_inbox(home: Path, services: Services) -> None:
    """Once only, so that what people have approved stays approved."""
    with locked(home / _SEEDING_LOCK):
        with services.database.transaction() as db:
            sample = the_sample(db)
        if sample.has_inbox:
            return
        staff = Staff(services)
        errands = [
            staff.receive(letter, key, sample.days_ago(letter.days_ago))
            for key, letter in mails().waiting.items()
        ]
        for _ in staff.work(errands):
            pass
        sample.has_inbox = True
        with services.database.transaction() as db:
            sample.save(db)


def outgoing_files(services: Services, mail_id: UUID) -> dict[str, bytes]:
    with services.database.transaction() as db:
        rfq = rfq_of_mail(db, mail_id)
        if rfq is None or rfq.revision is None or rfq.revision.pdf is None:
            raise ConflictError(say("sample.set_aside"))
        reply = saved_copy(services.blobs, sendable_reply(db, rfq.revision))
        return {"quotation.pdf": services.blobs.get(rfq.revision.pdf.sha256), "reply.eml": reply}


def sign_in_tokens(services: Services) -> dict[Role, tuple[Person, str]]:
    with services.database.transaction() as db:
        return {
            role: (person, open_session(db, db.get_one(User, person.id)))
            for role, person in the_sample(db).staff.items()
        }
