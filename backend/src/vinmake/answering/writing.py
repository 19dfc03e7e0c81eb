"""The reply agent. Code frames the mail; a model may word its opening, its answers and its closing."""

from collections.abc import Callable
from pathlib import Path
from uuid import UUID

from pydantic import BaseModel
from sqlalchemy.orm import Session

from brain_contracts.mail import Address, Mail
from brain_contracts.messages import say
from vinmake.answering.analysis import LONGEST_READ
from vinmake.answering.draft import Analysis, AnswerDraft, ItemAnswer, Mode
from vinmake.llm.door import Ask
from vinmake.llm.prompts import Prompt
from vinmake.replies.composing import framed, thread_subject
from vinmake.replies.envelope import address_to, choose_mailbox, headers_of
from vinmake.replies.passages import Passages, tidy
from vinmake.replies.questions import is_question
from vinmake.replies.recipients import propose_recipients
from vinmake.replies.tone import detect_tone
from vinmake.wording import render

MOST_ROUNDS = 3

_PROMPT = Prompt.load(Path(__file__).parent / "prompts" / "write-answer.md")
_LONGEST_PASSAGE = 2000
# The answer holds no new price, so the person who wrote needs no confirming for these.
_NO_DOUBT_OF_A_SENDER = ("replies.new_contact", "replies.personal_address", "replies.supplier_address")


class PointAnswer(BaseModel):
    number: int
    text: str


class WrittenAnswer(BaseModel):
    opening: str
    answers: list[PointAnswer]
    closing: str


def blank_answer(
    mail_id: UUID, mail: Mail, analysis: Analysis, mode: Mode, signer: Address, company: str, own_domain: str
) -> AnswerDraft:
    to, cc = propose_recipients(mail, own_domain)
    if not to and mail.sender and mail.sender.domain == own_domain:
        # An answer to a colleague stays in the factory, whoever else was on their mail.
        to, cc = [mail.sender], []
    subject = thread_subject(mail.subject) or render(say("answering.subject"), analysis.language)
    return AnswerDraft.model_validate(
        {
            "mail_id": mail_id,
            "request": headers_of(mail),
            "client_id": None,
            "sender": signer,
            "to": [each.model_dump() for each in to],
            "cc": [each.model_dump() for each in cc if each.address != signer.address],
            "subject": subject[:500],
            "language": analysis.language,
            "mode": mode,
            "analysis": analysis,
            "tone": "casual" if detect_tone(mail) == "casual" else "formal",
            "company": company,
        }
    )


def address(db: Session, draft: AnswerDraft) -> None:
    address_to(db, draft, [each.bare for each in draft.to], [each.bare for each in draft.cc])
    choose_mailbox(db, draft)
    for recipient in draft.to:
        if recipient.doubt and recipient.doubt.code in _NO_DOUBT_OF_A_SENDER:
            recipient.confirmed_by = draft.sender.name


def write(draft: AnswerDraft, mail: Mail, look_up: Callable[[str], ItemAnswer | None], ask: Ask) -> None:
    """A later round leaves out what the reviewer objected to. The last is the template's alone."""
    draft.round += 1
    objections = draft.review.reasons if draft.review else []
    if draft.round == 1:
        draft.answers = [look_up(item.text) or ItemAnswer() for item in draft.analysis.items]
        draft.facts += [each.text for each in draft.answers if each.text and each.text not in draft.facts]
    doubted = {each.target for each in objections}
    draft.answers = [
        ItemAnswer() if each.origin == "model" or f"point:{index}" in doubted else each
        for index, each in enumerate(draft.answers)
    ]
    draft.passages = None
    if draft.round < MOST_ROUNDS:
        notes = [
            *(render(each.message) for each in objections),
            *(draft.review.notes if draft.review else []),
        ]
        _word_by_model(draft, mail, notes, ask)
    recalculate(draft)


def _word_by_model(draft: AnswerDraft, mail: Mail, objections: list[str], ask: Ask) -> None:
    """A stored answer keeps its own words and source."""
    open_points = {n: item.text for n, (item, each) in enumerate(draft.points, 1) if each.origin == "holding"}
    given = {
        "language": draft.language,
        "tone": draft.tone,
        "mail": {"subject": mail.subject, "text": mail.text[:LONGEST_READ]},
        "points": [{"number": number, "text": text} for number, text in open_points.items()],
        "facts": draft.facts,
        "instruction": draft.instruction,
        "objections": objections,
    }
    written = ask(_PROMPT, WrittenAnswer, given, max_tokens=2000)
    if written is None:
        return
    opening, closing = (tidy(each)[:_LONGEST_PASSAGE] for each in (written.opening, written.closing))
    draft.passages = Passages(opening=opening, closing=closing)
    for each in written.answers:
        if each.number in open_points and (text := tidy(each.text)[:_LONGEST_PASSAGE]):
            draft.answers[each.number - 1] = ItemAnswer(text=text, origin="model")


def answer_text(draft: AnswerDraft, index: int) -> str:
    item, answer = draft.points[index]
    if answer.origin != "holding":
        return answer.text
    return render(
        say("answering.will_answer" if is_question(item.text) else "answering.will_see_to"), draft.language
    )


def recalculate(draft: AnswerDraft) -> None:
    """The body follows the answers, recipients and signer until a person writes in it."""
    if draft.body_edited_by or not draft.round:
        return
    intent = draft.analysis.intent if draft.analysis.intent in ("complaint", "information") else "other"
    usual = (render(say(f"answering.{part}.{intent}"), draft.language) for part in ("opening", "closing"))
    opening, closing = (draft.passages.opening, draft.passages.closing) if draft.passages else usual
    points = [
        f"> {item.text}\n{answer_text(draft, index)}"
        for index, (item, answer) in enumerate(draft.points)
        if answer.origin != "left_out"
    ]
    reader = draft.to[0].name if draft.to else ""
    draft.body = framed(
        [opening, *points, closing], draft.language, draft.tone, reader, draft.sender.name, draft.company
    )
