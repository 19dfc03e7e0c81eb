"""One turn as a graph: classify the message, route it to a workflow's parameters, and invoke that."""

from collections.abc import Callable
from typing import Any

from langgraph.graph import END, START, StateGraph

from brain_contracts.access import Person
from brain_contracts.chat import Text
from brain_contracts.messages import BrainError
from vinmake.aggregator.classify import classify
from vinmake.aggregator.invoke import invoke
from vinmake.aggregator.route import route
from vinmake.aggregator.state import TurnState
from vinmake.engine.services import Services

Node = Callable[[Services, Person, TurnState], None]


def aggregator_graph(services: Services, person_of: Callable[[], Person]) -> StateGraph[TurnState]:
    def node(work: Node) -> Any:
        def run(state: TurnState) -> dict[str, Any]:
            state = state.model_copy(deep=True)
            try:
                work(services, person_of(), state)
            except BrainError as error:
                state.end_with(Text(message=error.message))
            return dict(state)

        return run

    graph = StateGraph(TurnState)
    for work in (classify, route, invoke):
        graph.add_node(work.__name__, node(work))
    graph.add_edge(START, "classify")
    graph.add_conditional_edges("classify", _or_end("route"), ["route", END])
    graph.add_conditional_edges("route", _or_end("invoke"), ["invoke", END])
    graph.add_edge("invoke", END)
    return graph


def _or_end(name: str) -> Callable[[TurnState], str]:
    return lambda state: END if state.ended else name
