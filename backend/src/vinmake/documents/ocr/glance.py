"""Tells a picture of a table from a sketch or a photograph, without reading it."""

import cv2
import numpy as np
from PIL import Image

from vinmake.documents.ocr import ink

_LETTER_PIXELS = 8
_FEWEST_LETTERS = 80


def shows_print(picture: Image.Image, known_letters: int) -> bool:
    """`known_letters` are those of the page's text layer, which the picture shows too."""
    printed = ink.firm(ink.darkness(ink.grey_of(np.asarray(picture)), _LETTER_PIXELS))
    for size in ((40, 1), (1, 40)):
        printed -= cv2.morphologyEx(printed, cv2.MORPH_OPEN, ink.kernel(*size))
    _, stats = ink.blobs(cv2.morphologyEx(printed, cv2.MORPH_CLOSE, ink.kernel(5, 1)))
    width, height, area = stats[:, 2:].T
    is_word = (height >= 4) & (height <= 24) & (width > 1.5 * height) & (area > 0.4 * width * height)
    return bool((width / (0.6 * height))[is_word].sum() > 1.2 * known_letters + _FEWEST_LETTERS)
