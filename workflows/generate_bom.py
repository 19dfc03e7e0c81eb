"""Stage 3: what is the garment made of?"""

from functools import partial
from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.knowledge import Origin
from brain_contracts.messages import ConflictError, say
from brain_contracts.questions import Question
from vinmake.cutmake.rfqs import get_item
from vinmake.cutmake.specs import ItemSpec
from vinmake.cutmake.stages import item_stage
from vinmake.engine.card_type import CardType
from vinmake.engine.context import StepContext
from vinmake.engine.flow import Action, Flow, Gate, Step
from vinmake.engine.post.threads import unread_answers
from vinmake.engine.registry import register_workflow
from vinmake.engine.subjects import (
    ItemParameters,
    Reason,
    about_item,
    decline_item,
    items_answered,
    items_at,
    note_for_buyer,
    undeclined_item,
)
from vinmake.engine.workflow import Subject, Workflow
from vinmake.intake.answer_drafts import take_terms
from vinmake.negotiation.carrying import plan_bom
from vinmake.quoting.bom import card
from vinmake.quoting.bom.asking_buyer import from_bom
from vinmake.quoting.bom.brief import brief, shortcuts
from vinmake.quoting.bom.card import BomDraft, Regenerate
from vinmake.quoting.bom.drafting import answers_held, draft_from, record_bom, request_for, reusable_draft
from vinmake.runtime.files import release_files, visible_files

Context = StepContext[ItemParameters]

CARD = CardType(
    "bom",
    BomDraft,
    edits=card.BomEdit,
    apply=card.apply_edit,
    check=card.check,
    brief=brief,
    shortcuts=shortcuts,
)


def draft(ctx: Context) -> None:
    item = get_item(ctx.db, ctx.params.item_id)
    refs, standing = item.rfq.style_refs, ctx.own_draft(CARD)
    read = standing.answers if standing else answers_held(ctx.db, item)
    later = unread_answers(ctx, CARD.kind, read, refs)
    drafted = standing or reusable_draft(ctx.db, item, ctx.earlier_draft(CARD)) or _read(ctx, item.spec, [])
    files = drafted.files
    for answer in later:
        files = answer.files_for(item.spec, files, refs)
    if files != drafted.files:
        drafted = _read(
            ctx, item.spec.model_copy(update={"files": files, "category": drafted.bom.category}), []
        )
    for answer in (each for each in later if each.mail_id not in drafted.answers):
        take_terms(item.rfq, answer)
        drafted.questions += [Question(message=doubt) for doubt in answer.doubts_about(item.spec)]
        drafted.answers.append(answer.mail_id)
    plan_bom(item, drafted)
    ctx.present(CARD, drafted)


def regenerate(ctx: Context) -> None:
    hint, before = ctx.payload(Regenerate), ctx.draft(CARD)
    files = before.files if hint.files is None else visible_files(ctx.db, ctx.person.reader, hint.files)
    changes = {"files": files, "category": hint.category or before.bom.category}
    drafted = _read(ctx, get_item(ctx.db, ctx.params.item_id).spec.model_copy(update=changes), hint.pages)
    release_files(ctx.db, files)
    ctx.present(CARD, drafted)


def ask_buyer(ctx: Context) -> None:
    item, drafted = get_item(ctx.db, ctx.params.item_id), ctx.draft(CARD)
    note_for_buyer(
        ctx, item.rfq.mail_id, "ask", from_bom(drafted, item.spec.style_ref or item.spec.label), item.id
    )
    ctx.present(CARD, drafted)


def commit(ctx: Context) -> None:
    record_bom(ctx.db, get_item(ctx.db, ctx.params.item_id), ctx.draft(CARD), ctx.person.name)
    ctx.reach("BOM_APPROVED", ctx.params.item_id)


def if_it_needs_a_bom(db: Session, item_id: UUID) -> list[ItemParameters]:
    return [ItemParameters(item_id=item_id)] if item_stage(get_item(db, item_id)) == "bom" else []


@register_workflow
class GenerateBom(Workflow[ItemParameters]):
    name = "generate-bom"
    description = "Draft a bill of materials from a style's tech pack"
    examples = (
        "pull the materials out of this tech pack",
        "make the BOM for the new hoodie",
        "list the fabrics and trims of this style",
        "read the pack again and redo the bill of materials",
        "what does this garment need, down to the thread?",
    )
    parameters = ItemParameters
    permission = "merchandiser"
    follows = {
        "STYLE_APPROVED": if_it_needs_a_bom,
        "REVISION_WANTED": partial(items_at, stage="bom"),
        "OUTCOME_RECORDED": partial(items_at, stage="bom"),
        "BUYER_ANSWERED": partial(items_answered, kind=CARD.kind),
    }

    flow = Flow(
        Step(draft, then="review", slow=True),
        Gate(
            "review",
            CARD,
            approve=Action("commit", approves=True),
            regenerate=Action("regenerate", payload=Regenerate),
            ask_buyer=Action("ask_buyer"),
            decline=Action("decline_item", payload=Reason),
        ),
        Step(regenerate, then="review", slow=True),
        Step(ask_buyer, then="review"),
        Step(commit),
        Step(decline_item),
    )

    def subject(self, db: Session, params: ItemParameters) -> Subject:
        item = undeclined_item(db, params.item_id)
        if not item.versions:
            raise ConflictError(say("records.style_first", style=item.spec.label))
        return about_item(item)

    def inputs(self, db: Session, params: ItemParameters) -> dict[str, str]:
        item = get_item(db, params.item_id)
        return {} if item.declined else {"files and category": item.spec.bom_basis}


def _read(ctx: Context, spec: ItemSpec, pages: list[int]) -> BomDraft:
    attempt = f"{ctx.run.id}:{ctx.run.card.version}"
    item = get_item(ctx.db, ctx.params.item_id)
    request, origin = request_for(ctx.db, item, spec, pages, attempt), Origin(beside=item.rfq.mail_id)
    added = [file for file in spec.files if file not in item.spec.files]
    request.trace_id, request.run_id = ctx.run.trace_id, ctx.run.id
    with ctx.slow_work() as show_progress:
        response = ctx.services.bom.generate(request, show_progress)
        for file in added:
            ctx.services.knowledge.ingest_document(file, origin)
    return draft_from(ctx.params.item_id, request, response, ctx.earlier_draft(CARD))
