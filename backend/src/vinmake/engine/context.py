from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Generic, TypeVar
from uuid import UUID

from pydantic import BaseModel
from pydantic_core import to_jsonable_python
from sqlalchemy.orm import Session

from brain_contracts.access import Audience, Person
from brain_contracts.events import Milestone
from brain_contracts.messages import Message
from vinmake.accounts.users import User, as_person
from vinmake.engine.card_type import CardType, DraftT
from vinmake.engine.cards import announce, approver, last_drafted, load_draft, new_card, save_draft
from vinmake.engine.lease import Lease
from vinmake.engine.post import deliveries
from vinmake.engine.runs import parameters_of
from vinmake.engine.services import Services
from vinmake.engine.tables import Decision, Run
from vinmake.engine.workflow import ParametersT, Subject
from vinmake.llm.prompts import Prompt
from vinmake.mail.outbox import OutgoingMail
from vinmake.runtime.events import publish

PayloadT = TypeVar("PayloadT", bound=BaseModel)
AnswerT = TypeVar("AnswerT", bound=BaseModel)


class StepContext(Generic[ParametersT]):
    """What a step works with. All that it writes through `db` commits once, or not at all."""

    def __init__(
        self, services: Services, db: Session, lease: Lease, run: Run, decision: Decision | None
    ) -> None:
        self.services = services
        self.db = db
        self.run = run
        self.params: ParametersT = parameters_of(services.registry, run)
        self.milestones: list[tuple[Milestone, UUID]] = []
        self.given: dict[str, Any] = (
            {"action": decision.action, **decision.payload} if decision else run.parameters
        )
        self.made: dict[str, Any] | None = None
        self._lease = lease
        self._decision = decision
        self._slow_work_for: Audience | None = None

    @property
    def decision(self) -> Decision:
        """The decision that led to this step."""
        assert self._decision is not None
        return self._decision

    @property
    def person(self) -> Person:
        """Who made that decision."""
        return as_person(self.db, self.db.get_one(User, self.decision.user_id))

    def payload(self, shape: type[PayloadT]) -> PayloadT:
        return shape.model_validate(self.decision.payload)

    def draft(self, card_type: CardType[DraftT]) -> DraftT:
        """The draft as it stood when it was decided on."""
        return load_draft(card_type, next(card for card in self.run.cards if card.kind == card_type.kind))

    def own_draft(self, card_type: CardType[DraftT]) -> DraftT | None:
        """None until this run has made one."""
        card = next((card for card in self.run.cards if card.kind == card_type.kind), None)
        return load_draft(card_type, card) if card and card.draft is not None else None

    def earlier_draft(self, card_type: CardType[DraftT], subject_id: UUID | None = None) -> DraftT | None:
        """The newest draft for the subject, from this run or an earlier one. It holds the edits to keep."""
        newest = last_drafted(subject_id or self.run.subject_id, card_type.kind)
        card = self.db.scalar(newest.where(Run.workflow == self.run.workflow))
        return load_draft(card_type, card) if card else None

    def present(
        self,
        card_type: CardType[DraftT],
        draft: DraftT,
        subject: Subject | None = None,
        audience: Audience | None = None,
    ) -> None:
        """Puts a draft on the gate's card, which opens once the run has paused there."""
        workflow = self.services.registry[self.run.workflow]
        subject = subject or workflow.subject(self.db, self.params)
        card = next((card for card in self.run.cards if card.kind == card_type.kind), None)
        if card is None:
            card = new_card(self.run, workflow, card_type, subject)
            self.db.add(card)
        card.title, card.party, card.due, card.tag = subject.title, subject.party, subject.due, subject.tag
        if audience and audience != card.audience:
            # Those who lose sight of the card must hear of it too.
            publish(self.db, "rfq", self.run.trace_id)
            card.audience = audience
            card.role = approver(workflow, card_type, bears_costs=audience == "costs")
        card.status = "working"
        self.db.flush()
        save_draft(self.db, card_type, card, draft)

    def note(self, given: Mapping[str, object], made: Mapping[str, object]) -> None:
        """What the step worked from and came to, for the run's page. It has the card's audience."""
        self.given, self.made = to_jsonable_python(given), to_jsonable_python(made)

    def reach(self, milestone: Milestone, subject_id: UUID) -> None:
        self.milestones.append((milestone, subject_id))

    def send(self, outgoing: OutgoingMail, milestone: Milestone | None = None) -> None:
        """It leaves after the step has committed, and only while this run's pins hold."""
        outgoing.run_id, outgoing.milestone = self.run.id, milestone
        outgoing.audience = self.run.card.audience
        if outgoing.mailbox:
            outgoing.delivery = "queued"
            deliveries.queue(self.db, outgoing)
        self.reach("DELIVERY_CHANGED", outgoing.id)

    @contextmanager
    def slow_work(self, audience: Audience | None = None) -> Iterator[Callable[[Message], None]]:
        """Lets go of the RFQ during long work, and gives a function that shows progress on the card.

        Write nothing before or inside the block: a step that is run again repeats it.
        `audience` is for the record of what a model is asked there, where the card's own would be too wide.
        """
        self._slow_work_for = audience or self.run.card.audience
        self.db.commit()
        yield self._show_progress
        self._slow_work_for = None
        self._lease.hold(self.db)

    @property
    def has_model(self) -> bool:
        return self.services.models.configured

    def ask(
        self, prompt: Prompt, output: type[AnswerT], given: Mapping[str, object], max_tokens: int = 1000
    ) -> AnswerT | None:
        """None means: draft without the model. The card says by itself which one helped, or why none did."""
        if self._slow_work_for is None:
            raise RuntimeError("Ask inside `with ctx.slow_work():`, or the RFQ is locked for the whole call.")
        # A read inside the block has begun a transaction, which Postgres would end for idling.
        self.db.commit()
        return self.services.models.ask(
            prompt,
            output,
            given,
            trace_id=self.run.trace_id,
            audience=self._slow_work_for,
            run_id=self.run.id,
            max_tokens=max_tokens,
        ).value

    def _show_progress(self, message: Message) -> None:
        with self.services.database.transaction() as db:
            card = self._lease.hold(db).card
            card.progress = message
            announce(db, card)
