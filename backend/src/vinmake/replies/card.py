"""What a merchandiser may change on the reply card, and what stops the reply from going."""

from typing import Annotated, Literal

from pydantic import Field
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.base import Contract, Prose
from brain_contracts.findings import Findings
from brain_contracts.messages import BrainError, ForbiddenError, NotFoundError, say
from brain_contracts.provenance import FileRef
from vinmake.db.base import today
from vinmake.mail.compose import MAX_ATTACHMENT_BYTES
from vinmake.replies.draft import BuyerQuestion, ReplyDraft
from vinmake.replies.envelope import EnvelopeEdit, above_signature, check_envelope, edit_envelope
from vinmake.runtime.files import release_files, visible_files
from vinmake.runtime.uploads import was_uploaded_by


class AnswerQuestion(Contract):
    op: Literal["answer"]
    index: int
    answer: Prose = ""
    skip: bool = False


class ConfirmFigure(Contract):
    op: Literal["confirm_figure"]
    text: str


class ConfirmWords(Contract):
    op: Literal["confirm_words"]


class SetAddenda(Contract):
    op: Literal["set_addenda"]
    files: Annotated[list[FileRef], Field(max_length=20)]


ReplyEdit = Annotated[
    EnvelopeEdit | AnswerQuestion | ConfirmFigure | ConfirmWords | SetAddenda, Field(discriminator="op")
]


def apply_edit(db: Session, draft: ReplyDraft, edit: ReplyEdit, person: Person) -> None:
    match edit:
        case AnswerQuestion():
            _answer(draft, edit, person)
        case ConfirmFigure():
            _confirm_figure(draft, edit.text, person)
        case ConfirmWords():
            draft.written_for = None
        case SetAddenda():
            draft.addenda = _attachable(db, draft, edit.files, person)
        case _:
            edit_envelope(db, draft, edit, person)


def _confirm_figure(draft: ReplyDraft, text: str, person: Person) -> None:
    if not any(figure.text == text and not figure.disagrees for figure in draft.figures):
        raise BrainError(say("reply.figure_disagrees", figure=text))
    draft.confirmed_figures[text] = person.name


def _answer(draft: ReplyDraft, edit: AnswerQuestion, person: Person) -> None:
    if not 0 <= edit.index < len(draft.questions):
        raise NotFoundError(say("engine.no_such_line"))
    question = draft.questions[edit.index]
    answer = "" if edit.skip else edit.answer.strip()
    if draft.body_edited_by:
        draft.body = _with_answer(draft.body, question, answer)
    question.answer, question.skipped_by = answer, person.name if edit.skip else None


def _with_answer(body: str, question: BuyerQuestion, answer: str) -> str:
    """In a body that a person has written in, only the answer changes. A new one goes above the signature."""
    quoted = f"> {question.text}\n"
    passage = f"{quoted}{answer}\n\n" if answer else ""
    if question.answer and (old := f"{quoted}{question.answer}\n\n") in body:
        return body.replace(old, passage, 1)
    return above_signature(body, passage)


def _attachable(db: Session, draft: ReplyDraft, files: list[FileRef], person: Person) -> list[FileRef]:
    """Being able to see a file is not enough: it might be another client's."""
    allowed = {file.sha256 for file in draft.buyers_files + draft.addenda}
    for file in files:
        if file.sha256 not in allowed and not was_uploaded_by(db, person, file.sha256):
            raise ForbiddenError(say("reply.foreign_file", file=file.name))
    attached = visible_files(db, person.reader, files)
    release_files(db, attached)
    return attached


def check(db: Session, draft: ReplyDraft) -> Findings:
    found = Findings()
    check_envelope(db, draft, found)
    for index, question in enumerate(draft.questions):
        if not question.answer and not question.skipped_by:
            found.block(say("reply.unanswered", question=question.text), f"question:{index}")
    _check_words(draft, found)
    if sum(file.size for file in [draft.pdf, *draft.addenda]) > MAX_ATTACHMENT_BYTES:
        found.block(say("reply.too_heavy", megabytes=MAX_ATTACHMENT_BYTES // 2**20), "attachments")
    if draft.quotation.valid_until < today():
        found.block(say("reply.quotation_expired", date=draft.quotation.valid_until))
    if len(draft.addenda) < len(draft.discussed):
        for each in draft.discussed:
            if each.file not in draft.addenda:
                found.warn(say("reply.discussed", topic=each.topic, words=each.words), "attachments")
    return found


def _check_words(draft: ReplyDraft, found: Findings) -> None:
    # Only figures can be checked against the PDF, and correcting one says nothing of the words around it.
    if draft.written_for:
        stale = say("reply.written_for_earlier", earlier=draft.written_for, current=draft.quotation.revision)
        found.block(stale, "written_for")
    for figure in draft.figures:
        if figure.disagrees:
            found.block(say("reply.figure_disagrees", figure=figure.text), "body")
        elif figure.text not in draft.confirmed_figures:
            found.block(say("reply.figure_unconfirmed", figure=figure.text), f"figure:{figure.text}")
