"""Stage 6: the reply that carries the quotation, in the buyer's own thread."""

from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.messages import ConflictError, say
from vinmake.cutmake.rfqs import get_revision, get_rfq
from vinmake.engine.card_type import CardType
from vinmake.engine.context import StepContext
from vinmake.engine.flow import Action, Flow, Gate, Step
from vinmake.engine.post.threads import conversation
from vinmake.engine.registry import register_workflow
from vinmake.engine.subjects import RevisionParameters, about_rfq
from vinmake.engine.workflow import Subject, Workflow
from vinmake.mail.outbox import mail_carrying
from vinmake.replies.asking import Reading, adopt, compose, read_request
from vinmake.replies.brief import brief, shortcuts
from vinmake.replies.card import ReplyEdit, apply_edit, check
from vinmake.replies.conversation import Conversation
from vinmake.replies.draft import ReplyDraft, recalculate
from vinmake.replies.drafting import Rewrite, draft_reply, rewrite
from vinmake.replies.sending import reply_to_outbox

Context = StepContext[RevisionParameters]

CARD = CardType(
    "reply",
    ReplyDraft,
    edits=ReplyEdit,
    apply=apply_edit,
    recalculate=recalculate,
    check=check,
    brief=brief,
    shortcuts=shortcuts,
)


def draft(ctx: Context) -> None:
    thread, reading = _thread(ctx), None
    mail = thread.as_one_mail()
    if ctx.has_model:
        with ctx.slow_work():
            reading = read_request(ctx.ask, mail)
    drafted = _drafted(ctx, thread, reading)
    if reading and not drafted.body_edited_by:
        with ctx.slow_work():
            passages = compose(ctx.ask, drafted, mail)
        # The client's contacts may have changed during the call.
        drafted = _drafted(ctx, thread, reading)
        adopt(ctx.db, drafted, passages)
    ctx.present(CARD, drafted)


def regenerate(ctx: Context) -> None:
    drafted, passages = ctx.draft(CARD), None
    rewrite(drafted, ctx.payload(Rewrite))
    if ctx.has_model:
        mail = _thread(ctx).as_one_mail()
        with ctx.slow_work():
            passages = compose(ctx.ask, drafted, mail)
    adopt(ctx.db, drafted, passages)
    ctx.present(CARD, drafted)


def _thread(ctx: Context) -> Conversation:
    return conversation(ctx.db, ctx.services, get_revision(ctx.db, ctx.params.revision_id).rfq.mail_id)


def _drafted(ctx: Context, thread: Conversation, reading: Reading | None) -> ReplyDraft:
    revision = get_revision(ctx.db, ctx.params.revision_id)
    earlier = next(
        filter(None, (ctx.earlier_draft(CARD, each.id) for each in reversed(revision.rfq.revisions))), None
    )
    return draft_reply(ctx.db, revision, thread, earlier, reading)


def commit(ctx: Context) -> None:
    reply, approved_at = ctx.draft(CARD), ctx.decision.created_at
    ctx.send(reply_to_outbox(ctx.db, ctx.services.blobs, reply, approved_at, ctx.person.name), "QUOTE_SENT")
    ctx.reach("REPLY_APPROVED", ctx.params.revision_id)


def that_revision(db: Session, revision_id: UUID) -> list[RevisionParameters]:
    return [RevisionParameters(revision_id=revision_id)]


def if_it_lacks_its_reply(db: Session, rfq_id: UUID) -> list[RevisionParameters]:
    """Its card was withdrawn for an outcome that has now been taken back."""
    rfq = get_rfq(db, rfq_id)
    revision = rfq.revision
    if revision is None or revision.is_imported or rfq.is_closed or mail_carrying(db, revision.id):
        return []
    return that_revision(db, revision.id)


@register_workflow
class DraftEmail(Workflow[RevisionParameters]):
    name = "draft-email"
    description = "Draft and send the reply that carries a quotation"
    examples = (
        "write to the buyer with the approved quotation",
        "send our offer back in their thread",
        "draft the covering mail for this quote",
        "get the price over to the client",
        "reply with the PDF attached",
    )
    parameters = RevisionParameters
    permission = "merchandiser"
    follows = {"QUOTE_APPROVED": that_revision, "OUTCOME_RECORDED": if_it_lacks_its_reply}

    flow = Flow(
        Step(draft, then="review"),
        Gate(
            "review",
            CARD,
            approve=Action("commit", approves=True),
            regenerate=Action("regenerate", payload=Rewrite),
        ),
        Step(regenerate, then="review"),
        Step(commit),
    )

    def subject(self, db: Session, params: RevisionParameters) -> Subject:
        revision = get_revision(db, params.revision_id)
        if mail_carrying(db, revision.id) or revision.is_imported:
            raise ConflictError(say("reply.already_approved"))
        if revision.rfq.revision is not revision:
            raise ConflictError(say("reply.overtaken"))
        return about_rfq(revision.rfq, revision.id, revision.rfq.title)

    def inputs(self, db: Session, params: RevisionParameters) -> dict[str, str]:
        current = get_revision(db, params.revision_id).rfq.revision
        return {"revision": str(current.id)} if current else {}
