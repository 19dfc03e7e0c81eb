"""Answers a search for duplicates: of one style, of one client, or across all."""

from collections.abc import Collection, Iterator
from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.chat import Content, Row, Table, Text
from brain_contracts.messages import Language, Message, say
from vinmake.cutmake.clients import Client, get_client
from vinmake.cutmake.like_clients import client_pairs, clients_like
from vinmake.cutmake.like_styles import (
    StyleEntry,
    is_one_slip_from,
    repeated_styles,
    style_entries,
    styles_like,
)
from vinmake.cutmake.mentions import squashed
from vinmake.wording.formats import format_quantity
from vinmake.wording.tables import cut, headings, joined, row


def of_ref(db: Session, ref: str, language: Language) -> list[Content]:
    entries = style_entries(db)
    if same := [entry for entry in entries if entry.squashed == squashed(ref)]:
        return _of_entry(same[0], entries, language)
    near = [(entry, [say("duplicates.near_ref")]) for entry in entries if is_one_slip_from(ref, entry)]
    return [Text(message=say("answers.unknown_style", ref=ref)), *_style_table(near, language)]


def of_item(db: Session, item_id: UUID, language: Language) -> list[Content]:
    entries = style_entries(db)
    return _of_entry(next(entry for entry in entries if entry.item_id == item_id), entries, language)


def among_styles(db: Session, language: Language, item_ids: Collection[UUID] | None = None) -> list[Content]:
    entries, wanted = style_entries(db), None if item_ids is None else set(item_ids)
    rows = [
        Row(
            cells=row(_named(entry), _named(original), joined(why, language, "; ")).cells, rfq_id=entry.rfq_id
        )
        for entry, original, why in repeated_styles(entries)
        if wanted is None or wanted & {entry.item_id, original.item_id}
    ]
    among = format_quantity(len(entries if wanted is None else wanted), language)
    if not rows:
        return [Text(message=say("duplicates.no_styles", among=among))]
    found = say("duplicates.styles", count=format_quantity(len(rows), language), among=among)
    return [
        Text(message=found),
        *cut(Table(columns=headings("style", "resembles", "reason"), rows=rows), language),
    ]


def among_clients(db: Session, language: Language, client_ids: Collection[UUID] = ()) -> list[Content]:
    rows = [
        row(_known_as(client), _known_as(like.client), say(f"duplicates.{like.kind}"))
        for client, like in client_pairs(db)
        if not client_ids or client.id in client_ids or like.client.id in client_ids
    ]
    if not rows:
        names = ", ".join(get_client(db, each).name for each in client_ids)
        return [
            Text(message=say("duplicates.client_once", name=names) if names else say("duplicates.no_clients"))
        ]
    found = say("duplicates.clients", count=format_quantity(len(rows), language))
    return [
        Text(message=found),
        *cut(Table(columns=headings("client", "resembles", "reason"), rows=rows), language),
    ]


def of_name(db: Session, name: str, language: Language) -> Iterator[Content]:
    """For a name that is no client's, as when someone checks before adding it."""
    yield Text(message=say("answers.unknown_name", name=name))
    if rows := [
        row(_known_as(like.client), say(f"duplicates.{like.kind}")) for like in clients_like(db, name)
    ]:
        yield from cut(Table(columns=headings("client", "reason"), rows=rows), language)


def _of_entry(one: StyleEntry, entries: list[StyleEntry], language: Language) -> list[Content]:
    found, names = styles_like(one, entries), {"style": joined([_named(one)], language)}
    count = format_quantity(len(found), language)
    verdict = (
        say("duplicates.like_this", count=count, **names) if found else say("duplicates.style_once", **names)
    )
    return [Text(message=verdict, rfq_id=one.rfq_id), *_style_table(found, language)]


def _style_table(found: list[tuple[StyleEntry, list[Message]]], language: Language) -> list[Content]:
    rows = [
        Row(
            cells=row(each.label, each.party, str(each.rfq_number), joined(why, language, "; ")).cells,
            rfq_id=each.rfq_id,
        )
        for each, why in found
    ]
    return (
        cut(Table(columns=headings("style", "client", "rfq", "reason"), rows=rows), language) if rows else []
    )


def _named(entry: StyleEntry) -> Message:
    return say("chat.subject", what=entry.label, party=entry.party, rfq=entry.rfq_number)


def _known_as(client: Client) -> str:
    return f"{client.name} ({', '.join(client.domains)})" if client.domains else client.name
