from uuid import UUID

from sqlalchemy import ForeignKey, func, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship, selectinload

from brain_contracts.mail import Address
from brain_contracts.messages import NotFoundError, say
from vinmake.db.base import Base, Record
from vinmake.db.database import lock
from vinmake.db.matching import holds_words


class Client(Record):
    __tablename__ = "clients"

    name: Mapped[str]
    aliases: Mapped[list[str]] = mapped_column(default=list)
    domains: Mapped[list[str]] = mapped_column(default=list)
    address: Mapped[str] = mapped_column(default="")
    domestic: Mapped[bool] = mapped_column(default=False)
    """A sale to this client bears VAT."""
    staged_by: Mapped[str]
    confirmed_by: Mapped[str | None]
    """None until a manager has confirmed the client."""

    contacts: Mapped[list["Contact"]] = relationship(order_by="Contact.address")


class Contact(Base):
    """An address that a named person has confirmed as the client's."""

    __tablename__ = "contacts"

    client_id: Mapped[UUID] = mapped_column(ForeignKey("clients.id"), primary_key=True)
    address: Mapped[str] = mapped_column(primary_key=True, index=True)
    name: Mapped[str]
    confirmed_by: Mapped[str]


def get_client(db: Session, client_id: UUID) -> Client:
    client = db.get(Client, client_id)
    if client is None:
        raise NotFoundError(say("records.no_such_client"))
    return client


def all_clients(db: Session) -> list[Client]:
    return list(db.scalars(select(Client).options(selectinload(Client.contacts)).order_by(Client.name)))


def search_clients(db: Session, words: str, limit: int) -> list[Client]:
    matches = holds_words(words, Client.name, Client.aliases, Client.domains)
    return list(db.scalars(select(Client).where(matches).order_by(Client.name).limit(limit)))


def stage_client(db: Session, name: str, address: str, domain: str | None, domestic: bool, by: str) -> Client:
    """Two RFQs from one new buyer may be open at once, and must not make two clients."""
    lock(db, "clients")
    domains = [domain] if domain else []
    same_domain = Client.domains.overlap(domains) if domains else Client.domains == []
    client = db.scalar(select(Client).where(func.lower(Client.name) == func.lower(name), same_domain))
    if client is None:
        client = Client(name=name, address=address, domains=domains, domestic=domestic, staged_by=by)
        db.add(client)
        db.flush()
    return client


def confirm_contact(db: Session, client_id: UUID, contact: Address, by: str) -> None:
    row = insert(Contact).values(
        client_id=client_id, address=contact.address, name=contact.name, confirmed_by=by
    )
    db.execute(row.on_conflict_do_nothing())
