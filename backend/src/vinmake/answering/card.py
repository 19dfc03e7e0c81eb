"""What a merchandiser may change on the answer card, and what stops the answer from going."""

from typing import Annotated, Literal

from pydantic import Field
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.base import Contract, Line
from brain_contracts.chat import Content, Shortcut, Table, Text, verbatim
from brain_contracts.findings import Findings
from brain_contracts.messages import Language, NotFoundError, say
from vinmake.answering.draft import MOST_ITEMS, AnswerDraft, Intent, ItemAnswer, Urgency
from vinmake.answering.reviewing import TO_CONFIRM, faults
from vinmake.answering.writing import answer_text
from vinmake.db.base import day_of
from vinmake.mail.outbox import last_answer_to
from vinmake.replies.asking import outsiders_to
from vinmake.replies.brief import envelope_brief, envelope_shortcuts
from vinmake.replies.card import AnswerQuestion
from vinmake.replies.envelope import EnvelopeEdit, above_signature, check_envelope, edit_envelope
from vinmake.replies.letters import SetLanguage
from vinmake.wording.formats import format_date
from vinmake.wording.tables import headings, row


class ConfirmPoint(Contract):
    op: Literal["confirm_answer"]
    index: int


class ConfirmDoubted(Contract):
    op: Literal["confirm_figure"]
    text: Line


class SetAnalysis(Contract):
    op: Literal["set_analysis"]
    intent: Intent | None = None
    urgency: Urgency | None = None


AnswerEdit = Annotated[
    EnvelopeEdit | SetLanguage | AnswerQuestion | ConfirmPoint | ConfirmDoubted | SetAnalysis,
    Field(discriminator="op"),
]


def apply_edit(db: Session, draft: AnswerDraft, edit: AnswerEdit, person: Person) -> None:
    if isinstance(edit, AnswerQuestion | ConfirmPoint) and not 0 <= edit.index < len(draft.answers):
        raise NotFoundError(say("engine.no_such_line"))
    match edit:
        case AnswerQuestion():
            _answer(draft, edit, person)
        case ConfirmPoint():
            draft.answers[edit.index].settled_by = person.name
        case ConfirmDoubted():
            draft.confirmed[edit.text] = person.name
        case SetLanguage():
            draft.language, draft.body_edited_by, draft.passages = edit.language, None, None
        case SetAnalysis():
            draft.analysis.intent = edit.intent or draft.analysis.intent
            draft.analysis.urgency = edit.urgency or draft.analysis.urgency
        case _:
            edit_envelope(db, draft, edit, person)


def _answer(draft: AnswerDraft, edit: AnswerQuestion, person: Person) -> None:
    """With no text, an answer is said to follow. In a body that a person edited, only this point changes."""
    quoted = f"> {draft.analysis.items[edit.index].text}\n"
    old, text = f"{quoted}{answer_text(draft, edit.index)}\n\n", edit.answer.strip()
    draft.answers[edit.index] = (
        ItemAnswer(origin="left_out", settled_by=person.name)
        if edit.skip
        else ItemAnswer(text=text, origin="person" if text else "holding", settled_by=person.name)
    )
    if draft.body_edited_by:
        new = "" if edit.skip else f"{quoted}{answer_text(draft, edit.index)}\n\n"
        draft.body = (
            draft.body.replace(old, new, 1) if old in draft.body else above_signature(draft.body, new)
        )


def check(db: Session, draft: AnswerDraft) -> Findings:
    found = Findings()
    if len(draft.analysis.items) == MOST_ITEMS:
        found.warn(say("answering.many_points", count=MOST_ITEMS))
    if not draft.round:
        return found
    check_envelope(db, draft, found)
    if (earlier := last_answer_to(db, draft.mail_id)) and str(earlier.id) not in draft.confirmed:
        day = day_of(earlier.created_at)
        found.block(
            say("answering.answered_before", words=earlier.id, name=earlier.approved_by, date=day), "body"
        )
    if draft.instruction and not (draft.passages or draft.body_edited_by):
        found.warn(say("answering.instruction_unused", words=draft.instruction), "body")
    for index, answer in enumerate(draft.answers):
        if answer.is_a_guess and answer.text in draft.body:
            found.block(say("answering.confirm_earlier", words=answer.text), f"point:{index}")
    for fault in faults(draft, outsiders_to(db, draft.client_id)):
        (found.blockers if fault.message.code in TO_CONFIRM else found.warnings).append(fault)
    return found


def brief(draft: AnswerDraft, language: Language) -> list[Content]:
    analysis = draft.analysis
    parts: list[Content] = [
        Text(message=say("answering.is", intent=analysis.intent, urgency=analysis.urgency)),
        Text(message=verbatim(analysis.summary)),
    ]
    rows = [row(each.text, format_date(each.due, language) if each.due else None) for each in analysis.items]
    if rows:
        parts.append(Table(columns=headings("action_item", "due_on"), rows=rows))
    return [*parts, *envelope_brief(draft, language)] if draft.round else parts


def shortcuts(draft: AnswerDraft) -> list[Shortcut]:
    if not draft.round:
        return []
    earlier = [
        Shortcut(say("brief.settle", number=index + 1), ConfirmPoint(op="confirm_answer", index=index))
        for index, each in enumerate(draft.answers)
        if each.is_a_guess
    ]
    doubted = [each.message.args["words"] for each in faults(draft, []) if each.message.code in TO_CONFIRM]
    figures = [
        Shortcut(say("brief.confirm_figure", figure=words), ConfirmDoubted(op="confirm_figure", text=words))
        for words in doubted
    ]
    return [*envelope_shortcuts(draft), *earlier, *figures]
