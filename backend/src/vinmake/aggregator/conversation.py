"""One turn of a conversation, for any chat that Brain answers in."""

import threading
from collections.abc import Iterator
from uuid import UUID

from brain_contracts.access import Person
from brain_contracts.chat import Part, Progress, Said, Text
from brain_contracts.messages import say
from vinmake.aggregator.card_replies import announce, spell_out
from vinmake.aggregator.graph import aggregator_graph
from vinmake.aggregator.intent.classifier import classifier_for
from vinmake.aggregator.manifests import manifests_of
from vinmake.aggregator.memory import Memory
from vinmake.aggregator.state import TurnState
from vinmake.aggregator.turns import keep_turn, turns_of
from vinmake.aggregator.watching import watch
from vinmake.cutmake.records import Item
from vinmake.engine.faults import explain
from vinmake.engine.services import Services
from vinmake.engine.tables import WAITING, Card, Run

_TURNS_THAT_CAN_BE_REPEATED = 20
# Loading it holds the interpreter for seconds, which open pages and waiting jobs need first after a restart.
_WARM_UP_AFTER_SECONDS = 5


def converse(
    services: Services, person: Person, thread_id: str, said: Said, draws_cards: bool = True
) -> Iterator[Part]:
    """Never raises: a fault is part of the reply.

    A chat that cannot draw a card gets it in words, and its actions as the choices of a question.
    """
    try:
        yield from _turn(services, person, thread_id, said, draws_cards)
    except Exception as error:
        yield Text(message=explain(error))


def warm_up(services: Services) -> None:
    """Trains or loads the classifier in the background, so that the first message does not wait for it."""
    # Stopping Brain waits for native code that has begun, but not for the timer.
    loading = threading.Thread(target=classifier_for, args=[manifests_of(services.registry)], daemon=False)
    timer = threading.Timer(_WARM_UP_AFTER_SECONDS, loading.start)
    timer.daemon = True
    timer.start()


def _turn(
    services: Services, person: Person, thread_id: str, said: Said, draws_cards: bool
) -> Iterator[Part]:
    with services.database.transaction() as db:
        earlier = turns_of(db, person, thread_id, _TURNS_THAT_CAN_BE_REPEATED)
    if repeated := next((turn for turn in earlier if turn.key == said.key), None):
        yield from repeated.reply
        return
    yield Progress(message=say("chat.reading"))
    start = TurnState(said=said, memory=earlier[-1].memory if earlier else Memory())
    with services.tracer.span("routing", "chain") as span:
        state = TurnState.model_validate(aggregator_graph(services, lambda: person).compile().invoke(start))
        span.facts["workflow"] = state.wish.workflow or ""
        if services.tracer.is_on:
            span.session_id = _session_of(services, state) or span.session_id
    try:
        yield from list(state.reply)
        for part in _cards(services, person, state, draws_cards):
            if not isinstance(part, Progress):
                state.reply.append(part)
            yield part
    # Also where the person has left meanwhile.
    finally:
        with services.database.transaction() as db:
            keep_turn(db, person, thread_id, said, state.reply, state.memory)


def _session_of(services: Services, state: TurnState) -> UUID | None:
    """Which RFQ a message was about is known only once it has been routed."""
    with services.database.transaction() as db:
        if state.watches:
            return db.get_one(Run, state.watches[0].run_id).trace_id
        item = db.get(Item, UUID(str(item_id))) if (item_id := state.wish.values.get("item_id")) else None
        return item.rfq.trace_id if item else None


def _cards(services: Services, person: Person, state: TurnState, draws_cards: bool) -> Iterator[Part]:
    card_ids: list[UUID] = []
    for watched in state.watches:
        card_ids += yield from watch(services, person, watched)
    parts: list[Part] = []
    in_the_way = {watched.run_id for watched in state.watches if watched.in_the_way}
    with services.database.transaction() as db:
        cards = [db.get_one(Card, card_id) for card_id in dict.fromkeys(card_ids)]
        waiting = [card for card in cards if card.status in WAITING]
        mine = next((card for card in waiting if _can_act(card, person)), None)
        # Theirs comes last, next to its question.
        for card in sorted(cards, key=lambda card: card is mine):
            parts += [part for part in announce(card, person, card.run_id in in_the_way) if part not in parts]
        subject_id = (mine or waiting[0]).run.subject_id if waiting else None
        if subject_id and db.get(Item, subject_id):
            state.memory.item_id = subject_id
        if mine and not draws_cards:
            spelt, state.memory.pending = spell_out(db, services.registry, mine, person)
            parts += [*spelt, state.memory.pending.question] if state.memory.pending else spelt
    yield from parts


def _can_act(card: Card, person: Person) -> bool:
    return card.status != "working" and card.role in person.roles and card.audience in person.reader.audiences
