"""Stage 2: whose style is it, and in what colours and quantities?"""

from functools import partial
from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.knowledge import Origin, style_link
from vinmake.cutmake.rfqs import approve_style, get_item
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
)
from vinmake.engine.workflow import Subject, Workflow
from vinmake.intake import style_card
from vinmake.intake.answer_drafts import add_to_style, take_terms
from vinmake.intake.asking_buyer import from_style
from vinmake.intake.briefs import style_brief, style_shortcuts
from vinmake.intake.guessing.style import fill_gaps, read_prose
from vinmake.intake.style_card import AddFiles, StyleDraft
from vinmake.intake.style_draft import add_packs, client_of, draft_style
from vinmake.runtime.files import release_files, visible_files

Context = StepContext[ItemParameters]

CARD = CardType(
    "style",
    StyleDraft,
    edits=style_card.StyleEdit,
    apply=style_card.apply_edit,
    check=style_card.check,
    brief=style_brief,
    shortcuts=style_shortcuts,
)


def draft(ctx: Context) -> None:
    item, earlier, guess = get_item(ctx.db, ctx.params.item_id), ctx.earlier_draft(CARD), None
    if ctx.has_model and earlier is None:
        requested = item.requested.style
        with ctx.slow_work():
            guess = read_prose(ctx.ask, requested.style_ref, requested.text)
    refs = item.rfq.style_refs
    later = unread_answers(ctx, CARD.kind, earlier.answers if earlier else [], refs)
    drafted = draft_style(ctx.db, item, earlier)
    if guess:
        fill_gaps(drafted, guess)
    for answer in later:
        take_terms(item.rfq, answer)
        add_to_style(drafted, answer, refs)
    ctx.present(CARD, drafted)


def read_upload(ctx: Context) -> None:
    drafted, person = ctx.draft(CARD), ctx.person
    files = visible_files(ctx.db, person.reader, ctx.payload(AddFiles).files)
    with ctx.slow_work():
        packs = [ctx.services.bom.summarize(file, []) for file in files]
        for file in files:
            ctx.services.knowledge.ingest_document(file, Origin(beside=drafted.mail_id))
    release_files(ctx.db, files)
    add_packs(drafted, packs, person.name)
    ctx.present(CARD, drafted)


def ask_buyer(ctx: Context) -> None:
    drafted = ctx.draft(CARD)
    note_for_buyer(ctx, drafted.mail_id, "ask", from_style(drafted), drafted.item_id)
    ctx.present(CARD, drafted)


def commit(ctx: Context) -> None:
    approved, by = ctx.draft(CARD), ctx.person.name
    item = get_item(ctx.db, ctx.params.item_id)
    approve_style(ctx.db, item, approved.spec, client_of(ctx.db, item, approved.client, by), by)
    assert item.style is not None
    ctx.services.knowledge.put_edges(
        style_link(item.rfq.mail_id, item.style.id, item.style.ref, item.style.client_id)
    )
    ctx.reach("STYLE_APPROVED", item.id)


def its_sisters(db: Session, item_id: UUID) -> list[ItemParameters]:
    """Drafted again, so that the client is settled once for the whole RFQ."""
    return items_at(db, get_item(db, item_id).rfq_id, "style")


@register_workflow
class CreateStyle(Workflow[ItemParameters]):
    name = "create-style"
    description = "Draft a style record from a buyer's request"
    examples = (
        "set up the style from this request",
        "open a style record for the new jacket",
        "change the colours and quantities of this style",
        "add this garment as a style",
        "register the buyer's new article",
    )
    parameters = ItemParameters
    permission = "merchandiser"
    takes_new_styles = True
    follows = {
        "RFQ_CONFIRMED": partial(items_at, stage="style"),
        "STYLE_APPROVED": its_sisters,
        "BUYER_ANSWERED": partial(items_answered, kind=CARD.kind),
    }

    flow = Flow(
        Step(draft, then="review", slow=True),
        Gate(
            "review",
            CARD,
            approve=Action("commit", approves=True),
            add_files=Action("read_upload", payload=AddFiles),
            ask_buyer=Action("ask_buyer"),
            decline=Action("decline_item", payload=Reason),
        ),
        Step(read_upload, then="review", slow=True),
        Step(ask_buyer, then="review"),
        Step(commit),
        Step(decline_item),
    )

    def subject(self, db: Session, params: ItemParameters) -> Subject:
        return about_item(get_item(db, params.item_id))

    def inputs(self, db: Session, params: ItemParameters) -> dict[str, str]:
        item = get_item(db, params.item_id)
        return {"version": str(len(item.versions)), "declined": str(item.declined)}
