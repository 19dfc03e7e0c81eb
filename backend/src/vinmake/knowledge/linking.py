"""A mail's place in the graph, by rules."""

from uuid import NAMESPACE_URL, UUID, uuid5

from sqlalchemy import ColumnElement, Select, literal, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import Session, aliased

from brain_contracts.knowledge import Edge, Node, Relation
from brain_contracts.mail import Address
from vinmake.knowledge.graph import add_edges, add_nodes
from vinmake.knowledge.tables import Chunk, EdgeRow, MailRow, NodeRow
from vinmake.mail.senders import domains_of

_MOST_PEOPLE, _LONGEST_LABEL = 100, 200


def person_id(address: str) -> UUID:
    return uuid5(NAMESPACE_URL, f"mailto:{address}")


def link_mail(db: Session, row: MailRow) -> None:
    """Once its chunks are stored."""
    mail = row.mail
    people: list[tuple[Relation, Address]] = [("FROM", mail.sender)] if mail.sender else []
    people += [("TO", each) for each in (mail.to + mail.cc)[:_MOST_PEOPLE]]
    nodes = [Node(id=person_id(each.address), kind="Person", label=_label(each)) for _, each in people]
    # A thread has no label of its own, since a subject may be one that the reader may not see.
    nodes.append(Node(id=row.thread_id, kind="Thread", label=""))
    keys = {person_id(each.address): [each.address, *domains_of(each)] for _, each in people}
    add_nodes(db, nodes, keys)

    links: list[tuple[UUID, Relation, UUID]] = [(row.id, "IN", row.thread_id)]
    links += [(row.id, relation, person_id(each.address)) for relation, each in people]
    links += _replies(db, row)
    add_edges(
        db, [Edge(source_id=one, relation=how, target_id=other, origin="rule") for one, how, other in links]
    )
    link_employers(db, NodeRow.id.in_(keys))
    link_styles(db, MailRow.id == row.id)


def link_employers(db: Session, people: ColumnElement[bool]) -> None:
    client = aliased(NodeRow)
    pairs = select(NodeRow.id, client.id).join(client, client.keys.overlap(NodeRow.keys))
    _add_by_rule(db, "WORKS_FOR", pairs.where(people, NodeRow.kind == "Person", client.kind == "Client"))


def link_styles(db: Session, which: ColumnElement[bool]) -> None:
    """To each style of its own client that it names, since two clients may use one ref."""
    is_for = (EdgeRow.relation == "FOR") & (EdgeRow.origin == "person")
    names_it = Chunk.letters.contains(" " + NodeRow.keys[1] + " ")
    pairs = (
        select(MailRow.id, NodeRow.id)
        .select_from(MailRow)
        .join(EdgeRow, is_for & (EdgeRow.target_id == MailRow.client_id))
        .join(NodeRow, NodeRow.id == EdgeRow.source_id)
        .join(Chunk, (Chunk.artifact_id == MailRow.id) & names_it)
    )
    _add_by_rule(db, "ABOUT", pairs.where(which))


def _label(person: Address) -> str:
    return " ".join((person.name or person.address).split())[:_LONGEST_LABEL]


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


def _add_by_rule(db: Session, relation: Relation, pairs: Select[UUID, UUID]) -> None:
    rows = pairs.add_columns(literal(relation), literal("rule"))
    adding = insert(EdgeRow).from_select(["source_id", "target_id", "relation", "origin"], rows)
    db.execute(adding.on_conflict_do_nothing())
