"""From a page's picture to its layout."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

from vinmake.documents.layout import Box, Layout, Phrase, joined_rules
from vinmake.documents.ocr import ink as inks
from vinmake.documents.ocr.figures import checked
from vinmake.documents.ocr.ink import Pixels
from vinmake.documents.ocr.languages import is_upside_down, read_in_any_language
from vinmake.documents.ocr.rules import lift_rules, shade_edges
from vinmake.documents.ocr.snippets import Snippet, snippets_of
from vinmake.documents.ocr.straighten import straightening
from vinmake.documents.ocr.tesseract import CORES

LONG_SIDE_PIXELS = 3600

_LETTER_PIXELS = 20
_MOST_PIXELS = 24_000_000
# More is the grain of a photograph, and less a sketch's callouts.
_MOST_SNIPPETS, _FEWEST_SNIPPETS = 2500, 4
_CAPITAL_EMS = 0.73
# The table readers' tolerances are in points, for print of about this size.
_EM_POINTS = 9


@dataclass(frozen=True)
class _Page:
    snippets: list[Snippet]
    across: list[Box]
    down: list[Box]
    size: tuple[int, int]
    to_picture: Pixels


def scanned_layouts(pictures: Iterable[Image.Image]) -> Iterator[Layout | None]:
    """In order, with None for a picture that has no print. Only a few pictures are held at a time."""
    cv2.setNumThreads(1)
    with ThreadPoolExecutor(CORES, "ocr") as pool:
        waiting: deque[Future[Layout | None]] = deque()
        for picture in pictures:
            waiting.append(pool.submit(_layout, np.asarray(picture)))
            if len(waiting) > CORES:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)


def _layout(colours: Pixels) -> Layout | None:
    grey = inks.grey_of(colours)
    letter = inks.letter_height(grey)
    if letter is None:
        return None
    grey = inks.without_stamps(colours, grey, letter)
    scale = min(_LETTER_PIXELS / letter, (_MOST_PIXELS / grey.size) ** 0.5)
    mapping = np.diag([scale, scale, 1]) @ straightening(inks.firm(inks.darkness(grey, letter)), letter)
    page = _straight(grey, mapping, letter * scale)
    if not _FEWEST_SNIPPETS <= len(page.snippets) <= _MOST_SNIPPETS:
        return None
    if is_upside_down([snippet.picture for snippet in page.snippets]):
        page = _straight(grey, np.diag([-1, -1, 1]) @ mapping, letter * scale)
    return _read(page, grey.shape)


def _straight(grey: Pixels, mapping: Pixels, letter: float) -> _Page:
    height, width = grey.shape
    corners = np.array([[[0, 0], [width, 0], [width, height], [0, height]]], np.float32)
    left, top, *size = cv2.boundingRect(cv2.perspectiveTransform(corners, mapping))
    mapping = np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]]) @ mapping
    if abs(np.linalg.det(mapping[:2, :2])) < 0.5:
        grey = cv2.blur(grey, (2, 2))
    paper = (float(np.percentile(grey[::8, ::8], 75)),)
    straight = cv2.warpPerspective(grey, mapping, size, flags=cv2.INTER_LANCZOS4, borderValue=paper)
    straight = inks.with_dark_print(cv2.GaussianBlur(straight, (3, 3), 0), letter)
    ink, across, down = lift_rules(inks.darkness(straight, letter), letter)
    across += shade_edges(inks.paper_of(straight, letter), letter)
    return _Page(snippets_of(ink, down, letter), across, down, (size[0], size[1]), np.linalg.inv(mapping))


def _read(page: _Page, shape: tuple[int, ...]) -> Layout:
    readings = read_in_any_language([snippet.picture for snippet in page.snippets])
    capital = float(np.median([snippet.ascent for snippet in page.snippets]))
    points = _EM_POINTS * _CAPITAL_EMS / capital

    def scaled(box: Box) -> Box:
        return Box(*(side * points for side in box))

    phrases = []
    for snippet, read in zip(page.snippets, checked(page.snippets, readings, capital), strict=True):
        # A line of small letters alone is no smaller print.
        em = (snippet.ascent if snippet.ascent > 1.3 * capital else capital) / _CAPITAL_EMS
        box = snippet.box._replace(top=snippet.baseline - 0.8 * em, bottom=snippet.baseline + 0.2 * em)
        if read.text:
            phrases.append(Phrase(read.text, scaled(box), em * points, is_doubtful=read.is_doubtful))
    to_fractions = np.diag([1 / shape[1], 1 / shape[0], 1]) @ page.to_picture @ np.diag([1, 1, points])
    return Layout(
        words=phrases,
        across=joined_rules([scaled(rule) for rule in page.across], gap=2 * _EM_POINTS),
        down=[scaled(rule) for rule in page.down],
        page=scaled(Box(0, 0, *page.size)),
        to_fractions=tuple(to_fractions.flatten().tolist()),
    )
