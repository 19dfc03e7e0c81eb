"""The letter card: a short mail that asks the buyer something, declines, or follows a quotation up."""

from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.base import Contract
from brain_contracts.findings import Findings
from brain_contracts.mail import Mail
from brain_contracts.messages import Language, Message, say
from vinmake.cutmake.correspondence import BuyerNote, Purpose, notes_of
from vinmake.cutmake.rfqs import rfq_of_mail
from vinmake.replies.composing import framed, thread_subject
from vinmake.replies.envelope import (
    Envelope,
    EnvelopeEdit,
    above_signature,
    address_to,
    check_envelope,
    choose_mailbox,
    edit_envelope,
    headers_of,
)
from vinmake.replies.recipients import propose_recipients
from vinmake.replies.tone import Tone, detect_tone
from vinmake.runtime.settings import Company
from vinmake.wording import render


class LetterDraft(Envelope):
    purpose: Purpose
    note_ids: list[UUID]
    points: list[Message]
    """The questions, or the styles that it is about. Why a style is declined stays in the factory."""
    tone: Tone
    company: str


class SetLanguage(Contract):
    """Writes the body afresh."""

    op: Literal["set_language"]
    language: Language


LetterEdit = Annotated[EnvelopeEdit | SetLanguage, Field(discriminator="op")]


def waiting_notes(db: Session, request_id: UUID, purpose: Purpose) -> list[BuyerNote]:
    """A style that is declined is not asked about, and one that is taken back is not declined."""
    rfq = rfq_of_mail(db, request_id)
    declined: set[UUID | None] = {item.id for item in rfq.items if item.declined} if rfq else set()
    if rfq and len(declined) == len(rfq.items):
        declined.add(None)
    notes = [note for note in notes_of(db, request_id, purpose) if note.waits]
    return [note for note in notes if (note.item_id in declined) == (purpose == "decline")]


def draft_letter(
    db: Session,
    notes: list[BuyerNote],
    mail_id: UUID,
    mail: Mail,
    language: Language,
    client_id: UUID | None,
    earlier: LetterDraft | None,
) -> LetterDraft:
    points = list({point.model_dump_json(): point for note in notes for point in note.points}.values())
    note_ids, purpose, company = [note.id for note in notes], notes[0].purpose, Company.load(db)
    if earlier and {*earlier.note_ids} <= {*note_ids}:
        added = [render(point, earlier.language) for point in points if point not in earlier.points]
        if earlier.body_edited_by and added:
            earlier.body = above_signature(earlier.body, "".join(f"- {line}\n" for line in added) + "\n")
        return earlier.model_copy(update={"note_ids": note_ids, "points": points})
    draft = LetterDraft(
        mail_id=mail_id,
        request=headers_of(mail),
        client_id=client_id,
        sender=notes[0].by,
        to=[],
        cc=[],
        subject=(
            thread_subject(mail.subject) or render(say("letter.subject", company=company.name), language)
        )[:500],
        language=language,
        purpose=purpose,
        note_ids=note_ids,
        points=points,
        tone=detect_tone(mail),
        company=company.name,
    )
    address_to(db, draft, *propose_recipients(mail, company.mail_domain))
    choose_mailbox(db, draft)
    # It holds no price, so answering the person who wrote needs no confirmation.
    for recipient in draft.to:
        if recipient.doubt and recipient.doubt.code in ("replies.new_contact", "replies.personal_address"):
            recipient.confirmed_by = notes[0].by.name
    return draft


def recalculate(draft: LetterDraft) -> None:
    if draft.body_edited_by:
        return
    opening, closing = (
        render(say(f"letter.{draft.purpose}.{part}"), draft.language) for part in ("opening", "closing")
    )
    listed = "\n".join(f"- {render(point, draft.language)}" for point in draft.points)
    buyer = draft.to[0].name if draft.to else ""
    draft.body = framed(
        [opening, listed, closing], draft.language, draft.tone, buyer, draft.sender.name, draft.company
    )


def apply_edit(db: Session, draft: LetterDraft, edit: LetterEdit, person: Person) -> None:
    if isinstance(edit, SetLanguage):
        draft.language, draft.body_edited_by = edit.language, None
    else:
        edit_envelope(db, draft, edit, person)


def check(db: Session, draft: LetterDraft) -> Findings:
    found = Findings()
    check_envelope(db, draft, found)
    if not draft.points and not draft.body_edited_by:
        found.block(say("letter.write_the_question"), "body")
    return found
