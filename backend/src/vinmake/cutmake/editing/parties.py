"""Suppliers and clients."""

from collections.abc import Iterable
from typing import Annotated
from uuid import UUID

from email_validator import EmailNotValidError, validate_email
from pydantic import Field
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from brain_contracts.base import Contract, Line, Name, Prose
from brain_contracts.mail import Address
from brain_contracts.messages import BrainError, ConflictError, Language, say
from vinmake.cutmake.clients import Client, Contact, all_clients, confirm_contact
from vinmake.cutmake.editing.table import Kept, Stamp, Table
from vinmake.cutmake.mentions import name_words
from vinmake.cutmake.price_book import Supplier
from vinmake.mail.senders import is_free_mail
from vinmake.runtime.settings import Company, Domain


class SupplierValues(Contract):
    name: Name
    domains: Annotated[list[Domain], Field(max_length=200)] = []
    email: Line | None = None
    language: Language = "en"


class ClientValues(Contract):
    name: Name
    aliases: Annotated[list[Name], Field(max_length=200)] = []
    domains: Annotated[list[Domain], Field(max_length=200)] = []
    address: Prose = ""
    domestic: bool = False
    contacts: Annotated[list[Line], Field(max_length=500)] = []
    """Each is a bare address, or `Name <address>`."""


class Suppliers(Table[SupplierValues]):
    shape = SupplierValues

    def rows(self, db: Session) -> list[Kept[SupplierValues]]:
        return [
            Kept(id=str(row.id), values=SupplierValues.model_validate(row, from_attributes=True))
            for row in db.scalars(select(Supplier).order_by(Supplier.name))
        ]

    def key(self, values: SupplierValues) -> str:
        return values.name.strip().lower()

    def write(self, db: Session, old: Kept[SupplierValues] | None, values: SupplierValues, by: str) -> None:
        row = db.get_one(Supplier, UUID(old.id)) if old else Supplier(domains=[])
        row.domains = _checked_domains(db, values.domains, row.domains)
        row.name, row.language = values.name.strip(), values.language
        row.email = read_contact(values.email).address if values.email else None
        db.add(row)


class Clients(Table[ClientValues]):
    shape = ClientValues
    lock_name = "clients"

    def rows(self, db: Session) -> list[Kept[ClientValues]]:
        return [
            Kept(
                id=str(client.id),
                values=_values_of(client),
                stamp=Stamp(by=client.confirmed_by, on=None) if client.confirmed_by else None,
            )
            for client in all_clients(db)
        ]

    def key(self, values: ClientValues) -> str:
        return " ".join(values.name.casefold().split())

    def write(self, db: Session, old: Kept[ClientValues] | None, values: ClientValues, by: str) -> None:
        _refuse_others_names(db, old, values)
        client = (
            db.get_one(Client, UUID(old.id)) if old else Client(staged_by=by, confirmed_by=by, domains=[])
        )
        client.domains = _checked_domains(db, values.domains, client.domains)
        client.name, client.aliases = values.name.strip(), list(dict.fromkeys(values.aliases))
        client.address, client.domestic = values.address.strip(), values.domestic
        db.add(client)
        db.flush()
        known = {_written(contact): contact.address for contact in client.contacts}
        gone = [address for line, address in known.items() if line not in values.contacts]
        db.execute(delete(Contact).where(Contact.client_id == client.id, Contact.address.in_(gone)))
        for line in values.contacts:
            if line not in known:
                confirm_contact(db, client.id, read_contact(line), by)


def name_key(name: str) -> str:
    """The same for `Corvo Ltd.` and `CORVO`."""
    return "".join(name_words(name)) or name.casefold()


def read_contact(written: str) -> Address:
    name, _, address = written.strip().removesuffix(">").rpartition("<")
    try:
        checked = validate_email(address.strip(), check_deliverability=False)
    except EmailNotValidError:
        raise BrainError(say("book.not_an_address", written=written)) from None
    return Address(address=checked.normalized.lower(), name=name.strip(' "'))


def check_domain(domain: str, own_domain: str) -> None:
    """Either kind would make strangers' or colleagues' mail count as this company's."""
    if is_free_mail(domain):
        raise BrainError(say("book.free_domain", domain=domain))
    if domain == own_domain:
        raise BrainError(say("book.own_domain", domain=domain))


def _checked_domains(db: Session, domains: list[str], known: Iterable[str]) -> list[str]:
    for domain in sorted(set(domains) - set(known)):
        check_domain(domain, Company.load(db).mail_domain)
    return list(dict.fromkeys(domains))


def _refuse_others_names(db: Session, old: Kept[ClientValues] | None, values: ClientValues) -> None:
    had = {name_key(name) for name in (old.values.name, *old.values.aliases)} if old else set()
    gained = {name_key(name) for name in (values.name, *values.aliases)} - had
    for name, aliases in db.execute(select(Client.name, Client.aliases)) if gained else ():
        if gained.intersection(map(name_key, (name, *aliases))):
            raise ConflictError(say("book.name_taken", client=name))


def _values_of(client: Client) -> ClientValues:
    return ClientValues(
        name=client.name,
        aliases=client.aliases,
        domains=client.domains,
        address=client.address,
        domestic=client.domestic,
        contacts=[_written(contact) for contact in client.contacts],
    )


def _written(contact: Contact) -> str:
    name = " ".join(contact.name.split())[:200]
    return f"{name} <{contact.address}>" if name else contact.address
