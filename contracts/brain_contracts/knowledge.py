from datetime import datetime
from typing import Annotated, Literal, Protocol
from uuid import UUID

from pydantic import Field

from brain_contracts.access import Audience, Reader
from brain_contracts.base import Contract, Line, Prose
from brain_contracts.mail import Address, Mail
from brain_contracts.messages import Message
from brain_contracts.provenance import FileRef

ThreadState = Literal["open", "filed", "muted"]
IndexState = Literal["waiting", "scanning", "indexed", "failed"]
"""`scanning`: its printed text can be searched, and OCR has pages left."""

NodeKind = Literal["Person", "Client", "Style", "Thread", "Attachment"]
Relation = Literal["FROM", "TO", "IN", "HAS", "REPLY_TO", "ABOUT", "MENTIONS", "FOR", "WORKS_FOR"]
EdgeOrigin = Literal["person", "rule", "model"]


class StoredMail(Contract):
    id: UUID
    provenance_id: str
    thread_id: UUID
    thread_state: ThreadState
    client_id: UUID | None
    """None where it involves no client, or several."""
    audience: Audience
    mail: Mail
    original: FileRef | None
    """The `.eml` as it came. None for a request that a person typed."""
    received_at: datetime


class Origin(Contract):
    """Where a mail or document came from."""

    holders: list[Line] = []
    """The addresses of the mailboxes that hold it."""
    gmail_id: Line | None = None
    beside: UUID | None = None
    """A stored mail whose thread it belongs to, whatever its headers say."""
    received_at: datetime | None = None
    """By its mail server's clock."""
    is_old: bool = False
    """It dates from before its mailbox was connected, so no model is paid to read it."""


class Artifact(Contract):
    provenance_id: str
    title: str
    """A mail's subject, or a file's name."""
    mail_id: UUID | None
    file: FileRef | None
    page: int | None = None
    snippet: str = ""
    state: IndexState
    lacks_vectors: bool = False
    """Some of its text is found by its words alone so far."""
    problem: Message | None


class Document(Contract):
    file: FileRef
    provenance_id: str
    added_at: datetime
    audience: Audience
    mail_id: UUID | None
    """A mail that brought it."""
    state: IndexState
    chunks: int
    problem: Message | None


class MailPage(Contract):
    emails: list[StoredMail]
    cursor: int
    """The next call's `since`."""
    indexing_lag_seconds: float


class Scope(Contract):
    client_id: UUID | None = None
    thread_id: UUID | None = None
    style_id: UUID | None = None
    among: Annotated[list[Line], Field(max_length=100)] = []
    """Provenance ids. Where given, only those mails and files are searched."""
    whole_mails: bool = False
    """Looks words up as a mail program does: one passage for each mail that holds them all, newest first."""
    max_results: Annotated[int, Field(ge=1, le=100)] = 20


class Passage(Contract):
    provenance_id: str
    """With `#page3` appended for a page."""
    title: str
    text: str
    score: float
    """From 0 to 1. It orders one answer's passages, and is no probability."""
    page: int | None
    sheet: str | None
    mail_id: UUID | None
    file: FileRef | None
    sender: Address | None = None
    """Of a mail."""


class Node(Contract):
    id: UUID
    kind: NodeKind
    label: Line


class Edge(Contract):
    """A mail is a node too, under its own id."""

    source_id: UUID
    relation: Relation
    target_id: UUID
    origin: EdgeOrigin = "person"


class Graph(Contract):
    nodes: Annotated[list[Node], Field(max_length=1000)] = []
    edges: Annotated[list[Edge], Field(max_length=1000)] = []


class KnownClient(Contract):
    id: UUID
    name: Line
    known_by: list[Line]
    """Its mail domains, and its contacts' addresses."""


class IndexStatus(Contract):
    model: str
    waiting: int
    """Mails and documents whose text has not all been read."""
    without_vector: int
    """Chunks that are found by their words alone so far."""
    failed: int
    lag_seconds: float
    problem: Message | None
    """Why vectors are not being made."""


class IngestRequest(Origin):
    file: FileRef
    own_domain: Line | None = None
    """The company's mail domain. Given, the file is read as a mail; left out, as a document.

    Empty, it is that of the mail's first recipient.
    """


class Ingested(Contract):
    provenance_id: str
    email: StoredMail | None


class RetrievalRequest(Contract):
    question: Prose
    scope: Scope = Scope()


class Knowledge(Protocol):
    """Keeps mail and documents. Each call is its own transaction, and may safely be repeated."""

    def ingest(self, original: FileRef, own_domain: str, origin: Origin | None = None) -> StoredMail:
        """A second copy gives the first. Staff see it only after `release`, as it may hold prices."""

    def ingest_document(self, file: FileRef, origin: Origin | None = None) -> str:
        """Returns its provenance id. Whoever may open the file may find it. A failed one is tried again."""

    def add_typed(self, request: Mail) -> StoredMail: ...

    def mail(self, mail_id: UUID, reader: Reader) -> StoredMail: ...

    def mails(self, since: int, reader: Reader, limit: int = 100) -> MailPage:
        """In the order of their commits. A mail comes again when it is released."""

    def thread(self, thread_id: UUID, reader: Reader) -> list[StoredMail]:
        """Oldest first."""

    def release(self, mail_id: UUID) -> None: ...

    def set_thread_state(self, thread_id: UUID, state: ThreadState) -> None: ...

    def set_clients(self, clients: list[KnownClient]) -> None:
        """All of them, from which each mail's client is worked out."""

    def put_edges(self, graph: Graph) -> None: ...

    def edges(self, node_id: UUID, reader: Reader) -> Graph: ...

    def retrieve(self, question: str, scope: Scope, reader: Reader) -> list[Passage]: ...

    def look_up(self, provenance_ids: list[str], reader: Reader) -> list[Artifact]:
        """Those that are unknown, or not for this reader, are left out."""

    def documents(self, reader: Reader, words: str = "", limit: int = 100, offset: int = 0) -> list[Document]:
        """Files, newest first, whose names hold the words."""

    def delete_document(self, sha256: str) -> None:
        """Takes it out of the index, with its chunks and vectors. A mail that brought it keeps it."""

    def status(self) -> IndexStatus: ...


def style_link(mail_id: UUID, style_id: UUID, ref: str, client_id: UUID) -> Graph:
    return Graph(
        nodes=[Node(id=style_id, kind="Style", label=ref)],
        edges=[
            Edge(source_id=mail_id, relation="ABOUT", target_id=style_id),
            Edge(source_id=style_id, relation="FOR", target_id=client_id),
        ],
    )
