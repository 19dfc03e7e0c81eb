"""The way in: a mail or a typed request is stored, and then its intake is started."""

from typing import Literal
from uuid import UUID

from brain_contracts.access import Person
from brain_contracts.base import Contract
from brain_contracts.knowledge import StoredMail
from brain_contracts.mail import Address, Mail
from brain_contracts.messages import BrainError, say
from brain_contracts.provenance import FileRef
from vinmake.cutmake.rfqs import rfq_of_mail
from vinmake.db.base import now
from vinmake.db.database import lock
from vinmake.engine import runs
from vinmake.engine.services import Services
from vinmake.engine.subjects import MailParameters
from vinmake.runtime.files import visible_file, visible_files
from vinmake.runtime.settings import Company

INTAKE = "intake-email"


class Arrival(Contract):
    outcome: Literal["new", "duplicate", "muted"]
    """`muted`: it is stored, but its thread was marked as spam, so no card is raised."""
    mail_id: UUID
    card_id: UUID | None = None
    rfq_id: UUID | None = None


def receive_mail(services: Services, person: Person, file: FileRef) -> Arrival:
    return _take_in(services, person, store_mail(services, person, file))


def receive_request(
    services: Services, person: Person, subject: str, text: str, buyer: Address | None, files: list[FileRef]
) -> Arrival:
    return _take_in(services, person, store_request(services, person, subject, text, buyer, files))


def store_mail(services: Services, person: Person, file: FileRef) -> StoredMail:
    with services.database.transaction() as db:
        original = visible_file(db, person.reader, file.sha256, file.name)
        own_domain = Company.load(db).mail_domain
    return services.knowledge.ingest(original, own_domain)


def store_request(
    services: Services, person: Person, subject: str, text: str, buyer: Address | None, files: list[FileRef]
) -> StoredMail:
    if not text.strip() and not files:
        raise BrainError(say("intake.empty_request"))
    with services.database.transaction() as db:
        attachments = visible_files(db, person.reader, files)
    # Dated to the day, so that a double click is one request, and the same words next month are another.
    noon = now().astimezone().replace(hour=12, minute=0, second=0, microsecond=0)
    request = Mail(
        sender=buyer, subject=subject, sent_at=noon, text=text, full_text=text, attachments=attachments
    )
    return services.knowledge.add_typed(request)


def _take_in(services: Services, person: Person, stored: StoredMail) -> Arrival:
    """Going by the run, and not by the stored mail, mends a crash that came between the two."""
    with services.database.transaction() as db:
        lock(db, stored.id)
        run = runs.newest_run(db, INTAKE, stored.id)
        is_new = run is None or run.status == "withdrawn"
        if rfq := rfq_of_mail(db, stored.id):
            return Arrival(outcome="duplicate", mail_id=stored.id, rfq_id=rfq.id)
        if is_new and stored.thread_state == "muted":
            return Arrival(outcome="muted", mail_id=stored.id)
        if run is None or is_new:
            run = runs.start(db, services.registry, INTAKE, MailParameters(mail_id=stored.id))
        card_id = run.card.id if run.card.audience in person.reader.audiences else None
        return Arrival(outcome="new" if is_new else "duplicate", mail_id=stored.id, card_id=card_id)
