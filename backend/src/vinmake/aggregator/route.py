"""The second node: turns a wish into its workflow's parameters, or into a question."""

from uuid import UUID

from brain_contracts.access import Person
from brain_contracts.chat import Text
from brain_contracts.messages import say
from vinmake.aggregator.intent.refs import find_style_ref
from vinmake.aggregator.mails import which_mail
from vinmake.aggregator.manifests import REACHED_BY_AN_ITEM
from vinmake.aggregator.memory import NewRequest, Pending, Wish
from vinmake.aggregator.parameters import fill
from vinmake.aggregator.state import TurnState, Watch
from vinmake.aggregator.subjects import waiting_request
from vinmake.engine.arrivals import store_mail, store_request
from vinmake.engine.services import Services


def route(services: Services, person: Person, state: TurnState) -> None:
    wish = state.wish
    if state.deed or wish.workflow is None:
        return
    workflow = services.registry[wish.workflow]
    fields = workflow.parameters.model_fields
    if fields.keys() & REACHED_BY_AN_ITEM:
        _look_at_files(services, wish)
        _look_among_requests(services, state)
        if state.ended:
            return
    attached = any(file.kind == "eml" for file in wish.files)
    if workflow.finds_its_mail and not (attached or "mail_id" in wish.values):
        state.ask(which_mail(services, person, wish))
        return
    mail_ids = _mails(services, person, wish) if "mail_id" in fields and "mail_id" not in wish.values else []
    for mail in [{"mail_id": str(mail_id)} for mail_id in mail_ids] or [{}]:
        wish.values |= mail
        with services.database.transaction() as db:
            filled = fill(db, workflow, wish, state.memory.item_id)
        if isinstance(filled, Pending):
            state.ask(filled)
            return
        if isinstance(filled, NewRequest):
            state.deed = filled
            return
        state.parameters.append(filled.model_dump(mode="json"))


def _look_at_files(services: Services, wish: Wish) -> None:
    if "item_id" in wish.values:
        return
    summaries = [services.bom.summarize(file, []) for file in wish.files if file.kind != "eml"]
    packs = [pack for pack in summaries if pack.is_tech_pack]
    wish.brings_request = bool(packs) or len(summaries) < len(wish.files)
    if len(refs := {pack.style_ref for pack in packs if pack.style_ref}) == 1:
        wish.values["style_ref"] = refs.pop()


def _look_among_requests(services: Services, state: TurnState) -> None:
    wish = state.wish
    ref = find_style_ref(wish.naming)
    if not ref or wish.files or "item_id" in wish.values:
        return
    with services.database.transaction() as db:
        run_id = waiting_request(db, ref, wish.naming)
    if run_id:
        state.watches.append(Watch(run_id=run_id, in_the_way=True))
        state.end_with(Text(message=say("chat.request_first", ref=ref)))


def _mails(services: Services, person: Person, wish: Wish) -> list[UUID]:
    """Each attached mail or, with none, the request that was typed or pasted."""
    mails = [file for file in wish.files if file.kind == "eml"]
    wish.files = [file for file in wish.files if file not in mails]
    if mails:
        return [store_mail(services, person, file).id for file in mails]
    if not (wish.files or wish.answer or "\n" in wish.words):
        return []
    files, wish.files = wish.files, []
    return [store_request(services, person, "", wish.naming, None, files).id]
