"""A mail that asks the buyer for what a card lacks, declines a style, or follows a quotation up."""

from typing import get_args
from uuid import UUID, uuid5

from sqlalchemy import delete
from sqlalchemy.orm import Session

from brain_contracts.messages import ConflictError, say
from vinmake.cutmake.correspondence import BuyerNote, Purpose, notes_of
from vinmake.cutmake.rfqs import get_item, rfq_of_mail
from vinmake.engine.card_type import CardType
from vinmake.engine.context import StepContext
from vinmake.engine.flow import Action, Flow, Gate, Step
from vinmake.engine.post.threads import conversation
from vinmake.engine.registry import register_workflow
from vinmake.engine.subjects import MailParameters, about_rfq
from vinmake.engine.workflow import Subject, Workflow
from vinmake.intake.mail_draft import background_of, language_of
from vinmake.replies import letters
from vinmake.replies.brief import envelope_brief, envelope_shortcuts
from vinmake.replies.letters import LetterDraft, waiting_notes
from vinmake.replies.sending import put_in_outbox


class LetterParameters(MailParameters):
    purpose: Purpose


Context = StepContext[LetterParameters]

CARD = CardType(
    "letter",
    LetterDraft,
    edits=letters.LetterEdit,
    apply=letters.apply_edit,
    recalculate=letters.recalculate,
    check=letters.check,
    brief=envelope_brief,
    shortcuts=envelope_shortcuts,
)


def draft(ctx: Context) -> None:
    request_id = ctx.params.mail_id
    thread, rfq = conversation(ctx.db, ctx.services, request_id), rfq_of_mail(ctx.db, request_id)
    latest, background = thread.latest, background_of(ctx.db, thread.latest.mail)
    language = (
        rfq.request.language if rfq else language_of(background.read(thread.theirs[0].mail, as_rfq=False))
    )
    client_id = (rfq.client_id if rfq else None) or (
        background.client.client_id if background.client else None
    )
    notes = waiting_notes(ctx.db, request_id, ctx.params.purpose)
    letter = letters.draft_letter(
        ctx.db, notes, latest.id, latest.mail, language, client_id, ctx.earlier_draft(CARD)
    )
    buyer = letter.to[0].name or letter.to[0].address if letter.to else ""
    heading = Subject(ctx.run.subject_id, request_id, title=latest.mail.subject, party=buyer)
    ctx.present(CARD, letter, None if rfq else heading)


def commit(ctx: Context) -> None:
    letter = ctx.draft(CARD)
    outgoing = put_in_outbox(
        ctx.db, ctx.services.blobs, letter, ctx.run.id, [], ctx.decision.created_at, ctx.person.name
    )
    for note in notes_of(ctx.db, ctx.params.mail_id, letter.purpose):
        if note.id in letter.note_ids:
            note.outgoing = outgoing
    ctx.send(outgoing)


def discard(ctx: Context) -> None:
    ctx.db.execute(delete(BuyerNote).where(BuyerNote.id.in_(ctx.draft(CARD).note_ids)))


def letters_due(db: Session, mail_id: UUID) -> list[LetterParameters]:
    purposes: tuple[Purpose, ...] = get_args(Purpose)
    return [
        LetterParameters(mail_id=mail_id, purpose=each)
        for each in purposes
        if waiting_notes(db, mail_id, each)
    ]


def declines_left(db: Session, item_id: UUID) -> list[LetterParameters]:
    """Taking a style back withdraws the letter that declined it, and perhaps others with it."""
    return [each for each in letters_due(db, get_item(db, item_id).rfq.mail_id) if each.purpose == "decline"]


@register_workflow
class WriteToBuyer(Workflow[LetterParameters]):
    name = "write-to-buyer"
    description = "Ask the buyer a question, decline a request, or follow a quotation up"
    examples = ()
    is_command = False
    parameters = LetterParameters
    permission = "merchandiser"
    follows = {"LETTER_WANTED": letters_due, "STYLE_APPROVED": declines_left}

    flow = Flow(
        Step(draft, then="review"),
        Gate("review", CARD, approve=Action("commit", approves=True), discard=Action("discard")),
        Step(commit),
        Step(discard),
    )

    def subject(self, db: Session, params: LetterParameters) -> Subject:
        if not waiting_notes(db, params.mail_id, params.purpose):
            raise ConflictError(say("letter.nothing_to_write"))
        subject_id, rfq = uuid5(params.mail_id, params.purpose), rfq_of_mail(db, params.mail_id)
        return about_rfq(rfq, subject_id, rfq.title) if rfq else Subject(subject_id, params.mail_id)

    def inputs(self, db: Session, params: LetterParameters) -> dict[str, str]:
        rfq = rfq_of_mail(db, params.mail_id)
        if params.purpose == "follow_up":
            return {"notes": str(len(notes_of(db, params.mail_id, params.purpose)))}
        if params.purpose == "ask":
            return {"declined": str(bool(rfq and all(item.declined for item in rfq.items)))}
        return {str(item.id): "declined" for item in (rfq.items if rfq else []) if item.declined}
