"""How the sample's staff settle the blockers that they expect. Any other blocker stops the sample."""

from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from brain_contracts.findings import Finding
from brain_contracts.messages import BrainError, Message, say
from vinmake.quoting.bom.card import BomDraft
from vinmake.quoting.cost.draft import CostDraft
from vinmake.quoting.rows import row_with_id
from vinmake.replies.draft import ReplyDraft
from vinmake.sample.story import Letter, blocks, factory
from vinmake.wording import render


@dataclass(frozen=True)
class Answer:
    edit: dict[str, Any]
    told: Message
    """What was a guess or was missing, and what the person made of it."""


def answer_to(blocker: Finding, draft: BaseModel, letter: Letter, name: str) -> Answer:
    code, target = blocker.message.code, blocker.target or ""
    answer = None
    if isinstance(draft, BomDraft) and code == "bom_card.guess":
        answer = _confirm_line(draft, target, name)
    elif code == "bom_card.repeat_unchanged":
        edit = {"op": "settle_question", "index": int(target.removeprefix("question:"))}
        answer = Answer(edit, say("sample.unchanged", name=name))
    elif isinstance(draft, CostDraft):
        answer = _settle_cost(draft, code, target, name)
    elif isinstance(draft, ReplyDraft) and code == "reply.unanswered":
        answer = _answer_buyer(draft, int(target.removeprefix("question:")), letter, name)
    if answer is None:
        raise unexpected(letter, blocker.message)
    return answer


def unexpected(letter: Letter, cause: Message) -> BrainError:
    return BrainError(say("sample.stopped", sender=letter.sender.name, cause=render(cause)))


def _confirm_line(draft: BomDraft, line_id: str, name: str) -> Answer:
    line = row_with_id(draft.bom.lines, line_id)
    told = say("sample.confirmed", name=name, line=line.component, amount=line.consumption, unit=line.unit)
    return Answer({"op": "confirm", "ids": [line_id]}, told)


def _settle_cost(draft: CostDraft, code: str, target: str, name: str) -> Answer | None:
    if code == "cost.price_guessed":
        line = row_with_id(draft.lines, target)
        assert line.price is not None
        names = {"line": line.material.component, "article": line.price.article.name}
        return Answer({"op": "accept", "prices": [target]}, say("sample.took_price", name=name, **names))
    if code == "cost.minutes_guessed" and draft.category in blocks():
        minutes = blocks()[draft.category].sewing_minutes
        told = say("sample.set_minutes", name=name, guess=draft.sewing_minutes.value, minutes=minutes)
        return Answer({"op": "set_figures", "sewing_minutes": minutes}, told)
    if code == "cost.extra_unpriced" and (process := row_with_id(draft.extras, target).process):
        charge = factory().processes[process.kind].model_dump()
        edit = {"op": "set_extra", "id": target, "name": process.name, **charge}
        return Answer(edit, say("sample.priced", name=name, line=process.name))
    return None


def _answer_buyer(draft: ReplyDraft, index: int, letter: Letter, name: str) -> Answer | None:
    question = draft.questions[index].text
    for words, answer in letter.answers.items():
        if words in question:
            told = say("sample.answered", name=name, question=question, answer=answer)
            return Answer({"op": "answer", "index": index, "answer": answer}, told)
    return None
