"""Drafts a garment's visible lines from what the buyer's mail says, where no pack lists them."""

import re

from brain_contracts.bom_agent import BomLine
from brain_contracts.garments import MaterialKind
from brain_contracts.messages import say
from vinmake.bom import facts
from vinmake.bom.categories import default_consumption
from vinmake.bom.materials import CLOTH, FABRICS, kind_named, mentions
from vinmake.bom.printed import Passage
from vinmake.bom.processes import is_negated
from vinmake.bom.terms import one_line, terms, vocabulary

_CLAUSE_END = re.compile(r"[;\n!?]|[.,](?!\d)|\s(?=(?:with|và|có|kèm)\s)|(?<=[ก-๛]) (?=[ก-๛])", re.IGNORECASE)
_QUOTE_LENGTH = 300


def described_lines(description: str, category: str | None) -> list[BomLine]:
    said: dict[MaterialKind, list[str]] = {"main_fabric": []}
    cloth: MaterialKind = "main_fabric"
    for clause in _CLAUSE_END.split(description):
        parts = parts_in(clause)
        for kind in parts:
            said.setdefault(kind, [])
        named = kind_named(clause)
        # Figures that follow "lining:" are the lining's, until another cloth is named.
        if named in parts and named in FABRICS and _describes_cloth(clause):
            cloth = named
        elif named == "main_fabric" or not said["main_fabric"]:
            cloth = "main_fabric"
        if _describes_cloth(clause):
            said[cloth].append(clause.strip())
        elif named in parts:
            said[named].append(clause.strip())
    return [_line(kind, ", ".join(clauses), category) for kind, clauses in said.items()]


def shown_line(kind: MaterialKind, passage: Passage, category: str | None) -> BomLine:
    doubt = say("bom.shown_not_listed", words=passage.text)
    return _line(kind, "", category).model_copy(update={"provenance": passage.provenance, "doubt": doubt})


def ruled_out(description: str) -> set[MaterialKind]:
    """The parts that the mail says the garment lacks, as in "unlined" or "no zip"."""
    kinds = {kind for clause in _CLAUSE_END.split(description) for kind in parts_in(clause, negated=True)}
    if terms("materials", "unlined").find(description):
        kinds.add("lining")
    return kinds


def _visible_parts() -> dict[MaterialKind, str]:
    parts: dict[MaterialKind, str] = vocabulary("materials")["visible_parts"]
    return parts


def parts_in(clause: str, *, negated: bool = False) -> list[MaterialKind]:
    hits = mentions(clause) + terms("materials", "features").find(clause)
    parts = [hit for hit in hits if hit.meaning in _visible_parts()]
    named = {hit.meaning for hit in parts if is_negated(hit, clause) == negated}
    return [kind for kind in _visible_parts() if kind in named]


def _describes_cloth(clause: str) -> bool:
    if facts.composition_in(clause) or facts.gsm_in(clause):
        return True
    named = kind_named(clause)
    if named is None:
        return _names_fibre(clause)
    only_says_cloth = len(mentions(clause)) <= len(terms("materials", "any_cloth").find(clause))
    return named in (CLOTH, "main_fabric") and (_names_fibre(clause) or ":" in clause or not only_says_cloth)


def _names_fibre(clause: str) -> bool:
    # Two-letter fibre codes are ordinary words too, as in "Co., Ltd".
    spelt_out = " ".join(word for word in clause.split() if len(word.strip(".")) > 2)
    return bool(terms("materials", "fibres").find(spelt_out))


def _line(kind: MaterialKind, said: str, category: str | None) -> BomLine:
    consumption, unit = default_consumption(category, kind)
    is_fabric = kind in FABRICS
    return BomLine(
        id=f"template:{kind}",
        component=_visible_parts()[kind],
        kind=kind,
        description=one_line(said, _QUOTE_LENGTH),
        composition=facts.composition_in(said),
        gsm=facts.gsm_in(said) if is_fabric else None,
        width_cm=facts.width_in(said) if is_fabric else None,
        consumption=consumption,
        unit=unit,
        consumption_source="default",
        origin="template",
        confidence="LOW",
        doubt=say("bom.drafted_without_pack"),
    )
