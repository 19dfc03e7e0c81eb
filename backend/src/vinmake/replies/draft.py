"""The reply card's draft. It is made from the buyer's own mail and their quotation, and from nothing else."""

import re
from datetime import datetime
from uuid import UUID

from brain_contracts.base import Contract, Prose
from brain_contracts.messages import Message, say
from brain_contracts.provenance import FileRef
from brain_contracts.quotation import BuyerQuotation
from vinmake.replies.comparison import DiffLine, compare
from vinmake.replies.composing import compose_body, reply_subject
from vinmake.replies.conversation import Discussed
from vinmake.replies.envelope import Envelope
from vinmake.replies.figures import Figure, unsupported_figures
from vinmake.replies.passages import ModelPassages, Passages
from vinmake.replies.tone import Tone


class BuyerQuestion(Contract):
    text: str
    answer: Prose = ""
    skipped_by: str | None = None
    """Who said that it needs no answer here, or has answered it in the body."""


class ReplyDraft(Envelope):
    revision_id: UUID
    rfq_id: UUID
    client_id: UUID
    quotation: BuyerQuotation
    tone: Tone
    tone_signals: list[str] = []
    """The buyer's words from which a model took the tone."""
    anchors: list[str] = []
    """The buyer's words that a model thought the reply should pick up."""
    feedback: Prose = ""
    passages: ModelPassages | None = None
    model_note: Message | None = None
    """Why the passages are the template's, where a model's were expected."""
    questions: list[BuyerQuestion]
    written_for: int | None = None
    """The earlier revision that the typed body or answers date from, until a person confirms them."""
    pdf: FileRef
    """Always attached."""
    addenda: list[FileRef] = []
    discussed: list[Discussed] = []
    since: datetime | None = None
    """The buyer's mail up to then was answered by an earlier reply."""
    heard_until: datetime | None = None
    buyers_files: list[FileRef]
    """What came or went in this RFQ's thread. Only these and a person's own uploads can be attached."""
    figures: list[Figure] = []
    """Those in the subject and body that the quotation does not hold."""
    confirmed_figures: dict[str, str] = {}
    """Each figure that the PDF is silent on, with who confirmed it."""
    past_reply: str | None = None
    comparison: list[DiffLine] = []

    @property
    def answers(self) -> dict[str, str]:
        return {question.text: question.answer for question in self.questions if question.answer}

    @property
    def people(self) -> set[str]:
        """Each part of the names in the greeting and the signature."""
        names = " ".join(person.name for person in (*self.to[:1], self.sender))
        return {name for word in re.findall(r"[^\s,.()]{2,}", names) for name in (word, word.title())}

    def current_passages(self) -> Passages:
        if self.passages:
            return self.passages
        _greeting, opening, *_, closing, _signature = self.letter(None).split("\n\n")
        return Passages(opening=opening, closing=closing)

    def composed_body(self) -> str:
        return self.letter(self.passages)

    def letter(self, passages: Passages | None) -> str:
        return compose_body(
            self.quotation,
            language=self.language,
            tone=self.tone,
            buyer_name=self.to[0].name if self.to else "",
            signer=self.sender.name,
            answers=[(question.text, question.answer) for question in self.questions],
            passages=passages,
        )


def recalculate(draft: ReplyDraft) -> None:
    """The body follows the answers, recipients and signer until a person writes in it."""
    if not draft.body_edited_by:
        _drop_outdated_passages(draft)
        draft.body = draft.composed_body()
        if not any(question.answer for question in draft.questions):
            draft.written_for = None
    usual_subject = reply_subject(draft.request.subject, draft.quotation, draft.language)
    known = "\n".join([usual_subject, draft.sender.name, *(question.text for question in draft.questions)])
    text = f"{draft.subject}\n\n{draft.body}"
    draft.figures = unsupported_figures(text, draft.quotation, language=draft.language, known=known)
    draft.comparison = compare(draft.body, draft.past_reply) if draft.past_reply else []


def _drop_outdated_passages(draft: ReplyDraft) -> None:
    """A new answer outdates nothing: the model cannot have leant on it."""
    written = draft.passages
    if written and not (
        written.answers.items() <= draft.answers.items() and draft.people >= {*written.people}
    ):
        draft.passages, draft.model_note = None, say("reply.model_outdated")
