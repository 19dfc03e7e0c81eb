"""The one way to ask a language model. It never raises for a model's fault: the caller drafts without it."""

import hashlib
import json
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Generic, Protocol, TypeVar
from uuid import UUID, uuid4

from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from brain_contracts.access import Audience
from brain_contracts.messages import BrainError, Message, say
from vinmake.db.database import Database
from vinmake.llm import ledger
from vinmake.llm.answers import complaint, parse
from vinmake.llm.exchange import Question
from vinmake.llm.ledger import ModelCall
from vinmake.llm.prices import cost_of
from vinmake.llm.prompts import Prompt
from vinmake.llm.settings import Endpoint, ModelSetting
from vinmake.runtime.secrets import Secrets
from vinmake.runtime.tracing import Tracer

T = TypeVar("T", bound=BaseModel)

_ATTEMPTS = 2


@dataclass(frozen=True)
class Asked(Generic[T]):
    value: T | None
    """None: use the keyless draft."""
    model: str | None
    """None: no model is configured, which is no problem."""
    problem: Message | None
    cost: Decimal = Decimal(0)
    """US dollars, over all attempts."""


class Ask(Protocol):
    """`StepContext.ask`, for the packages below the engine."""

    def __call__(
        self, prompt: Prompt, output: type[T], given: Mapping[str, object], max_tokens: int = 1000
    ) -> T | None: ...


def no_model(
    prompt: Prompt, output: type[T], given: Mapping[str, object], max_tokens: int = 1000
) -> T | None:
    return None


class Ready(BaseModel):
    ready: bool


class Models:
    def __init__(self, database: Database, secrets: Secrets, tracer: Tracer | None = None) -> None:
        self._database = database
        self.secrets = secrets
        self.tracer = tracer or Tracer()

    @property
    def configured(self) -> bool:
        return self._setting().provider is not None

    def asker(self, trace_id: UUID, audience: Audience) -> Ask:
        """For code that drafts without the model where it fails, and need not say why."""

        def ask(
            prompt: Prompt, output: type[T], given: Mapping[str, object], max_tokens: int = 1000
        ) -> T | None:
            return self.ask(
                prompt, output, given, trace_id=trace_id, audience=audience, max_tokens=max_tokens
            ).value

        return ask

    def ask(
        self,
        prompt: Prompt,
        output: type[T],
        given: Mapping[str, object],
        *,
        trace_id: UUID,
        audience: Audience,
        run_id: UUID | None = None,
        max_tokens: int = 1000,
        pictures: Sequence[bytes] = (),
        as_judge: bool = False,
    ) -> Asked[T]:
        """The model gets the prompt as its instructions, and `given` as one JSON object."""
        setting = self._setting()
        if setting.provider is None:
            return Asked(None, None, None)
        if as_judge:
            if not setting.has_judge:
                return Asked(None, None, say("models.no_judge"))
            setting = setting.model_copy(update={"model": setting.judge_model})
        schema = output.model_json_schema()
        question = Question(prompt.text, to_json(given).decode(), schema, max_tokens, tuple(pictures))
        question_hash = _hash(setting, prompt, question)
        calls: list[ModelCall] = []
        blank = partial(
            ModelCall,
            prompt=prompt.name,
            prompt_version=prompt.version,
            model=setting.model_name,
            question_hash=question_hash,
            trace_id=trace_id,
            run_id=run_id,
            audience=audience,
        )

        def new_call(**known: object) -> ModelCall:
            calls.append(blank(**known))
            return calls[-1]

        with self.tracer.span(prompt.name, "llm", trace_id) as span:
            asked = self._answer(setting, question, question_hash, output, new_call)
            span.facts |= {
                "gen_ai.request.model": setting.model_name,
                "gen_ai.usage.input_tokens": sum(call.input_tokens or 0 for call in calls),
                "gen_ai.usage.output_tokens": sum(call.output_tokens or 0 for call in calls),
                "brain.outcome": calls[-1].outcome,
            }
            span.error = asked.problem.code if asked.problem else None
            span.keep(audience, given, asked.value)
        return replace(asked, cost=sum((call.cost for call in calls if call.cost), Decimal(0)))

    def _answer(
        self,
        setting: ModelSetting,
        question: Question,
        question_hash: str,
        output: type[T],
        new_call: Callable[..., ModelCall],
    ) -> Asked[T]:
        if (value := self._cached(question_hash, output)) is not None:
            self._record(new_call(outcome="cached"))
            return Asked(value, setting.model_name, None)
        try:
            with self._database.transaction() as db:
                if output is not Ready and ledger.is_hanging(db, setting.model_name):
                    raise BrainError(say("models.failed", fault="hanging"))
            return self._attempts(setting, setting.endpoint(self.secrets), question, output, new_call)
        except BrainError as unsent:
            self._record(new_call(outcome="not_sent", problem=unsent.message))
            return Asked(None, setting.model_name, unsent.message)

    def try_out(self) -> Asked[Ready]:
        """One real call, which no cached answer stands in for. It goes to a model that was hanging too."""
        prompt, trace_id = Prompt.load(Path(__file__).with_name("test-connection.md")), uuid4()
        return self.ask(
            prompt, Ready, {"test": trace_id}, trace_id=trace_id, audience="staff", max_tokens=500
        )

    def _setting(self) -> ModelSetting:
        with self._database.transaction() as db:
            return ModelSetting.in_force(db)

    def _record(self, call: ModelCall) -> None:
        with self._database.transaction() as db:
            db.add(call)

    def _cached(self, question_hash: str, output: type[T]) -> T | None:
        with self._database.transaction() as db:
            answer = ledger.cached_answer(db, question_hash)
        try:
            return parse(answer, output) if answer else None
        except ValidationError:
            # A validator has become stricter since.
            return None

    def _attempts(
        self,
        setting: ModelSetting,
        endpoint: Endpoint,
        question: Question,
        output: type[T],
        new_call: Callable[[], ModelCall],
    ) -> Asked[T]:
        """Only a malformed answer earns a second attempt. Other faults seldom pass in seconds."""
        from vinmake.llm.vendors import sender

        send = sender(endpoint)
        deadline = time.monotonic() + setting.timeout_seconds
        for _ in range(_ATTEMPTS):
            call, value = new_call(), None
            most = cost_of(setting, question.most_input_tokens(setting.provider), question.max_tokens)
            with self._database.transaction() as db:
                ledger.reserve(db, setting, call, most)
            started = time.monotonic()
            reply = send(question, deadline - started)
            call.milliseconds = round((time.monotonic() - started) * 1000)
            if reply.tokens:
                call.input_tokens, call.output_tokens = reply.tokens.input, reply.tokens.output
                call.cost = cost_of(setting, *reply.tokens)
            if reply.fault is None:
                try:
                    value = parse(reply.text, output)
                except ValidationError as error:
                    question = replace(question, rejected=(reply.text or "{}", complaint(error)))
            if value is None:
                call.outcome, call.problem = "failed", say("models.failed", fault=reply.fault or "malformed")
            else:
                call.outcome, call.answer = "answered", reply.text
            self._record(call)
            if value is not None or reply.fault or time.monotonic() >= deadline:
                break
        return Asked(value, setting.model_name, call.problem)


def _hash(setting: ModelSetting, prompt: Prompt, question: Question) -> str:
    model = (setting.provider, setting.base_url, setting.model_name)
    asked = (prompt.name, prompt.version, prompt.text, question.schema, question.given)
    return hashlib.sha256(b"".join([json.dumps([model, asked]).encode(), *question.pictures])).hexdigest()
