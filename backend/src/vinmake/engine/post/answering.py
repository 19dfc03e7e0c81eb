"""What answering a mail needs to know of the rest of Brain."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.access import Audience
from brain_contracts.knowledge import StoredMail
from brain_contracts.quotation import BuyerQuotation
from vinmake.accounts.users import User
from vinmake.engine import runs
from vinmake.engine.arrivals import INTAKE
from vinmake.engine.post.audiences import is_held
from vinmake.engine.post.following_up import quotation_meant
from vinmake.engine.services import Services
from vinmake.engine.tables import Run
from vinmake.intake.mail_draft import background_of
from vinmake.mail.outbox import mails_carrying


def audience_for_answer(db: Session, services: Services, stored: StoredMail) -> Audience:
    """A mail that intake has not seen is judged as intake would. One that it kept from staff stays so."""
    if stored.audience == "staff":
        return "staff"
    if runs.newest_run(db, INTAKE, stored.id) or is_held(db, stored):
        return "costs"
    background = background_of(db, stored.mail)
    if background.is_own(stored.mail) or background.read(stored.mail, as_rfq=False).kind == "supplier":
        return "costs"
    services.knowledge.release(stored.id)
    return "staff"


def who_answers(db: Session, run: Run, stored: StoredMail) -> User:
    """Whoever asked for the answer, or else whom the mail was sent to."""
    written_to = [each.address for each in stored.mail.to]
    likeliest = (
        User.name == (run.started_by or ""),
        User.email.in_(written_to),
        User.roles.contains(["merchandiser"]),
    )
    order = [each.desc() for each in (~User.disabled, *likeliest)]
    return db.scalars(select(User).order_by(*order, User.created_at).limit(1)).one()


def sent_quotation(db: Session, services: Services, stored: StoredMail) -> BuyerQuotation | None:
    """The last one that the buyer has of the RFQ that the mail is about."""
    rfq = quotation_meant(db, services, stored)[0]
    replies = mails_carrying(db, [each.id for each in rfq.revisions]) if rfq else {}
    sent = [
        each for each in (rfq.revisions if rfq else []) if each.id in replies and replies[each.id].sent_at
    ]
    return sent[-1].quotation if sent else None


def file_intake(db: Session, services: Services, stored: StoredMail) -> None:
    """The answer's card takes its place, unless the mail may be a request."""
    run = runs.live_run(db, services.registry[INTAKE], stored.id)
    if (
        run
        and run.card.status == "open"
        and not run.in_studio
        and (run.card.draft or {}).get("kind") != "rfq"
    ):
        runs.record_decision(db, services.registry, run.card, "file")
