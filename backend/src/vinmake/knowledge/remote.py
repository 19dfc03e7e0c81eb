"""The knowledge service of another process, over HTTP. Files go by their hashes, through the shared store."""

from typing import Any
from uuid import UUID

import httpx
from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

from brain_contracts.access import Reader
from brain_contracts.knowledge import (
    Artifact,
    Document,
    Graph,
    IndexStatus,
    Ingested,
    IngestRequest,
    KnownClient,
    MailPage,
    Origin,
    Passage,
    RetrievalRequest,
    Scope,
    StoredMail,
    ThreadState,
)
from brain_contracts.mail import Mail
from brain_contracts.messages import BrainError, Message, NotFoundError, TooLargeError, UnavailableError, say
from brain_contracts.provenance import FileRef
from vinmake.knowledge.terms import checked
from vinmake.runtime.sessions import session_header

_IDS_IN_A_URL = 50
_TIMEOUT = httpx.Timeout(300, connect=10)
_ERRORS = {error.status: error for error in (BrainError, NotFoundError, TooLargeError, UnavailableError)}
_MAILS = TypeAdapter(list[StoredMail])
_PASSAGES = TypeAdapter(list[Passage])
_ARTIFACTS = TypeAdapter(list[Artifact])
_DOCUMENTS = TypeAdapter(list[Document])


class _Refusal(BaseModel):
    message: Message


class RemoteKnowledge:
    def __init__(self, url: str, token: str) -> None:
        self._url = url.rstrip("/")
        self._http = httpx.Client(
            base_url=f"{self._url}/v0",
            headers={"Authorization": f"Bearer {token}"},
            timeout=_TIMEOUT,
            trust_env=False,
        )

    def close(self) -> None:
        self._http.close()

    def ingest(self, original: FileRef, own_domain: str, origin: Origin | None = None) -> StoredMail:
        stored = self._ingest(
            IngestRequest(file=original, own_domain=own_domain, **dict(origin or Origin()))
        ).email
        assert stored is not None
        return stored

    def ingest_document(self, file: FileRef, origin: Origin | None = None) -> str:
        return self._ingest(IngestRequest(file=file, **dict(origin or Origin()))).provenance_id

    def add_typed(self, request: Mail) -> StoredMail:
        return StoredMail.model_validate_json(self._call("POST", "/emails", request))

    def mail(self, mail_id: UUID, reader: Reader) -> StoredMail:
        return StoredMail.model_validate_json(self._call("GET", f"/emails/{mail_id}", reader=reader))

    def mails(self, since: int, reader: Reader, limit: int = 100) -> MailPage:
        return MailPage.model_validate_json(
            self._call("GET", "/emails", reader=reader, since=since, limit=limit)
        )

    def thread(self, thread_id: UUID, reader: Reader) -> list[StoredMail]:
        return _MAILS.validate_json(self._call("GET", f"/threads/{thread_id}/emails", reader=reader))

    def release(self, mail_id: UUID) -> None:
        self._call("PUT", f"/emails/{mail_id}/release")

    def set_thread_state(self, thread_id: UUID, state: ThreadState) -> None:
        verb = {"muted": "mute", "filed": "file", "open": "open"}[state]
        self._call("PUT", f"/threads/{thread_id}/{verb}")

    def set_clients(self, clients: list[KnownClient]) -> None:
        self._call("PUT", "/clients", clients)

    def put_edges(self, graph: Graph) -> None:
        self._call("PUT", "/edges", graph)

    def edges(self, node_id: UUID, reader: Reader) -> Graph:
        return Graph.model_validate_json(self._call("GET", "/edges", reader=reader, node_id=str(node_id)))

    def retrieve(self, question: str, scope: Scope, reader: Reader) -> list[Passage]:
        asked = RetrievalRequest(question=checked(question), scope=scope)
        return _PASSAGES.validate_json(self._call("POST", "/retrieve", asked, reader))

    def look_up(self, provenance_ids: list[str], reader: Reader) -> list[Artifact]:
        found = []
        for start in range(0, len(provenance_ids), _IDS_IN_A_URL):
            some = provenance_ids[start : start + _IDS_IN_A_URL]
            found += _ARTIFACTS.validate_json(
                self._call("GET", "/provenance/lookup", reader=reader, provenance_ids=some)
            )
        return found

    def documents(self, reader: Reader, words: str = "", limit: int = 100, offset: int = 0) -> list[Document]:
        page = self._call("GET", "/documents", reader=reader, words=words, limit=limit, offset=offset)
        return _DOCUMENTS.validate_json(page)

    def delete_document(self, sha256: str) -> None:
        self._call("DELETE", f"/documents/{sha256}")

    def status(self) -> IndexStatus:
        return IndexStatus.model_validate_json(self._call("GET", "/status"))

    def _ingest(self, request: IngestRequest) -> Ingested:
        return Ingested.model_validate_json(self._call("POST", "/ingest", request))

    def _call(
        self, method: str, path: str, body: object = None, reader: Reader | None = None, **query: Any
    ) -> bytes:
        if reader:
            query |= {"audience": sorted(reader.audiences)} | (
                {"address": reader.address} if reader.address else {}
            )
        try:
            answer = self._http.request(
                method, path, params=query, json=to_jsonable_python(body), headers=session_header()
            )
            if answer.status_code == httpx.codes.UNAUTHORIZED:
                raise UnavailableError(say("config.service_token"))
            if answer.status_code in _ERRORS:
                raise _ERRORS[answer.status_code](_Refusal.model_validate_json(answer.content).message)
            return answer.raise_for_status().content
        except (httpx.HTTPError, ValidationError) as error:
            raise UnavailableError(say("knowledge.service_down", url=self._url)) from error
