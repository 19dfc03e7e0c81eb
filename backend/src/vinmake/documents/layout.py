"""A page as phrases and rules with their places, turned so that its text reads from left to right."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

# Distances are in ems, so that they hold for any size of print.
_PHRASE_GAP = 0.45
_GAP_AFTER_SPACE = 0.25
_SAME_LINE = 0.4


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def overlap(self, left: float, right: float) -> float:
        return min(self.right, right) - max(self.left, left)

    def holds(self, other: "Box") -> bool:
        return self.left <= other.centre <= self.right and self.top <= other.middle <= self.bottom


@dataclass(frozen=True)
class Phrase:
    text: str
    box: Box
    size: float
    space_after: float = 0
    """The width of the space character that ends it, where the file has one."""
    is_doubtful: bool = False
    """OCR is unsure of it."""


@dataclass(frozen=True)
class TextLine:
    phrases: list[Phrase]

    @property
    def text(self) -> str:
        return "\t".join(phrase.text for phrase in self.phrases)

    @cached_property
    def box(self) -> Box:
        return enclosing(phrase.box for phrase in self.phrases)

    @property
    def size(self) -> float:
        return max(phrase.size for phrase in self.phrases)


@dataclass(frozen=True)
class Layout:
    words: list[Phrase]
    across: list[Box]
    """Horizontal rules, and the upper and lower edges of shaded areas."""
    down: list[Box]
    """Vertical rules."""
    page: Box
    to_fractions: tuple[float, ...]
    """A 3 by 3 matrix, row by row, that undoes any turning and straightening."""

    def lines(self, left: float = float("-inf"), right: float = float("inf")) -> list[TextLine]:
        inside = [word for word in self.words if left <= word.box.centre <= right]
        return self._all_lines if len(inside) == len(self.words) else self._lines(inside)

    @cached_property
    def _all_lines(self) -> list[TextLine]:
        return self._lines(self.words)

    def _lines(self, inside: list[Phrase]) -> list[TextLine]:
        rows: list[list[Phrase]] = []
        for word in sorted(inside, key=lambda word: word.box.middle):
            first = rows[-1][0] if rows else None
            if first and word.box.middle - first.box.middle <= _SAME_LINE * min(word.size, first.size):
                rows[-1].append(word)
            else:
                rows.append([word])
        return [TextLine(self._phrases(row)) for row in rows]

    def rules_at(self, height: float) -> list[float]:
        """Where vertical rules cross this height, from left to right."""
        return sorted(rule.centre for rule in self.down if rule.top <= height <= rule.bottom)

    def rules_between(self, upper: float, lower: float) -> list[Box]:
        return [rule for rule in self.across if upper < rule.middle < lower]

    def displayed(self, box: Box) -> tuple[float, float, float, float]:
        """The box as fractions of the page, the way that a viewer shows it."""
        a, b, c, d, e, f, g, h, i = self.to_fractions
        corners = []
        for x, y in product((box.left, box.right), (box.top, box.bottom)):
            depth = g * x + h * y + i
            corners.append(Box(*2 * [(a * x + b * y + c) / depth, (d * x + e * y + f) / depth]))
        left, top, right, bottom = (round(min(max(side, 0), 1), 4) for side in enclosing(corners))
        return left, top, right, bottom

    def _phrases(self, words: list[Phrase]) -> list[Phrase]:
        rules = self.rules_at(words[0].box.middle)
        phrases: list[Phrase] = []
        for word in sorted(words, key=lambda word: word.box.left):
            if phrases and _continues(phrases[-1], word, rules):
                last = phrases.pop()
                box = enclosing([last.box, word.box])
                text, size = f"{last.text} {word.text}", max(last.size, word.size)
                word = Phrase(text, box, size, word.space_after, last.is_doubtful or word.is_doubtful)
            phrases.append(word)
        return phrases


Scans = dict[int, Layout | None]
"""What OCR made of each page that it was given: None where it found no print."""


def enclosing(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def turned(box: Box, quarter_turns: int) -> Box:
    """Turned clockwise about the origin."""
    for _ in range(quarter_turns % 4):
        box = Box(-box.bottom, box.left, -box.top, box.right)
    return box


def to_fractions(page: Box, quarter_turns: int) -> tuple[float, ...]:
    """For a page that was turned this far clockwise from the way that it is displayed."""
    shown = turned(page, -quarter_turns)
    width, height = max(shown.right - shown.left, 1), max(shown.bottom - shown.top, 1)
    cos, sin = ((1, 0), (0, 1), (-1, 0), (0, -1))[quarter_turns % 4]
    across = (cos / width, sin / width, -shown.left / width)
    return (*across, -sin / height, cos / height, -shown.top / height, 0, 0, 1)


def joined_rules(across: list[Box], gap: float = 2.5) -> list[Box]:
    """Many writers draw a rule one cell at a time, and a scan breaks a faint one."""
    levels: list[list[Box]] = []
    for rule in sorted(across, key=lambda rule: rule.middle):
        if not levels or rule.middle - levels[-1][0].middle > gap / 5:
            levels.append([])
        levels[-1].append(rule)
    joined: list[Box] = []
    for level in levels:
        first, *rest = sorted(level)
        joined.append(first)
        for rule in rest:
            if rule.left <= joined[-1].right + gap:
                joined[-1] = joined[-1]._replace(right=max(joined[-1].right, rule.right))
            else:
                joined.append(rule)
    return joined


def _continues(phrase: Phrase, word: Phrase, rules: list[float]) -> bool:
    gap = word.box.left - phrase.box.right
    widest = max(_PHRASE_GAP * word.size, phrase.space_after + _GAP_AFTER_SPACE * word.size)
    if not -word.size < gap <= widest:
        return False
    return not any(phrase.box.right - 1 <= rule <= word.box.left + 1 for rule in rules)
