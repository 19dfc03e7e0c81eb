from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query

from brain_contracts.access import Reader
from brain_contracts.base import Contract, Line, Prose, Sha256
from brain_contracts.knowledge import Document, Passage, Scope
from brain_contracts.provenance import FileRef
from vinmake.api.dependencies import Brain, Db, Me
from vinmake.engine import library
from vinmake.questions.asking import ask_documents
from vinmake.questions.records import Answered, asked_by

router = APIRouter()

_QUESTIONS_LISTED = 30


class NewDocument(Contract):
    file: FileRef
    for_staff: bool = False
    """Otherwise only those who see costs can find it."""


class AddedDocument(Contract):
    provenance_id: str


class NewQuestion(Contract):
    question: Prose


class PastQuestion(Contract):
    created_at: datetime
    milliseconds: int
    answered: Answered


@router.get("/documents")
def list_documents(
    brain: Brain,
    me: Me,
    q: Line = "",
    limit: Annotated[int, Query(ge=1, le=500)] = 100,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> list[Document]:
    return brain.knowledge.documents(me.reader, q, limit, offset)


@router.post("/documents")
def add_document(body: NewDocument, brain: Brain, me: Me) -> AddedDocument:
    """It is read in the background. The list says when it can be searched, or why it cannot."""
    added = library.add_document(brain.database, brain.knowledge, me, body.file, body.for_staff)
    return AddedDocument(provenance_id=added)


@router.delete("/documents/{sha256}", status_code=204)
def delete_document(sha256: Sha256, brain: Brain, me: Me) -> None:
    library.delete_document(brain.database, brain.knowledge, me, sha256)


@router.get("/passages")
def search_documents(
    brain: Brain, me: Me, q: Prose = "", limit: Annotated[int, Query(ge=1, le=100)] = 20
) -> list[Passage]:
    return brain.knowledge.retrieve(q, Scope(max_results=limit), Reader(audiences=me.reader.audiences))


@router.post("/questions")
def ask_question(body: NewQuestion, brain: Brain, db: Db, me: Me) -> Answered:
    return ask_documents(db, brain.knowledge, brain.models, body.question, me)


@router.get("/questions")
def list_questions(db: Db, me: Me) -> list[PastQuestion]:
    rows = asked_by(db, me, _QUESTIONS_LISTED)
    return [PastQuestion.model_validate(row, from_attributes=True) for row in rows]
