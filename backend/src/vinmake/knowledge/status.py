"""How far the index has got, and what holds it up."""

from datetime import datetime

from sqlalchemy import ColumnElement, func, or_, select
from sqlalchemy.orm import Session

from brain_contracts.knowledge import IndexStatus
from brain_contracts.messages import Message
from vinmake.db.base import now
from vinmake.knowledge.tables import ArtifactRow, ChunkVector
from vinmake.llm.vectors import EmbeddingSetting
from vinmake.runtime.settings import Setting


class Trouble(Setting):
    """Why no vectors are made, kept where every process can see it. Another model or key ends it."""

    key = "index trouble"

    setting_digest: str = ""
    problem: Message | None = None
    until: datetime | None = None

    def holds_up(self, setting: EmbeddingSetting) -> bool:
        return self.setting_digest == setting.digest and self.until is not None and self.until > now()


def index_status(db: Session) -> IndexStatus:
    setting, trouble = EmbeddingSetting.load(db), Trouble.load(db)

    def count(where: ColumnElement[bool]) -> int:
        return db.scalar(select(func.count()).where(where)) or 0

    return IndexStatus(
        model=setting.name,
        waiting=count(ArtifactRow.state.in_(("waiting", "scanning"))),
        without_vector=count(outdated(setting)),
        failed=count(ArtifactRow.state == "failed"),
        lag_seconds=lag_seconds(db),
        problem=trouble.problem if trouble.setting_digest == setting.digest else None,
    )


def lag_seconds(db: Session) -> float:
    oldest = db.scalar(select(func.min(ArtifactRow.created_at)).where(ArtifactRow.state == "waiting"))
    return round((now() - oldest).total_seconds(), 1) if oldest else 0


def outdated(setting: EmbeddingSetting) -> ColumnElement[bool]:
    # An index answers these two, and would not answer `<>`.
    return or_(ChunkVector.model < setting.name, ChunkVector.model > setting.name)
