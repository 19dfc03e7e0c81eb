"""The client card: a new client's details, and whether the factory has them already."""

from typing import Annotated, Literal
from uuid import UUID

from pydantic import EmailStr, Field
from pydantic.json_schema import SkipJsonSchema
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.base import Contract, Line, Prose
from brain_contracts.findings import Findings
from brain_contracts.mail import Address
from brain_contracts.messages import BrainError, Message, say
from vinmake.cutmake.clients import Client, confirm_contact
from vinmake.cutmake.like_clients import LikeClient, clients_like
from vinmake.cutmake.mentions import name_words
from vinmake.db.database import lock
from vinmake.intake.client_words import is_own_domain
from vinmake.mail.senders import is_free_mail
from vinmake.runtime.settings import Company, Domain

_MOST_LIKES = 4

Verdict = Literal["same", "different"]


class ClientFields(Contract):
    name: Annotated[Line, Field(max_length=200)] = ""
    domain: Domain | None = None
    contact: Line = ""
    contact_email: EmailStr | None = None
    address: Prose = ""
    domestic: bool = False
    like_client: Verdict | None = None


class ClientDraft(ClientFields):
    """The form is drawn from the schema, so what people do not edit is kept out of it."""

    sources: SkipJsonSchema[dict[str, Message]] = {}
    notes: SkipJsonSchema[list[Message]] = []
    """What has no field, and files that could not be read."""
    compared_with: SkipJsonSchema[list[UUID]] = []
    """The like clients that `like_client` was said of."""
    resembles: SkipJsonSchema[str | None] = None
    """The name of the client that `same` means."""


def set_fields(db: Session, draft: ClientDraft, values: dict[str, object], person: Person) -> None:
    edited = ClientFields.model_validate(draft.model_dump(include=set(ClientFields.model_fields)) | values)
    if edited.domain and is_free_mail(edited.domain):
        raise BrainError(say("style.free_mail_domain", domain=edited.domain))
    for name, value in edited:
        if value != getattr(draft, name):
            setattr(draft, name, value)
            draft.sources[name] = say("source.person", name=person.name)
    likes = [like.client.id for like in note_likes(db, draft)]
    if "like_client" in values:
        draft.compared_with = likes
    elif likes != draft.compared_with:
        draft.like_client = None


def note_likes(db: Session, draft: ClientDraft) -> list[LikeClient]:
    likes = _likes(db, draft)
    draft.resembles = likes[0].client.name if likes else None
    return likes


def check(db: Session, draft: ClientDraft) -> Findings:
    found, own = Findings(), Company.load(db)
    if not draft.name.strip():
        found.block(say("client.no_name"), "name")
    elif name_words(draft.name) == name_words(own.name):
        found.block(say("client.own_name", name=draft.name), "name")
    if draft.domain and is_own_domain(draft.domain, own):
        found.block(say("client.own_domain", domain=draft.domain), "domain")
    if draft.contact and not draft.contact_email:
        found.warn(say("client.contact_not_kept", name=draft.contact), "contact_email")
    _check_likes(draft, _likes(db, draft), found)
    for note in draft.notes:
        found.warn(note)
    # A form that is drawn from a schema has no other place for a field's source.
    for name, source in draft.sources.items():
        if name != "like_client":
            found.warn(say(f"client.by.{source.code.rpartition('.')[2]}", field=name, **source.args), name)
    return found


def record_client(db: Session, draft: ClientDraft, asked_by: str, by: str) -> None:
    lock(db, "clients")
    likes = _likes(db, draft)
    # Another card for the same name may have been approved a moment ago.
    newcomers = [
        like.client for like in likes if like.same_name and like.client.id not in draft.compared_with
    ]
    client = _existing(draft, likes) or next(iter(newcomers), None)
    if client is None:
        client = Client(name=draft.name.strip(), aliases=[], domains=[], address="", staged_by=asked_by)
        db.add(client)
    other_name = draft.name.strip()
    if client.confirmed_by is None:
        client.name, other_name = other_name, client.name
        client.address, client.domestic, client.confirmed_by = (
            draft.address or client.address,
            draft.domestic,
            by,
        )
    client.address = client.address or draft.address
    client.aliases = [each for each in dict.fromkeys([*client.aliases, other_name]) if each != client.name]
    client.domains = list(dict.fromkeys(filter(None, [*client.domains, draft.domain])))
    db.flush()
    if draft.contact_email:
        confirm_contact(db, client.id, Address(address=draft.contact_email.lower(), name=draft.contact), by)


def staged_namesake(db: Session, draft: ClientDraft) -> Client | None:
    return _staged(note_likes(db, draft))


def _likes(db: Session, draft: ClientDraft) -> list[LikeClient]:
    return clients_like(db, draft.name, draft.domain, draft.contact_email and draft.contact_email.lower())


def _staged(likes: list[LikeClient]) -> Client | None:
    """A client that a style card staged under this very name, and that nothing else resembles."""
    only = likes[0] if len(likes) == 1 else None
    return only.client if only and only.same_name and only.client.confirmed_by is None else None


def _verdict(draft: ClientDraft, likes: list[LikeClient]) -> Verdict | None:
    return draft.like_client if {like.client.id for like in likes} <= set(draft.compared_with) else None


def _existing(draft: ClientDraft, likes: list[LikeClient]) -> Client | None:
    if draft.like_client == "same":
        return next((like.client for like in likes if like.client.id in draft.compared_with), None)
    return None if _verdict(draft, likes) else _staged(likes)


def _check_likes(draft: ClientDraft, likes: list[LikeClient], found: Findings) -> None:
    verdict = _verdict(draft, likes)
    if likes and not verdict and not _staged(likes):
        found.block(say("client.like", name=likes[0].client.name, why=likes[0].kind), "like_client")
        for other in likes[1:_MOST_LIKES]:
            found.warn(say("client.also_like", name=other.client.name, why=other.kind))
    elif client := _existing(draft, likes):
        confirms = say("client.confirms", name=client.name, by=client.staged_by)
        found.warn(
            say("client.adds_to", name=client.name) if client.confirmed_by else confirms, "like_client"
        )
