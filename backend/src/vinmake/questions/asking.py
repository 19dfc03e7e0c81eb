"""One question, from a person or from `brain ask`."""

import time
from collections.abc import Mapping
from typing import Any
from uuid import uuid4

from sqlalchemy.orm import Session

from brain_contracts.access import EVERYTHING, STAFF, Audience, Person
from brain_contracts.chat import Content, FileLink, Text, verbatim
from brain_contracts.knowledge import Knowledge, Passage, Scope
from brain_contracts.messages import Message, say
from vinmake.knowledge.terms import checked
from vinmake.llm.door import Asked, Models, T
from vinmake.llm.prompts import Prompt
from vinmake.questions.graph import search_for
from vinmake.questions.records import Answered, record


def ask_documents(
    db: Session, knowledge: Knowledge, models: Models, question: str, person: Person | None
) -> Answered:
    """With no person it reads as a manager. A merchandiser's own mail from suppliers is not searched."""
    started, trace_id = time.monotonic(), uuid4()
    audience: Audience = "costs" if person is None or person.sees_costs else "staff"
    calls: list[Asked[Any]] = []

    def ask(prompt: Prompt, output: type[T], given: Mapping[str, object], max_tokens: int = 1000) -> T | None:
        asked = models.ask(prompt, output, given, trace_id=trace_id, audience=audience, max_tokens=max_tokens)
        calls.append(asked)
        return asked.value

    with models.tracer.span("ask-documents", "retriever") as span:
        reader = EVERYTHING if audience == "costs" else STAFF
        answered = search_for(checked(question), knowledge, reader, Scope(), ask)
        span.facts["verdict"] = answered.verdict
        span.keep(audience, question, answered)
    answered.model = next((each.model for each in calls if each.value), None)
    answered.problem = next((each.problem for each in calls if each.problem), None)
    record(db, answered, person, round((time.monotonic() - started) * 1000))
    return answered


def citation(source: Passage) -> Message:
    if source.page:
        return say("asking.from_page", title=source.title, page=source.page)
    if source.sheet:
        return say("asking.from_sheet", title=source.title, sheet=source.sheet)
    return say("asking.from_file" if source.file else "asking.from_mail", title=source.title)


def in_words(answered: Answered) -> list[Content]:
    notes = [Text(message=answered.problem)] if answered.problem else []
    if answered.refused:
        return [Text(message=say(f"asking.{answered.verdict}")), *notes]
    author = say("asking.quoted") if answered.is_quoted else say("asking.by_model", model=answered.model)
    sources = answered.sources[:1] if answered.is_quoted else answered.sources
    files = {each.file.sha256: each.file for each in sources if each.file}
    return [
        Text(message=verbatim(answered.answer)),
        *(Text(message=citation(each)) for each in sources),
        *(FileLink(file=file) for file in files.values()),
        Text(message=author),
        *notes,
    ]
