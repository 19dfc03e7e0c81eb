"""What a PDF page draws besides text: rules, pictures and sketches."""

from collections.abc import Iterator
from ctypes import c_float, c_int, c_uint
from dataclasses import dataclass
from itertools import pairwise

import pypdfium2
from pypdfium2 import PdfMatrix, raw

from vinmake.documents.layout import Box, enclosing, joined_rules, turned

_RULE_THICKNESS = 2.5
_SHORTEST_RULE = 4
_DEEPEST_FORM = 8
_NARROWEST_TABLE_PIXELS = 400

_Point = tuple[float, float]


@dataclass(frozen=True)
class Artwork:
    picture_share: float
    """How much of the page its pictures cover, from 0 to 1."""
    largest_picture: float
    """Likewise, of the pictures that have enough pixels to hold a table."""
    curves: int
    """Curved outlines, as in a sketch or in text that was saved as shapes."""
    has_hidden_text: bool
    """A scanner laid its own reading under the picture."""


def artwork_on(page: pypdfium2.PdfPage) -> Artwork:
    covered, largest, curves, texts, hidden = 0.0, 0.0, 0, 0, 0
    for handle, kind, placing in _objects(page):
        if kind == raw.FPDF_PAGEOBJ_IMAGE:
            box = _bounds(handle, placing)
            area = (box.right - box.left) * (box.bottom - box.top)
            covered, largest = covered + area, max(largest, area * _could_hold_a_table(handle))
        elif kind == raw.FPDF_PAGEOBJ_PATH:
            # A line or a rectangle has five points at most.
            curves += raw.FPDFPath_CountSegments(handle) > 5
        elif kind == raw.FPDF_PAGEOBJ_TEXT:
            texts += 1
            hidden += raw.FPDFTextObj_GetTextRenderMode(handle) == raw.FPDF_TEXTRENDERMODE_INVISIBLE
    width, height = page.get_size()
    whole = max(width * height, 1)
    return Artwork(min(covered / whole, 1), largest / whole, curves, 2 * hidden > texts)


def drawn_rules(page: pypdfium2.PdfPage, turns: int) -> tuple[list[Box], list[Box]]:
    """Those across and those down. A shaded area counts by its upper and lower edges."""
    across: list[Box] = []
    down: list[Box] = []
    for handle, kind, placing in _objects(page):
        if kind != raw.FPDF_PAGEOBJ_PATH:
            continue
        for drawn, is_stroked in _straight_parts(handle, placing):
            box = turned(drawn, turns)
            width, height = box.right - box.left, box.bottom - box.top
            if min(width, height) <= _RULE_THICKNESS:
                (across if width > height else down).append(box)
            elif not is_stroked:
                across += [box._replace(bottom=box.top), box._replace(top=box.bottom)]
    return joined_rules(across), [rule for rule in down if rule.bottom - rule.top >= _SHORTEST_RULE]


def _could_hold_a_table(picture: object) -> bool:
    width, height = c_uint(), c_uint()
    raw.FPDFImageObj_GetImagePixelSize(picture, width, height)
    return max(width.value, height.value) >= _NARROWEST_TABLE_PIXELS


def _objects(page: pypdfium2.PdfPage) -> Iterator[tuple[object, int, PdfMatrix | None]]:
    """Each with its kind, and the placing of the forms that it is in."""
    for index in range(raw.FPDFPage_CountObjects(page)):
        yield from _unpacked(raw.FPDFPage_GetObject(page.raw, index), None, _DEEPEST_FORM)


def _unpacked(
    handle: object, placing: PdfMatrix | None, depth: int
) -> Iterator[tuple[object, int, PdfMatrix | None]]:
    kind = raw.FPDFPageObj_GetType(handle)
    if kind != raw.FPDF_PAGEOBJ_FORM:
        yield handle, kind, placing
    elif depth:
        inner = _matrix(handle, placing)
        for index in range(raw.FPDFFormObj_CountObjects(handle)):
            yield from _unpacked(raw.FPDFFormObj_GetObject(handle, index), inner, depth - 1)


def _matrix(handle: object, placing: PdfMatrix | None) -> PdfMatrix:
    own = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(handle, own)
    return PdfMatrix.from_raw(own).multiply(placing) if placing else PdfMatrix.from_raw(own)


def _bounds(handle: object, placing: PdfMatrix | None) -> Box:
    sides = [c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(handle, *sides)
    left, bottom, right, top = (placing or PdfMatrix()).on_rect(*(side.value for side in sides))
    return Box(left, -top, right, -bottom)


def _straight_parts(handle: object, placing: PdfMatrix | None) -> Iterator[tuple[Box, bool]]:
    """A stroked path's upright and level lines, or a filled one's rectangles."""
    fill, stroke = c_int(), c_int()
    raw.FPDFPath_GetDrawMode(handle, fill, stroke)
    for points in _straight_runs(handle, placing):
        sides = [
            Box(min(x, next_x), min(y, next_y), max(x, next_x), max(y, next_y))
            for (x, y), (next_x, next_y) in pairwise(points)
        ]
        square = [side for side in sides if min(side.right - side.left, side.bottom - side.top) < 1]
        if stroke.value:
            yield from ((side, True) for side in square)
        elif fill.value and 3 <= len(sides) == len(square):
            yield enclosing(sides), False


def _straight_runs(handle: object, placing: PdfMatrix | None) -> list[list[_Point]]:
    """Nothing for a path with a curve, so that a sketch costs a few calls for each of its outlines."""
    runs: list[list[_Point]] = []
    x, y = c_float(), c_float()
    for index in range(raw.FPDFPath_CountSegments(handle)):
        segment = raw.FPDFPath_GetPathSegment(handle, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_BEZIERTO:
            return []
        if kind == raw.FPDF_SEGMENT_MOVETO or not runs:
            runs.append([])
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        runs[-1].append((x.value, y.value))
    matrix = _matrix(handle, placing)
    placed = ([matrix.on_point(*point) for point in run] for run in runs)
    return [[(left, -up) for left, up in run] for run in placed]
