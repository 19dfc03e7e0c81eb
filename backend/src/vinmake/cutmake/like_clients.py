"""Clients that may be one company."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, get_args

from rapidfuzz import fuzz, process
from sqlalchemy.orm import Session

from vinmake.cutmake.clients import Client, all_clients
from vinmake.cutmake.mentions import name_words

_ALIKE = 88
_SHORTEST_NAME_WITHIN_ANOTHER = 4

Likeness = Literal["same_name", "same_domain", "same_contact", "like_name"]
"""The surest first."""


@dataclass(frozen=True)
class LikeClient:
    client: Client
    kind: Likeness

    @property
    def same_name(self) -> bool:
        return self.kind == "same_name"


def clients_like(
    db: Session, name: str, domain: str | None = None, email: str | None = None
) -> list[LikeClient]:
    words = name_words(name)
    sought = {("same_name", "".join(words)), ("same_domain", domain), ("same_contact", email)}
    found = []
    for client in all_clients(db):
        if shared := next((kind for kind, value in _marks(client) if (kind, value) in sought), None):
            found.append(LikeClient(client, shared))
        elif any(_are_alike(words, other) for other in _names(client)):
            found.append(LikeClient(client, "like_name"))
    return sorted(found, key=lambda like: get_args(Likeness).index(like.kind))


def client_pairs(db: Session) -> list[tuple[Client, LikeClient]]:
    """Each pair once, with its surest reason. Only rapidfuzz compares every name with every other."""
    clients = all_clients(db)
    sharing: defaultdict[tuple[Likeness, str], list[int]] = defaultdict(list)
    for index, client in enumerate(clients):
        for mark in _marks(client):
            sharing[mark].append(index)
    names = [value for kind, value in sharing if kind == "same_name"]
    found = [(pair, kind) for (kind, _), holders in sharing.items() for pair in combinations(holders, 2)]
    for index, words in ((index, words) for index, client in enumerate(clients) for words in _names(client)):
        near = process.extract("".join(words), names, scorer=fuzz.ratio, score_cutoff=_ALIKE, limit=None)
        for name in [*(name for name, _, _ in near), *_openings(words)]:
            others = sharing.get(("same_name", name), [])
            found += [((min(index, other), max(index, other)), "like_name") for other in others]
    surest: dict[tuple[int, int], Likeness] = {}
    for pair, kind in sorted(found, key=lambda each: (get_args(Likeness).index(each[1]), each[0])):
        surest.setdefault(pair, kind)
    return [
        (clients[one], LikeClient(clients[other], kind))
        for (one, other), kind in surest.items()
        if one != other
    ]


def _names(client: Client) -> list[list[str]]:
    return [words for name in (client.name, *client.aliases) if (words := name_words(name))]


def _marks(client: Client) -> Iterator[tuple[Likeness, str]]:
    yield from (("same_name", "".join(words)) for words in _names(client))
    yield from (("same_domain", domain) for domain in client.domains)
    yield from (("same_contact", contact.address) for contact in client.contacts)


def _are_alike(first: list[str], second: list[str]) -> bool:
    one, other = "".join(first), "".join(second)
    return bool(one) and (
        fuzz.ratio(one, other) >= _ALIKE or one in _openings(second) or other in _openings(first)
    )


def _openings(words: list[str]) -> list[str]:
    """People call a company by its first words: Corvo for Corvo Menswear."""
    openings = ("".join(words[:count]) for count in range(1, len(words)))
    return [opening for opening in openings if len(opening) >= _SHORTEST_NAME_WITHIN_ANOTHER]
