"""The parts that a pack's notes and callouts speak of, which its BOM may have left out."""

import re

from brain_contracts.garments import MaterialKind
from vinmake.bom.described import parts_in, ruled_out
from vinmake.bom.printed import Passage, Reading
from vinmake.bom.terms import one_line, terms

# Others are named too loosely: "buttonhole", "rib stitch" or "contrast topstitch" need not be bought.
_WATCHED: tuple[MaterialKind, ...] = ("lining", "padding", "zip", "elastic", "cord")
_CLAUSE_END = re.compile(r"[;\n\t!?]|\.(?!\d)")
_QUOTE_LENGTH = 160


def shown_parts(reading: Reading) -> dict[MaterialKind, Passage]:
    listed = {line.kind for table in reading.tables for line in table.lines}
    shown: dict[MaterialKind, Passage] = {}
    denied: set[MaterialKind] = set()
    for passage in reading.passages:
        if not (wanted := set(parts_in(passage.text)).intersection(_WATCHED) - listed):
            continue
        for clause in _CLAUSE_END.split(passage.text):
            denied |= ruled_out(clause)
            for kind in wanted.intersection(parts_in(clause) if _may_name_a_part(clause) else ()):
                shown.setdefault(kind, Passage(one_line(clause, _QUOTE_LENGTH), passage.provenance))
    return {kind: shown[kind] for kind in _WATCHED if kind in shown and kind not in denied}


def _may_name_a_part(clause: str) -> bool:
    is_left_blank = re.search(r":\W*$", clause)
    return not (
        is_left_blank
        or terms("materials", "not_parts").find(clause)
        or terms("pack", "withdrawn").find(clause)
    )
