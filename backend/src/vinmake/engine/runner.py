"""The job that takes a run from where it stands to its next gate, or to its end."""

import time
from functools import lru_cache
from typing import Any, cast
from uuid import UUID

from langchain_core.runnables import RunnableConfig
from langgraph.config import get_config
from langgraph.graph import END
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command, Interrupt
from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.messages import BrainError, say
from vinmake.engine import runs
from vinmake.engine.cards import set_status
from vinmake.engine.context import StepContext
from vinmake.engine.faults import explain
from vinmake.engine.flow import Flow, State, Step
from vinmake.engine.lease import Lease, LeasedSaver, RunLostError
from vinmake.engine.services import Services
from vinmake.engine.tables import Decision, Run
from vinmake.runtime.steps import StepRow, finished_step

_MOST_STEPS_BETWEEN_GATES = 100


def advance_run(services: Services, run_id: UUID) -> None:
    """Safe to call at any time and any number of times."""
    try:
        with services.database.transaction() as db:
            lease = Lease.take(db, run_id)
        Runner(services, lease).advance()
    except RunLostError:
        return


class Runner:
    def __init__(self, services: Services, lease: Lease) -> None:
        self._services = services
        self._lease = lease

    def advance(self) -> None:
        try:
            self.settle(self._invoke())
        except RunLostError:
            raise
        except Exception as error:
            self.fail(error)

    def fail(self, error: Exception) -> None:
        with self._services.database.transaction() as db:
            set_status(db, self._lease.hold(db).card, "failed", explain(error))

    def _invoke(self) -> Interrupt | None:
        with self._services.database.transaction() as db:
            run = db.get_one(Run, self._lease.run_id)
        flow = self._services.registry.flow(run.workflow)
        if run.graph_version != self._services.registry[run.workflow].version:
            raise BrainError(say("engine.other_flow"))
        saver = LeasedSaver(self._services.checkpoints, self._lease)
        graph = _compiled(flow).copy({"checkpointer": saver})
        config = RunnableConfig(
            configurable={"thread_id": str(self._lease.run_id), "runner": self},
            recursion_limit=_MOST_STEPS_BETWEEN_GATES,
        )
        saved = graph.get_state(config)
        given: Any = None
        if saved.created_at is None:
            given = State(turn=0, next=flow.first.name, decision_id=None)
        elif saved.interrupts:
            given = self._answer(saved.interrupts[0])
            if given is None:
                return saved.interrupts[0]
        # Only gates and faults are checkpointed. Steps between them are replayed from their own rows.
        with self._services.tracer.span(run.workflow, "chain", run.trace_id, run_id=str(run.id)):
            interrupts = graph.invoke(given, config, durability="exit").get("__interrupt__")
        return cast("Interrupt", interrupts[0]) if interrupts else None

    def _answer(self, waiting: Interrupt) -> Command[Any] | None:
        """Resumed by id, so that one decision can never answer a later gate."""
        with self._services.database.transaction() as db:
            decision = db.scalar(select(Decision).where(Decision.interrupt_id == waiting.id))
        if decision is None:
            return None
        return Command(resume={waiting.id: {"id": str(decision.id), "action": decision.action}})

    def settle(self, waiting: Interrupt | None) -> None:
        with self._services.database.transaction() as db:
            run = self._lease.hold(db)
            if waiting is None:
                _finish(db, run)
            else:
                _open_gate(db, run, waiting)
            runs.catch_up(db, self._services.registry, run)

    def execute(self, step: Step, state: State) -> State:
        started = time.monotonic()

        def record(db: Session, run: Run, **outcome: object) -> None:
            took = round((time.monotonic() - started) * 1000)
            place = {"run_id": run.id, "turn": state["turn"], "node": step.name}
            db.add(StepRow(**place, milliseconds=took, audience=run.card.audience, **outcome))

        try:
            with self._services.database.transaction() as db:
                run = self._lease.hold(db)
                if done := finished_step(db, run.id, state["turn"]):
                    return cast("State", done.output)
                with self._services.tracer.span(step.name, "chain", run.trace_id) as span:
                    output, ctx = self._perform(db, run, step, state)
                    span.keep(run.card.audience, ctx.given, ctx.made)
                record(db, run, output=dict(output), given=ctx.given, made=ctx.made)
                return output
        except RunLostError:
            raise
        except Exception as error:
            cause = explain(error)
            with self._services.database.transaction() as db:
                record(db, self._lease.hold(db), error=cause)
            raise BrainError(cause) from error

    def _perform(self, db: Session, run: Run, step: Step, state: State) -> tuple[State, StepContext[Any]]:
        registry = self._services.registry
        if runs.withdraw_if_stale(db, registry, run):
            db.commit()
            raise RunLostError
        decision = db.get(Decision, UUID(state["decision_id"])) if state["decision_id"] else None
        ctx: StepContext[Any] = StepContext(self._services, db, self._lease, run, decision)
        if step is registry.flow(run.workflow).first:
            # It drafts from all that there is now, which may be more than when the run began.
            run.pins, run.heard = registry[run.workflow].inputs(db, ctx.params), []
        target = step.function(ctx) or step.targets[0]
        # The run ends with its last step, so that nothing can withdraw an approval that has taken effect.
        if target == END:
            _finish(db, run)
        for milestone, subject_id in ctx.milestones:
            runs.reach(db, registry, run.trace_id, milestone, subject_id)
        if target == END:
            runs.catch_up(db, registry, run)
        return State(turn=state["turn"] + 1, next=target, decision_id=state["decision_id"]), ctx


@lru_cache(maxsize=100)
def _compiled(flow: Flow) -> CompiledStateGraph[State]:
    return flow.graph(
        lambda step, state: get_config()["configurable"]["runner"].execute(step, state)
    ).compile()


def _open_gate(db: Session, run: Run, waiting: Interrupt) -> None:
    card = next(card for card in run.cards if card.kind == waiting.value)
    if any(decision.interrupt_id == waiting.id for decision in card.decisions) or card.status == "open":
        return
    for other in run.cards:
        if other is not card and other.status == "working":
            set_status(db, other, "decided" if other.decisions else "withdrawn")
    card.interrupt_id = waiting.id
    set_status(db, card, "open", card.problem)


def _finish(db: Session, run: Run) -> None:
    run.status = "finished"
    for card in run.cards:
        set_status(db, card, "decided" if card.decisions else "withdrawn")
