"""A workflow's graph for Studio: its own steps and gates, between a first node and a last."""

from collections.abc import Callable
from functools import partial
from typing import Any
from uuid import UUID

from langgraph.graph import END, START, StateGraph
from pydantic import ValidationError

from brain_contracts.messages import BrainError
from vinmake.aggregator.state import Watch
from vinmake.engine.flow import Gate, State, Step
from vinmake.engine.lease import Lease, RunLostError
from vinmake.engine.runner import Runner
from vinmake.engine.services import Services
from vinmake.engine.tables import Card
from vinmake.engine.workflow import Asking, Workflow
from vinmake.hosts.studio.custody import take_run
from vinmake.hosts.studio.gates import wait_at
from vinmake.hosts.studio.inputs import Request, cards_of, parameters_for
from vinmake.hosts.studio.staff import Acting, acting_person, settled_cards
from vinmake.hosts.studio.views import Json, heading, reason, worded

# No step can have these names, which are not identifiers.
FIRST, LAST = "studio-start", "studio-result"


class StudioState(State):
    about: str
    parameters: dict[str, Any]
    run_id: str | None
    refused: str | None
    """Why the input, or the last resume, did not take effect."""
    result: Json | None


def workflow_graph(services: Services, workflow: Workflow[Any]) -> StateGraph[StudioState, Acting, Request]:
    graph = StateGraph(StudioState, Acting, input_schema=Request)

    def add(name: str, work: Callable[[Json], Json], *targets: str) -> None:
        graph.add_node(name, _node(work))
        graph.add_conditional_edges(name, _next_node, list(dict.fromkeys(targets)))

    flow, start = workflow.flow, partial(_start, services, workflow)
    graph.add_edge(START, FIRST if flow else "run")
    if flow is None:
        add("run", start, END)
        return graph
    add(FIRST, start, flow.first.name, END)
    for node in flow.nodes.values():
        if isinstance(node, Gate):
            work, targets = partial(wait_at, services, flow, node), [node.name, flow.first.name]
        else:
            work, targets = partial(_perform, services, node), []
        targets += [target for target in node.targets if target != END]
        add(node.name, partial(_under_lease, services, work), *targets, LAST)
    add(LAST, partial(_report, services), END)
    return graph


def _node(work: Callable[[Json], Json]) -> Any:
    return lambda state: work(state)


def _next_node(state: Json) -> str:
    return str(state["next"])


def _start(services: Services, workflow: Workflow[Any], state: Json) -> Json:
    registry, person = services.registry, acting_person(services)
    # New input on an old thread keeps the old values, so every one is set afresh.
    fresh = StudioState(
        about="", parameters={}, run_id=None, refused=None, result=None, turn=0, next=END, decision_id=None
    )
    try:
        request = Request(**{name: state[name] for name in Request.model_fields if state.get(name)})
        params = parameters_for(services, workflow, person, request)
        with services.database.transaction() as db:
            if workflow.flow is None:
                reply = workflow.answer(params, Asking(db, person, services.models, services.knowledge))
                return {**fresh, "result": {"reply": worded(registry, reply)}}
            run = take_run(db, registry, workflow, params, person)
        return {**fresh, "run_id": str(run.id), "next": workflow.flow.first.name}
    except (BrainError, ValidationError) as error:
        with services.database.transaction() as db:
            waiting = [heading(registry, card) for card in cards_of(db, workflow, person)]
        return {**fresh, "refused": reason(registry, error), "result": {"waiting": waiting}}


def _under_lease(services: Services, work: Callable[[Lease, Json], Json], state: Json) -> Json:
    try:
        with services.database.transaction() as db:
            lease = Lease.take(db, UUID(state["run_id"]), in_studio=True)
        update = work(lease, state)
        if update["next"] != END:
            return update
        state |= update
        Runner(services, lease).settle(None)
    except RunLostError:
        pass
    return state | {"next": LAST}


def _perform(services: Services, step: Step, lease: Lease, state: Json) -> Json:
    runner = Runner(services, lease)
    try:
        return dict(
            runner.execute(step, State(turn=state["turn"], next=step.name, decision_id=state["decision_id"]))
        )
    except BrainError as error:
        runner.fail(error)
        # The server hides the text of any error but a built-in one.
        raise RuntimeError(reason(services.registry, error)) from error


def _report(services: Services, state: Json) -> Json:
    """The run's own card as it ended, and the cards that now wait on its RFQ."""
    own, *others = settled_cards(services, Watch(run_id=state["run_id"], follow_on=True))
    with services.database.transaction() as db:
        card, *waiting = [heading(services.registry, db.get_one(Card, each)) for each in (own, *others)]
    return {"next": END, "refused": card["problem"], "result": {"card": card, "waiting": waiting}}
