"""Finds the washes, prints, embroidery, tests and commissions that a text names."""

import re
from collections.abc import Iterable
from functools import cache

from brain_contracts.garments import Process, ProcessKind
from vinmake.bom.terms import Hit, Terms, one_line, terms, vocabulary, words

# The commas of a list such as "no wash, print or embroidery" do not end its clause.
_CLAUSE_END = re.compile(r"[;\n!?|]|\.(?!\d)|,(?!\d|(?: \w+,)* \w+,? (?:or|nor|hay|hoặc) )")
_LEFT_BLANK = re.compile(r"[:\t]\s*[-–—_]+\s*$")
_WASH_TEMPERATURE = re.compile(r"\d0\s*(?:°|º|deg|độ)", re.IGNORECASE)
_NEGATION_REACH = 4
_QUOTE_LENGTH = 200
_NOT_A_PROCESS = "not a process"


def find_processes(text: str) -> list[Process]:
    found = []
    for clause in _CLAUSE_END.split(text):
        for hit in _names().find(clause):
            if hit.meaning != _NOT_A_PROCESS and _is_asked_for(hit, clause):
                kind = _kinds()[hit.meaning]
                quote = one_line(clause, _QUOTE_LENGTH)
                found.append(Process(kind=kind, name=hit.meaning, quote=quote))
    return once_each(found)


def once_each(processes: Iterable[Process]) -> list[Process]:
    """The first mention of each. "Print" beside "Screen print" is the same work, named loosely."""
    first: dict[str, Process] = {}
    for process in processes:
        first.setdefault(process.name, process)
    particular = {process.kind for process in first.values() if not _is_general(process)}
    return [each for each in first.values() if not (_is_general(each) and each.kind in particular)]


def is_negated(hit: Hit, clause: str) -> bool:
    breaks = [each.end for each in terms("processes", "clause_breaks").find(clause) if each.end <= hit.start]
    reach = max([hit.start - _NEGATION_REACH, *breaks])
    for negation in terms("processes", "negations").find(clause):
        if reach < negation.end <= hit.start and not _is_abbreviated_number(negation, clause):
            return True
    return terms("processes", "declined").whole(" ".join(words(clause)[hit.end :])) is not None


def _is_abbreviated_number(negation: Hit, clause: str) -> bool:
    return words(clause)[negation.start] == "no" and bool(re.search(r"(?i)\bno\s*[:#]?\s*\S*\d", clause))


def _is_asked_for(hit: Hit, clause: str) -> bool:
    if is_negated(hit, clause) or _LEFT_BLANK.search(clause) or terms("processes", "care").find(clause):
        return False
    if hit.meaning == "Wash" and _WASH_TEMPERATURE.search(clause):
        return False
    if _kinds()[hit.meaning] in ("test", "commission"):
        return True
    items = terms("processes", "bought_items").find(clause)
    return not any(0 <= item.start - hit.end <= 1 or item.end == hit.start for item in items)


def _is_general(process: Process) -> bool:
    return process.name.casefold() == process.kind


@cache
def _kinds() -> dict[str, ProcessKind]:
    return {name: kind for kind, named in vocabulary("processes")["processes"].items() for name in named}


@cache
def _names() -> Terms:
    listed = vocabulary("processes")
    named = {name: spellings for kind in listed["processes"].values() for name, spellings in kind.items()}
    return Terms(named | {_NOT_A_PROCESS: listed["not_processes"]})
