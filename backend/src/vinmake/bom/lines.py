"""Makes a BOM line of what one row or list item says."""

import re
from dataclasses import dataclass, field
from typing import cast

from brain_contracts.bom_agent import BomLine
from brain_contracts.garments import MaterialKind
from brain_contracts.provenance import Provenance
from vinmake.bom import facts
from vinmake.bom.amounts import Amount
from vinmake.bom.materials import ARTWORK, CLOTH, FABRICS, kind_named, mentions
from vinmake.bom.terms import one_line, terms

_LONGEST_NAME = 60
_CODE_FIRST = re.compile(r"([A-Z]{0,5}-?\d{4,}[A-Z\d-]*) ?[-–|:] (?=[^\W\d])")
_STARTS_DETAILS = re.compile(r"^[\[(]|%|:|, .*\d|\d ?(?:oz|gsm)")


@dataclass
class Entry:
    name: str
    provenance: Provenance
    details: list[str] = field(default_factory=list)
    """All else that is printed about the item, in order."""
    by_role: dict[str, str] = field(default_factory=dict)
    colours: dict[str, str] = field(default_factory=dict)
    section: str | None = None
    """The kind that the heading above the row names."""
    is_measured: bool = False
    """Its amount is a length or a weight."""

    def fact(self, role: str) -> str | None:
        printed = self.by_role.get(role, "")
        if re.search(r"\w", printed):
            return unwrapped(printed)
        return facts.labelled_in("\n".join(self.details), role)


def kind_of(entry: Entry) -> MaterialKind | None:
    """None for a print, embroidery or wash, which is priced as a process."""
    kind = kind_named(unwrapped(entry.name))
    if kind not in (None, CLOTH, ARTWORK):
        return cast(MaterialKind, kind)
    placement = entry.fact("placement") or ""
    elsewhere = (placement, entry.fact("supplier"), entry.fact("colour"))
    details = ", ".join(text for text in map(unwrapped, entry.details) if text not in elsewhere)
    described = kind_named(details)
    if kind is None and described not in (None, CLOTH, ARTWORK, *FABRICS) and entry.section != CLOTH:
        return cast(MaterialKind, described)
    if kind == CLOTH or _seems_cloth(entry, described, details):
        return _use_of_cloth(entry, described, placement)
    if ARTWORK in (kind, entry.section) or (described == ARTWORK and entry.section is None):
        return None
    return cast(MaterialKind, entry.section if entry.section not in (None, CLOTH) else "trim")


def bom_line(entry: Entry, kind: MaterialKind, amount: Amount) -> BomLine:
    details = [unwrapped(detail) for detail in entry.details if re.search(r"\w", detail)]
    text = "; ".join([unwrapped(entry.name), *details])
    is_fabric = kind in FABRICS
    return BomLine(
        id="",
        component=one_line(unwrapped(entry.name), 200),
        kind=kind,
        description=one_line("; ".join(dict.fromkeys(details)), 5000),
        code=entry.fact("code") or facts.code_in(text),
        composition=facts.composition_in(text) or entry.fact("composition"),
        gsm=facts.gsm_in(text, entry.fact("weight") or "") if is_fabric else None,
        width_cm=facts.width_in(text, entry.fact("width") or "") if is_fabric else None,
        colour=entry.fact("colour"),
        placement=entry.fact("placement"),
        supplier=entry.fact("supplier"),
        colour_variants=entry.colours if len(entry.colours) > 1 else {},
        consumption=amount.value,
        unit=amount.unit,
        consumption_source="document" if amount.value else None,
        origin="text",
        confidence=amount.confidence if amount.value else "LOW",
        doubt=amount.doubt,
        provenance=entry.provenance,
    )


def split_name(cell: str) -> tuple[str, list[str]]:
    """One cell may hold the name, then the code, the composition and the supplier."""
    first, *rest = cell.split("\n")
    name = [first]
    while rest and len(name) < 3 and not _STARTS_DETAILS.search(rest[0]) and not facts.code_in(rest[0]):
        name.append(rest.pop(0))
    text = unwrapped("\n".join(name), limit=5000)
    if coded := _CODE_FIRST.match(text):
        text, rest = text[coded.end() :], [coded[1], *rest]
    head, *tail = re.split(r"[,;] | [-–|/] ", text, maxsplit=1)
    if tail and re.search(r"[^\W\d]{3}", head) and (len(text) > _LONGEST_NAME or _holds_facts(tail[0])):
        return head, [*tail, *rest]
    return text, rest


def unwrapped(text: str, limit: int = 500) -> str:
    joined = re.sub(r"(?<=[a-zà-ÿ])[-\xad]\n(?=[a-zà-ÿ])", "", text)
    joined = re.sub(r"(?<=\w-)\n", "", joined)
    return one_line(re.sub(r"([^\W\d]+)\n([^\W\d]+)", _rejoined, joined), limit)


def _holds_facts(text: str) -> bool:
    return "%" in text or bool(facts.code_in(text) or facts.gsm_in(text))


def _rejoined(broken: re.Match[str]) -> str:
    """A narrow cell breaks a word with no hyphen. Only a known word can be told from two."""
    whole = broken[1] + broken[2]
    is_known = mentions(whole) or terms("materials", "fibres").whole(whole)
    return whole if is_known and not mentions(broken[2]) else broken[0]


def _seems_cloth(entry: Entry, described: str | None, details: str) -> bool:
    if entry.section == CLOTH or entry.section in FABRICS or described in FABRICS:
        return True
    if terms("materials", "uses").whole(entry.name):
        return True
    text = f"{entry.name}, {details}"
    is_sold_as_cloth = described == CLOTH or facts.composition_in(text) or facts.width_in(text)
    is_weighed = facts.gsm_in(text) and facts.composition_in(text)
    return bool(is_weighed or (entry.is_measured and is_sold_as_cloth))


def _use_of_cloth(entry: Entry, described: str | None, placement: str) -> MaterialKind:
    """A cloth that nothing marks as the shell is a contrast, until the whole BOM is known."""
    placed = kind_named(re.split(r"[,;/&+]", placement)[0])
    uses = terms("materials", "uses").meanings(entry.name)
    if "contrast_fabric" in uses:
        return "contrast_fabric"
    if placed in FABRICS:
        return placed
    if uses:
        return "main_fabric"
    # A "Shell" section also lists the contrasts, and a description may only say that they match it.
    told = next((kind for kind in (described, entry.section) if kind in FABRICS[1:]), "contrast_fabric")
    return cast(MaterialKind, told)
