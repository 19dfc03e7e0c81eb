"""What a model is asked about a reply. It is given the buyer's mail and the draft, which holds no cost."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from uuid import UUID

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.mail import Mail
from brain_contracts.messages import Message, say
from vinmake.cutmake.clients import Client
from vinmake.cutmake.price_book import Supplier
from vinmake.llm.door import Ask
from vinmake.llm.prompts import Prompt
from vinmake.replies.draft import ReplyDraft
from vinmake.replies.figures import unsupported_figures
from vinmake.replies.mentions import mask_figures
from vinmake.replies.passages import ModelPassages, Passages, objections, tidy
from vinmake.replies.tone import Tone
from vinmake.replies.words import spaced

_PROMPTS = Path(__file__).parent / "prompts"
_READ = Prompt.load(_PROMPTS / "read-request.md")
_COMPOSE = Prompt.load(_PROMPTS / "compose-reply.md")
_LONGEST_MAIL = 8000
_LONGEST_EXCERPT = 400


class Reading(BaseModel):
    tone: Tone
    signals: list[str]
    anchors: list[str]
    questions: list[str]


class Composed(BaseModel):
    opening: str
    closing: str


def read_request(ask: Ask, mail: Mail) -> Reading | None:
    """Only the buyer's own words come back."""
    reading = ask(_READ, Reading, _buyers_mail(mail))
    if reading is None:
        return None
    written = spaced(f"{mail.subject} {mail.text}")

    def excerpts(phrases: list[str], most: int) -> list[str]:
        distinct = dict.fromkeys(map(spaced, phrases))
        return [each for each in distinct if 1 < len(each) <= _LONGEST_EXCERPT and each in written][:most]

    return Reading(
        tone=reading.tone,
        signals=excerpts(reading.signals, 3),
        anchors=excerpts(reading.anchors, 8),
        questions=excerpts(reading.questions, 10),
    )


def compose(ask: Ask, draft: ReplyDraft, mail: Mail) -> Passages | None:
    given = {
        "language": draft.language,
        "tone": draft.tone,
        "feedback": draft.feedback,
        "quotation": draft.quotation.model_dump(mode="json"),
        "usual_letter": draft.letter(None),
        "answers": draft.answers,
        "buyers_mail": _buyers_mail(mail),
        "anchors": draft.anchors,
        # An old price must not be copied into a new reply.
        "past_reply": mask_figures(draft.past_reply or "")[:_LONGEST_MAIL],
    }
    composed = ask(_COMPOSE, Composed, given)
    return Passages(opening=tidy(composed.opening), closing=tidy(composed.closing)) if composed else None


def adopt(db: Session, draft: ReplyDraft, passages: Passages | None) -> None:
    """In a body that a person has written in, only a passage that they left alone is replaced."""
    before, was_models = draft.current_passages(), draft.passages
    _judge(db, draft, passages)
    if not draft.body_edited_by:
        return
    new = draft.passages
    if new and not any(f"\n{old}\n" in draft.body for old in (before.opening, before.closing)):
        new, draft.model_note = None, say("reply.feedback_on_own_words")
    if new is None:
        draft.passages = was_models
        return
    for old, fresh in ((before.opening, new.opening), (before.closing, new.closing)):
        draft.body = draft.body.replace(f"\n{old}\n", f"\n{fresh}\n", 1)


def _judge(db: Session, draft: ReplyDraft, passages: Passages | None) -> None:
    draft.passages = draft.model_note = None
    if passages is None:
        draft.model_note = say("reply.feedback_unused") if draft.feedback else None
        return
    outsiders = outsiders_to(db, draft.client_id)
    found = chain(objections(passages, draft.quotation, draft.language, outsiders), _misread(draft, passages))
    draft.model_note = next(found, None)
    if draft.model_note is None:
        people = sorted(name for name in draft.people if name in passages.text)
        draft.passages = ModelPassages(**dict(passages), answers=draft.answers, people=people)


def outsiders_to(db: Session, client_id: UUID | None) -> list[str]:
    """The other clients and the suppliers, by name."""
    return [
        *db.scalars(select(Client.name).where(Client.id != client_id)),
        *db.scalars(select(Supplier.name)),
    ]


def _misread(draft: ReplyDraft, passages: Passages) -> Iterator[Message]:
    """An opening that ends in "NW-4120 samples:" would give the right prices below it another meaning."""
    usual, composed = (
        unsupported_figures(draft.letter(each), draft.quotation, language=draft.language)
        for each in (None, passages)
    )
    return (say("reply.model_unusable") for figure in composed if figure not in usual)


def _buyers_mail(mail: Mail) -> dict[str, str]:
    return {"subject": mail.subject, "text": mail.text[:_LONGEST_MAIL]}
