"""A page as phrases and rules with their places, turned so that its text reads from left to right."""

from collections.abc import Iterable
from dataclasses import dataclass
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


@dataclass(frozen=True)
class TextLine:
    phrases: list[Phrase]

    @property
    def text(self) -> str:
        return "\t".join(phrase.text for phrase in self.phrases)

    @property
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
    quarter_turns: int = 0
    """How far the displayed page was turned clockwise to make its text read across."""

    def lines(self, left: float = float("-inf"), right: float = float("inf")) -> list[TextLine]:
        inside = [word for word in self.words if left <= word.box.centre <= right]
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
        page = turned(self.page, -self.quarter_turns)
        box = turned(box, -self.quarter_turns)

        def fraction(value: float, start: float, end: float) -> float:
            return round(min(max((value - start) / (end - start), 0), 1), 4)

        return (
            fraction(box.left, page.left, page.right),
            fraction(box.top, page.top, page.bottom),
            fraction(box.right, page.left, page.right),
            fraction(box.bottom, page.top, page.bottom),
        )

    def _phrases(self, words: list[Phrase]) -> list[Phrase]:
        rules = self.rules_at(words[0].box.middle)
        phrases: list[Phrase] = []
        for word in sorted(words, key=lambda word: word.box.left):
            if phrases and _continues(phrases[-1], word, rules):
                last = phrases.pop()
                box = enclosing([last.box, word.box])
                word = Phrase(f"{last.text} {word.text}", box, max(last.size, word.size), word.space_after)
            phrases.append(word)
        return phrases


def enclosing(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def turned(box: Box, quarter_turns: int) -> Box:
    """Turned clockwise about the origin."""
    for _ in range(quarter_turns % 4):
        box = Box(-box.bottom, box.left, -box.top, box.right)
    return box


def _continues(phrase: Phrase, word: Phrase, rules: list[float]) -> bool:
    gap = word.box.left - phrase.box.right
    widest = max(_PHRASE_GAP * word.size, phrase.space_after + _GAP_AFTER_SPACE * word.size)
    is_ruled_off = any(phrase.box.right - 1 <= rule <= word.box.left + 1 for rule in rules)
    return -word.size < gap <= widest and not is_ruled_off
