"""Takes back a wrong "file" or "spam"."""

from uuid import UUID

from brain_contracts.access import EVERYTHING, Person
from brain_contracts.knowledge import StoredMail
from brain_contracts.messages import ConflictError, say
from vinmake.db.database import lock
from vinmake.engine import runs
from vinmake.engine.arrivals import INTAKE, take_in
from vinmake.engine.cards import set_status, visible_card
from vinmake.engine.services import Services
from vinmake.engine.tables import Card
from vinmake.mail.forwards import is_colleague
from vinmake.runtime.settings import Company


def can_be_undone(card: Card) -> bool:
    is_decided = card.status == "decided" and card.run.workflow == INTAKE and bool(card.decisions)
    return is_decided and card.decisions[-1].action in ("file", "spam")


def undo(services: Services, person: Person, card_id: UUID) -> UUID:
    """Returns the id of the mail's new card, which keeps the old one's edits."""
    with services.database.transaction() as db:
        card = visible_card(db, person.reader, card_id)
        lock(db, card.run.trace_id)
        person.require(card.role)
        if not can_be_undone(card):
            raise ConflictError(say("inbox.nothing_to_undo"))
        action, reason = card.decisions[-1].action, say("inbox.undone", name=person.name)
        if card.run.status == "live":
            runs.withdraw(db, card.run, reason)
        else:
            set_status(db, card, "withdrawn", reason)
        params = runs.parameters_of(services.registry, card.run)
        new = runs.start(db, services.registry, INTAKE, params).card
        # Until it is read again, it is for the same eyes.
        if new.draft is None:
            new.title, new.party, new.due, new.tag = card.title, card.party, card.due, card.tag
            new.role, new.audience = card.role, card.audience
        new_id = new.id
        mail = services.knowledge.mail(card.run.subject_id, EVERYTHING)
        services.knowledge.set_thread_state(mail.thread_id, "open")
    if action == "spam":
        thread = services.knowledge.thread(mail.thread_id, EVERYTHING)
        _take_in_silenced(services, [each for each in thread if each.received_at > mail.received_at])
    return new_id


def _take_in_silenced(services: Services, later: list[StoredMail]) -> None:
    for stored in later:
        with services.database.transaction() as db:
            is_ours = is_colleague(stored.mail.sender, stored.mail, Company.load(db).mail_domain)
            if not is_ours and runs.newest_run(db, INTAKE, stored.id) is None:
                take_in(db, services, stored)
