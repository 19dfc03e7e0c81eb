"""Groups the lines under a header into rows, by rules where there are any and by spacing where not."""

from dataclasses import dataclass
from itertools import pairwise

from vinmake.bom.amounts import is_not_given, looks_like_amount
from vinmake.bom.grid import Cell
from vinmake.bom.page_columns import Columns
from vinmake.bom.roles import heading_role
from vinmake.bom.tables import section_named
from vinmake.documents.layout import Box, Layout, TextLine, enclosing

# In ems: the range in which the lines of one wrapped cell follow each other.
_TIGHTEST_WRAP = 1.15
_LOOSEST_WRAP = 1.55
_WRAP_SLACK = 1.1


@dataclass(frozen=True)
class _Strip:
    """One line of text, parted into the table's columns."""

    texts: list[str]
    box: Box
    size: float
    doubtful: set[int]

    @property
    def filled(self) -> list[str]:
        return [text for text in self.texts if text]


_Row = list[_Strip]


class RowFinder:
    def __init__(self, layout: Layout, columns: Columns) -> None:
        self._layout = layout
        self._columns = columns
        roles = [heading_role(heading) for heading in columns.headings]
        self._name = next((roles.index(role) for role in ("name", "description") if role in roles), 0)
        self._amount = next((roles.index(role) for role in ("amount", "per_size") if role in roles), None)
        self._unit = roles.index("unit") if "unit" in roles else None

    def rows(self, lines: list[TextLine]) -> list[list[Cell]]:
        strips = [self._strip(line) for line in lines]
        if not strips:
            return []
        leading = _leading(strips)
        bands = [_paragraphs(band, leading) for band in self._bands(strips)]
        if self._is_crowded([paragraph for band in bands for paragraph in band]):
            rows = [row for band in bands for paragraph in band for row in self._parted(paragraph)]
        else:
            rows = [row for band in bands for row in self._rejoined(band)]
        return self._cells(rows)

    def _strip(self, line: TextLine) -> _Strip:
        texts = [""] * len(self._columns.headings)
        doubtful = set()
        for phrase in line.phrases:
            # A note or a section's title runs over the columns from the one where it starts.
            start = phrase.box._replace(right=min(phrase.box.right, phrase.box.left + 3 * phrase.size))
            index = self._columns.index_of(start)
            texts[index] = f"{texts[index]} {phrase.text}".strip()
            if phrase.is_doubtful:
                doubtful.add(index)
        return _Strip(texts, line.box, line.size, doubtful)

    def _bands(self, strips: list[_Strip]) -> list[_Row]:
        bands = [[strips[0]]]
        for upper, lower in pairwise(strips):
            if self._is_ruled_off(upper.box.middle, lower.box.middle):
                bands.append([])
            bands[-1].append(lower)
        return bands

    def _is_ruled_off(self, upper: float, lower: float) -> bool:
        rules = self._layout.rules_between(upper, lower)
        crossed = [index for index in range(len(self._columns.headings)) if self._crosses(rules, index)]
        return len(crossed) >= 2 and (
            self._amount in crossed or 2 * len(crossed) > len(self._columns.headings)
        )

    def _crosses(self, rules: list[Box], index: int) -> bool:
        left, right = self._columns.edges[index : index + 2]
        return any(rule.overlap(left, right) > (right - left) / 2 for rule in rules)

    def _has_amount(self, strip: _Strip) -> bool:
        if self._amount is None:
            return False
        text = strip.texts[self._amount]
        is_wrapped_digits = text.isdigit() and self._unit is not None and not strip.texts[self._unit]
        return is_not_given(text) or (looks_like_amount(text) and not is_wrapped_digits)

    def _is_full(self, strip: _Strip) -> bool:
        name = strip.texts[self._name]
        enough = max(2, 0.6 * len(strip.texts))
        return bool(name) and not name[0].islower() and len(strip.filled) >= enough

    def _opens_row(self, strip: _Strip) -> bool:
        if self._amount is None:
            return self._is_full(strip)
        return bool(strip.texts[self._name]) and self._has_amount(strip)

    def _is_crowded(self, paragraphs: list[_Row]) -> bool:
        """Rows follow each other as closely as wrapped lines do, so only their content can part them."""
        counts = [count for paragraph in paragraphs if (count := sum(map(self._opens_row, paragraph)))]
        per_paragraph = 1.5 if self._amount is not None else 3
        return bool(counts) and sum(counts) >= per_paragraph * len(counts)

    def _parted(self, paragraph: _Row) -> list[_Row]:
        rows = [[paragraph[0]]]
        for upper, strip in pairwise(paragraph):
            if self._opens_row(strip) or self._is_full(strip) or _is_section([strip]) or _is_section([upper]):
                rows.append([])
            rows[-1].append(strip)
        return rows

    def _rejoined(self, band: list[_Row]) -> list[_Row]:
        """Between two rules, cells aligned to the top and to the middle are still one row."""
        is_closed = self._is_ruled_off(
            band[-1][-1].box.middle, band[-1][-1].box.bottom + 12 * band[0][0].size
        )
        items = [paragraph for paragraph in band if self._is_item(paragraph)]
        if len(band) == 1 or len(items) > 1 or not is_closed:
            return band
        headings = band[:1] if _is_section(band[0]) and band[0] not in items and items else []
        footings = band[-1:] if _is_section(band[-1]) and items else []
        inner = band[len(headings) : len(band) - len(footings)]
        return [*headings, [strip for paragraph in inner for strip in paragraph], *footings]

    def _is_item(self, paragraph: _Row) -> bool:
        if not any(strip.texts[self._name] for strip in paragraph):
            return False
        return any(self._has_amount(strip) or self._is_full(strip) for strip in paragraph)

    def _cells(self, rows: list[_Row]) -> list[list[Cell]]:
        rows = [row for row in rows if row]
        boxes = [enclosing(strip.box for strip in row) for row in rows]
        content = enclosing(boxes)
        cells: list[list[Cell]] = [[] for _ in rows]
        for index, (left, right) in enumerate(pairwise(self._columns.edges)):
            for group in self._sharing_a_cell(rows, boxes, index):
                text = "\n".join(
                    strip.texts[index] for row in group for strip in rows[row] if strip.texts[index]
                )
                is_doubtful = any(index in strip.doubtful for row in group for strip in rows[row])
                for row in group:
                    box = Box(
                        max(left, content.left), boxes[row].top, min(right, content.right), boxes[row].bottom
                    )
                    cells[row].append(Cell(text, box, is_doubtful=is_doubtful))
        return cells

    def _sharing_a_cell(self, rows: list[_Row], boxes: list[Box], index: int) -> list[list[int]]:
        """Rows share a merged cell where the rule between them stops short of its column."""
        groups = [[0]]
        for row in range(1, len(rows)):
            upper, lower = rows[row - 1][-1].box.middle, rows[row][0].box.middle
            rules = self._layout.rules_between(upper, lower)
            is_boxed = bool(self._layout.rules_at((boxes[row - 1].bottom + boxes[row].top) / 2))
            if not (is_boxed and self._is_ruled_off(upper, lower)) or self._crosses(rules, index):
                groups.append([])
            groups[-1].append(row)
        return groups


def _leading(strips: list[_Strip]) -> float:
    """How closely the lines of a wrapped cell follow each other, in ems."""
    pitches = []
    for index in range(len(strips[0].texts)):
        column = [strip for strip in strips if strip.texts[index]]
        pitches += [(lower.box.middle - upper.box.middle) / lower.size for upper, lower in pairwise(column)]
    return min(max(min(pitches, default=0), _TIGHTEST_WRAP), _LOOSEST_WRAP)


def _paragraphs(band: _Row, leading: float) -> list[_Row]:
    paragraphs = [[band[0]]]
    for upper, lower in pairwise(band):
        if lower.box.middle - upper.box.middle > _WRAP_SLACK * leading * max(upper.size, lower.size):
            paragraphs.append([])
        paragraphs[-1].append(lower)
    return paragraphs


def _is_section(paragraph: _Row) -> bool:
    texts = [text for strip in paragraph for text in strip.filled]
    return len(texts) == 1 and not texts[0].islower() and section_named(texts[0]) is not None
