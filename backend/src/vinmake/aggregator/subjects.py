"""Finds the item, RFQ, revision or client that a workflow is asked to work on."""

from typing import Any
from uuid import UUID

from pydantic import ValidationError
from sqlalchemy import cast, func, literal, select
from sqlalchemy.dialects.postgresql import JSONB, JSONPATH
from sqlalchemy.orm import Session

from brain_contracts.chat import verbatim
from brain_contracts.messages import BrainError, ConflictError, Message, say
from vinmake.aggregator.intent.refs import find_style_ref
from vinmake.aggregator.memory import CANCEL, NewRequest, Offer, Pending, PickValue, Wish, ask
from vinmake.cutmake.clients import get_client, search_clients
from vinmake.cutmake.mentions import mentioned, points_back, squashed
from vinmake.cutmake.records import Item
from vinmake.cutmake.rfqs import get_item, newest_rfqs
from vinmake.engine.tables import Card, Run
from vinmake.engine.workflow import Workflow

_MOST_CHOICES = 5
_RFQS_TO_SUGGEST_FROM = 20


def find_item(
    db: Session, workflow: Workflow[Any], name: str, wish: Wish, last_item_id: UUID | None
) -> Item | NewRequest | Pending:
    """`name` is the parameter that the item must give."""
    ref = find_style_ref(wish.naming) or wish.values.get("style_ref")
    found = mentioned(db, f"{wish.naming} {ref or ''}", ref)
    items = _distinct(_items(db, found.item_ids[:50]), name)
    if found.certain and (item := _the_one(items, workflow.needs_a_quotation)):
        return item
    names_something = bool(ref or items or found.client_ids)
    if last_item_id and not names_something and not wish.files and points_back(wish.naming):
        return get_item(db, last_item_id)
    describes_one = bool(ref or wish.files)
    if not found.certain and (
        (wish.brings_request and not items) or (describes_one and workflow.takes_new_styles)
    ):
        return NewRequest()
    if items:
        question = (
            say("chat.which_of_these") if found.certain or not ref else say("chat.no_such_ref", ref=ref)
        )
    else:
        question = say("chat.no_such_ref", ref=ref) if ref else say("chat.which_style")
        items = _suggestions(db, workflow, name, last_item_id)
    offers: list[tuple[Message, Offer]] = [
        (_label(item, name), PickValue(name="item_id", value=item.id)) for item in items[:_MOST_CHOICES]
    ]
    if workflow.flow and (describes_one or workflow.takes_new_styles):
        offers.append((say("chat.new_request"), NewRequest()))
    return ask(question, [*offers, CANCEL], wish, name)


def waiting_request(db: Session, ref: str, words: str) -> UUID | None:
    """The run of a mail that names this style, where the style has no record yet."""
    refs = select(
        Run.id, func.jsonb_path_query(cast(Card.draft, JSONB), literal("strict $.**.style_ref", JSONPATH))
    )
    unconfirmed = (Card.status == "open", Run.rfq_id.is_(None), Run.parameters["mail_id"].is_not(None))
    rows = db.execute(refs.join(Card.run).where(*unconfirmed).order_by(Run.created_at))
    run_id = next((id_ for id_, each in rows if each and squashed(str(each)) == squashed(ref)), None)
    return run_id if run_id and not mentioned(db, words, ref).certain else None


def value_from(item: Item, name: str) -> UUID:
    if name != "revision_id":
        return item.id if name == "item_id" else item.rfq_id
    if item.rfq.revision is None:
        raise ConflictError(say("chat.quotation_first", rfq=item.rfq.number))
    return item.rfq.revision.id


def find_client(db: Session, wish: Wish) -> UUID | Pending:
    ids = mentioned(db, wish.naming).client_ids
    if len(ids) == 1:
        return ids[0]
    clients = [get_client(db, each) for each in ids] or search_clients(db, "", _MOST_CHOICES)
    offers: list[tuple[Message, Offer]] = [
        (verbatim(client.name), PickValue(name="client_id", value=client.id)) for client in clients
    ]
    return ask(say("chat.which_client"), [*offers, CANCEL], wish, "client_id")


def _items(db: Session, ids: list[UUID]) -> list[Item]:
    return sorted(db.scalars(select(Item).where(Item.id.in_(ids))), key=lambda item: ids.index(item.id))


def _distinct(items: list[Item], name: str) -> list[Item]:
    """One for each choice: a workflow on the whole RFQ does not care which of its styles was named."""
    chosen: dict[UUID, Item] = {}
    for item in items:
        chosen.setdefault(item.id if name == "item_id" else item.rfq_id, item)
    return list(chosen.values())


def _the_one(items: list[Item], quoted: bool) -> Item | None:
    """Of one client's orders for one style, the one still being quoted or, if `quoted`, negotiated."""
    if len(items) > 1 and len({(item.rfq.client_id, item.spec.style_ref or item.id) for item in items}) == 1:
        items = [item for item in items if not item.outcome and bool(item.rfq.revisions) == quoted]
    return items[0] if len(items) == 1 else None


def _suggestions(db: Session, workflow: Workflow[Any], name: str, last_item_id: UUID | None) -> list[Item]:
    recent = [item for rfq in newest_rfqs(db, _RFQS_TO_SUGGEST_FROM, 0) for item in rfq.items]
    last = [get_item(db, last_item_id)] if last_item_id else []
    return [item for item in _distinct([*last, *recent], name) if _could_start(db, workflow, name, item)]


def _could_start(db: Session, workflow: Workflow[Any], name: str, item: Item) -> bool:
    try:
        workflow.subject(db, workflow.parameters.model_validate({name: value_from(item, name)}))
    except BrainError:
        return False
    except ValidationError:
        # It has other parameters, which have yet to be asked for.
        return True
    return True


def _label(item: Item, name: str) -> Message:
    what = item.spec.label if name == "item_id" else item.rfq.title
    return say("chat.subject", what=what, party=item.rfq.party, rfq=item.rfq.number)
