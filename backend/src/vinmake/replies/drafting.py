"""Drafts the reply that carries a revision."""

from datetime import datetime
from typing import Annotated

from pydantic import Field
from sqlalchemy.orm import Session

from brain_contracts.base import Contract, Prose
from brain_contracts.mail import Mail
from brain_contracts.messages import Language
from vinmake.cutmake.records import Revision
from vinmake.mail.outbox import OutgoingMail, mail_carrying, quotations_sent_to
from vinmake.replies.asking import Reading
from vinmake.replies.comparison import most_alike
from vinmake.replies.composing import reply_subject
from vinmake.replies.conversation import Conversation
from vinmake.replies.draft import BuyerQuestion, ReplyDraft
from vinmake.replies.envelope import address_to, choose_mailbox, headers_of
from vinmake.replies.questions import buyer_questions
from vinmake.replies.recipients import propose_recipients
from vinmake.replies.tone import Tone, detect_tone
from vinmake.replies.words import spaced
from vinmake.runtime.settings import Company

_REPLIES_COMPARED = 5


class Rewrite(Contract):
    """Writes the body afresh. Recipients, answers and attachments stay."""

    tone: Tone | None = None
    language: Language | None = None
    feedback: Annotated[Prose, Field(max_length=1000)] | None = None
    """For a model. Given alone, it leaves what people typed in the body."""


def draft_reply(
    db: Session,
    revision: Revision,
    thread: Conversation,
    earlier: ReplyDraft | None,
    reading: Reading | None = None,
) -> ReplyDraft:
    rfq, quotation, mail = revision.rfq, revision.quotation, thread.latest.mail
    assert rfq.client_id is not None
    assert revision.pdf is not None
    earlier = earlier if earlier and earlier.client_id == rfq.client_id else None
    since = _answered_until(db, earlier)
    files = [*thread.files, *(file for item in rfq.items for file in item.spec.files)]
    questions = dict.fromkeys(
        text for each in thread.since(since) for text in buyer_questions(each, quotation)
    )
    draft = ReplyDraft(
        revision_id=revision.id,
        rfq_id=rfq.id,
        mail_id=thread.latest.id,
        client_id=rfq.client_id,
        quotation=quotation,
        request=headers_of(mail),
        sender=rfq.owner,
        to=[],
        cc=[],
        subject=reply_subject(mail.subject, quotation, quotation.language)[:500],
        language=quotation.language,
        tone=detect_tone(thread.as_one_mail()),
        questions=[BuyerQuestion(text=text) for text in questions],
        pdf=revision.pdf,
        discussed=thread.discussed(since),
        since=since,
        heard_until=max(each.received_at for each in thread.theirs),
        buyers_files=list({file.sha256: file for file in files}.values()),
    )
    if reading:
        _take_reading(draft, reading, thread.since(since))
    to, cc = propose_recipients(mail, Company.load(db).mail_domain)
    # Whoever asked for the quotation gets it, whoever wrote last.
    asked, _ = propose_recipients(thread.theirs[0].mail, Company.load(db).mail_domain)
    cc += [each for each in asked if each.address not in {one.address for one in to + cc}]
    if earlier:
        draft.tone_signals = earlier.tone_signals
        draft.to, draft.cc, draft.sender, draft.tone = earlier.to, earlier.cc, earlier.sender, earlier.tone
        if earlier.mail_id == draft.mail_id:
            to, cc = [each.bare for each in earlier.to], [each.bare for each in earlier.cc]
        if not _has_gone(db, earlier):
            _keep_words(draft, earlier)
    address_to(db, draft, to, cc)
    choose_mailbox(db, draft)
    if earlier and earlier.revision_id == revision.id and earlier.mailbox:
        draft.mailbox = earlier.mailbox
    past = quotations_sent_to(db, rfq.client_id, _REPLIES_COMPARED)
    draft.past_reply = most_alike(draft.composed_body(), [each.body for each in past])
    return draft


def _answered_until(db: Session, earlier: ReplyDraft | None) -> datetime | None:
    """What has been answered is not asked about again."""
    if earlier is None:
        return None
    outgoing = _has_gone(db, earlier)
    return (earlier.heard_until or outgoing.created_at) if outgoing else earlier.since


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


def _take_reading(draft: ReplyDraft, reading: Reading, unanswered: list[Mail]) -> None:
    """A model may add to the questions that the rules found, but never take one away."""
    if reading.signals:
        draft.tone, draft.tone_signals = reading.tone, reading.signals
    draft.anchors = reading.anchors
    written = spaced(" ".join(f"{mail.subject} {mail.text}" for mail in unanswered))
    for text in (each for each in reading.questions if each in written):
        if not any(text in known.text or known.text in text for known in draft.questions):
            draft.questions.append(BuyerQuestion(text=text))


def _has_gone(db: Session, reply: ReplyDraft) -> OutgoingMail | None:
    outgoing = mail_carrying(db, reply.revision_id)
    return outgoing if outgoing and outgoing.delivery == "sent" else None


def _keep_words(draft: ReplyDraft, earlier: ReplyDraft) -> None:
    """What has not gone to the buyer is kept, and checked against the new PDF."""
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
