"""Turns what people corrected into cases, for a manager to accept."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from sqlalchemy import ColumnElement, exists, or_, select
from sqlalchemy.orm import Session

from brain_contracts.access import EVERYTHING
from brain_contracts.bom_agent import BomLine
from brain_contracts.knowledge import StoredMail
from brain_contracts.mail import StyleRequest
from brain_contracts.messages import NotFoundError, say
from vinmake.answering.draft import AnswerDraft
from vinmake.engine.cards import draft_on
from vinmake.engine.services import Services
from vinmake.engine.tables import Card, Decision
from vinmake.intake.mail_card import IntakeDraft
from vinmake.learning.cases import CaseRow, EvalCase, path_of
from vinmake.quoting.bom.card import BomDraft
from vinmake.runtime.corrections import Correction, corrections_of
from vinmake.runtime.settings import Company

_MOST_OFFERED = 100
# Edits that say Brain read something wrongly. Others only confirm, or add what no document holds.
_READING_EDITS = ("set_styles", "set_terms", "correct", "add", "drop", "set_analysis")


def candidates(db: Session, services: Services, only: UUID | None = None) -> list[EvalCase]:
    """Those that nobody has decided on, newest first."""

    def wanted(source: Any) -> ColumnElement[bool]:
        return source.id == only if only else ~exists().where(CaseRow.source_id == source.id)

    was_corrected = or_(
        exists().where(Correction.card_id == Card.id, Correction.edit["op"].as_string().in_(_READING_EDITS)),
        exists().where(Decision.card_id == Card.id, Decision.action == "read_again"),
    )
    cards = select(Card).where(Card.kind.in_(_MAKERS), Card.status == "decided", was_corrected, wanted(Card))
    routed = select(Correction).where(Correction.card_id.is_(None), wanted(Correction))
    cases = [
        _MAKERS[card.kind](db, services, card, draft_on(services.registry, card))
        for card in db.scalars(cards.order_by(Card.updated_at.desc()).limit(_MOST_OFFERED)).all()
    ]
    cases += map(_routing, db.scalars(routed.order_by(Correction.created_at.desc()).limit(_MOST_OFFERED)))
    return [case for case in cases if case]


def case_from(db: Session, services: Services, source_id: UUID) -> EvalCase:
    decided = db.scalar(select(CaseRow.case).filter_by(source_id=source_id))
    case = decided or next(iter(candidates(db, services, source_id)), None)
    if case is None:
        raise NotFoundError(say("learning.no_such_case"))
    return case


def _routing(correction: Correction) -> EvalCase | None:
    text, meant = correction.edit["text"], correction.changes[0].after
    if not text:
        return None
    ref = correction.edit.get("style_ref")
    return EvalCase(
        source_id=correction.id,
        kind="routing",
        title=text,
        lessons=[say("learning.routes_to", name=meant) if meant else say("learning.is_refused")],
        line={"text": text, "expect": meant or "refuse"} | ({"style_ref": ref} if ref and meant else {}),
    )


def _mail(db: Session, services: Services, card: Card, draft: IntakeDraft) -> EvalCase | None:
    stored = services.knowledge.mail(draft.mail_id, EVERYTHING)
    # What a later mail added is not in this one.
    if stored.original is None or draft.answers:
        return None
    line = _mail_line(db, stored) | {"kind": draft.kind}
    lessons = [say("learning.mail_is", kind=draft.kind)]
    if draft.kind == "rfq":
        asked = {"style_ref", "quantities", "colours", "target_price"}
        line["styles"] = [style.model_dump(mode="json", include=asked) for style in draft.styles]
        line |= draft.terms.model_dump(mode="json", include={"incoterm", "quote_by", "ship_by"})
        lessons += [say("learning.has", what=_style_in_short(style)) for style in draft.styles]
    return EvalCase(
        source_id=card.id, kind="mail", title=card.title, lessons=lessons, line=line, files=[stored.original]
    )


def _style_in_short(style: StyleRequest) -> str:
    return " · ".join(filter(None, [style.style_ref, " / ".join(map(str, style.quantities)), *style.colours]))


def _bom(db: Session, services: Services, card: Card, draft: BomDraft) -> EvalCase | None:
    if not draft.files or draft.started_from or card.decisions[-1].action != "approve":
        return None
    changes = [change for each in corrections_of(db, EVERYTHING, card.id) for change in each.changes]
    misread = {
        each.path[-2]
        for each in changes
        if each.path[-1] == "consumption_source" and each.before == "document"
    }
    read = [line for line in draft.bom.lines if line.origin != "template"]
    touched = {part for each in changes for part in each.path}
    lessons = [
        say(
            "learning.has",
            what=f"{line.component} · {line.consumption:f} {line.unit}"
            if line.id in misread
            else line.component,
        )
        for line in read
        if line.id in touched
    ]
    lessons += [
        say("learning.lacks", what=line.component) for line in draft.bom.dropped if line.origin != "template"
    ]
    line = {
        "files": [path_of(file) for file in draft.files],
        "category": draft.bom.category,
        "lines": [_true_line(each, each.id in misread) for each in read],
    }
    case = EvalCase(
        source_id=card.id, kind="bom", title=card.title, lessons=lessons, line=line, files=draft.files
    )
    return case if lessons else None


def _true_line(line: BomLine, was_misread: bool) -> dict[str, Any]:
    """An amount that a person supplied is none that the pack prints."""
    is_printed = was_misread or line.consumption_source == "document"
    amount = line.model_dump(mode="json", include={"consumption", "unit"}) if is_printed else {}
    return {"keywords": [line.component], **amount}


def _reply(db: Session, services: Services, card: Card, draft: AnswerDraft) -> EvalCase | None:
    stored, analysis = services.knowledge.mail(draft.mail_id, EVERYTHING), draft.analysis
    if stored.original is None:
        return None
    return EvalCase(
        source_id=card.id,
        kind="replies",
        title=card.title,
        lessons=[say("answering.is", intent=analysis.intent, urgency=analysis.urgency)],
        line=_mail_line(db, stored) | analysis.model_dump(include={"intent", "urgency", "language"}),
        files=[stored.original],
    )


def _mail_line(db: Session, stored: StoredMail) -> dict[str, Any]:
    assert stored.original is not None
    return {"file": path_of(stored.original), "own_domain": Company.load(db).mail_domain}


_MAKERS: dict[str, Callable[[Session, Services, Card, Any], EvalCase | None]] = {
    "intake": _mail,
    "bom": _bom,
    "answer": _reply,
}
