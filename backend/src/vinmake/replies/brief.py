"""The reply card in words, with its one-click edits, for a chat that cannot draw it."""

from collections.abc import Sequence

from brain_contracts.chat import Content, FileLink, Shortcut, Table, Text, verbatim
from brain_contracts.mail import Address
from brain_contracts.messages import Language, say
from brain_contracts.provenance import FileRef
from vinmake.replies.card import AnswerQuestion, ConfirmFigure, ConfirmWords
from vinmake.replies.draft import ReplyDraft
from vinmake.replies.envelope import ConfirmRecipient, Envelope
from vinmake.wording.tables import facts, headings, row


def envelope_brief(draft: Envelope, language: Language, attachments: Sequence[FileRef] = ()) -> list[Content]:
    """What is sent is what was approved, so nothing here is shortened."""
    envelope = {
        "from": _written(draft.written_from),
        "to": ", ".join(map(_written, draft.to)),
        "cc": ", ".join(map(_written, draft.cc)),
        "subject": draft.subject,
        "attachments": ", ".join(file.name for file in attachments),
    }
    parts: list[Content] = [facts(envelope), Text(message=verbatim(draft.body))]
    parts += [FileLink(file=file) for file in attachments]
    return (
        [*parts, Text(message=say("delivery.leaves_at_once", address=draft.mailbox))]
        if draft.mailbox
        else parts
    )


def brief(draft: ReplyDraft, language: Language) -> list[Content]:
    parts = envelope_brief(draft, language, [draft.pdf, *draft.addenda])
    questions = [
        row(str(number), each.text, each.answer or say("brief.left_out" if each.skipped_by else "brief.open"))
        for number, each in enumerate(draft.questions, 1)
    ]
    if questions:
        parts.append(Table(columns=headings("number", "question", "answer"), rows=questions))
    return parts


def envelope_shortcuts(draft: Envelope) -> list[Shortcut]:
    return [
        Shortcut(
            say("brief.confirm_recipient", address=each.address),
            ConfirmRecipient(op="confirm_recipient", address=each.address),
        )
        for each in draft.to + draft.cc
        if each.doubt and not each.confirmed_by
    ]


def shortcuts(draft: ReplyDraft) -> list[Shortcut]:
    offered = envelope_shortcuts(draft)
    offered += [
        Shortcut(
            say("brief.skip_question", number=index + 1), AnswerQuestion(op="answer", index=index, skip=True)
        )
        for index, each in enumerate(draft.questions)
        if not each.answer and not each.skipped_by
    ]
    offered += [
        Shortcut(say("brief.confirm_figure", figure=text), ConfirmFigure(op="confirm_figure", text=text))
        for text in dict.fromkeys(each.text for each in draft.figures if not each.disagrees)
        if text not in draft.confirmed_figures
    ]
    if draft.written_for:
        offered.append(Shortcut(say("brief.confirm_words"), ConfirmWords(op="confirm_words")))
    return offered


def _written(address: Address) -> str:
    return f"{address.name} <{address.address}>" if address.name else address.address
