"""Fills a workflow's parameters from a message, going by their names, and asks for what is missing."""

import re
from typing import Any, Literal, get_args, get_origin
from uuid import UUID

from pydantic import BaseModel, ValidationError
from sqlalchemy.orm import Session

from brain_contracts.chat import verbatim
from brain_contracts.messages import BrainError, Message, say
from vinmake.aggregator.intent.refs import find_style_ref
from vinmake.aggregator.manifests import REACHED_BY_AN_ITEM
from vinmake.aggregator.memory import CANCEL, NewRequest, Offer, Pending, PickValue, Wish, ask
from vinmake.aggregator.subjects import find_client, find_item, value_from
from vinmake.cutmake.mentions import mentioned, points_back
from vinmake.cutmake.records import Item
from vinmake.cutmake.rfqs import get_item
from vinmake.engine.workflow import Workflow

_ASSIGNMENT = re.compile(r'\b(\w+)=(?:"([^"]*)"|(\S+))')


def fill(
    db: Session, workflow: Workflow[Any], wish: Wish, last_item_id: UUID | None
) -> BaseModel | NewRequest | Pending:
    """Notes in the wish what it finds, so that nothing is asked twice."""
    wanted: type[BaseModel] = workflow.parameters
    fields = wanted.model_fields
    typed = {name: quoted or plain for name, quoted, plain in _ASSIGNMENT.findall(wish.words)}
    wish.values = {name: value for name, value in typed.items() if name in fields} | wish.values
    given: dict[str, Any] = {"words": wish.words, "files": wish.files} | wish.values
    for name, field in fields.items():
        if name in given:
            continue
        if name == "style_ref":
            found: Any = _style_ref(db, wish, last_item_id)
        elif not field.is_required():
            continue
        elif name in REACHED_BY_AN_ITEM:
            found = _through_item(db, workflow, name, wish, last_item_id)
        else:
            found = find_client(db, wish) if name == "client_id" else None
        if isinstance(found, NewRequest | Pending):
            return found
        if found is not None:
            given[name] = found
    try:
        return wanted.model_validate({name: given[name] for name in fields if name in given})
    except ValidationError as error:
        return _ask_for(workflow, str(next(iter(error.errors()[0]["loc"]), next(iter(fields)))), wish)
    except BrainError as own_question:
        return ask(own_question.message, [CANCEL], wish, next(iter(fields)))


def _through_item(
    db: Session, workflow: Workflow[Any], name: str, wish: Wish, last_item_id: UUID | None
) -> UUID | NewRequest | Pending:
    if "item_id" not in wish.values:
        found = find_item(db, workflow, name, wish, last_item_id)
        if not isinstance(found, Item):
            return found
        wish.values["item_id"] = str(found.id)
    return value_from(get_item(db, UUID(str(wish.values["item_id"]))), name)


def _style_ref(db: Session, wish: Wish, last_item_id: UUID | None) -> str | None:
    typed = find_style_ref(wish.naming)
    found = mentioned(db, wish.naming, typed)
    if found.certain:
        refs = {get_item(db, item_id).spec.style_ref for item_id in found.item_ids[:50]}
        if len(found.item_ids) == 1:
            wish.values["item_id"] = str(found.item_ids[0])
        return refs.pop() if len(refs) == 1 else typed
    if last_item_id and not (typed or found.item_ids or found.client_ids) and points_back(wish.naming):
        return get_item(db, last_item_id).spec.style_ref
    return typed


def _ask_for(workflow: Workflow[Any], name: str, wish: Wish) -> Pending:
    field = workflow.parameters.model_fields[name]
    label = field.description or field.title or name.replace("_", " ")
    refused = wish.values.pop(name, None)
    if name in ("style_ref", "mail_id", "files", "words"):
        question = say(f"chat.ask_{name}")
    elif refused is None:
        question = say("chat.ask_value", label=label)
    else:
        question = say("chat.ask_value_again", label=label, value=refused)
    offers: list[tuple[Message, Offer]] = []
    if field.annotation is bool:
        offers = [
            (say(f"chat.{str(each).lower()}"), PickValue(name=name, value=each)) for each in (True, False)
        ]
    elif get_origin(field.annotation) is Literal:
        offers = [(verbatim(each), PickValue(name=name, value=each)) for each in get_args(field.annotation)]
    return ask(question, [*offers, CANCEL], wish, name)
