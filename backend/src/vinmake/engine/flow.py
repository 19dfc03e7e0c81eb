"""A workflow's flowchart, and the LangGraph graph that is made from it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import interrupt
from pydantic import BaseModel

from brain_contracts.base import Contract
from vinmake.engine.card_type import CardType

REDRAFT = "redraft"
"""The action by which Brain sends any gate back to the first step, when there is more to draft from."""


class State(TypedDict):
    """Only ids and primitives. Drafts live in tables, where they can be migrated."""

    turn: int
    next: str
    decision_id: str | None


class NoPayload(Contract):
    pass


@dataclass(frozen=True)
class Step:
    """A node named after its function. Paused runs hold node names, so never rename one."""

    function: Callable[[Any], str | None]
    then: str | tuple[str, ...] = END
    """Where there are several, the function returns the one to take."""
    slow: bool = False
    """It reads documents, and so runs on the queue that approvals do not wait in."""

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def targets(self) -> tuple[str, ...]:
        return (self.then,) if isinstance(self.then, str) else self.then


@dataclass(frozen=True)
class Action:
    then: str = END
    approves: bool = False
    """It is refused while the card has blockers."""
    payload: type[BaseModel] = NoPayload
    offered: Callable[[Any], object] = lambda draft: True
    """Whether it makes sense for this draft."""


class Gate:
    def __init__(self, name: str, card: CardType[Any], /, **actions: Action) -> None:
        self.name = name
        self.card = card
        self.actions = actions
        self.targets = tuple(action.then for action in actions.values())
        self.file_action = next(
            (name for name, action in actions.items() if "files" in action.payload.model_fields), None
        )
        """The action that a chat message's attachments are handed to."""

    def offered(self, draft: BaseModel | None) -> dict[str, Action]:
        return {
            name: action for name, action in self.actions.items() if draft is None or action.offered(draft)
        }


class Flow:
    """The first node is the step that a run starts with."""

    def __init__(self, first: Step, *others: Step | Gate) -> None:
        self.first = first
        self.nodes: dict[str, Step | Gate] = {node.name: node for node in (first, *others)}
        self.gates = {node.card.kind: node for node in others if isinstance(node, Gate)}
        unknown = {name for node in self.nodes.values() for name in node.targets} - {END, *self.nodes}
        if unknown or not self.gates:
            raise ValueError(f"A flow needs a gate, and a node for each target. Missing: {sorted(unknown)}")

    def target(self, gate: Gate, action: str) -> str:
        return self.first.name if action == REDRAFT else gate.actions[action].then

    def is_slow(self, name: str) -> bool:
        node = self.nodes.get(name)
        return isinstance(node, Step) and node.slow

    def leads_back_to(self, gate: Gate, name: str) -> bool:
        """Whether the steps from `name` can reach the gate without passing another."""
        seen, ahead = set[str](), [name]
        while ahead:
            node = self.nodes.get(ahead.pop())
            if node is gate:
                return True
            if isinstance(node, Step) and node.name not in seen:
                seen.add(node.name)
                ahead += node.targets
        return False

    def graph(self, execute: Callable[[Step, State], State]) -> StateGraph[State]:
        graph = StateGraph(State)
        graph.add_edge(START, self.first.name)
        for node in self.nodes.values():
            targets: list[Hashable] = [*node.targets]
            if isinstance(node, Gate):
                graph.add_node(node.name, self._gate_node(node))
                targets.append(self.first.name)
            else:
                graph.add_node(node.name, _step_node(node, execute))
            graph.add_conditional_edges(node.name, _next_node, {target: str(target) for target in targets})
        return graph

    def _gate_node(self, gate: Gate) -> Any:
        # A resumed node starts again from its first line, so it holds the interrupt and nothing else.
        def wait(state: State) -> State:
            answer = interrupt(gate.card.kind)
            return State(
                turn=state["turn"], next=self.target(gate, answer["action"]), decision_id=answer["id"]
            )

        return wait


def _step_node(step: Step, execute: Callable[[Step, State], State]) -> Any:
    def work(state: State) -> State:
        return execute(step, state)

    return work


def _next_node(state: State) -> str:
    return state["next"]
