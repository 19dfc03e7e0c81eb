from datetime import date, datetime
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query

from brain_contracts.access import Role
from brain_contracts.base import Contract
from vinmake.accounts.users import all_users
from vinmake.answering.tasks import TaskChange, change_task, tasks_for
from vinmake.api.dependencies import Db, Me

router = APIRouter()


class TaskView(Contract):
    id: UUID
    title: str
    mail_id: UUID
    subject: str
    party: str
    owner_id: UUID | None
    due: date | None
    due_is_guessed: bool
    done_at: datetime | None
    done_by: str | None


class Colleague(Contract):
    id: UUID
    name: str
    roles: list[Role]


@router.get("/tasks")
def list_tasks(
    db: Db,
    me: Me,
    done: bool = False,
    mail_id: UUID | None = None,
    limit: Annotated[int, Query(ge=1, le=2000)] = 500,
) -> list[TaskView]:
    found = tasks_for(db, me.reader, done, mail_id, limit)
    return [TaskView.model_validate(task, from_attributes=True) for task in found]


@router.patch("/tasks/{task_id}")
def edit_task(task_id: UUID, body: TaskChange, db: Db, me: Me) -> TaskView:
    return TaskView.model_validate(change_task(db, me, task_id, body), from_attributes=True)


@router.get("/colleagues")
def list_colleagues(db: Db, me: Me) -> list[Colleague]:
    return [
        Colleague.model_validate(user, from_attributes=True) for user in all_users(db) if not user.disabled
    ]
