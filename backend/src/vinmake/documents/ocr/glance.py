"""Tells a picture of a table from a sketch or a photograph, without reading it."""

import cv2
import numpy as np
from PIL import Image

from vinmake.documents.ocr import ink

_LETTER_PIXELS = 8
_FEWEST_LETTERS = 80


def shows_print(picture: Image.Image, known: list[tuple[float, float, float, float]]) -> bool:
    """`known` has the places of the text layer's words, as fractions of the page."""
    printed = ink.firm(ink.darkness(ink.grey_of(np.asarray(picture)), _LETTER_PIXELS))
    for left, top, right, bottom in (np.reshape(known, (-1, 4)) * (2 * picture.size)).astype(int):
        printed[max(top - 1, 0) : bottom + 2, max(left - 1, 0) : right + 2] = 0
    for size in ((40, 1), (1, 40)):
        printed -= cv2.morphologyEx(printed, cv2.MORPH_OPEN, ink.kernel(*size))
    _, stats = ink.blobs(cv2.morphologyEx(printed, cv2.MORPH_CLOSE, ink.kernel(5, 1)))
    width, height, area = stats[:, 2:].T
    is_word = (height >= 4) & (height <= 24) & (width > 1.5 * height) & (area > 0.4 * width * height)
    return bool((width / (0.6 * height))[is_word].sum() > _FEWEST_LETTERS)
