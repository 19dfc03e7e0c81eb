"""A mail's place in the graph, by rules."""

from uuid import NAMESPACE_URL, UUID, uuid5

from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.knowledge import Edge, Graph, Node, Relation
from brain_contracts.mail import Address
from vinmake.knowledge.clients import assign_clients
from vinmake.knowledge.graph import add_edges, add_nodes
from vinmake.knowledge.tables import EdgeRow, MailRow, NodeRow
from vinmake.knowledge.terms import bare_ref, refs_in
from vinmake.mail.senders import domains_of

_MOST_PEOPLE = 100
_LONGEST_TEXT = 50_000


def person_id(address: str) -> UUID:
    return uuid5(NAMESPACE_URL, f"mailto:{address}")


def link_mail(db: Session, row: MailRow) -> None:
    mail = row.mail
    people: list[tuple[Relation, Address]] = [("FROM", mail.sender)] if mail.sender else []
    people += [("TO", each) for each in (mail.to + mail.cc)[:_MOST_PEOPLE]]
    nodes = [
        Node(id=person_id(each.address), kind="Person", label=each.name or each.address) for _, each in people
    ]
    # A thread has no label of its own, since a subject may be one that the reader may not see.
    nodes.append(Node(id=row.thread_id, kind="Thread", label=""))
    add_nodes(db, nodes, {person_id(each.address): [each.address] for _, each in people})

    links: list[tuple[UUID, Relation, UUID]] = [(row.id, "IN", row.thread_id)]
    links += [(row.id, relation, person_id(each.address)) for relation, each in people]
    links += _replies(db, row)
    links += [(row.id, "ABOUT", style_id) for style_id in _styles_named(db, row)]
    if client := row.client_id and db.get(NodeRow, row.client_id):
        staff = [each for _, each in people if {each.address, *domains_of(each)} & {*client.keys}]
        links += [(person_id(each.address), "WORKS_FOR", client.id) for each in staff]
    _add_by_rule(db, links)


def put_edges(db: Session, graph: Graph) -> None:
    refs = {node.id: [bare_ref(node.label)] for node in graph.nodes if node.kind == "Style"}
    add_nodes(db, graph.nodes, refs)
    add_edges(db, graph.edges)
    mail_ids = [edge.source_id for edge in graph.edges if edge.relation == "ABOUT"]
    assign_clients(db, MailRow.id.in_(mail_ids))
    # The thread's other mails were indexed before anyone knew the style.
    threads = select(MailRow.thread_id).where(MailRow.id.in_(mail_ids))
    others = db.scalars(select(MailRow).where(MailRow.thread_id.in_(threads), MailRow.id.not_in(mail_ids)))
    _add_by_rule(db, [(row.id, "ABOUT", style) for row in others.all() for style in _styles_named(db, row)])


def _replies(db: Session, row: MailRow) -> list[tuple[UUID, Relation, UUID]]:
    """In both directions, since a first sync may store an answer before what it answers."""
    related = select(MailRow).where(
        MailRow.thread_id == row.thread_id, MailRow.thread_keys.overlap(row.thread_keys)
    )
    pairs = [
        pair for other in db.scalars(related) if other is not row for pair in ((row, other), (other, row))
    ]
    return [
        (answer.id, "REPLY_TO", asked.id)
        for answer, asked in pairs
        if answer.mail.references[-1:] == [asked.message_id]
    ]


def _styles_named(db: Session, row: MailRow) -> list[UUID]:
    """Only its own client's, since two clients may use one ref."""
    if row.client_id is None:
        return []
    mail = row.mail
    refs = refs_in(
        " \n".join([mail.subject, mail.text[:_LONGEST_TEXT], *(file.name for file in mail.attachments)])
    )
    of_client = select(EdgeRow.source_id).filter_by(relation="FOR", target_id=row.client_id, origin="person")
    return list(db.scalars(select(NodeRow.id).where(NodeRow.id.in_(of_client), NodeRow.keys.overlap(refs))))


def _add_by_rule(db: Session, links: list[tuple[UUID, Relation, UUID]]) -> None:
    add_edges(
        db, [Edge(source_id=one, relation=how, target_id=other, origin="rule") for one, how, other in links]
    )
