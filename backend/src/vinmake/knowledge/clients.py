"""Which client each mail belongs to. The business records say who the clients and their styles are."""

from uuid import UUID

from sqlalchemy import ColumnElement, Select, case, delete, func, literal, or_, select, union, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import InstrumentedAttribute, Session, aliased

from brain_contracts.knowledge import Graph, KnownClient
from vinmake.db.database import lock
from vinmake.knowledge.graph import add_edges, add_nodes
from vinmake.knowledge.linking import link_employers, link_styles
from vinmake.knowledge.tables import EdgeRow, MailRow, NodeRow
from vinmake.knowledge.terms import bare_ref

_ABOUT, _FOR = aliased(EdgeRow), aliased(EdgeRow)


def set_clients(db: Session, clients: list[KnownClient]) -> None:
    lock(db, "mails")
    before = {row.id: row for row in db.scalars(select(NodeRow).filter_by(kind="Client")) if row.keys}
    # A client's own id is among its keys, which tells it from a company that a model only named.
    after = {each.id: (each.name, [str(each.id), *sorted(each.known_by)]) for each in clients}
    changed = (before.keys() - after.keys()) | {
        id for id, known in after.items() if id not in before or (before[id].label, before[id].keys) != known
    }
    if not changed:
        return
    keys = {key for id in changed & before.keys() for key in before[id].keys}
    db.execute(delete(NodeRow).where(NodeRow.id.in_(changed)))
    if rows := [
        {"id": id, "kind": "Client", "label": after[id][0], "keys": after[id][1]}
        for id in changed & after.keys()
    ]:
        db.execute(insert(NodeRow), rows)
    keys |= {key for id in changed & after.keys() for key in after[id][1]}
    by_style = _confirmed(_ABOUT.source_id).where(_FOR.target_id.in_(changed))
    assign_clients(db, or_(MailRow.parties.overlap(list(keys)), MailRow.id.in_(by_style)))
    # A new client's first mail is indexed before anyone has recorded the client.
    db.execute(
        delete(EdgeRow).filter_by(relation="WORKS_FOR", origin="rule").where(EdgeRow.target_id.in_(changed))
    )
    link_employers(db, NodeRow.keys.overlap(list(keys)))
    link_styles(db, MailRow.client_id.in_(changed))


def put_edges(db: Session, graph: Graph) -> None:
    lock(db, "mails")
    refs = {node.id: [bare_ref(node.label)] for node in graph.nodes if node.kind == "Style"}
    add_nodes(db, graph.nodes, refs)
    add_edges(db, graph.edges)
    styles = [edge.source_id for edge in graph.edges if edge.relation == "FOR"]
    mails = {edge.source_id for edge in graph.edges if edge.relation == "ABOUT"}
    mails.update(db.scalars(_confirmed(_ABOUT.source_id).where(_ABOUT.target_id.in_(styles))))
    assign_clients(db, MailRow.id.in_(mails))
    # Earlier mail was indexed before anyone knew the style.
    link_styles(db, NodeRow.id.in_(styles))


def assign_clients(db: Session, which: ColumnElement[bool]) -> None:
    """Its one client, by who is on it and by the styles that people have confirmed. With several, none."""
    is_client = NodeRow.kind == "Client"
    by_style = _confirmed(_FOR.target_id).where(_ABOUT.source_id == MailRow.id).correlate(MailRow)
    clients = union(
        select(NodeRow.id).where(is_client, NodeRow.keys.overlap(MailRow.parties)).correlate(MailRow),
        select(NodeRow.id).where(is_client, NodeRow.id.in_(by_style)).correlate(MailRow),
    ).lateral()
    only = case((func.count() == literal(1), func.array_agg(clients.c.id)[1]))
    assigned = (
        update(MailRow).where(which).values(client_id=select(only).select_from(clients).scalar_subquery())
    )
    db.execute(assigned.execution_options(synchronize_session=False))


def _confirmed(column: InstrumentedAttribute[UUID]) -> Select[UUID]:
    on_style = (_FOR.source_id == _ABOUT.target_id) & (_FOR.relation == "FOR")
    about = (_ABOUT.relation == "ABOUT") & (_ABOUT.origin == "person")
    return select(column).select_from(_ABOUT).join(_FOR, on_style).where(about)
