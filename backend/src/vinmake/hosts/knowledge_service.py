"""The knowledge service alone, at `/v0`."""

from typing import Annotated, Literal
from uuid import UUID

from fastapi import APIRouter, Depends, FastAPI, Query, Request

from brain_contracts.access import Audience, Reader
from brain_contracts.base import Line, Sha256
from brain_contracts.knowledge import (
    Artifact,
    Document,
    Graph,
    IndexStatus,
    Ingested,
    IngestRequest,
    Knowledge,
    KnownClient,
    MailPage,
    Passage,
    RetrievalRequest,
    StoredMail,
    ThreadState,
)
from brain_contracts.mail import Mail
from vinmake.hosts.service import guarded_service
from vinmake.runtime.tracing import Tracer

router = APIRouter(prefix="/v0")

_STATES: dict[str, ThreadState] = {"mute": "muted", "file": "filed", "open": "open"}


def create_service(knowledge: Knowledge, token: str, tracer: Tracer | None = None) -> FastAPI:
    app = guarded_service("Brain's knowledge service", token, tracer)
    app.state.knowledge = knowledge
    app.include_router(router)
    return app


def _knowledge(request: Request) -> Knowledge:
    knowledge: Knowledge = request.app.state.knowledge
    return knowledge


def _reader(
    audience: Annotated[list[Audience] | None, Query()] = None, address: Line | None = None
) -> Reader:
    """A caller who names no audience reads as staff."""
    return Reader(audiences=frozenset(audience or ["staff"]), address=address)


Service = Annotated[Knowledge, Depends(_knowledge)]
Eyes = Annotated[Reader, Depends(_reader)]


@router.get("/emails")
def list_emails(
    service: Service,
    reader: Eyes,
    since: Annotated[int, Query(ge=0, lt=2**63)] = 0,
    limit: Annotated[int, Query(ge=1, le=500)] = 100,
) -> MailPage:
    return service.mails(since, reader, limit)


@router.post("/emails")
def add_typed_request(body: Mail, service: Service) -> StoredMail:
    return service.add_typed(body)


@router.get("/emails/{mail_id}")
def get_email(mail_id: UUID, service: Service, reader: Eyes) -> StoredMail:
    return service.mail(mail_id, reader)


@router.put("/emails/{mail_id}/release", status_code=204)
def release_email(mail_id: UUID, service: Service) -> None:
    service.release(mail_id)


@router.post("/ingest")
def ingest(body: IngestRequest, service: Service) -> Ingested:
    if body.own_domain is None:
        return Ingested(provenance_id=service.ingest_document(body.file, body), email=None)
    email = service.ingest(body.file, body.own_domain, body)
    return Ingested(provenance_id=email.provenance_id, email=email)


@router.post("/retrieve")
def retrieve(body: RetrievalRequest, service: Service, reader: Eyes) -> list[Passage]:
    return service.retrieve(body.question, body.scope, reader)


@router.get("/provenance/lookup")
def look_up(
    service: Service, reader: Eyes, provenance_ids: Annotated[list[Line] | None, Query(max_length=200)] = None
) -> list[Artifact]:
    return service.look_up(provenance_ids or [], reader)


@router.get("/documents")
def list_documents(
    service: Service,
    reader: Eyes,
    words: Line = "",
    limit: Annotated[int, Query(ge=1, le=500)] = 100,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> list[Document]:
    return service.documents(reader, words, limit, offset)


@router.delete("/documents/{sha256}", status_code=204)
def delete_document(sha256: Sha256, service: Service) -> None:
    service.delete_document(sha256)


@router.get("/edges")
def get_edges(node_id: UUID, service: Service, reader: Eyes) -> Graph:
    return service.edges(node_id, reader)


@router.put("/edges", status_code=204)
def put_edges(body: Graph, service: Service) -> None:
    service.put_edges(body)


@router.put("/clients", status_code=204)
def set_clients(body: list[KnownClient], service: Service) -> None:
    service.set_clients(body)


@router.get("/threads/{thread_id}/emails")
def get_thread(thread_id: UUID, service: Service, reader: Eyes) -> list[StoredMail]:
    return service.thread(thread_id, reader)


@router.put("/threads/{thread_id}/{verb}", status_code=204)
def set_thread_state(thread_id: UUID, verb: Literal["mute", "file", "open"], service: Service) -> None:
    service.set_thread_state(thread_id, _STATES[verb])


@router.get("/status")
def get_status(service: Service) -> IndexStatus:
    return service.status()
