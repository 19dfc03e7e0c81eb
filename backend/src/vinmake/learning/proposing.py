"""Hard cases that a model invents, and that a person accepts or rejects on a card."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, get_args
from uuid import UUID, uuid5

from pydantic import BaseModel
from sqlalchemy.orm import Session

from brain_contracts.base import Contract, Line, Prose
from brain_contracts.findings import Findings
from brain_contracts.mail import MailKind
from brain_contracts.messages import say
from vinmake.answering.draft import Intent
from vinmake.engine.registry import Registry
from vinmake.learning.cases import EvalCase
from vinmake.llm.door import Ask
from vinmake.llm.prompts import Prompt

Job = Literal["routing", "mail", "replies"]

_PROMPT = Prompt.load(Path(__file__).with_name("propose-cases.md"))
_JOBS: dict[Job, str] = {
    "routing": "Chat messages from the factory's staff, each to be routed to a workflow or refused.",
    "mail": "Mails that reach the factory, each to be sorted by its kind.",
    "replies": "Mails to a merchandiser that ask for no quotation, each to be sorted by its main purpose.",
}


class Invented(BaseModel):
    subject: Line = ""
    text: Prose
    expect: Line
    why: Line


class Inventions(BaseModel):
    cases: list[Invented]


class HardCase(Contract):
    accept: bool = False
    subject: Line
    text: Prose
    expect: Line
    why: Line


class HardCases(Contract):
    job: Job
    labels: list[str]
    cases: list[HardCase]


class AcceptCases(Contract):
    op: Literal["accept_cases"]
    accept: dict[int, bool] = {}
    expect: dict[int, Line] = {}
    """Both by a case's place."""


def labels_for(job: Job, registry: Registry) -> Mapping[str, str]:
    if job == "routing":
        routed = {each.name: each.description for each in registry.commands if each.examples}
        return routed | {"refuse": "None of these"}
    return dict.fromkeys(get_args(MailKind if job == "mail" else Intent), "")


def propose(ask: Ask, job: Job, labels: Mapping[str, str], count: int, batch: UUID) -> HardCases | None:
    """`batch` keeps the last answer from coming back out of the cache."""
    given = {"job": _JOBS[job], "labels": labels, "count": count, "batch": batch}
    invented = ask(_PROMPT, Inventions, given, max_tokens=400 * count)
    if invented is None:
        return None
    usable = [each for each in invented.cases if each.expect in labels and each.text.strip()]
    return HardCases(job=job, labels=list(labels), cases=[HardCase(**dict(each)) for each in usable[:count]])


def apply_edit(db: Session, draft: HardCases, edit: AcceptCases, person: object) -> None:
    for place, case in enumerate(draft.cases):
        case.accept, case.expect = edit.accept.get(place, case.accept), edit.expect.get(place, case.expect)


def check(db: Session, draft: HardCases) -> Findings:
    found = Findings()
    if not any(case.accept and case.expect in draft.labels for case in draft.cases):
        found.block(say("learning.accept_one"), "cases")
    return found


def accepted(draft: HardCases, run_id: UUID) -> list[EvalCase]:
    return [
        EvalCase(
            source_id=uuid5(run_id, str(place)),
            kind=draft.job,
            title=case.subject or case.text,
            lessons=[say("learning.invented", why=case.why)],
            line=_line(draft.job, case),
        )
        for place, case in enumerate(draft.cases)
        if case.accept and case.expect in draft.labels
    ]


def _line(job: Job, case: HardCase) -> dict[str, str | bool]:
    if job == "routing":
        return {"text": case.text, "expect": case.expect, "any_ref": True}
    sender = "colleague@factory.example" if case.expect == "internal" else "someone@company.example"
    return {
        "from": sender,
        "subject": case.subject,
        "body": case.text,
        "kind" if job == "mail" else "intent": case.expect,
    }
