"""Adding documents to be asked about, and deleting them."""

from sqlalchemy import Text, cast, exists, or_, select
from sqlalchemy.orm import Session

from brain_contracts.access import EVERYTHING, STAFF, Person
from brain_contracts.knowledge import Knowledge, Origin
from brain_contracts.messages import BrainError, ConflictError, ForbiddenError, say
from brain_contracts.provenance import FileRef
from vinmake.cutmake.records import BomVersion, Item, ItemVersion, Revision, RevisionPlan, Rfq
from vinmake.db.database import Database
from vinmake.engine.tables import WAITING, Card
from vinmake.questions.records import forget_answers_from
from vinmake.runtime.files import release_files, visible_file
from vinmake.runtime.uploads import was_uploaded_by


def add_document(
    database: Database, knowledge: Knowledge, person: Person, given: FileRef, for_staff: bool
) -> str:
    with database.transaction() as db:
        file = visible_file(db, person.reader, given.sha256, given.name)
        _check_is_theirs(db, person, file.sha256)
    _check_is_not_kept_from(person, knowledge, file)
    if file.kind == "eml":
        raise BrainError(say("asking.is_a_mail", name=file.name))
    provenance_id = knowledge.ingest_document(file, Origin(holders=[person.email]))
    # Those who do not see costs could not find their own document otherwise.
    if for_staff or not person.sees_costs:
        with database.transaction() as db:
            release_files(db, [file])
    return provenance_id


def delete_document(database: Database, knowledge: Knowledge, person: Person, sha256: str) -> None:
    with database.transaction() as db:
        file = visible_file(db, person.reader, sha256, sha256[:8])
        _check_is_theirs(db, person, sha256)
        if number := _rfq_resting_on(db, sha256):
            raise ConflictError(say("asking.record_rests_on_it", rfq=number))
        if _card_rests_on(db, sha256):
            raise ConflictError(say("asking.card_rests_on_it"))
    _check_is_not_kept_from(person, knowledge, file)
    knowledge.delete_document(sha256)
    with database.transaction() as db:
        forget_answers_from(db, sha256)


def _check_is_not_kept_from(person: Person, knowledge: Knowledge, file: FileRef) -> None:
    """Having the same bytes gives no say over a manager's document."""
    ids = [file.provenance_id]
    if not person.sees_costs and knowledge.look_up(ids, EVERYTHING) and not knowledge.look_up(ids, STAFF):
        raise ForbiddenError(say("asking.kept_for_managers", name=file.name))


def _card_rests_on(db: Session, sha256: str) -> bool:
    matters = Card.status.in_(WAITING) | ((Card.kind == "supplier_prices") & (Card.status == "decided"))
    return bool(db.scalar(select(exists().where(matters, cast(Card.draft, Text).contains(sha256)))))


def _check_is_theirs(db: Session, person: Person, sha256: str) -> None:
    if "manager" not in person.roles and not was_uploaded_by(db, person, sha256):
        raise ForbiddenError(say("asking.not_your_document"))


def _rfq_resting_on(db: Session, sha256: str) -> int | None:
    """A record names a file by its hash, as one of its own or as the source of a line."""
    item_holds = or_(
        exists().where(ItemVersion.item_id == Item.id, cast(ItemVersion.spec, Text).contains(sha256)),
        exists().where(BomVersion.item_id == Item.id, cast(BomVersion.content, Text).contains(sha256)),
    )
    holds = Rfq.items.any(item_holds | cast(Item.requested, Text).contains(sha256))
    holds |= Rfq.revisions.any(cast(Revision.pdf, Text).contains(sha256))
    holds |= Rfq.plans.any(cast(RevisionPlan.content, Text).contains(sha256))
    return db.scalar(select(Rfq.number).where(holds).limit(1))
