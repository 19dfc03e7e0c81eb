"""Nodes and edges: writing them, and reading those around one node."""

from collections.abc import Iterable, Mapping, Sequence
from uuid import UUID

from sqlalchemy import exists, func, or_, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import Session

from brain_contracts.access import Reader
from brain_contracts.knowledge import Edge, Graph, Node
from vinmake.knowledge.artifacts import titles
from vinmake.knowledge.tables import ArtifactRow, EdgeRow, MailRow, NodeRow
from vinmake.knowledge.visibility import may_read, readable_mails

_MOST_EDGES = 1000


def add_nodes(db: Session, nodes: Iterable[Node], keys: Mapping[UUID, list[str]]) -> None:
    rows = {node.id: node.model_dump() | {"keys": keys.get(node.id, [])} for node in nodes}
    if not rows:
        return
    row = insert(NodeRow)
    # A style's ref may be corrected.
    renamed = row.on_conflict_do_update(
        index_elements=[NodeRow.id],
        set_={"label": row.excluded.label, "keys": row.excluded["keys"]},
        where=(NodeRow.kind == "Style") & (func.cardinality(row.excluded["keys"]) > 0),
    )
    db.execute(renamed, [rows[id] for id in sorted(rows)])


def add_edges(db: Session, edges: Sequence[Edge]) -> None:
    """A person's word replaces a rule's or a model's, and is never replaced."""
    rows = {(edge.source_id, edge.relation, edge.target_id): edge.model_dump() for edge in edges}
    if not rows:
        return
    row = insert(EdgeRow)
    upgrade = row.on_conflict_do_update(
        constraint="edges_pk", set_={"origin": "person"}, where=row.excluded.origin == "person"
    )
    db.execute(upgrade, [rows[key] for key in sorted(rows)])


def around(db: Session, node_id: UUID, reader: Reader) -> Graph:
    """An edge of a mail that the reader may not see is left out, whichever end is asked about."""
    hidden = [
        exists().where(MailRow.id == end, ~may_read(reader)) for end in (EdgeRow.source_id, EdgeRow.target_id)
    ]
    touching = select(EdgeRow).where(or_(EdgeRow.source_id == node_id, EdgeRow.target_id == node_id))
    visible = (
        touching.where(~or_(*hidden)).order_by(EdgeRow.relation, EdgeRow.target_id).limit(_MOST_EDGES - 1)
    )
    edges = [Edge.model_validate(row, from_attributes=True) for row in db.scalars(visible)]
    ends = {end for edge in edges for end in (edge.source_id, edge.target_id)}
    nodes = [
        Node.model_validate(row, from_attributes=True)
        for row in db.scalars(
            select(NodeRow).where(NodeRow.id.in_(ends)).order_by(NodeRow.kind, NodeRow.label)
        )
    ]
    files = select(ArtifactRow).where(ArtifactRow.id.in_(ends), ArtifactRow.sha256.is_not(None))
    names = titles(db, db.scalars(files), readable_mails(reader))
    nodes += [Node(id=id, kind="Attachment", label=name) for id, name in names.items()]
    return Graph(nodes=nodes, edges=edges)
