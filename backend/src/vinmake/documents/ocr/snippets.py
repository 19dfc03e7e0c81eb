"""Cuts a page's print into runs of words. Tesseract's own search for text drops a table's lone figures."""

from dataclasses import dataclass

import cv2
import numpy as np

from vinmake.documents.layout import Box
from vinmake.documents.ocr.ink import Pixels, blobs, firm, kernel

# In letter heights.
_SMALLEST_LETTER, _TALLEST_LETTER = 0.5, 4.5
_WIDEST_SPACE = 1.05
_MARGIN = 0.35


@dataclass(frozen=True)
class Snippet:
    picture: Pixels
    """Black on white, with none of its neighbours' print."""
    box: Box
    baseline: float
    ascent: float


def snippets_of(ink: Pixels, down: list[Box], letter: float) -> list[Snippet]:
    labels, stats = blobs(_without_drawings(ink, letter))
    boxes = np.column_stack([stats[:, :2], stats[:, :2] + stats[:, 2:4]])
    width, height, area = stats[:, 2:].T
    is_letter = (height >= _SMALLEST_LETTER * letter) & (area >= 0.04 * letter**2)
    is_mark = ~is_letter & (area >= 0.008 * letter**2) & (width < 3 * letter)
    runs = _runs(boxes, is_letter, is_mark, down, letter, ink.shape)
    runs = _without_large_marks(runs, boxes, is_mark)
    owners = np.full(len(boxes) + 1, -1)
    for number, run in enumerate(runs):
        owners[run + 1] = number
    _give_marks(owners[1:], boxes, np.flatnonzero(is_mark), runs, letter)
    return [
        _snippet(ink, labels, owners, number, boxes, boxes[run], letter) for number, run in enumerate(runs)
    ]


def _without_drawings(ink: Pixels, letter: float) -> Pixels:
    """Of a stamp or a sketch, only what is as black as print is kept, which frees the letters under it."""
    printed = firm(ink)
    for level in (None, 255):
        labels, stats = blobs(printed)
        width, height, area = stats[:, 2:].T
        is_outline = (height > 2.2 * letter) & (area < 0.12 * width * height)
        is_large = np.concatenate([[False], (height > _TALLEST_LETTER * letter) | is_outline])[labels]
        if not is_large.any() or is_large.sum() == printed.sum():
            break
        printed[is_large & (ink <= (level or np.percentile(ink[(printed > 0) & ~is_large], 45)))] = 0
    return printed


def _runs(
    boxes: Pixels, is_letter: Pixels, is_mark: Pixels, down: list[Box], letter: float, shape: tuple[int, ...]
) -> list[Pixels]:
    """Each letter's middle is drawn out sideways until it meets its neighbour's."""
    smear = np.zeros(shape, np.uint8)
    for (left, top, right, bottom), is_whole in zip(
        boxes[is_letter | is_mark].tolist(), is_letter[is_letter | is_mark], strict=True
    ):
        height = bottom - top
        reach = int(_WIDEST_SPACE * max(letter, 0.75 * min(height, 3 * letter)) / 2)
        if is_whole:
            smear[top + height // 3 : bottom - height // 3, max(left - reach, 0) : right + reach] = 1
    _bridge_marks(smear, boxes[is_mark], letter)
    for rule in down:
        smear[int(rule.top) : int(rule.bottom), int(rule.centre) - 1 : int(rule.centre) + 1] = 0
    labels, _ = blobs(smear)
    letters = np.flatnonzero(is_letter)
    run_of = labels[boxes[letters, 1::2].sum(axis=1) // 2, boxes[letters, ::2].sum(axis=1) // 2]
    return [letters[run_of == number] for number in np.unique(run_of) if number]


def _without_large_marks(runs: list[Pixels], boxes: Pixels, is_mark: Pixels) -> list[Pixels]:
    """The comma or the accent of larger print is as tall as a small letter. It is noted as a mark."""
    areas = np.array([_around(boxes[run]) for run in runs]).reshape(-1, 4)
    heights = areas[:, 3] - areas[:, 1]
    kept = []
    for run, (left, top, right, bottom), height in zip(runs, areas, heights, strict=True):
        aside = np.maximum(areas[:, 0] - right, left - areas[:, 2])
        apart = np.maximum(areas[:, 1] - bottom, top - areas[:, 3])
        hosts = (height < 0.6 * heights) & (aside < 0.4 * heights) & (apart < 0.15 * heights)
        if len(run) <= 2 and (hosts & (areas[:, 2] - areas[:, 0] > heights)).any():
            is_mark[run] = True
        else:
            kept.append(run)
    return kept


def _bridge_marks(smear: Pixels, marks: Pixels, letter: float) -> None:
    """A comma or a dash widens the space beside it."""
    reach = int(0.6 * letter)
    for left, top, right, bottom in marks.tolist():
        rows = slice(max(top - reach, 0), bottom)
        start, end = max(left - reach // 2, 0), min(right + reach, smear.shape[1] - 1)
        level = smear[rows, start : left + 1].any(axis=1) & smear[rows, right - 1 : end + 1].any(axis=1)
        smear[rows, start:end][level] = 1


def _give_marks(owners: Pixels, boxes: Pixels, marks: Pixels, runs: list[Pixels], letter: float) -> None:
    """Dots, commas and accents go to the nearest run."""
    if not runs:
        return
    areas = np.array([_around(boxes[run]) for run in runs])
    for mark in marks:
        left, top, right, bottom = boxes[mark]
        aside = np.maximum(np.maximum(areas[:, 0] - right, left - areas[:, 2]), 0)
        above, below = np.maximum(areas[:, 1] - bottom, 0), np.maximum(top - areas[:, 3], 0)
        distance = np.maximum(aside / 0.7, np.maximum(above / 0.55, below / 0.3))
        if distance.min() <= letter:
            owners[mark] = distance.argmin()


def _around(boxes: Pixels) -> Box:
    return Box(*boxes[:, :2].min(axis=0).tolist(), *boxes[:, 2:].max(axis=0).tolist())


def _snippet(
    ink: Pixels, labels: Pixels, owners: Pixels, number: int, boxes: Pixels, letters: Pixels, letter: float
) -> Snippet:
    box, margin = _around(boxes[owners[1:] == number]), int(_MARGIN * letter)
    left, top, right, bottom = map(int, box)
    place = np.s_[max(top - margin, 0) : bottom + margin, max(left - margin, 0) : right + margin]
    is_own = owners[labels[place]] == number
    # Only others' print is wiped: a decimal point may be too faint to have counted as print at all.
    is_others = cv2.dilate(((labels[place] > 0) & ~is_own).view(np.uint8), kernel(5, 5)).view(bool)
    own = np.where(is_others & ~is_own, 0, ink[place])
    strongest = np.percentile(own[is_own], 90)
    floor = min(np.median(own) + 8, strongest / 2)
    # Darkening the greys keeps the thin strokes of small print.
    picture = (255 * (1 - np.clip((own - floor) / (strongest - floor), 0, 1)) ** 1.6).astype(np.uint8)
    baseline = float(np.percentile(letters[:, 3], 40))
    return Snippet(picture, box, baseline, baseline - float(np.percentile(letters[:, 1], 10)))
