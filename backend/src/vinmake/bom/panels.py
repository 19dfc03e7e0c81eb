"""Parts a page whose materials stand side by side, as cards or as two lists, into its columns."""

import re
from collections import Counter
from dataclasses import replace

from vinmake.bom.headers import is_heading, role_of
from vinmake.bom.materials import CLOTH, FABRICS, kind_named
from vinmake.documents.layout import Phrase, TextLine, enclosing

BULLET = re.compile(r"^(?:[•·▪●◦*–-]|\(cid:\d+\)|\d{1,2}[.)](?!\d)|[A-Z][.)](?=\s|$))\s*")

# A title or a note may run across the columns.
_CROSSING_SHARE = 0.15
_LONGEST_LABEL = 30


def panels_of(lines: list[TextLine]) -> list[list[TextLine]]:
    # OCR makes stray signs of a picture's strokes.
    said = (
        [each for each in _statements(line.phrases) if re.search(r"\w\W*\w|\d", each.text)] for line in lines
    )
    lines = [TextLine(phrases) for phrases in said if phrases]
    for gutter in _gutters(lines):
        left, right = (_side(lines, gutter, is_left) for is_left in (True, False))
        if _stands_alone(left, right):
            return [*panels_of(left), *panels_of(right)]
    return [lines]


def is_label(text: str) -> bool:
    """Of one fact about a material, as "Supplier" is."""
    label, colon, _ = text.partition(":")
    if kind_named(label) or role_of(label) == "number":
        return False
    return is_heading(label) or bool(colon and len(label) <= _LONGEST_LABEL and role_of(label))


def _statements(phrases: list[Phrase]) -> list[Phrase]:
    """A bullet goes with its text, and a label that ends in a colon with its value."""
    joined: list[Phrase] = []
    counts = Counter(phrase.text for phrase in phrases)
    for phrase in phrases:
        # Cards side by side repeat each label, and need no colon.
        if counts[phrase.text] > 1 and ":" not in phrase.text and is_label(phrase.text) and len(counts) > 1:
            phrase = replace(phrase, text=f"{phrase.text}:")
        last = joined[-1] if joined else None
        if last and (BULLET.fullmatch(last.text) or (last.text.endswith(":") and ":" not in phrase.text)):
            box, is_doubtful = enclosing([last.box, phrase.box]), phrase.is_doubtful
            joined[-1] = Phrase(f"{last.text} {phrase.text}", box, phrase.size, is_doubtful=is_doubtful)
        else:
            joined.append(phrase)
    return joined


def _gutters(lines: list[TextLine]) -> list[float]:
    """Just left of where materials begin, with little print running through."""
    phrases = [phrase for line in lines for phrase in line.phrases]
    starts = sorted({round(each.box.left - each.size / 2) for each in phrases if kind_named(each.text)})
    crossings: dict[float, int] = {
        start: sum(each.box.left < start < each.box.right for each in phrases) for start in starts
    }
    clear: list[float] = [start for start in starts if crossings[start] <= _CROSSING_SHARE * len(lines)]
    return sorted(clear, key=lambda start: crossings[start])


def _side(lines: list[TextLine], gutter: float, is_left: bool) -> list[TextLine]:
    sides = ([each for each in line.phrases if (each.box.left < gutter) == is_left] for line in lines)
    return [TextLine(phrases) for phrases in sides if phrases]


def _stands_alone(left: list[TextLine], right: list[TextLine]) -> bool:
    """Unlike a column of descriptions, which speaks of the materials that are named beside it."""
    if not left or not right:
        return False
    openings = [[line.phrases[0] for line in side] for side in (left, right)]
    if all(sum(bool(BULLET.match(each.text)) for each in side) >= 2 for side in openings):
        return True
    labels = [{each.text.partition(":")[0] for each in side if ":" in each.text} for side in openings]
    if len(labels[0] & labels[1]) >= 2:
        return True
    beside = [phrase for line in left for phrase in line.phrases]
    votes: Counter[bool] = Counter()
    is_a_pair = False
    for phrase in openings[1]:
        if kind := _kind(phrase):
            near = [each for each in beside if abs(each.box.middle - phrase.box.middle) < 3 * phrase.size]
            kinds = {_kind(each) for each in near} - {None}
            # A trim's description often names the cloth that it is made of or sewn to.
            is_same = kind in kinds or (kind == CLOTH and bool(kinds))
            is_a_peer = any(each.text == phrase.text or (each.text + phrase.text).isupper() for each in near)
            votes[is_a_peer or not is_same] += 1
            is_a_pair |= bool(kinds)
    return votes[True] >= max(2, votes[False]) or (is_a_pair and not votes[False])


def _kind(phrase: Phrase) -> str | None:
    kind = kind_named(phrase.text)
    return CLOTH if kind in FABRICS[:2] else kind
