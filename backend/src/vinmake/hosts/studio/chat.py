"""The aggregator for Studio, where a thread is a conversation and its input is plain text."""

from functools import partial
from typing import TypedDict
from uuid import uuid4

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel, Field

from brain_contracts.chat import Said
from vinmake.aggregator.card_replies import announce
from vinmake.aggregator.graph import aggregator_graph
from vinmake.aggregator.memory import Memory
from vinmake.aggregator.state import TurnState
from vinmake.engine.services import Services
from vinmake.engine.tables import Card
from vinmake.hosts.studio.staff import Acting, acting_person, settled_cards
from vinmake.hosts.studio.views import Json, heading, worded


class Typed(BaseModel):
    text: str = Field(description="A message, a slash command, or the number of a choice.")


class ChatState(TypedDict):
    text: str
    turn: Json
    """The aggregator's own state as the turn ended, whose memory the next turn starts from."""
    reply: list[Json]
    cards: list[Json]


def chat_graph(services: Services) -> StateGraph[ChatState, Acting, Typed]:
    aggregator = aggregator_graph(services, partial(acting_person, services)).compile()

    def turn(state: ChatState) -> Json:
        memory = TurnState.model_validate(state["turn"]).memory if "turn" in state else Memory()
        start = TurnState(said=Said(key=uuid4().hex, text=state.get("text", "")), memory=memory)
        # A statement of its own, since older LangGraphs find a subgraph only by such a plain call.
        ended = aggregator.invoke(start)
        return {"turn": TurnState.model_validate(ended).model_dump(mode="json")}

    def reply(state: ChatState) -> Json:
        ended, person = TurnState.model_validate(state["turn"]), acting_person(services)
        card_ids = [card_id for watched in ended.watches for card_id in settled_cards(services, watched)]
        with services.database.transaction() as db:
            cards = [db.get_one(Card, card_id) for card_id in card_ids]
            parts = [*ended.reply, *(part for card in cards for part in announce(card, person))]
            seen = [card for card in cards if card.audience in person.reader.audiences]
            return {
                "text": "",
                "reply": worded(services.registry, parts),
                "cards": [heading(services.registry, card) for card in seen],
            }

    graph = StateGraph(ChatState, Acting, input_schema=Typed)
    graph.add_sequence([("aggregator", turn), ("answer", reply)])
    graph.add_edge(START, "aggregator")
    graph.add_edge("answer", END)
    return graph
