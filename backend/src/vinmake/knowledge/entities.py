"""The people, companies and styles that a model finds in a mail's words."""

from pathlib import Path
from uuid import NAMESPACE_URL, UUID, uuid5

from pydantic import BaseModel
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from brain_contracts.knowledge import Edge, Node, NodeKind
from brain_contracts.mail import Mail
from vinmake.knowledge.graph import add_edges, add_nodes
from vinmake.knowledge.tables import NodeRow
from vinmake.llm.door import Models
from vinmake.llm.prompts import Prompt

_PROMPT = Prompt.load(Path(__file__).parent / "prompts" / "find-entities.md")
_LONGEST_TEXT, _LONGEST_NAME, _MOST_OF_A_KIND = 6000, 100, 20

Named = list[tuple[NodeKind, str]]


class Entities(BaseModel):
    people: list[str]
    companies: list[str]
    styles: list[str]


def find_entities(models: Models, mail_id: UUID, mail: Mail) -> Named:
    """A name that the mail does not hold is dropped."""
    given = {"subject": mail.subject, "text": mail.text[:_LONGEST_TEXT]}
    found = models.ask(_PROMPT, Entities, given, trace_id=mail_id, audience="costs", max_tokens=500).value
    if found is None:
        return []
    written = " ".join(f"{mail.subject} {mail.text}".split())
    kinds: dict[NodeKind, list[str]] = {
        "Person": found.people,
        "Client": found.companies,
        "Style": found.styles,
    }
    return [
        (kind, name)
        for kind, names in kinds.items()
        for name in map(str.strip, names[:_MOST_OF_A_KIND])
        if 1 < len(name) <= _LONGEST_NAME and name in written
    ]


def add_mentions(db: Session, mail_id: UUID, named: Named) -> None:
    """No search is scoped by these edges, so a mail cannot talk its way into another client's results."""
    nodes = [Node(id=_node_id(db, kind, name), kind=kind, label=name) for kind, name in named]
    add_nodes(db, nodes, {})
    add_edges(
        db,
        [Edge(source_id=mail_id, relation="MENTIONS", target_id=node.id, origin="model") for node in nodes],
    )


def _node_id(db: Session, kind: NodeKind, name: str) -> UUID:
    namesakes = select(NodeRow.id).where(NodeRow.kind == kind, func.lower(NodeRow.label) == func.lower(name))
    known = db.scalars(namesakes.limit(2)).all()
    return known[0] if len(known) == 1 else uuid5(NAMESPACE_URL, f"{kind}:{name.casefold()}")
