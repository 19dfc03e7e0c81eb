"""Stage 3: what is the garment made of?"""

from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.messages import ConflictError, say
from vinmake.cutmake.rfqs import get_item
from vinmake.cutmake.specs import ItemSpec
from vinmake.cutmake.stages import item_stage
from vinmake.engine.card_type import CardType
from vinmake.engine.context import StepContext
from vinmake.engine.flow import Action, Flow, Gate, Step
from vinmake.engine.registry import register_workflow
from vinmake.engine.subjects import ItemParameters, Reason, about_item, decline_item, undeclined_item
from vinmake.engine.workflow import Subject, Workflow
from vinmake.quoting.bom import card
from vinmake.quoting.bom.brief import brief, shortcuts
from vinmake.quoting.bom.card import BomDraft, Regenerate
from vinmake.quoting.bom.drafting import draft_from, record_bom, request_for, reusable_draft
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
    known = reusable_draft(ctx.db, item, ctx.earlier_draft(CARD))
    ctx.present(CARD, known or _read(ctx, item.spec, pages=[]))


def regenerate(ctx: Context) -> None:
    hint, before = ctx.payload(Regenerate), ctx.draft(CARD)
    files = before.files if hint.files is None else visible_files(ctx.db, ctx.person.reader, hint.files)
    changes = {"files": files, "category": hint.category or before.bom.category}
    drafted = _read(ctx, get_item(ctx.db, ctx.params.item_id).spec.model_copy(update=changes), hint.pages)
    release_files(ctx.db, files)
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
    follows = {"STYLE_APPROVED": if_it_needs_a_bom}

    flow = Flow(
        Step(draft, then="review", slow=True),
        Gate(
            "review",
            CARD,
            approve=Action("commit", approves=True),
            regenerate=Action("regenerate", payload=Regenerate),
            decline=Action("decline_item", payload=Reason),
        ),
        Step(regenerate, then="review", slow=True),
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
    request = request_for(ctx.db, get_item(ctx.db, ctx.params.item_id), spec, pages, attempt)
    request.trace_id, request.run_id = ctx.run.trace_id, ctx.run.id
    with ctx.slow_work() as show_progress:
        response = ctx.services.bom.generate(request, show_progress)
    return draft_from(ctx.params.item_id, request, response, ctx.earlier_draft(CARD))
