from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.base import Contract
from brain_contracts.bom_agent import BomLine, Material
from brain_contracts.findings import Findings
from brain_contracts.garments import Category
from brain_contracts.messages import Message, NotFoundError, say
from brain_contracts.provenance import FileRef
from brain_contracts.questions import Question, SettleQuestion, block_on_open, settle
from vinmake.cutmake.correspondence import warn_while_asking
from vinmake.cutmake.rfqs import get_item
from vinmake.cutmake.specs import Bom
from vinmake.quoting.rows import row_with_id, unused_id

MOST_LINES = 500


class BomDraft(Contract):
    item_id: UUID
    files: list[FileRef]
    bom: Bom
    started_from: Message | None = None
    """Set where the lines are an earlier BOM's, and no pack was read."""
    questions: list[Question] = []
    """Files and pages that could not be read, and whether a repeat differs from the earlier order."""
    answers: list[UUID] = []
    """The buyer's later mails that have been worked in."""


class ConfirmLines(Contract):
    op: Literal["confirm"]
    ids: list[str]


class CorrectLine(Contract):
    op: Literal["correct"]
    id: str
    material: Material


class AddLine(Contract):
    op: Literal["add"]
    material: Material


class DropLines(Contract):
    op: Literal["drop"]
    ids: list[str]


class RestoreLine(Contract):
    op: Literal["restore"]
    id: str


class DropProcess(Contract):
    op: Literal["drop_process"]
    name: str


BomEdit = Annotated[
    ConfirmLines | CorrectLine | AddLine | DropLines | RestoreLine | DropProcess | SettleQuestion,
    Field(discriminator="op"),
]


class Regenerate(Contract):
    """What is left out stays as it is."""

    category: Category | None = None
    pages: list[Annotated[int, Field(ge=1)]] = []
    files: Annotated[list[FileRef], Field(max_length=50)] | None = None


def material_of(line: BomLine) -> Material:
    return Material.model_validate(line.model_dump(include=set(Material.model_fields)))


def apply_edit(db: Session, draft: BomDraft, edit: BomEdit, person: Person) -> None:
    bom = draft.bom
    match edit:
        case ConfirmLines():
            for line_id in edit.ids:
                _confirm(bom, row_with_id(bom.lines, line_id), person)
        case CorrectLine():
            _correct(bom, row_with_id(bom.lines, edit.id), edit.material, person)
        case AddLine():
            bom.lines.append(_added_line(bom, edit.material, person))
        case DropLines():
            for line_id in edit.ids:
                line = row_with_id(bom.lines, line_id)
                bom.lines.remove(line)
                bom.dropped.append(line)
        case RestoreLine():
            line = row_with_id(bom.dropped, edit.id)
            bom.dropped.remove(line)
            bom.lines.append(line)
        case DropProcess():
            _drop_process(bom, edit.name)
        case SettleQuestion():
            settle(draft.questions, edit, person)


def _confirm(bom: Bom, line: BomLine, person: Person) -> None:
    bom.as_drafted.setdefault(line.id, material_of(line))
    line.confidence, line.doubt, line.settled_by = "HIGH", None, person.name


def _correct(bom: Bom, line: BomLine, material: Material, person: Person) -> None:
    bom.as_drafted.setdefault(line.id, material_of(line))
    new_amount = (material.consumption, material.unit) != (line.consumption, line.unit)
    for name, value in material:
        setattr(line, name, value)
    line.settled_by = person.name
    if new_amount:
        line.consumption_source, line.consumption_basis, line.measured_on = "person", None, None
    # A new colour or supplier says nothing about an amount that was guessed.
    if new_amount or line.confidence != "LOW":
        _confirm(bom, line, person)


def _drop_process(bom: Bom, name: str) -> None:
    if not any(process.name == name for process in bom.processes):
        raise NotFoundError(say("engine.no_such_line"))
    bom.processes = [process for process in bom.processes if process.name != name]


def _added_line(bom: Bom, material: Material, person: Person) -> BomLine:
    return BomLine(
        **material.model_dump(),
        id=unused_id("person", bom.lines + bom.dropped),
        origin="person",
        confidence="HIGH",
        consumption_source="person",
        settled_by=person.name,
    )


def check(db: Session, draft: BomDraft) -> Findings:
    found = Findings()
    lines = draft.bom.lines
    block_on_open(draft.questions, found)
    warn_while_asking(db, get_item(db, draft.item_id).rfq.mail_id, found)
    if not any(line.kind == "main_fabric" for line in lines):
        found.block(say("bom_card.no_main_fabric"))
    if len(lines) > MOST_LINES:
        found.block(say("bom_card.too_many_lines", most=MOST_LINES))
    for line in lines:
        if line.consumption is None or line.unit is None:
            found.block(say("bom_card.no_consumption", line=line.component), line.id)
        elif line.confidence == "LOW":
            found.block(say("bom_card.guess", line=line.component), line.id)
    return found
