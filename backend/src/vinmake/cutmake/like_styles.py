"""Styles that may be one garment: by ref, by pack file, or by name and materials."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from rapidfuzz import fuzz
from rapidfuzz.distance import DamerauLevenshtein
from rapidfuzz.utils import default_process
from sqlalchemy import cast, func, select
from sqlalchemy.dialects.postgresql import JSONB, JSONPATH, distinct_on
from sqlalchemy.orm import Session

from brain_contracts.messages import Message, say
from vinmake.cutmake.clients import Client
from vinmake.cutmake.mentions import squashed
from vinmake.cutmake.records import BomVersion, Item, ItemVersion, Rfq

_LIKE_NAME = 80
_LIKE_MATERIALS = 0.6
# Every garment of a category has the template's lines, so they show no likeness.
_OWN_LINES = '$.lines[*] ? (@.origin != "template" && @.description != ""{}).description'


@dataclass(frozen=True, eq=False)
class StyleEntry:
    item_id: UUID
    rfq_id: UUID
    rfq_number: int
    party: str
    ref: str
    description: str
    squashed: str
    name: str
    packs: frozenset[str]
    main_fabric: str
    materials: frozenset[str]

    @property
    def label(self) -> str:
        return " · ".join(filter(None, [self.ref, self.description]))


def style_entries(db: Session) -> list[StyleEntry]:
    """Newest first. Postgres picks out the few fields, since thousands of whole BOMs would take seconds."""
    specs = select(ItemVersion.item_id, cast(ItemVersion.spec, JSONB).label("spec"))
    newest = (
        specs.ext(distinct_on(ItemVersion.item_id))
        .order_by(ItemVersion.item_id, ItemVersion.number.desc())
        .subquery()
    )
    boms = select(
        BomVersion.item_id,
        _picked(BomVersion.content, _OWN_LINES.format(' && @.kind == "main_fabric"')).label("fabrics"),
        _picked(BomVersion.content, _OWN_LINES.format("")).label("materials"),
    )
    bom = (
        boms.ext(distinct_on(BomVersion.item_id))
        .order_by(BomVersion.item_id, BomVersion.number.desc())
        .subquery()
    )
    spec = func.coalesce(newest.c.spec, cast(Item.requested, JSONB)["style"], type_=JSONB)
    query = (
        select(
            Item.id,
            Rfq.id,
            Rfq.number,
            func.coalesce(Client.name, cast(Rfq.request, JSONB)["company"].as_string(), ""),
            func.coalesce(spec["style_ref"].as_string(), ""),
            spec["description"].as_string(),
            func.coalesce(
                _picked(newest.c.spec, "$.files[*].sha256"), _picked(Item.requested, "$.packs[*].file.sha256")
            ),
            bom.c.fabrics,
            bom.c.materials,
        )
        .join(Item.rfq)
        .outerjoin(Rfq.client)
        .outerjoin(newest, newest.c.item_id == Item.id)
        .outerjoin(bom, bom.c.item_id == Item.id)
        .order_by(Rfq.number.desc(), Item.position)
    )
    return [
        StyleEntry(
            *(item_id, rfq_id, number, party, ref, description),
            squashed=squashed(ref),
            name=" ".join(sorted(default_process(description).split())),
            packs=frozenset(packs),
            main_fabric=_plain(fabrics[0]) if fabrics else "",
            materials=frozenset(map(_plain, materials or ())),
        )
        for item_id, rfq_id, number, party, ref, description, packs, fabrics, materials in db.execute(query)
    ]


def styles_like(one: StyleEntry, entries: list[StyleEntry]) -> list[tuple[StyleEntry, list[Message]]]:
    """Those with the most reasons first, and last those that have only a like name."""
    others = [entry for entry in entries if entry is not one]
    found = [(other, why) for other in others if (why := list(reasons(one, other)))]
    found.sort(key=lambda each: -len(each[1]))
    taken = {other for other, _ in found}
    by_name = [other for other in others if other not in taken and _like_names(one, other)]
    return found + [(other, [say("duplicates.only_like_name")]) for other in by_name]


def repeated_styles(entries: list[StyleEntry]) -> list[tuple[StyleEntry, StyleEntry, list[Message]]]:
    """Each with the earliest that it repeats. It is compared only with those that share something."""
    originals: defaultdict[tuple[str, str], list[StyleEntry]] = defaultdict(list)
    found = []
    for entry in reversed(entries):
        shared = [
            ("ref", entry.squashed),
            *(("pack", each) for each in entry.packs),
            ("fabric", entry.main_fabric),
        ]
        keys = [key for key in shared if key[1]]
        candidates = (other for key in keys for other in originals[key])
        original = next((other for other in candidates if any(reasons(entry, other))), None)
        if original:
            found.append((entry, original, list(reasons(entry, original))))
        for key in keys:
            if not original or key[0] != "fabric":
                originals[key].append(entry)
    found.reverse()
    # The same client's repeat order under the same ref is no mistake, so it comes last.
    return sorted(found, key=lambda each: (each[0].ref, each[0].party) == (each[1].ref, each[1].party))


def reasons(one: StyleEntry, other: StyleEntry) -> Iterator[Message]:
    if one.squashed and one.squashed == other.squashed:
        yield say("duplicates.same_ref" if one.ref.upper() == other.ref.upper() else "duplicates.ref_respelt")
    # One file often holds all the styles of an RFQ.
    if one.rfq_id != other.rfq_id and not one.packs.isdisjoint(other.packs):
        yield say("duplicates.same_pack")
    if _like_names(one, other) and one.main_fabric and one.main_fabric == other.main_fabric:
        shared, every = len(one.materials & other.materials), len(one.materials | other.materials)
        if shared >= _LIKE_MATERIALS * every:
            yield say("duplicates.like_materials", shared=shared, count=every)


def is_one_slip_from(ref: str, entry: StyleEntry) -> bool:
    return (
        bool(entry.squashed)
        and DamerauLevenshtein.distance(squashed(ref), entry.squashed, score_cutoff=1) <= 1
    )


def _like_names(one: StyleEntry, other: StyleEntry) -> bool:
    return bool(one.name and fuzz.ratio(one.name, other.name, score_cutoff=_LIKE_NAME))


def _picked(document: Any, path: str) -> Any:
    return func.jsonb_path_query_array(cast(document, JSONB), cast(path, JSONPATH), type_=JSONB)


def _plain(text: str) -> str:
    return re.sub(r"\W", "", text.casefold())
