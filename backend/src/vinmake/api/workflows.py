from typing import Any
from uuid import UUID

from fastapi import APIRouter

from brain_contracts.access import Role
from brain_contracts.base import Contract, Name
from brain_contracts.chat import Content, Text, verbatim
from brain_contracts.messages import Message, say
from brain_contracts.provenance import FileRef
from vinmake.api.dependencies import Brain, Db, Me
from vinmake.engine import runs
from vinmake.engine.workflow import Asking
from vinmake.runtime.files import visible_files

router = APIRouter()


class Manifest(Contract):
    name: str
    aliases: list[str]
    description: str
    examples: list[str]
    permission: Role
    parameters: dict[str, Any]


class StartRequest(Contract):
    parameters: dict[str, Any] = {}


class Started(Contract):
    answer: Message
    parts: list[Content] = []
    """The whole of an answer that was given at once, with its tables."""
    card_id: UUID | None = None
    """None where the workflow answered at once, or its card is not for this person's eyes."""


@router.get("/workflows")
def list_workflows(brain: Brain, me: Me) -> list[Manifest]:
    return [
        Manifest(
            name=workflow.name,
            aliases=list(workflow.aliases),
            description=workflow.description,
            examples=list(workflow.examples),
            permission=workflow.permission,
            parameters=workflow.parameters.model_json_schema(),
        )
        for workflow in brain.registry.commands
    ]


@router.post("/workflows/{name}/runs")
def start_workflow(name: Name, body: StartRequest, brain: Brain, db: Db, me: Me) -> Started:
    workflow = brain.registry[name]
    params = workflow.parameters.model_validate(body.parameters)
    visible_files(db, me.reader, [each for each in getattr(params, "files", []) if isinstance(each, FileRef)])
    mail = brain.knowledge.mail(params.mail_id, me.reader) if workflow.finds_its_mail else None
    if workflow.flow is None:
        parts = workflow.answer(params, Asking(db, me, brain.models, brain.knowledge))
        opening = next((part.message for part in parts if isinstance(part, Text)), verbatim(""))
        return Started(answer=opening, parts=parts)
    card = runs.start(db, brain.registry, workflow.name, params, me).card
    if mail and mail.audience not in me.reader.audiences:
        return Started(answer=say("engine.sent_for_approval", role="manager"))
    answer = (
        say("engine.in_your_inbox")
        if card.role in me.roles
        else say("engine.sent_for_approval", role=card.role)
    )
    return Started(answer=answer, card_id=card.id if card.audience in me.reader.audiences else None)
