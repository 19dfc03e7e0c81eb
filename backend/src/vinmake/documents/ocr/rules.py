"""Finds a straight page's rules, and lifts them off its print."""

import cv2
import numpy as np

from vinmake.documents.layout import Box
from vinmake.documents.ocr.ink import Pixels, blobs, kernel

# In letter heights.
_SHORTEST_ACROSS, _SHORTEST_DOWN = 6, 2.6
_FAINTEST = 14
_SHADE_STEP = 5


def lift_rules(ink: Pixels, letter: float) -> tuple[Pixels, list[Box], list[Box]]:
    """The ink that is left, the rules across and the rules down."""
    across = _lines(ink, _SHORTEST_ACROSS * letter, letter)
    down = cv2.transpose(_lines(cv2.transpose(ink), _SHORTEST_DOWN * letter, letter))
    # Subtracting leaves the dark letters that a faint rule runs through.
    lifted = cv2.max(across, down)
    left = cv2.subtract(ink, cv2.add(lifted, lifted // 4))
    return left, _boxes(across > _FAINTEST, letter), _boxes(down > _FAINTEST, letter)


def shade_edges(paper: Pixels, letter: float) -> list[Box]:
    """Where a striped table's shading starts or stops."""
    smooth = cv2.blur(paper, (int(2 * letter), 1))
    steps = np.zeros_like(smooth)
    steps[3:-3] = cv2.absdiff(smooth[6:], smooth[:-6])
    long = cv2.morphologyEx(steps, cv2.MORPH_OPEN, kernel(3 * _SHORTEST_ACROSS * letter, 1))
    return _boxes(long > _SHADE_STEP, letter)


def _lines(ink: Pixels, length: float, letter: float) -> Pixels:
    """Those that run across."""
    wide = cv2.dilate(ink, kernel(1, 3))
    long = cv2.morphologyEx(wide, cv2.MORPH_OPEN, kernel(length, 1))
    thin = cv2.morphologyEx(long, cv2.MORPH_TOPHAT, kernel(1, 0.7 * letter))
    # Blurred print also makes a long band, but its letters stand out from it all along.
    unevenness = cv2.blur(cv2.min(cv2.subtract(wide, long), thin), (int(length), 1))
    is_even = (unevenness < thin // 2) & (thin > _FAINTEST)
    return cv2.min(thin, cv2.dilate(is_even.view(np.uint8) * 255, kernel(length, 7)))


def _boxes(mask: Pixels, letter: float) -> list[Box]:
    boxes = []
    for left, top, width, height, _ in blobs(mask)[1].tolist():
        if width > height and width > 2 * letter:
            boxes.append(Box(left, top + height / 2, left + width, top + height / 2))
        elif height > 2 * letter:
            boxes.append(Box(left + width / 2, top, left + width / 2, top + height))
    return boxes
