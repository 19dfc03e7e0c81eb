"""The reply card in words, with its one-click edits, for a chat that cannot draw it."""

from brain_contracts.chat import Content, FileLink, Shortcut, Table, Text, verbatim
from brain_contracts.mail import Address
from brain_contracts.messages import Language, say
from vinmake.replies.card import AnswerQuestion, ConfirmFigure, ConfirmRecipient, ConfirmWords
from vinmake.replies.draft import ReplyDraft
from vinmake.wording.tables import facts, headings, row


def brief(draft: ReplyDraft, language: Language) -> list[Content]:
    """What is sent is what was approved, so nothing here is shortened."""
    attachments = [draft.pdf, *draft.addenda]
    envelope = {
        "from": _written(draft.sender),
        "to": ", ".join(map(_written, draft.to)),
        "cc": ", ".join(map(_written, draft.cc)),
        "subject": draft.subject,
        "attachments": ", ".join(file.name for file in attachments),
    }
    parts: list[Content] = [facts(envelope), Text(message=verbatim(draft.body))]
    parts += [FileLink(file=file) for file in attachments]
    questions = [
        row(str(number), each.text, each.answer or say("brief.left_out" if each.skipped_by else "brief.open"))
        for number, each in enumerate(draft.questions, 1)
    ]
    if questions:
        parts.append(Table(columns=headings("number", "question", "answer"), rows=questions))
    return parts


def shortcuts(draft: ReplyDraft) -> list[Shortcut]:
    offered = [
        Shortcut(
            say("brief.confirm_recipient", address=each.address),
            ConfirmRecipient(op="confirm_recipient", address=each.address),
        )
        for each in draft.to + draft.cc
        if each.doubt and not each.confirmed_by
    ]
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
