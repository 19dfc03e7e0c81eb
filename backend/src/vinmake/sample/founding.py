"""Sets the sample factory up, and marks its database as one in which Brain may approve by itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from decimal import Decimal
from uuid import UUID

from sqlalchemy import event
from sqlalchemy.orm import Session

from brain_contracts.access import Person, Role
from brain_contracts.messages import ForbiddenError, say
from vinmake.accounts.passwords import ISSUER
from vinmake.accounts.users import User, as_person, needs_set_up
from vinmake.cutmake.clients import Client, Contact
from vinmake.cutmake.price_book import Supplier
from vinmake.cutmake.rates import CostingRates, Overhead, Standing, keep_margin_rule
from vinmake.db.base import Record, now
from vinmake.db.database import lock
from vinmake.runtime.settings import Setting, SettingRow
from vinmake.sample.story import Buyer, factory, price_lists

BOOKS_OPENED_DAYS_AGO = 380


class Sample(Setting):
    """Only `found_factory` writes it first, and only into a database that nobody has set up."""

    key = "sample"

    founded_at: datetime
    staff: dict[Role, Person]
    """As they were hired, so that the demo still runs after someone has changed their access."""
    clients: dict[str, UUID]
    has_history: bool = False
    has_inbox: bool = False

    def days_ago(self, days: int) -> datetime:
        return self.founded_at - timedelta(days=days)


def the_sample(db: Session) -> Sample:
    if db.get(SettingRow, Sample.key) is None:
        raise ForbiddenError(say("sample.not_the_sample"))
    return Sample.load(db)


def found_factory(db: Session) -> Sample:
    lock(db, "users")
    if not needs_set_up(db):
        return the_sample(db)
    story, founded_at = factory(), now()
    opened_at, manager = founded_at - timedelta(days=BOOKS_OPENED_DAYS_AGO), story.staff["manager"].name
    with dated(db, opened_at):
        story.company.save(db)
        staff = {role: _hire(db, role) for role in story.staff}
        clients = {key: _add_client(db, buyer, manager) for key, buyer in story.clients.items()}
        db.add_all(Supplier(name=listed.name, domains=[listed.domain]) for listed in price_lists())
    _costing_rates(manager, opened_at.date()).save(db)
    story.quoting.save(db)
    for rule in story.margins:
        client_id = clients[rule.client] if rule.client else None
        keep_margin_rule(db, client_id, rule.category, rule.margin, rule.commission, manager)
    sample = Sample(founded_at=founded_at, staff=staff, clients=clients)
    sample.save(db)
    return sample


@contextmanager
def dated(db: Session, moment: datetime) -> Iterator[None]:
    """Records added in the block are made at that moment. An approved version cannot be redated later."""

    def stamp(*_: object) -> None:
        for row in db.new:
            if isinstance(row, Record):
                row.created_at = moment

    event.listen(db, "before_flush", stamp)
    try:
        yield
        db.flush()
    finally:
        event.remove(db, "before_flush", stamp)


def _hire(db: Session, role: Role) -> Person:
    """With no password: the only way in is a link that the command prints."""
    hired = factory().staff[role]
    user = User(issuer=ISSUER, subject=hired.address, email=hired.address, name=hired.name, roles=[role])
    db.add(user)
    db.flush()
    return as_person(db, user)


def _add_client(db: Session, buyer: Buyer, manager: str) -> UUID:
    merchandiser = factory().staff["merchandiser"].name
    client = Client(
        name=buyer.name,
        address=buyer.address,
        domains=[buyer.contacts[0].domain],
        domestic=buyer.domestic,
        staged_by=merchandiser,
        confirmed_by=manager,
        contacts=[Contact(**contact.model_dump(), confirmed_by=merchandiser) for contact in buyer.contacts],
    )
    db.add(client)
    db.flush()
    return client.id


def _costing_rates(manager: str, day: date) -> CostingRates:
    def standing(value: Decimal) -> Standing:
        return Standing(value=value, set_by=manager, set_on=day)

    costing = factory().costing
    return CostingRates(
        cost_per_minute=standing(costing.cost_per_minute),
        labour_currency=costing.labour_currency,
        efficiency=standing(costing.efficiency),
        defect=standing(costing.defect),
        waste={kind: standing(share) for kind, share in costing.waste.items()},
        overheads={
            key: Overhead(**charge.model_dump(exclude={"amount"}), amount=standing(charge.amount))
            for key, charge in costing.overheads.items()
        },
    )
