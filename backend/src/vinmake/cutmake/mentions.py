"""Which styles and clients a person's words name: by ref, RFQ or quotation number, name or client."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from uuid import UUID

import yaml
from anyascii import anyascii
from rapidfuzz import fuzz
from sqlalchemy import JSON, func, select, type_coerce
from sqlalchemy.orm import Session

from vinmake.cutmake.clients import Client
from vinmake.cutmake.records import Item, ItemVersion, Rfq

_THAI = re.compile(r"([\u0e00-\u0e7f]+)")
_CODE = re.compile(r"[a-z0-9]+(?:[-_/.][a-z0-9]+)*")
_RFQ_NUMBER = re.compile(r"(?:\brfq ?(?:no\.? ?|so |#)?|#)(\d{1,7})\b")
_MISTYPED_REF = 75
_MISTYPED_WORD = 85
_SHORTEST_TELLING_WORD = 4


@dataclass(frozen=True)
class Mentions:
    item_ids: list[UUID]
    """The best fits, newest first."""
    certain: bool
    """False where they merely resemble the words, or fit only by their client or kind of garment."""
    client_ids: list[UUID]
    says_more: bool
    """Whether the words hold anything besides what names these."""


class _Entry(NamedTuple):
    id: UUID
    rfq_number: int
    quotation_number: str | None
    client_id: UUID | None
    company: str | None
    ref: str | None
    description: str | None


def mentioned(db: Session, words: str, style_ref: str | None = None) -> Mentions:
    """`style_ref` is what looks like a ref in the words. If no style has it, nothing else is certain."""
    said, entries = _Said(words), _entries(db)
    clients = db.execute(select(Client.id, Client.name, Client.aliases).order_by(Client.name))
    client_ids = [id_ for id_, name, aliases in clients if any(map(said.names, (name, *aliases)))]
    companies = {name for name in {entry.company for entry in entries} if name and said.names(name)}
    theirs = [
        entry
        for entry in entries
        if (entry.client_id in client_ids if entry.client_id else entry.company in companies)
    ]
    found, certain = _best_fits(said, entries, theirs, bool(client_ids or companies), style_ref)
    return Mentions([entry.id for entry in found], certain, client_ids, said.says_more())


def points_back(words: str) -> bool:
    said = _Said(words)
    return any(said.has(word) for word in _small_words("pointing"))


def name_words(name: str) -> list[str]:
    """A company's name without its accents and legal form."""
    return [word for word in _words(name) if word not in _small_words("company_forms")]


def squashed(text: str) -> str:
    """People leave out hyphens, spaces and accents as often as they type them."""
    return re.sub(r"[\W_]", "", _fold(text))


def _best_fits(
    said: "_Said", entries: list[_Entry], theirs: list[_Entry], names_client: bool, style_ref: str | None
) -> tuple[list[_Entry], bool]:
    by_ref = [entry for entry in entries if said.has_code(entry.ref)]
    by_number = [
        entry
        for entry in entries
        if said.has_code(entry.quotation_number) or str(entry.rfq_number) in said.rfq_numbers
    ]
    if exact := [entry for entry in by_ref if entry in by_number] or by_ref or by_number:
        of_client = [entry for entry in exact if entry in theirs]
        codes = [squashed(code or "") for entry in exact for code in (entry.ref, entry.quotation_number)]
        is_that_ref = bool(by_number) or any(squashed(style_ref or "") in code for code in codes)
        return of_client or exact, is_that_ref and (bool(of_client) or not names_client)
    if style_ref:
        typed = squashed(style_ref)
        if alike := [
            each for each in entries if fuzz.ratio(typed, squashed(each.ref or "")) >= _MISTYPED_REF
        ]:
            return alike, False
    pool = theirs if names_client else entries
    hits = [said.count(_words(entry.description or "")) for entry in pool]
    most = max(hits, default=0)
    if not most:
        return theirs, False
    best = [entry for entry, count in zip(pool, hits, strict=True) if count == most]
    return best, not style_ref and most + names_client >= 2


class _Said:
    """A message's words, which remembers those that turned out to name something."""

    def __init__(self, text: str) -> None:
        folded = _fold(text)
        self._thai = "".join(_THAI.findall(folded))
        self._words = set(_words(_THAI.sub(" ", folded)))
        self._used = set(_small_words("fillers"))
        self.rfq_numbers = set(_RFQ_NUMBER.findall(folded))
        self._used |= self.rfq_numbers
        codes = _CODE.findall(folded)
        self._codes = {squashed(code): code for code in (*codes, *map(" ".join, pairwise(codes)))}

    def has(self, word: str) -> bool:
        # Thai is written without spaces.
        if word in self._words or (_THAI.match(word) and word in self._thai):
            self._used.add(word)
            return True
        if len(word) <= _SHORTEST_TELLING_WORD:
            return False
        mistyped = {each for each in self._words if fuzz.ratio(each, word) >= _MISTYPED_WORD}
        self._used |= mistyped
        return bool(mistyped)

    def has_code(self, code: str | None) -> bool:
        as_typed = self._codes.get(squashed(code or ""))
        self._used.update(_words(as_typed or ""))
        return as_typed is not None

    def count(self, words: Iterable[str]) -> int:
        return sum(self.has(word) for word in set(words) - _small_words("fillers") if len(word) > 1)

    def names(self, company: str) -> bool:
        """People call a company by its first word, where that is a telling one."""
        words = name_words(company)
        heard = [self.has(word) for word in words]
        if not heard or all(heard):
            return bool(heard)
        return (
            heard[0] and len(words[0]) >= _SHORTEST_TELLING_WORD and words[0] not in _small_words("fillers")
        )

    def says_more(self) -> bool:
        thai = self._thai
        for word in sorted(self._used, key=len, reverse=True):
            thai = thai.replace(word, "")
        return bool(thai or self._words - self._used)


def _entries(db: Session) -> list[_Entry]:
    """Only the fields that name an item, since loading each whole would take seconds in a large factory."""
    newest = (
        select(type_coerce(ItemVersion.spec, JSON).label("spec"))
        .where(ItemVersion.item_id == Item.id)
        .order_by(ItemVersion.number.desc())
        .limit(1)
        .scalar_subquery()
    )
    spec = func.coalesce(newest, type_coerce(Item.requested, JSON)["style"], type_=JSON)
    query = select(
        Item.id,
        Rfq.number,
        Rfq.quotation_number,
        Rfq.client_id,
        type_coerce(Rfq.request, JSON)["company"].as_string(),
        spec["style_ref"].as_string(),
        spec["description"].as_string(),
    )
    return [
        _Entry(*row) for row in db.execute(query.join(Item.rfq).order_by(Rfq.number.desc(), Item.position))
    ]


def _fold(text: str) -> str:
    pieces = _THAI.split(unicodedata.normalize("NFC", text))
    return " ".join(piece if _THAI.match(piece) else anyascii(piece).lower() for piece in pieces)


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+|[\u0e00-\u0e7f]+", re.sub(r"'s\b", "", _fold(text)))


@cache
def _small_words(kind: str) -> frozenset[str]:
    return frozenset(yaml.safe_load(Path(__file__).with_name("small_words.yaml").read_bytes())[kind].split())
