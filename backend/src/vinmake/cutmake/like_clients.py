"""Clients that may be one company."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from uuid import UUID

from rapidfuzz import fuzz, process
from sqlalchemy import select
from sqlalchemy.orm import Session, selectinload

from brain_contracts.messages import Message, say
from vinmake.cutmake.clients import Client
from vinmake.cutmake.mentions import name_words

_ALIKE = 88
_SHORTEST_NAME_WITHIN_ANOTHER = 4


@dataclass(frozen=True)
class LikeClient:
    client: Client
    reason: Message
    same_name: bool = False


def all_clients(db: Session) -> Sequence[Client]:
    return db.scalars(select(Client).options(selectinload(Client.contacts)).order_by(Client.name)).all()


def clients_like(
    db: Session, name: str, domain: str | None = None, email: str | None = None
) -> list[LikeClient]:
    """The surest first."""
    found, words = [], name_words(name)
    for client in all_clients(db):
        known_as = [name_words(each) for each in (client.name, *client.aliases)]
        if words and "".join(words) in map("".join, known_as):
            found.append(LikeClient(client, say("duplicates.same_name"), same_name=True))
        elif domain in client.domains:
            found.append(LikeClient(client, say("duplicates.same_domain", domain=domain)))
        elif any(contact.address == email for contact in client.contacts):
            found.append(LikeClient(client, say("duplicates.same_contact", address=email)))
        elif any(_are_alike(words, other) for other in known_as):
            found.append(LikeClient(client, say("duplicates.like_name")))
    return sorted(found, key=lambda like: (not like.same_name, like.reason.code == "duplicates.like_name"))


def client_pairs(db: Session) -> list[tuple[Client, Client, Message]]:
    """Each pair once, with its strongest reason. No client is compared with every other in Python."""
    clients = {client.id: client for client in all_clients(db)}
    sharing: defaultdict[tuple[str, str], list[UUID]] = defaultdict(list)
    by_name: defaultdict[str, list[UUID]] = defaultdict(list)
    names = [(id_, name_words(name)) for id_, each in clients.items() for name in (each.name, *each.aliases)]
    for id_, words in names:
        if words:
            by_name["".join(words)].append(id_)
    for client in clients.values():
        for key in [("domain", each) for each in client.domains] + [
            ("contact", each.address) for each in client.contacts
        ]:
            sharing[key].append(client.id)
    reasons: dict[frozenset[UUID], Message] = {}

    def note(pairs: Iterable[tuple[UUID, UUID]], reason: Message) -> None:
        for first, second in pairs:
            if first != second:
                reasons.setdefault(frozenset((first, second)), reason)

    for ids in by_name.values():
        note(combinations(ids, 2), say("duplicates.same_name"))
    for (kind, value), ids in sharing.items():
        shared = (
            say("duplicates.same_domain", domain=value)
            if kind == "domain"
            else say("duplicates.same_contact", address=value)
        )
        note(combinations(ids, 2), shared)
    squashed = list(by_name)
    for id_, words in names:
        near = process.extract("".join(words), squashed, scorer=fuzz.ratio, score_cutoff=_ALIKE, limit=None)
        for other in [*(name for name, _, _ in near), *_openings(words)]:
            note(((id_, each) for each in by_name.get(other, [])), say("duplicates.like_name"))
    ordered = (
        (sorted((clients[id_] for id_ in pair), key=lambda each: each.name), why)
        for pair, why in reasons.items()
    )
    return [(first, second, why) for (first, second), why in ordered]


def _are_alike(first: list[str], second: list[str]) -> bool:
    one, other = "".join(first), "".join(second)
    return bool(one) and (
        fuzz.ratio(one, other) >= _ALIKE or one in _openings(second) or other in _openings(first)
    )


def _openings(words: list[str]) -> list[str]:
    """People call a company by its first words: Corvo for Corvo Menswear."""
    openings = ("".join(words[:count]) for count in range(1, len(words)))
    return [opening for opening in openings if len(opening) >= _SHORTEST_NAME_WITHIN_ANOTHER]
