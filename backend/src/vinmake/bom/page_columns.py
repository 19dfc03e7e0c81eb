"""Finds a table's header on a page, and where its columns part."""

from dataclasses import dataclass
from itertools import pairwise

from vinmake.bom.grid import Column
from vinmake.bom.headers import holds_data, is_heading, is_subheader, repeats_from
from vinmake.documents.layout import Box, Layout, Phrase, TextLine, enclosing

# In ems, from the middle of one line to the middle of the next.
_WRAPPED_HEADING = 1.6
_SECOND_HEADER_ROW = 3
_RULE_NEAR_HEADER = 4


@dataclass(frozen=True)
class Columns:
    headings: list[Column]
    edges: list[float]
    """One more than there are columns."""

    def index_of(self, box: Box) -> int:
        overlaps = [box.overlap(left, right) for left, right in pairwise(self.edges)]
        return overlaps.index(max(overlaps))


def table_extents(layout: Layout, seed: TextLine) -> list[tuple[float, float]]:
    """The left and right of each table that this header opens, without a sketch or notes beside it."""
    if starts := [seed.phrases[at] for at in repeats_from([phrase.text for phrase in seed.phrases])]:
        lefts = [phrase.box.left - phrase.size for phrase in starts]
        return list(pairwise([layout.page.left, *lefts, layout.page.right]))
    known = [phrase for phrase in seed.phrases if is_heading(phrase.text)] or seed.phrases
    span = enclosing(phrase.box for phrase in known)
    reach = _RULE_NEAR_HEADER * known[0].size
    rules = layout.rules_between(span.top - reach, span.bottom + reach)
    spanning = [rule for rule in rules if rule.left <= span.left + 2 and rule.right >= span.right - 2]
    if spanning:
        nearest = min(spanning, key=lambda rule: (rule.middle < span.middle, abs(rule.middle - span.middle)))
        return [(nearest.left, nearest.right)]
    alike = [phrase for phrase in seed.phrases if abs(phrase.size - known[0].size) < 0.25 * known[0].size]
    beside = [phrase.box.right for phrase in seed.phrases if phrase.box.right < alike[0].box.left]
    return [(max(beside, default=layout.page.left), layout.page.right)]


def header_rows(layout: Layout, lines: list[TextLine], seed: int) -> range:
    """The seed, with the lines that its headings wrap onto and a second row of headings."""
    width = lines[seed].box
    first = last = seed
    while first > 0 and _joins(layout, lines[first - 1], lines[first], lines[first - 1], width):
        first -= 1
    while last + 1 < len(lines) and _joins(layout, lines[last], lines[last + 1], lines[last + 1], width):
        last += 1
    return range(first, last + 1)


def find_columns(
    layout: Layout, header: list[TextLine], body: list[TextLine], extent: tuple[float, float]
) -> Columns:
    phrases = [phrase for line in header for phrase in line.phrases]
    spans = {phrase: _span(layout, phrase) for phrase in phrases}
    parents = [phrase for phrase in phrases if _is_parent(phrase, spans[phrase], phrases)]
    stacks = _stacks([phrase for phrase in phrases if phrase not in parents])
    boxes = [enclosing(phrase.box for phrase in stack) for stack in stacks]
    rules = layout.rules_at(header[-1].box.middle)
    rows = [line for line in body if len(line.phrases) > 1]
    if rows and not rules:
        rules = layout.rules_at(rows[0].box.middle)
    edges = [extent[0], *_before_first(boxes[0], rules, rows, extent[0])]
    for left, right in pairwise(boxes):
        ruled = _distinct([rule for rule in rules if left.right - 1 <= rule <= right.left + 1])
        edges += ruled or [_gutter(left, right, rows)]
    edges += [*_distinct([rule for rule in rules if boxes[-1].right < rule < extent[1] - 3]), extent[1]]
    headings = []
    for start, end in pairwise(edges):
        own = [stack for stack, box in zip(stacks, boxes, strict=True) if start <= box.centre < end]
        over = [parent for parent in parents if spans[parent].overlap(start, end) > 2]
        label = "\n".join(phrase.text for stack in own for phrase in stack)
        headings.append(Column(label, " ".join(parent.text for parent in over)))
    return Columns(headings, edges)


def _joins(layout: Layout, upper: TextLine, lower: TextLine, new: TextLine, width: Box) -> bool:
    texts = [phrase.text for phrase in new.phrases]
    pitch = (lower.box.middle - upper.box.middle) / min(upper.size, lower.size)
    rules = layout.rules_between(upper.box.middle, lower.box.middle)
    if pitch > _SECOND_HEADER_ROW or holds_data(texts):
        return False
    is_parent_row = new is upper and all(map(is_heading, texts)) and new.box.left > width.left + new.size
    if is_subheader(texts) or is_parent_row:
        return True
    if any(rule.left <= width.left + 2 and rule.right >= width.right - 2 for rule in rules):
        return False
    is_title = len(texts) == 1 and new.box.left <= width.left + 2 and not is_heading(texts[0])
    is_under_a_parent = new is lower and any(rule.overlap(new.box.left, new.box.right) > 0 for rule in rules)
    return is_under_a_parent or (pitch <= _WRAPPED_HEADING and not is_title)


def _span(layout: Layout, phrase: Phrase) -> Box:
    """The ruled cell around a heading, or else the heading itself."""
    rules = layout.rules_at(phrase.box.middle)
    before = [rule for rule in rules if rule <= phrase.box.left + 1]
    after = [rule for rule in rules if rule >= phrase.box.right - 1]
    is_cell = before and after and len(_distinct(rules)) > 2
    return phrase.box._replace(left=before[-1], right=after[0]) if is_cell else phrase.box


def _is_parent(phrase: Phrase, span: Box, phrases: list[Phrase]) -> bool:
    under = [each for each in phrases if each.box.top > phrase.box.middle]
    return len(_stacks([each for each in under if each.box.overlap(span.left, span.right) > 0])) > 1


def _stacks(phrases: list[Phrase]) -> list[list[Phrase]]:
    """Phrases that stand over one another, from left to right."""
    stacks: list[list[Phrase]] = []
    for phrase in sorted(phrases, key=lambda phrase: phrase.box.left):
        if stacks and phrase.box.left < max(each.box.right for each in stacks[-1]):
            stacks[-1].append(phrase)
        else:
            stacks.append([phrase])
    return [sorted(stack, key=lambda phrase: phrase.box.top) for stack in stacks]


def _before_first(first: Box, rules: list[float], rows: list[TextLine], left: float) -> list[float]:
    """The edge of a first column that has no heading."""
    if ruled := _distinct([rule for rule in rules if left + 3 < rule <= first.left + 1]):
        return ruled
    unheaded = [
        row
        for row in rows
        if row.phrases[0].box.right < first.left and row.phrases[1].box.overlap(first.left, first.right) > 0
    ]
    if 2 * len(unheaded) <= len(rows):
        return []
    return [_gutter(Box(left, 0, min(row.phrases[0].box.right for row in unheaded), 0), first, rows)]


def _gutter(left: Box, right: Box, rows: list[TextLine]) -> float:
    """Where to part two headings: through the fewest phrases, so that most rows have a cell on each side."""
    nearby = [
        [each.box for each in row.phrases if each.box.overlap(left.left, right.right) > 0] for row in rows
    ]
    sides = {side for boxes in nearby for box in boxes for side in (box.left, box.right)}
    stops = sorted({left.right, right.left} | {side for side in sides if left.right < side < right.left})

    def merit(gap: tuple[float, float]) -> tuple[int, int, float]:
        place = sum(gap) / 2
        crossings = sum(box.left < place < box.right for boxes in nearby for box in boxes)
        cells = sum(len({box.centre < place for box in boxes}) for boxes in nearby)
        return -crossings, cells, gap[1] - gap[0]

    return sum(max(pairwise(stops), key=merit, default=(left.right, right.left))) / 2


def _distinct(rules: list[float]) -> list[float]:
    """Neighbouring cells may each draw the rule between them."""
    return [rule for index, rule in enumerate(rules) if index == 0 or rule - rules[index - 1] > 4]
