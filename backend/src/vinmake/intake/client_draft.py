"""Drafts a client from a person's words and documents. What the person typed comes first."""

from collections.abc import Callable
from contextlib import suppress

from pydantic import ValidationError
from sqlalchemy.orm import Session

from brain_contracts.messages import BrainError, Message, say
from brain_contracts.provenance import FileRef
from vinmake.intake.client_card import ClientDraft, ClientFields, staged_namesake
from vinmake.intake.client_document import read_document, read_lines
from vinmake.intake.client_sentence import read_sentence
from vinmake.intake.client_words import Found
from vinmake.intake.domestic import is_at_home
from vinmake.runtime.settings import Company

_MOST_NOTES = 8
_LINES_OF_A_PASTE = 3


def read_words(words: str, own: Company) -> Found:
    """Several lines are a signature or a letterhead that was pasted in."""
    pasted = read_lines(words, own) if len(words.strip().splitlines()) >= _LINES_OF_A_PASTE else Found()
    return pasted if pasted.name and pasted.address else read_sentence(words, own)


def read_client(
    words: str, files: list[FileRef], content_of: Callable[[str], bytes], own: Company
) -> ClientDraft:
    draft = ClientDraft()
    _fill(draft, read_words(words, own), say("client.from_words"))
    for file in files:
        try:
            found = read_document(file, content_of(file.sha256), own)
        except BrainError as unreadable:
            draft.notes.append(unreadable.message)
            continue
        if found == Found():
            draft.notes.append(say("client.nothing_in", file=file.name))
        _fill(draft, found, say("source.file", file=file.name))
    if "domestic" not in draft.sources and (draft.address or draft.domain):
        draft.domestic = is_at_home(own, draft.address, draft.domain)
        draft.sources["domestic"] = say("client.from_place")
    return draft


def complete_from_staged(db: Session, draft: ClientDraft) -> None:
    """Approval replaces a staged client's details, so those fill what is still empty."""
    if client := staged_namesake(db, draft):
        known = Found(address=client.address, domain=next(iter(client.domains), ""), domestic=client.domestic)
        _fill(draft, known, say("source.client"))


def _fill(draft: ClientDraft, found: Found, source: Message) -> None:
    values = {name: getattr(found, name) for name in ("name", "address", "domain", "contact", "domestic")}
    unplaced = list(found.unplaced)
    for name, value in (values | {"contact_email": found.email}).items():
        if value in ("", None) or (name in draft.sources and value == getattr(draft, name)):
            continue
        if name not in draft.sources:
            with suppress(ValidationError):
                setattr(draft, name, getattr(ClientFields.model_validate({name: value}), name))
                draft.sources[name] = source
                continue
        if source.code != "source.client" and name != "domestic":
            draft.notes.append(say("client.not_used", field=name, value=str(value)[:300]))
    if unplaced:
        draft.notes.append(say("client.no_field", said="; ".join(unplaced[:_MOST_NOTES])))
