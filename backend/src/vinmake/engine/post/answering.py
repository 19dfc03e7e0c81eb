"""What answering a mail needs to know of the rest of Brain."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.access import Audience
from brain_contracts.knowledge import StoredMail
from brain_contracts.quotation import BuyerQuotation
from vinmake.accounts.users import User
from vinmake.engine import runs
from vinmake.engine.arrivals import INTAKE
from vinmake.engine.post.following_up import quotation_meant
from vinmake.engine.services import Services
from vinmake.engine.tables import Run
from vinmake.intake.mail_draft import background_of
from vinmake.mail.boxes.tables import copies_of
from vinmake.mail.outbox import mails_carrying


def audience_for_answer(db: Session, services: Services, stored: StoredMail) -> Audience:
    """One from a chat is judged as intake would. One that intake or a mailbox kept from staff stays so."""
    if stored.audience == "staff":
        return "staff"
    if runs.newest_run(db, INTAKE, stored.id) or copies_of(db, stored.id):
        return "costs"
    background = background_of(db, stored.mail)
    if background.is_own(stored.mail) or background.read(stored.mail, as_rfq=False).kind == "supplier":
        return "costs"
    services.knowledge.release(stored.id)
    return "staff"


def who_answers(db: Session, run: Run, stored: StoredMail, audience: Audience) -> User:
    """Of those who can approve it, whoever asked for the answer, or else whom the mail was sent to."""
    likeliest = (
        User.roles.contains(["manager" if audience == "costs" else "merchandiser"]),
        User.id.is_not_distinct_from(run.starter_id),
        User.email.in_([each.address for each in stored.mail.to]),
    )
    order = [each.desc() for each in (~User.disabled, *likeliest)]
    return db.scalars(select(User).order_by(*order, User.created_at).limit(1)).one()


def sent_quotation(db: Session, services: Services, stored: StoredMail) -> BuyerQuotation | None:
    """The last one that the buyer has of the RFQ that the mail is about."""
    rfq = quotation_meant(db, services, stored)[0]
    revisions = rfq.revisions if rfq else []
    replies = mails_carrying(db, [each.id for each in revisions])
    sent = [each for each in revisions if each.id in replies and replies[each.id].sent_at]
    return sent[-1].quotation if sent else None


def file_intake(db: Session, services: Services, stored: StoredMail) -> None:
    """It has been dealt with, unless it may be a request."""
    run = runs.live_run(db, services.registry[INTAKE], stored.id)
    if (
        run
        and run.card.status == "open"
        and not run.in_studio
        and (run.card.draft or {}).get("kind") != "rfq"
    ):
        runs.record_decision(db, services.registry, run.card, "file")
