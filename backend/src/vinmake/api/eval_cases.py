from uuid import UUID

from fastapi import APIRouter

from brain_contracts.base import Contract
from brain_contracts.messages import Message
from vinmake.api.dependencies import Brain, Db, Manager
from vinmake.learning import cases
from vinmake.learning.cases import CaseKind, EvalCase
from vinmake.learning.corrections import candidates, case_from

router = APIRouter()


class CaseView(Contract):
    source_id: UUID
    kind: CaseKind
    title: str
    lessons: list[Message]
    accepted_by: str | None


class CaseDecision(Contract):
    accepted: bool


@router.get("/eval-cases")
def list_eval_cases(brain: Brain, db: Db, me: Manager) -> list[CaseView]:
    """Those that wait for a decision, and then the accepted ones."""
    waiting = [_view(case, None) for case in candidates(db, brain)]
    return waiting + [_view(row.case, row.decided_by) for row in reversed(cases.accepted_cases(db))]


@router.put("/eval-cases/{source_id}", status_code=204)
def decide_eval_case(source_id: UUID, body: CaseDecision, brain: Brain, db: Db, me: Manager) -> None:
    cases.decide(db, case_from(db, brain, source_id), body.accepted, me.name)
    if brain.home:
        cases.write_out(db, brain.blobs, brain.home)


def _view(case: EvalCase, accepted_by: str | None) -> CaseView:
    return CaseView(**case.model_dump(exclude={"line", "files"}), accepted_by=accepted_by)
