"""Cases that someone has accepted or rejected. The accepted ones are written out for `brain eval`."""

import json
from pathlib import Path
from typing import Any, Literal
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import Mapped, Session, mapped_column

from brain_contracts.base import Contract
from brain_contracts.messages import Message
from brain_contracts.provenance import FileRef
from vinmake.db.base import Record, Typed
from vinmake.db.blobs import Blobs
from vinmake.db.database import lock

CaseKind = Literal["routing", "mail", "bom", "replies"]

FOLDER = Path("evals", "accepted")
"""In the home."""


class EvalCase(Contract):
    source_id: UUID
    """The card or correction that it comes from."""
    kind: CaseKind
    title: str
    lessons: list[Message]
    """What Brain is expected to get right."""
    line: dict[str, Any]
    """As it stands in the JSONL file."""
    files: list[FileRef] = []


class CaseRow(Record):
    __tablename__ = "eval_cases"

    source_id: Mapped[UUID] = mapped_column(unique=True)
    accepted: Mapped[bool]
    decided_by: Mapped[str]
    case: Mapped[EvalCase] = mapped_column(Typed(EvalCase))


def decide(db: Session, case: EvalCase, accepted: bool, by: str) -> None:
    lock(db, CaseRow.__tablename__)
    row = db.scalar(select(CaseRow).filter_by(source_id=case.source_id)) or CaseRow(source_id=case.source_id)
    row.case, row.accepted, row.decided_by = case, accepted, by
    db.add(row)
    db.flush()


def accepted_cases(db: Session) -> list[CaseRow]:
    return list(db.scalars(select(CaseRow).filter_by(accepted=True).order_by(CaseRow.created_at)))


def path_of(file: FileRef) -> str:
    """A buyer chose the name, and the readers go by it, so it is kept in a folder of its own."""
    name = "".join("_" if letter in "/\\" else letter for letter in file.name).lstrip(".")[-60:]
    return f"{file.sha256[:16]}/{name or 'file'}"


def write_out(db: Session, blobs: Blobs, home: Path) -> None:
    """The folder is written whole each time, so it follows the database."""
    folder, cases = home / FOLDER, [row.case for row in accepted_cases(db)]
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    wanted = {folder / path_of(file): file for case in cases for file in case.files}
    for path in [*folder.glob("*.jsonl"), *(each for each in folder.glob("*/*") if each not in wanted)]:
        path.unlink()
    for path, file in wanted.items():
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(blobs.get(file.sha256))
    for kind in {case.kind for case in cases}:
        lines = [json.dumps(case.line, ensure_ascii=False) + "\n" for case in cases if case.kind == kind]
        (folder / f"{kind}.jsonl").write_text("".join(lines), encoding="utf-8")
