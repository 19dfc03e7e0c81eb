"""Finds the mapping that undoes a scan's skew, a photo's perspective and a quarter turn."""

from itertools import product

import cv2
import numpy as np

from vinmake.documents.ocr.ink import Pixels, blobs, kernel

_MOST_POINTS = 30_000
_STEEPEST, _WIDEST_FAN = 0.3, 0.3
# A tilt or a taper must sharpen the page by this much, or it only fits noise.
_WORTH_A_TILT, _WORTH_A_TAPER = 1.01, 1.04


def straightening(printed: Pixels, letter: float) -> Pixels:
    """A 3 by 3 matrix from the picture's pixels to a page with level rows and upright columns."""
    height, width = printed.shape
    rows, columns = np.nonzero(printed)
    step = len(rows) // _MOST_POINTS + 1
    x, y = columns[::step] - width / 2, rows[::step] - height / 2
    turning = np.eye(3)
    if _runs_down(printed, letter):
        turning = np.array([[0, -1, 0], [1, 0, 0], [0, 0, 1]])
        x, y, width, height = -y, x, height, width
    grain = letter / 5
    slope, spread = _fan(x, y, 0, _STEEPEST, grain, _WORTH_A_TILT)
    lean, taper = _fan(y, x, -slope, 0.08, grain, _WORTH_A_TAPER)
    # Rows meet at one point and columns at another. The mapping sends both to infinity.
    to_picture = np.array([[1, lean, 0], [slope, 1, 0], [-spread, -taper, 1]])
    centring = np.array([[1, 0, -printed.shape[1] / 2], [0, 1, -printed.shape[0] / 2], [0, 0, 1]])
    matrix: Pixels = np.linalg.inv(to_picture) @ turning @ centring
    return matrix


def _runs_down(printed: Pixels, letter: float) -> bool:
    """Letters stand closer along a line than lines do to each other."""
    labels, stats = blobs(printed)
    is_letter = np.concatenate([[False], stats[:, 2:4].max(axis=1) < 3 * letter])
    letters = is_letter[labels].view(np.uint8)
    across, down = (cv2.dilate(letters, kernel(*size)) for size in ((0.5 * letter, 1), (1, 0.5 * letter)))
    return len(blobs(down)[1]) < 0.8 * len(blobs(across)[1])


def _fan(
    along: Pixels, beside: Pixels, expected: float, reach: float, grain: float, worth: float
) -> tuple[float, float]:
    """The middle line's slope, and its change for each pixel aside, that pile the ink up most sharply."""
    # Not the ink's own extent: fanning a narrow strip of it would fold the page over.
    length, breadth = 2 * np.abs(along).max() + 1, 2 * max(np.abs(beside).max(), np.abs(along).max() / 2) + 1

    def sharpness(fan: tuple[float, float]) -> float:
        slope, spread = fan
        places = (beside - slope * along) / (1 + spread * along) / grain
        piles = np.bincount((places - places.min()).astype(np.intp)).astype(float)
        return float(np.square(np.diff(piles)).sum())

    def refined(fan: tuple[float, float], step: float, tapers: bool) -> tuple[float, float]:
        while step > grain / length / 4:
            spreads = [fan[1] + turn * 2 * step / breadth for turn in (0, -1, 1)] if tapers else [0]
            fan = max(product((fan[0], fan[0] - step, fan[0] + step), spreads), key=sharpness)
            step /= 1.6
        return fan

    step = 3 * grain / length
    parallel = max(((slope, 0.0) for slope in expected + np.arange(-reach, reach, step)), key=sharpness)
    parallel = refined(parallel, step, tapers=False)
    slopes = parallel[0] + np.arange(-0.07, 0.071, 2 * step)
    fanned = max(product(slopes, np.arange(-_WIDEST_FAN, _WIDEST_FAN, 4 * step) / breadth), key=sharpness)
    fanned = refined(fanned, 2 * step, tapers=True)
    best = (expected, 0.0)
    for fan, margin in ((parallel, worth), (fanned, _WORTH_A_TAPER)):
        if sharpness(fan) > margin * sharpness(best):
            best = fan
    return best
