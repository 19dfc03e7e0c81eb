"""Tells what kind of material a name means."""

import re
from functools import cache

from brain_contracts.garments import MaterialKind
from vinmake.bom.terms import Hit, Terms, for_one_file, terms, vocabulary, words

CLOTH = "cloth"
"""A fabric whose use is not yet known."""
ARTWORK = "artwork"
FABRICS: tuple[MaterialKind, ...] = (
    "main_fabric",
    "contrast_fabric",
    "lining",
    "pocketing",
    "rib",
    "interlining",
    "padding",
)
BY_LENGTH: tuple[MaterialKind, ...] = (*FABRICS, "thread", "elastic", "tape", "cord")

_HEAD_FIRST = "^"
_ASIDE = re.compile(r"[,;:(\[\n]| [-–] ")


def mentions(text: str) -> list[Hit]:
    return [hit._replace(meaning=hit.meaning.removeprefix(_HEAD_FIRST)) for hit in _names().find(text)]


def kinds_in(text: str) -> set[str]:
    return {hit.meaning for hit in mentions(text)}


@for_one_file
def kind_named(text: str) -> str | None:
    """A `MaterialKind`, `CLOTH` or `ARTWORK`, from the first part of the text that names one."""
    kinds = [kind for part in _ASIDE.split(text) if (kind := _head_of(part))]
    if kinds[:1] == [CLOTH]:
        return next((kind for kind in kinds if kind in FABRICS), CLOTH)
    return kinds[0] if kinds else None


def _head_of(name: str) -> str | None:
    hits = _names().find(name)
    if not hits:
        return _compound_head(name)
    ends = [end.start for end in terms("materials", "name_ends_at").find(name) if end.start >= hits[0].end]
    hits = [hit for hit in hits if not ends or hit.start < ends[0]]
    if not hits[0].meaning.startswith(_HEAD_FIRST) or _is_chinese(words(name)[hits[0].start]):
        hits.reverse()
    kinds = [hit.meaning.removeprefix(_HEAD_FIRST) for hit in hits]
    # "Lining fabric" is lining and "label print" a label: the vaguer word yields wherever it stands.
    particular = [kind for kind in kinds if kind not in (CLOTH, ARTWORK)]
    if particular:
        return _unless_made_of_shell(particular)
    return CLOTH if CLOTH in kinds else ARTWORK


def _is_chinese(word: str) -> bool:
    return "\u4e00" <= word <= "\u9fff"


def _compound_head(name: str) -> str | None:
    """German joins its words, as in Hornknopf."""
    ending = _compound_endings().search(" ".join(words(name)))
    return ending.lastgroup if ending else None


@cache
def _compound_endings() -> re.Pattern[str]:
    listed = vocabulary("materials")["compound_endings"]
    return re.compile("|".join(rf"(?P<{kind}>{'|'.join(listed[kind])})\b" for kind in listed))


def _unless_made_of_shell(kinds: list[str]) -> str:
    """In "button, shell" or "binding self fabric" the shell is only what the trim is made of."""
    return next((kind for kind in kinds if kind != "main_fabric"), "main_fabric")


@cache
def _names() -> Terms:
    listed = vocabulary("materials")
    head_first = {_HEAD_FIRST + kind: names for kind, names in listed["head_first"].items()}
    return Terms(head_first | listed["head_last"])
