"""Gives a request that is sent again its first response."""

import hashlib

from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import Mapped, mapped_column

from brain_contracts.bom_agent import BomAgent, BomGenerationRequest, BomGenerationResponse, PackSummary
from brain_contracts.messages import ConflictError, say
from brain_contracts.provenance import FileRef
from vinmake.bom.reading import Progress
from vinmake.db.base import Base, Typed
from vinmake.db.database import Database


class StoredResponse(Base):
    __tablename__ = "bom_responses"

    request_id: Mapped[str] = mapped_column(primary_key=True)
    request_hash: Mapped[str]
    response: Mapped[BomGenerationResponse] = mapped_column(Typed(BomGenerationResponse))


class IdempotentBomAgent:
    def __init__(self, agent: BomAgent, database: Database) -> None:
        self._agent, self._database = agent, database

    def summarize(self, file: FileRef, refs: list[str]) -> PackSummary:
        return self._agent.summarize(file, refs)

    def generate(self, request: BomGenerationRequest, progress: Progress) -> BomGenerationResponse:
        """No lock is held for the minutes of a scan. Of two that race, both get the first to end."""
        request_hash = hashlib.sha256(request.model_dump_json(exclude_defaults=True).encode()).hexdigest()
        with self._database.transaction() as db:
            stored = db.get(StoredResponse, request.request_id)
        if stored is None:
            response = self._agent.generate(request, progress)
            row = {"request_id": request.request_id, "request_hash": request_hash, "response": response}
            with self._database.transaction() as db:
                db.execute(insert(StoredResponse).values(row).on_conflict_do_nothing())
                stored = db.get_one(StoredResponse, request.request_id)
        if stored.request_hash != request_hash:
            raise ConflictError(say("bom.request_id_reused", id=request.request_id))
        return stored.response
