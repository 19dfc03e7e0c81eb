"""The first node: is this a click, a command, the answer to a question, or a new wish?"""

from brain_contracts.access import Person
from brain_contracts.chat import Answer, Said, Text
from brain_contracts.messages import ConflictError, Message, say
from vinmake.aggregator.intent.refs import find_style_ref
from vinmake.aggregator.manifests import SEARCHED_FOR, Manifest, manifests_of
from vinmake.aggregator.memory import (
    Again,
    Cancel,
    Offer,
    OnCard,
    Pending,
    PickValue,
    PickWorkflow,
    Wish,
    ask,
)
from vinmake.aggregator.model_routing import route_with_model
from vinmake.aggregator.routing import Route, route_command, slash_command
from vinmake.aggregator.small_talk import kind_of, small_talk
from vinmake.aggregator.state import TurnState, Watch
from vinmake.aggregator.turns import audience_of
from vinmake.cutmake.mentions import mentioned
from vinmake.engine.services import Services
from vinmake.engine.tables import Card
from vinmake.runtime.corrections import Change, Correction
from vinmake.runtime.files import visible_files

_SHORTEST_REQUEST = 50


def classify(services: Services, person: Person, state: TurnState) -> None:
    said, pending = state.said, state.memory.pending
    if offer := _chosen(said, pending):
        assert pending is not None
        state.memory.pending = None
        _take(services, person, state, pending, offer)
        return
    with services.database.transaction() as db:
        state.wish = Wish(words=said.text.strip(), files=visible_files(db, person.reader, said.files))
    manifests = manifests_of(services.registry)
    # "OK" to a card's question is no small talk: the person must hear that it approved nothing.
    if not said.files and not (pending and pending.card_id) and (reply := small_talk(manifests, said.text)):
        state.end_with(*reply)
        return
    state.memory.pending = None
    if command := slash_command(said.text):
        state.wish.words, state.wish.deliberate = command[1], True
        _follow(
            state, manifests, route_command(manifests, *command), say("chat.no_such_command", name=command[0])
        )
        return
    if pending and _answers(services, pending, state.wish, None):
        state.wish = _with_answer(pending, state.wish)
        return
    route = Route(action="refuse")
    if state.wish.words:
        route, notice = route_with_model(services.models, person, manifests, state.wish.words)
        state.reply += [Text(message=notice)] if notice else []
    if pending and _answers(services, pending, state.wish, route):
        state.wish = _with_answer(pending, state.wish)
        return
    if pending and not (route.workflow or state.wish.files) and (card_id := pending.card_id):
        with services.database.transaction() as db:
            state.watches.append(Watch(run_id=db.get_one(Card, card_id).run_id))
        state.end_with(Text(message=say("chat.use_a_choice")))
        return
    if pending and pending.wish and not pending.wish.workflow and not route.parameters:
        # The first message named the style or brought the file, and this one says what to do with it.
        state.wish.files = state.wish.files or pending.wish.files
        state.wish.words = f"{state.wish.words} {find_style_ref(pending.wish.words) or ''}".strip()
    _follow(state, manifests, route, say("chat.out_of_scope"))


def _chosen(said: Said, pending: Pending | None) -> Offer | None:
    if said.answer:
        return _clicked(said.answer, pending)
    if pending and pending.wish and not said.files:
        if kind_of(said.text) == "cancel":
            return Cancel()
        if kind_of(said.text) == "agree" and Again() in pending.offers:
            return Again()
    offer = pending.offer(said.text.strip()) if pending else None
    # A number is a value where one was asked for, and nothing that is typed decides a card.
    takes_numbers = pending and pending.parameter and pending.parameter not in SEARCHED_FOR
    return None if takes_numbers or isinstance(offer, OnCard) else offer


def _clicked(answer: Answer, pending: Pending | None) -> Offer:
    offer = pending.offer(answer.choice_id) if pending and pending.question.id == answer.question_id else None
    if offer is None:
        raise ConflictError(say("chat.question_gone"))
    return offer


def _take(services: Services, person: Person, state: TurnState, pending: Pending, offer: Offer) -> None:
    state.wish = pending.wish or Wish()
    match offer:
        case PickWorkflow():
            _log_choice(services, person, pending, offer)
            state.wish.workflow = offer.name
            if offer.name is None:
                state.end_with(Text(message=say("chat.out_of_scope")))
        case PickValue():
            state.wish.values[offer.name] = offer.value
        case Again():
            state.wish.deliberate = True
        case Cancel():
            state.end_with(Text(message=say("chat.cancelled")))
        case _:
            state.deed = offer


def _log_choice(services: Services, person: Person, pending: Pending, chosen: PickWorkflow) -> None:
    """Also where the first guess was right, since asking too often is a fault too."""
    offered = [offer.name for offer in pending.offers if isinstance(offer, PickWorkflow) and offer.name]
    text = pending.wish.words if pending.wish else ""
    ref = find_style_ref(text)
    correction = Correction(
        user_id=person.id,
        user_name=person.name,
        edit={"op": "route", "text": text, "options": offered} | ({"style_ref": ref} if ref else {}),
        changes=[Change(path=["workflow"], before=offered[0], after=chosen.name)],
        audience=audience_of(person),
    )
    with services.database.transaction() as db:
        db.add(correction)


def _answers(services: Services, pending: Pending, new: Wish, route: Route | None) -> bool:
    """With no route yet, only what can be nothing but an answer counts."""
    if pending.wish is None or pending.parameter is None:
        return False
    if route:
        is_searched = pending.parameter in SEARCHED_FOR
        return route.workflow is None or (route.workflow == pending.wish.workflow and not is_searched)
    if not new.words or "\n" in new.words or new.words == find_style_ref(new.words):
        return True
    # A buyer's request says "quote" too, and is longer than an order to Brain.
    if pending.parameter == "mail_id" and len(new.words) >= _SHORTEST_REQUEST:
        return True
    with services.database.transaction() as db:
        return not mentioned(db, new.words).says_more


def _with_answer(pending: Pending, new: Wish) -> Wish:
    assert pending.wish is not None
    assert pending.parameter is not None
    wish = pending.wish
    wish.files = [*wish.files, *new.files]
    if pending.parameter in SEARCHED_FOR:
        wish.answer = new.words
    elif pending.parameter == "words":
        wish.words = new.words
    elif pending.parameter != "files":
        wish.values[pending.parameter] = new.words
    return wish


def _follow(state: TurnState, manifests: list[Manifest], route: Route, refusal: Message) -> None:
    wish = state.wish
    options = route.options
    if wish.files and not route.workflow:
        readers = [each.name for each in manifests if each.reads_mail]
        if len(readers) == 1 and all(file.kind == "eml" for file in wish.files):
            wish.workflow = readers[0]
            return
        options = list(dict.fromkeys([*options, *(each.name for each in manifests if each.takes_files)]))
    if route.workflow:
        wish.workflow = route.workflow
        wish.values = {name: value for name, value in route.parameters.items() if name != "style_ref"}
    elif options:
        offers: list[tuple[Message, Offer]] = [
            (say("chat.workflow", name=name), PickWorkflow(name=name)) for name in options[:4]
        ]
        offers.append((say("chat.none_of_these"), PickWorkflow(name=None)))
        state.ask(ask(say("chat.which_workflow"), offers, wish))
    else:
        state.end_with(Text(message=refusal))
