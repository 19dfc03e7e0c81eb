"""Takes a PDF page's geometry from pdfplumber, which is slow enough to keep for chosen pages."""

import math
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import BytesIO
from typing import Any

import pdfplumber
from pdfplumber.page import Page
from pdfplumber.utils.exceptions import MalformedPDFException, PdfminerException

from brain_contracts.messages import BrainError, say
from vinmake.documents.layout import Box, Layout, Phrase, enclosing, turned

_WORD_GAP_EMS = 0.15
_RULE_THICKNESS = 2.5
_SKEW_DEGREES = 5

Drawn = dict[str, Any]


@contextmanager
def open_layouts(content: bytes, name: str) -> Iterator[Callable[[int], Layout]]:
    """Gives a function from a page's number, counted from 1, to its layout."""
    try:
        with pdfplumber.open(BytesIO(content)) as document:
            yield lambda number: _layout(document.pages[number - 1])
    except (PdfminerException, MalformedPDFException) as error:
        raise BrainError(say("documents.broken", name=name)) from error


def _layout(page: Page) -> Layout:
    directions = [_direction(character) for character in page.chars]
    counts = Counter(direction for direction in directions if direction is not None)
    turns = counts.most_common(1)[0][0] if counts else 0
    # Text that runs another way is a watermark or a margin note.
    characters = [each for each, direction in zip(page.chars, directions, strict=True) if direction == turns]
    across, down = _rules(page, turns)
    layout = Layout(_words(characters, turns), across, down, turned(_visible_area(page), turns), turns)
    page.close()
    return layout


def _visible_area(page: Page) -> Box:
    """pdfplumber's own `cropbox` is misplaced on a rotated page whose margins are uneven."""
    media, crop = page.page_obj.mediabox, page.page_obj.cropbox
    margins = [crop[0] - media[0], media[3] - crop[3], media[2] - crop[2], crop[1] - media[1]]
    turns = int(page.rotation or 0) // 90
    left, top, right, bottom = (max(margins[(side - turns) % 4], 0) for side in range(4))
    whole = Box(*page.mediabox)
    return Box(whole.left + left, whole.top + top, whole.right - right, whole.bottom - bottom)


def _direction(character: Drawn) -> int | None:
    degrees = math.degrees(math.atan2(character["matrix"][1], character["matrix"][0]))
    turns = round(degrees / 90)
    return turns % 4 if abs(degrees - 90 * turns) < _SKEW_DEGREES else None


def _words(characters: list[Drawn], turns: int) -> list[Phrase]:
    words: list[Phrase] = []
    is_open = False
    drawn = set()
    for character in characters:
        text, box = character["text"].replace("\x00", ""), _box(character, turns)
        # Some writers make bold by drawing each letter twice.
        place = (text, round(box.left), round(box.top))
        if not text or place in drawn:
            continue
        drawn.add(place)
        if text.isspace():
            if is_open and _touches(words[-1], box):
                words[-1] = replace(words[-1], space_after=box.right - box.left)
            is_open = False
        elif is_open and unicodedata.category(text[0]) == "Mn":
            words[-1] = replace(words[-1], text=words[-1].text + text)
        elif is_open and _touches(words[-1], box):
            words[-1] = Phrase(words[-1].text + text, enclosing([words[-1].box, box]), words[-1].size)
        else:
            words.append(Phrase(text, box, box.bottom - box.top))
            is_open = True
    return [word for word in words if word.size > 0]


def _touches(word: Phrase, box: Box) -> bool:
    gap = (box.left - word.box.right) / max(word.size, 1)
    return -0.5 < gap < _WORD_GAP_EMS and abs(box.middle - word.box.middle) < word.size / 2


def _rules(page: Page, turns: int) -> tuple[list[Box], list[Box]]:
    across: list[Box] = []
    down: list[Box] = []
    for shape in page.lines + page.rects + page.curves:
        box = _box(shape, turns)
        is_thin = min(box.right - box.left, box.bottom - box.top) <= _RULE_THICKNESS
        if is_thin:
            (across if box.right - box.left > box.bottom - box.top else down).append(box)
        elif shape["object_type"] == "rect":
            across += [box._replace(bottom=box.top), box._replace(top=box.bottom)]
            if shape["stroke"]:
                down += [box._replace(right=box.left), box._replace(left=box.right)]
    return _joined(across), down


def _joined(rules: list[Box]) -> list[Box]:
    """Many writers draw a rule one cell at a time."""
    joined: list[Box] = []
    for rule in sorted(rules, key=lambda rule: (round(rule.middle), rule.left)):
        last = joined[-1] if joined else None
        if last and round(last.middle) == round(rule.middle) and rule.left <= last.right + _RULE_THICKNESS:
            joined[-1] = last._replace(right=max(last.right, rule.right))
        else:
            joined.append(rule)
    return joined


def _box(drawn: Drawn, turns: int) -> Box:
    return turned(Box(drawn["x0"], drawn["top"], drawn["x1"], drawn["bottom"]), turns)
