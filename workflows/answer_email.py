"""Any mail that is no RFQ. Four agents analyse it, list its tasks, draft a reply and review that."""

from uuid import uuid5

from sqlalchemy.orm import Session

from brain_contracts.base import Prose
from brain_contracts.mail import Address
from vinmake.answering import card, reviewing, writing
from vinmake.answering.analysis import analyse
from vinmake.answering.draft import AnswerDraft, ItemAnswer, Mode
from vinmake.answering.stored import from_earlier_mail, from_quotation, quoted_facts
from vinmake.answering.tasks import make_tasks
from vinmake.engine.card_type import CardType
from vinmake.engine.context import StepContext
from vinmake.engine.flow import Action, Flow, Gate, Step
from vinmake.engine.post.answering import audience_for_answer, file_intake, sent_quotation, who_answers
from vinmake.engine.registry import register_workflow
from vinmake.engine.subjects import MailParameters, its_mail
from vinmake.engine.workflow import Subject, Workflow
from vinmake.intake.clients import certain_client
from vinmake.replies.asking import outsiders_to
from vinmake.replies.sending import put_in_outbox
from vinmake.runtime.settings import Company


class AnswerParameters(MailParameters):
    mode: Mode = "reply"
    words: Prose = ""


Context = StepContext[AnswerParameters]

CARD = CardType(
    "answer",
    AnswerDraft,
    edits=card.AnswerEdit,
    apply=card.apply_edit,
    recalculate=writing.recalculate,
    check=card.check,
    brief=card.brief,
    shortcuts=card.shortcuts,
)


def analysis_agent(ctx: Context) -> str:
    stored, company = its_mail(ctx), Company.load(ctx.db)
    audience = audience_for_answer(ctx.db, ctx.services, stored)
    with ctx.slow_work(audience):
        analysis = analyse(stored.mail, ctx.ask)
    user, client = who_answers(ctx.db, ctx.run, stored, audience), certain_client(ctx.db, stored.mail.sender)
    signer = Address(address=user.email, name=user.name)
    draft = writing.blank_answer(
        stored.id, stored.mail, analysis, ctx.params.mode, signer, company.name, company.mail_domain
    )
    draft.client_id = client.client_id if client else None
    draft.instruction = ctx.params.words
    ctx.present(CARD, draft, _heading(ctx, draft), audience)
    ctx.note({"subject": stored.mail.subject, "text": stored.mail.text}, {"analysis": analysis})
    return "review" if draft.mode == "analysis" else "task_agent"


def task_agent(ctx: Context) -> str:
    draft, stored = ctx.draft(CARD), its_mail(ctx)
    audience = ctx.run.card.audience
    owner = who_answers(ctx.db, ctx.run, stored, audience)
    tasks = make_tasks(ctx.db, stored, draft.analysis, owner, audience)
    draft.has_tasks = True
    _present(ctx, draft)
    ctx.note(
        {"action_items": draft.analysis.items}, {"tasks": [{"title": t.title, "due": t.due} for t in tasks]}
    )
    return "reply_agent" if draft.mode == "reply" else "review"


def want_reply(ctx: Context) -> None:
    _present(ctx, ctx.draft(CARD).model_copy(update={"mode": "reply"}))


def reply_agent(ctx: Context) -> None:
    draft, stored = ctx.draft(CARD), its_mail(ctx)
    quotation, own_domain = sent_quotation(ctx.db, ctx.services, stored), Company.load(ctx.db).mail_domain

    def look_up(question: str) -> ItemAnswer | None:
        quoted = from_quotation(question, quotation, draft.language) if quotation else None
        return quoted or from_earlier_mail(question, stored, ctx.services.knowledge, own_domain)

    if not draft.round:
        draft.facts = list(quoted_facts(quotation, draft.language).values()) if quotation else []
        writing.address(ctx.db, draft)
    objections = draft.review
    with ctx.slow_work():
        writing.write(draft, stored.mail, look_up, ctx.ask)
    _present(ctx, draft)
    ctx.note(
        {"facts": draft.facts, "instruction": draft.instruction, "review": objections}, {"reply": draft.body}
    )


def reviewer_agent(ctx: Context) -> str:
    draft, mail = ctx.draft(CARD), its_mail(ctx).mail
    outsiders = outsiders_to(ctx.db, draft.client_id)
    with ctx.slow_work():
        draft.review = reviewing.review(draft, mail, outsiders, ctx.ask)
    _present(ctx, draft)
    ctx.note({"reply": draft.body}, {"review": draft.review})
    return "reply_agent" if reviewing.goes_round_again(draft) else "review"


def commit(ctx: Context) -> None:
    approved_at, by = ctx.decision.created_at, ctx.person.name
    ctx.send(put_in_outbox(ctx.db, ctx.services.blobs, ctx.draft(CARD), ctx.run.id, [], approved_at, by))
    file_intake(ctx.db, ctx.services, its_mail(ctx))


@register_workflow
class AnswerEmail(Workflow[AnswerParameters]):
    name = "answer-email"
    description = "Analyse a mail that is no RFQ, list its tasks, and draft and review a reply"
    examples = (
        "write an answer to this mail",
        "what is this message asking us to do?",
        "turn their mail into tasks and reply",
        "get back to the buyer on their questions",
        "draft a polite response to this complaint",
    )
    parameters = AnswerParameters
    permission = "merchandiser"
    finds_its_mail = True

    flow = Flow(
        Step(analysis_agent, then=("task_agent", "review")),
        Step(task_agent, then=("reply_agent", "review")),
        Step(reply_agent, then="reviewer_agent"),
        Step(reviewer_agent, then=("reply_agent", "review")),
        Gate(
            "review",
            CARD,
            approve=Action("commit", approves=True, offered=lambda draft: draft.round),
            discard=Action(offered=lambda draft: draft.round),
            write=Action("want_reply", offered=lambda draft: not draft.round),
            make_tasks=Action(
                "task_agent", offered=lambda draft: draft.analysis.items and not draft.has_tasks
            ),
            noted=Action(offered=lambda draft: not draft.round),
        ),
        Step(want_reply, then="task_agent"),
        Step(commit),
    )

    def subject(self, db: Session, params: AnswerParameters) -> Subject:
        # It has no heading until its mail is known to be for all staff.
        return Subject(uuid5(params.mail_id, self.name), trace_id=params.mail_id)


def _heading(ctx: Context, draft: AnswerDraft) -> Subject:
    sender = draft.request.sender
    party = (sender.name or sender.address) if sender else ""
    return Subject(ctx.run.subject_id, ctx.run.trace_id, title=draft.request.subject, party=party)


def _present(ctx: Context, draft: AnswerDraft) -> None:
    ctx.present(CARD, draft, _heading(ctx, draft))
