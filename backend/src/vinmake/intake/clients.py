"""Which client a request is from: by contact or domain, then by name, then by past style refs."""

from collections.abc import Collection
from typing import Literal
from uuid import UUID

from anyascii import anyascii
from rapidfuzz import fuzz, utils
from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.base import Contract, Line, Prose
from brain_contracts.mail import Address
from vinmake.cutmake.clients import Client, Contact
from vinmake.cutmake.records import Style
from vinmake.cutmake.specs import Request
from vinmake.mail.senders import domains_of, is_free_mail
from vinmake.runtime.settings import Company

Basis = Literal["contact", "domain", "name", "past_ref", "person", "new"]

_ALIKE = 85
_SHORTEST_NAME_WITHIN_ANOTHER = 5


class ClientChoice(Contract):
    client_id: UUID | None
    """None for a new client, who is staged when the style is approved."""
    name: Line
    address: Prose = ""
    domain: str | None = None
    basis: Basis
    confirmed: bool
    """False for a likeness, which a person must confirm."""


def certain_client(db: Session, sender: Address | None) -> ClientChoice | None:
    if sender is None:
        return None
    by_contact = db.scalars(select(Client).join(Contact).where(Contact.address == sender.address)).all()
    if len(by_contact) == 1:
        return choose(by_contact[0], "contact")
    by_domain = db.scalars(select(Client).where(Client.domains.overlap(domains_of(sender)))).all()
    return choose(by_domain[0], "domain") if len(by_domain) == 1 else None


def match_client(db: Session, request: Request, refs: Collection[str]) -> ClientChoice:
    if certain := certain_client(db, request.sender):
        return certain.model_copy(update={"confirmed": request.sender_verified})
    new = new_client(db, request)
    names = [name for name in (request.company, new.domain and new.domain.split(".")[0]) if name]
    if alike := _most_alike(db, names, new.domain):
        return choose(alike, "name", confirmed=False)
    with_ref = select(Client).join(Style).where(Style.ref.in_([ref.upper() for ref in refs]))
    if owner := db.scalar(with_ref.order_by(Style.created_at.desc()).limit(1)):
        return choose(owner, "past_ref", confirmed=False)
    return new


def new_client(db: Session, request: Request) -> ClientChoice:
    sender = request.sender
    names_a_company = (
        sender and not is_free_mail(sender.domain) and sender.domain != Company.load(db).mail_domain
    )
    domain = sender.domain if sender and names_a_company else None
    from_domain = domain.split(".")[0].replace("-", " ").title() if domain else None
    name = request.company or from_domain or (sender.name if sender else "")
    return ClientChoice(client_id=None, name=name[:200], domain=domain, basis="new", confirmed=True)


def choose(client: Client, basis: Basis, confirmed: bool = True) -> ClientChoice:
    return ClientChoice(
        client_id=client.id, name=client.name, address=client.address, basis=basis, confirmed=confirmed
    )


def _most_alike(db: Session, names: list[str], domain: str | None) -> Client | None:
    def likeness(client: Client) -> float:
        if domain in client.domains:
            return 100
        known_as = [client.name, *client.aliases, *(each.split(".")[0] for each in client.domains)]
        return max((_likeness(name, other) for name in names for other in known_as), default=0)

    best = max(db.scalars(select(Client).order_by(Client.name)), key=likeness, default=None)
    return best if best and likeness(best) >= _ALIKE else None


def _likeness(first: str, second: str) -> float:
    """A name within the other counts, so that "Ltd" or "Group" on the end makes no difference."""
    shorter, longer = sorted((_squashed(first), _squashed(second)), key=len)
    if len(shorter) >= _SHORTEST_NAME_WITHIN_ANOTHER and longer.startswith(shorter):
        return 95
    return fuzz.ratio(shorter, longer)


def _squashed(name: str) -> str:
    return utils.default_process(anyascii(name).replace("&", "and")).replace("and", "").replace(" ", "")
