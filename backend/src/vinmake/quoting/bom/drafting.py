"""Asks the BOM agent, and lays what people have already settled over its answer."""

import hashlib
from collections.abc import Iterator
from decimal import Decimal
from typing import Any
from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.bom_agent import (
    CLIENTS_OWN,
    BomGenerationRequest,
    BomGenerationResponse,
    BomLine,
    Material,
    SettledAnswer,
)
from brain_contracts.messages import say
from brain_contracts.questions import asked_again
from vinmake.bom.processes import find_processes
from vinmake.cutmake.correspondence import answers_before
from vinmake.cutmake.history import past_bom
from vinmake.cutmake.records import BomVersion, Item
from vinmake.cutmake.rfqs import approve_bom, approve_spec
from vinmake.cutmake.settled import recall, remember
from vinmake.cutmake.specs import Bom, ItemSpec
from vinmake.quoting.bom.card import BomDraft, material_of
from vinmake.quoting.bom.repeats import after_new_reading, repeat_question
from vinmake.quoting.kinds import FABRICS

_PACKING = "bom:packing"
_PACKING_KINDS = ("label", "hangtag", "sticker", "polybag", "packaging")


def answers_held(db: Session, item: Item) -> list[UUID]:
    """A new run starts from the style's files, and so needs every answer that no approved BOM holds."""
    return answers_before(db, item.id, item.boms[-1].created_at) if item.boms else []


def reusable_draft(db: Session, item: Item, earlier: BomDraft | None) -> BomDraft | None:
    """A BOM that was made from these same files and category is not read again."""
    if earlier and _spec_of(item, earlier).bom_basis == item.spec.bom_basis:
        return earlier
    past = _past_bom(db, item)
    if past is None or past.basis != item.spec.bom_basis:
        return None
    bom = past.content.model_copy(deep=True)
    for line in bom.lines:
        if line.settled_by:
            line.confidence = "MEDIUM"
    known = {(process.kind, process.name) for process in bom.processes}
    bom.processes += [each for each in find_processes(item.spec.notes) if (each.kind, each.name) not in known]
    questions = [] if past.item_id == item.id else [repeat_question(item.spec.notes)]
    origin = say("bom_card.from_past", version=past.number, rfq=past.item.rfq.number, name=past.approved_by)
    return BomDraft(item_id=item.id, files=item.spec.files, bom=bom, started_from=origin, questions=questions)


def request_for(
    db: Session, item: Item, spec: ItemSpec, pages: list[int], attempt: str
) -> BomGenerationRequest:
    """A step that is run again passes the same `attempt`, and gets the same response. A new try does not."""
    assert item.rfq.client_id is not None
    past = _past_bom(db, item)
    answers = recall(db, item.rfq.client_id, _topic(spec.category)) | recall(db, item.rfq.client_id, _PACKING)
    request = BomGenerationRequest(
        request_id=attempt,
        files=spec.files,
        style_ref=spec.style_ref,
        category=spec.category,
        description="\n".join([spec.description, spec.notes]),
        pages=pages,
        past_lines=past.content.lines if past else [],
        past_sewing_minutes=_past_minutes(past),
        size_ratio=spec.size_ratio,
        settled=[
            SettledAnswer(line_id=line_id, material=row.answer["material"], settled_by=row.settled_by)
            for line_id, row in answers.items()
        ],
    )
    request.request_id = hashlib.sha256(request.model_dump_json().encode()).hexdigest()
    return request


def draft_from(
    item_id: UUID, request: BomGenerationRequest, response: BomGenerationResponse, earlier: BomDraft | None
) -> BomDraft:
    bom = Bom(
        category=response.category or "generic",
        template_version=response.template_version,
        lines=response.lines,
        processes=response.processes,
        sewing_minutes=response.sewing_minutes,
    )
    if earlier:
        _keep_edits(bom, earlier.bom)
    problems = list(response.problems)
    if response.partial and not problems:
        problems.append(say("bom_card.pages_skipped", pages=", ".join(map(str, response.skipped_pages))))
    questions = asked_again(problems, earlier.questions if earlier else [])
    if earlier:
        questions += after_new_reading(earlier.questions)
        questions += [each for each in earlier.questions if each.message.code.startswith("answer.")]
    answers = earlier.answers if earlier else []
    return BomDraft(item_id=item_id, files=request.files, bom=bom, questions=questions, answers=answers)


def record_bom(db: Session, item: Item, draft: BomDraft, by: str) -> None:
    assert item.rfq.client_id is not None
    approve_spec(db, item, _spec_of(item, draft), by)
    approve_bom(db, item, draft.bom, by)
    # Labels and packing are a client's habit. Cloth that was guessed from a mail is only this style's.
    kept = {line.id: line for line in draft.bom.lines if _is_habit(line) and line.confidence == "HIGH"}
    answers = {line.id: {"material": None} for line in draft.bom.dropped if _is_habit(line)} | {
        line_id: {"material": material_of(line).model_dump(mode="json")} for line_id, line in kept.items()
    }
    answers |= dict(_packing_added(draft.bom))
    # A client packs and labels all of its garments alike, but for hangers and how many go into a carton.
    shared = {line_id: answers.pop(line_id) for line_id in list(answers) if _is_packing(line_id, draft.bom)}
    remember(db, item.rfq.client_id, _topic(draft.bom.category), answers, by)
    remember(db, item.rfq.client_id, _PACKING, shared, by)


def _packing_added(bom: Bom) -> Iterator[tuple[str, dict[str, Any]]]:
    for line in bom.lines:
        if line.origin == "person" and line.kind in (*_PACKING_KINDS, "hanger"):
            line_id = f"{CLIENTS_OWN}{line.kind}:{line.component.casefold()}"
            yield line_id, {"material": material_of(line).model_dump(mode="json")}


def _is_packing(line_id: str, bom: Bom) -> bool:
    kinds = {line.id: line.kind for line in bom.lines + bom.dropped}
    return kinds.get(line_id, line_id.split(":")[1]) in _PACKING_KINDS


def _past_minutes(past: BomVersion | None) -> Decimal | None:
    minutes = past.content.sewing_minutes if past else None
    return minutes.minutes if minutes and minutes.source != "default" else None


def _keep_edits(bom: Bom, earlier: Bom) -> None:
    dropped = {line.id for line in earlier.dropped}
    fresh = {line.id: line for line in bom.lines}
    bom.dropped = [fresh.pop(line.id) for line in bom.lines if line.id in dropped]
    for line in earlier.lines:
        drafted = earlier.as_drafted.get(line.id)
        if line.origin == "person":
            fresh[line.id] = line
        elif drafted and (kept := _with_edit(fresh.get(line.id), line, drafted)):
            bom.as_drafted[line.id] = material_of(fresh[line.id]) if line.id in fresh else drafted
            fresh[line.id] = kept
    bom.lines = list(fresh.values())


def _with_edit(fresh: BomLine | None, settled: BomLine, drafted: Material) -> BomLine | None:
    """An edit stands while the reading under it is the same. Otherwise it is kept, but asked about again."""
    changed = {name: value for name, value in material_of(settled) if value != getattr(drafted, name)}
    if fresh is None:
        doubt = say("bom_card.edited_line_gone", name=settled.settled_by)
        return settled.model_copy(update={"confidence": "LOW", "doubt": doubt}) if changed else None
    if material_of(fresh) in (drafted, material_of(settled)):
        return settled.model_copy(update={"provenance": fresh.provenance})
    if not changed:
        return fresh
    if changed.keys() & {"consumption", "unit"}:
        changed |= {"consumption": settled.consumption, "unit": settled.unit, "consumption_source": "person"}
        changed |= {"consumption_basis": None, "measured_on": None}
    doubt = say("bom_card.edited_line_changed", name=settled.settled_by)
    return fresh.model_copy(
        update=changed | {"confidence": "LOW", "doubt": doubt, "settled_by": settled.settled_by}
    )


def _spec_of(item: Item, draft: BomDraft) -> ItemSpec:
    return item.spec.model_copy(update={"category": draft.bom.category, "files": draft.files})


def _past_bom(db: Session, item: Item) -> BomVersion | None:
    assert item.rfq.client_id is not None
    if item.boms:
        return item.boms[-1]
    return past_bom(db, item, item.rfq.client_id, item.spec)


def _is_habit(line: BomLine) -> bool:
    return line.origin == "template" and line.kind not in FABRICS and line.provenance is None


def _topic(category: str | None) -> str:
    return f"bom:{category}"
