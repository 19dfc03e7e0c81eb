"""Drafts the reply that carries a revision."""

from functools import partial
from typing import Annotated

from pydantic import Field
from sqlalchemy.orm import Session

from brain_contracts.base import Contract, Prose
from brain_contracts.mail import Address, Mail
from brain_contracts.messages import Language
from vinmake.cutmake.clients import get_client
from vinmake.cutmake.price_book import supplier_domains
from vinmake.cutmake.records import Revision
from vinmake.mail.outbox import last_sent_to, mail_carrying
from vinmake.replies.asking import Reading
from vinmake.replies.composing import reply_subject
from vinmake.replies.draft import BuyerQuestion, Recipient, ReplyDraft
from vinmake.replies.questions import buyer_questions
from vinmake.replies.recipients import doubt, propose_recipients
from vinmake.replies.tone import Tone, detect_tone
from vinmake.runtime.settings import Company


class Rewrite(Contract):
    """Writes the body afresh. Recipients, answers and attachments stay."""

    tone: Tone | None = None
    language: Language | None = None
    feedback: Annotated[Prose, Field(max_length=1000)] | None = None
    """For a model. Given alone, it leaves what people typed in the body."""


def draft_reply(
    db: Session, revision: Revision, mail: Mail, earlier: ReplyDraft | None, reading: Reading | None = None
) -> ReplyDraft:
    rfq, quotation = revision.rfq, revision.quotation
    assert rfq.client_id is not None
    past = last_sent_to(db, rfq.client_id)
    files = [*mail.attachments, *(file for item in rfq.items for file in item.spec.files)]
    draft = ReplyDraft(
        revision_id=revision.id,
        rfq_id=rfq.id,
        mail_id=rfq.mail_id,
        client_id=rfq.client_id,
        quotation=quotation,
        request=mail.model_copy(update={"text": "", "full_text": "", "attachments": [], "excerpts": {}}),
        sender=rfq.owner,
        to=[],
        cc=[],
        subject=reply_subject(mail.subject, quotation, quotation.language)[:500],
        language=quotation.language,
        tone=detect_tone(mail),
        questions=[BuyerQuestion(text=text) for text in buyer_questions(mail, quotation)],
        pdf=revision.pdf,
        buyers_files=list({file.sha256: file for file in files}.values()),
        past_reply=past.body if past else None,
    )
    if reading:
        _take_reading(draft, reading)
    to, cc = propose_recipients(mail, Company.load(db).mail_domain)
    if earlier and earlier.client_id == draft.client_id:
        draft.tone_signals = earlier.tone_signals
        draft.to, draft.cc, draft.sender, draft.tone = earlier.to, earlier.cc, earlier.sender, earlier.tone
        to, cc = [each.bare for each in earlier.to], [each.bare for each in earlier.cc]
        _keep_words(db, draft, earlier)
    address_reply(db, draft, to, cc)
    return draft


def rewrite(draft: ReplyDraft, wanted: Rewrite) -> None:
    usual_subject = draft.subject == reply_subject(draft.request.subject, draft.quotation, draft.language)
    tone, language = wanted.tone or draft.tone, wanted.language or draft.language
    if not wanted.feedback or (tone, language) != (draft.tone, draft.language):
        draft.body_edited_by = None
    if tone != draft.tone:
        draft.tone_signals = []
    draft.tone, draft.language = tone, language
    if wanted.feedback is not None:
        draft.feedback = wanted.feedback.strip()
    if usual_subject:
        draft.subject = reply_subject(draft.request.subject, draft.quotation, draft.language)


def address_reply(db: Session, draft: ReplyDraft, to: list[Address], cc: list[Address]) -> None:
    """Whoever was already on the reply keeps their name and their confirmation."""
    client = get_client(db, draft.client_id)
    names = {contact.address: contact.name for contact in client.contacts}
    doubt_about = partial(
        doubt,
        mail=draft.request,
        contacts=list(names),
        client_domains=client.domains,
        own_domain=Company.load(db).mail_domain,
        supplier_domains=supplier_domains(db),
    )
    before = {recipient.address: recipient for recipient in draft.to + draft.cc}

    def recipient(given: Address) -> Recipient:
        was = before.get(given.address)
        return Recipient(
            address=given.address,
            name=given.name or (was.name if was else names.get(given.address, "")),
            doubt=doubt_about(given),
            confirmed_by=was.confirmed_by if was else None,
        )

    addressed = {given.address: recipient(given) for given in to}
    copied = {given.address: recipient(given) for given in cc if given.address not in addressed}
    draft.to, draft.cc = list(addressed.values()), list(copied.values())


def _take_reading(draft: ReplyDraft, reading: Reading) -> None:
    """A model may add to the questions that the rules found, but never take one away."""
    if reading.signals:
        draft.tone, draft.tone_signals = reading.tone, reading.signals
    draft.anchors = reading.anchors
    for text in reading.questions:
        if not any(text in known.text or known.text in text for known in draft.questions):
            draft.questions.append(BuyerQuestion(text=text))


def _keep_words(db: Session, draft: ReplyDraft, earlier: ReplyDraft) -> None:
    """What has gone to the buyer is not said again. What has not is kept, and checked against the new PDF."""
    outgoing = mail_carrying(db, earlier.revision_id)
    if outgoing and outgoing.delivery == "sent":
        draft.questions = []
        return
    listed = {question.text for question in earlier.questions}
    draft.questions = earlier.questions + [each for each in draft.questions if each.text not in listed]
    draft.addenda, draft.confirmed_figures = earlier.addenda, earlier.confirmed_figures
    draft.written_for, draft.feedback = earlier.written_for, earlier.feedback
    if earlier.revision_id != draft.revision_id:
        draft.written_for = earlier.written_for or earlier.quotation.revision
    if earlier.body_edited_by:
        draft.passages = earlier.passages
        draft.body, draft.body_edited_by, draft.language = (
            earlier.body,
            earlier.body_edited_by,
            earlier.language,
        )
