"""A list of clients. It adds to those that Brain knows, and replaces nothing."""

import re
from collections import Counter
from itertools import pairwise
from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.base import Contract, Name, Prose
from brain_contracts.mail import Address
from brain_contracts.messages import BrainError, Message, say
from vinmake.cutmake.clients import Client, confirm_contact, get_client
from vinmake.cutmake.editing.parties import check_domain, name_key, read_contact
from vinmake.db.database import lock
from vinmake.imports.past_work.known_clients import KnownClients
from vinmake.imports.past_work.preview import SheetChoices, SheetImported, SheetPreview, Status
from vinmake.imports.past_work.sheets import Record, Sheet, column_faults, read_sheets, reporting
from vinmake.imports.past_work.words import meaning_of
from vinmake.imports.tables import Table
from vinmake.mail.senders import is_free_mail
from vinmake.runtime.settings import Company, Domain

_CONTACT = re.compile(r"[^<>;,@]*<[^<>]*>|[^\s;,/]+")


class ClientEntry(Contract):
    """For a known client, only what the list adds."""

    name: Name
    client_id: UUID | None = None
    status: Status = "new"
    like: str | None = None
    aliases: list[Name] = []
    domains: list[Domain] = []
    address: Prose = ""
    domestic: bool = False
    contacts: list[Address] = []


def read_clients(
    tables: list[Table], choices: SheetChoices, known: KnownClients, own_domain: str
) -> SheetPreview[ClientEntry]:
    sheets, reading = read_sheets(tables, "clients", choices, _faults)
    entries: dict[UUID | str, ClientEntry] = {}
    claimed: dict[str, UUID | str] = {}
    for record in (record for sheet in sheets for record in _with_names(sheet.records)):
        with reporting(record, reading.problems):
            entry = _entry(record, known, own_domain)
            key = entry.client_id or claimed.get(name_key(entry.name), name_key(entry.name))
            for alias in entry.aliases:
                holder = known.named(alias)
                if (holder.id if holder else claimed.get(name_key(alias), key)) != key:
                    raise BrainError(say("past.alias_taken", name=alias))
            claimed |= {name_key(name): key for name in (entry.name, *entry.aliases)}
            _join(entries.setdefault(key, ClientEntry(name=entry.name, client_id=entry.client_id)), entry)
    _add_contacts_domains(list(entries.values()), known, own_domain)
    by_id = {client.id: client for client in known.all}
    for entry in entries.values():
        if entry.client_id:
            _keep_only_news(entry, by_id[entry.client_id])
        else:
            entry.like = known.like(entry.name)
    return SheetPreview[ClientEntry](reading=reading, entries=list(entries.values()))


def preview_clients(db: Session, tables: list[Table], choices: SheetChoices) -> SheetPreview[ClientEntry]:
    return read_clients(tables, choices, KnownClients.load(db), Company.load(db).mail_domain)


def import_clients(
    db: Session, tables: list[Table], choices: SheetChoices, leave_out_problems: bool, by: str
) -> SheetImported:
    lock(db, "clients")
    preview = preview_clients(db, tables, choices)
    preview.reading.check_importable(leave_out_problems)
    for entry in preview.entries:
        if entry.status == "known":
            continue
        client = get_client(db, entry.client_id) if entry.client_id else new_client(db, entry.name, by)
        client.aliases, client.domains = client.aliases + entry.aliases, client.domains + entry.domains
        client.address, client.domestic = client.address or entry.address, client.domestic or entry.domestic
        for contact in entry.contacts:
            confirm_contact(db, client.id, contact, by)
    counts = Counter(entry.status for entry in preview.entries)
    return SheetImported(new=counts["new"], changed=counts["changed"], known=counts["known"])


def new_client(db: Session, name: str, by: str) -> Client:
    client = Client(name=name, staged_by=by, confirmed_by=by)
    db.add(client)
    db.flush()
    return client


def _faults(sheet: Sheet) -> list[Message]:
    return column_faults(sheet, ["name"], {"aliases", "domains", "address", "contact", "email"})


def _with_names(records: list[Record]) -> list[Record]:
    """A row that holds only a further contact belongs to the client just above it."""
    for above, record in pairwise(records):
        filled = {name for name in record.cells if record.texts(name)}
        if filled <= {"contact", "email"} and record.row == above.row + 1:
            record.cells["name"] = above.cells["name"]
    return records


def _entry(record: Record, known: KnownClients, own_domain: str) -> ClientEntry:
    name, market = record.text("name"), record.text("domestic")
    if not any(map(str.isalpha, name)):
        raise BrainError(say("past.empty", field="name"))
    if market and not meaning_of(market, "domestic"):
        raise BrainError(say("past.yes_or_no", text=market))
    client = known.named(name)
    entry = ClientEntry(
        name=client.name if client else name,
        client_id=client.id if client else None,
        aliases=[alias for text in record.texts("aliases") for alias in _split_names(text)],
        domains=[_host(site) for text in record.texts("domains") for site in re.findall(r"[^\s;,]+", text)],
        address=", ".join(record.texts("address")),
        domestic=meaning_of(market, "domestic") == "yes",
        contacts=_contacts(record),
    )
    for domain in entry.domains:
        check_domain(domain, own_domain)
    return entry


def _split_names(text: str) -> list[str]:
    """The comma in `Corvo Co., Ltd` separates nothing."""
    parts = re.split(r"[;|]|,(?! ?(?:ltd|limited|inc|llc|jsc)\b)", text, flags=re.IGNORECASE)
    return [part.strip() for part in parts if part.strip()]


def _host(site: str) -> str:
    return re.sub(r"^(https?://)?(www\.)?|/.*", "", site.lower())


def _contacts(record: Record) -> list[Address]:
    """A name goes with an address only where it is clear whose it is."""
    names, cells = record.cells.get("contact", []), record.cells.get("email", [])
    contacts = []
    for place, cell in enumerate([*cells, *(cell for cell in names if "@" in cell.text)]):
        found = [read_contact(each.removeprefix("mailto:")) for each in _CONTACT.findall(cell.text)]
        name = names[place].text if len(names) == len(cells) > place else ""
        if len(found) == 1 and not found[0].name and "@" not in name:
            found[0].name = name
        contacts += found
    return contacts


def _join(entry: ClientEntry, more: ClientEntry) -> None:
    aliases = {name_key(alias): alias for alias in (*entry.aliases, *more.aliases)}
    entry.aliases = [alias for key, alias in aliases.items() if key != name_key(entry.name)]
    entry.domains = list(dict.fromkeys([*entry.domains, *more.domains]))
    entry.address, entry.domestic = entry.address or more.address, entry.domestic or more.domestic
    entry.contacts = list(
        {contact.address: contact for contact in (*entry.contacts, *more.contacts)}.values()
    )


def _add_contacts_domains(entries: list[ClientEntry], known: KnownClients, own_domain: str) -> None:
    """Not a domain that two clients share: that is an agent's."""
    users: dict[str, set[UUID | str]] = {}
    for client in known.all:
        for domain in (*client.domains, *(each.address.rpartition("@")[2] for each in client.contacts)):
            users.setdefault(domain, set()).add(client.id)
    for entry in entries:
        for domain in (*entry.domains, *(contact.domain for contact in entry.contacts)):
            users.setdefault(domain, set()).add(entry.client_id or entry.name)
    for entry in entries:
        for domain in dict.fromkeys(contact.domain for contact in entry.contacts):
            if (
                len(users[domain]) == 1
                and domain not in (own_domain, *entry.domains)
                and not is_free_mail(domain)
            ):
                entry.domains.append(domain)


def _keep_only_news(entry: ClientEntry, client: Client) -> None:
    names, addresses = set(map(name_key, client.aliases)), {contact.address for contact in client.contacts}
    entry.aliases = [alias for alias in entry.aliases if name_key(alias) not in names]
    entry.domains = [domain for domain in entry.domains if domain not in client.domains]
    entry.contacts = [contact for contact in entry.contacts if contact.address not in addresses]
    entry.address = "" if client.address else entry.address
    entry.domestic = entry.domestic and not client.domestic
    adds = entry.aliases or entry.domains or entry.contacts or entry.address or entry.domestic
    entry.status = "changed" if adds else "known"
