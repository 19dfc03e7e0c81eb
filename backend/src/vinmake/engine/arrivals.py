"""The way in: a mail or a typed request is stored, and then its intake is started."""

from typing import Literal
from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.access import EVERYTHING, Person, Reader
from brain_contracts.base import Contract
from brain_contracts.knowledge import StoredMail
from brain_contracts.mail import Address, Mail
from brain_contracts.messages import BrainError, say
from brain_contracts.provenance import FileRef
from vinmake.cutmake.correspondence import answers
from vinmake.cutmake.rfqs import rfq_of_mail
from vinmake.db.base import now
from vinmake.db.database import lock
from vinmake.engine import runs
from vinmake.engine.post.audiences import is_held
from vinmake.engine.post.following_up import follow_up
from vinmake.engine.post.joining import join_request
from vinmake.engine.services import Services
from vinmake.engine.subjects import MailParameters
from vinmake.engine.tables import Card
from vinmake.intake.mail_draft import background_of
from vinmake.runtime.files import visible_file, visible_files
from vinmake.runtime.settings import Company

INTAKE = "intake-email"


class Arrival(Contract):
    outcome: Literal["new", "duplicate", "muted", "joined"]
    """`muted`: it is stored, but its thread was marked as spam, so no card is raised.
    `joined`: it answers a request that was waiting, whose card is drafted again, or a quotation."""
    mail_id: UUID
    card_id: UUID | None = None
    rfq_id: UUID | None = None


def receive_mail(services: Services, person: Person, file: FileRef) -> Arrival:
    return _hand_in(services, person, store_mail(services, person, file))


def receive_request(
    services: Services, person: Person, subject: str, text: str, buyer: Address | None, files: list[FileRef]
) -> Arrival:
    return _hand_in(services, person, store_request(services, person, subject, text, buyer, files))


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


def take_in(db: Session, services: Services, stored: StoredMail, reader: Reader = EVERYTHING) -> Arrival:
    """Going by the run, and not by the stored mail, mends a crash that came between the two."""
    lock(db, stored.id)
    if rfq := rfq_of_mail(db, stored.id):
        return Arrival(outcome="duplicate", mail_id=stored.id, rfq_id=rfq.id)
    if joined := answers(db, mail_id=stored.id):
        rfq = rfq_of_mail(db, joined[0].request_id)
        return Arrival(outcome="duplicate", mail_id=stored.id, rfq_id=rfq.id if rfq else None)
    run = runs.newest_run(db, INTAKE, stored.id)
    is_new = run is None or run.status == "withdrawn"
    if run is None and (card := _join(db, services, stored)):
        card_id = card.id if card.audience in reader.audiences else None
        return Arrival(outcome="joined", mail_id=stored.id, card_id=card_id, rfq_id=card.run.rfq_id)
    if is_new and stored.thread_state == "muted" and not _is_a_clients_request(db, stored.mail):
        return Arrival(outcome="muted", mail_id=stored.id)
    if run is None or is_new:
        run = runs.start(db, services.registry, INTAKE, MailParameters(mail_id=stored.id))
    elif (run.card.draft or {}).get("held") and not is_held(db, stored):
        runs.reach(db, services.registry, stored.id, "MAIL_SHARED", stored.id)
    card_id = run.card.id if run.card.audience in reader.audiences else None
    return Arrival(outcome="new" if is_new else "duplicate", mail_id=stored.id, card_id=card_id)


def _join(db: Session, services: Services, stored: StoredMail) -> Card | None:
    """An order or a counter-offer may come while a style is being worked on again."""
    waiting = join_request(db, services, stored)
    return follow_up(db, services, stored, only_decisions=waiting is not None) or waiting


def _hand_in(services: Services, person: Person, stored: StoredMail) -> Arrival:
    with services.database.transaction() as db:
        return take_in(db, services, stored, person.reader)


def _is_a_clients_request(db: Session, mail: Mail) -> bool:
    background = background_of(db, mail)
    return background.client is not None and background.read(mail, as_rfq=False).kind == "rfq"
