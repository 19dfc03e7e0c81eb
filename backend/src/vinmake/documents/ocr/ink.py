"""Tells ink from paper, whatever the light, the shading and the colours."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]

_USUAL_LETTERS_ON_A_LONG_SIDE = 180
_DARK_SHADE = 175


def kernel(width: float, height: float) -> Pixels:
    """Odd, so that opening and closing move nothing."""
    return np.ones((int(height) | 1, int(width) | 1), np.uint8)


def blobs(mask: Pixels) -> tuple[Pixels, Pixels]:
    """Each pixel's blob, counted from 1, and each blob's left, top, width, height and area."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8, copy=False))
    return labels, stats[1:]


def grey_of(colours: Pixels) -> Pixels:
    grey = cv2.cvtColor(colours, cv2.COLOR_RGB2GRAY)
    # A screenshot of a dark theme.
    return 255 - grey if np.percentile(grey[::8, ::8], 85) < 110 else grey


def letter_height(grey: Pixels) -> float | None:
    """The height of the usual small letter, in pixels. None where nothing looks like letters."""
    guess = max(max(grey.shape) / _USUAL_LETTERS_ON_A_LONG_SIDE, 8)
    _, stats = blobs(firm(darkness(grey, guess)))
    width, height, area = stats[:, 2:].T
    is_letter = (height >= 3) & (height < 6 * guess) & (width < 4 * height) & (area > 0.15 * width * height)
    if is_letter.sum() < 12:
        return None
    # By length of print, since specks and accents are many but cover little.
    return float(np.median(np.repeat(height[is_letter], np.minimum(width, height)[is_letter])))


def paper_of(grey: Pixels, letter: float) -> Pixels:
    """The page without its print. A watermark's strokes are too broad to be taken out with it."""
    return cv2.morphologyEx(grey, cv2.MORPH_CLOSE, kernel(0.8 * letter, 0.8 * letter))


def darkness(grey: Pixels, letter: float) -> Pixels:
    """From 0 where a pixel is like the paper around it, to 255 where it is black."""
    return 255 - cv2.divide(grey, paper_of(grey, letter), scale=255)


def firm(ink: Pixels) -> Pixels:
    """Where there is certainly print."""
    level, _ = cv2.threshold(ink[::2, ::2], 0, 1, cv2.THRESH_OTSU)
    return cv2.threshold(ink, min(max(level, 45), 110), 1, cv2.THRESH_BINARY)[1]


def without_stamps(colours: Pixels, grey: Pixels, letter: float) -> Pixels:
    """Coloured ink is all but white in its own channel, and the black print under it is not."""
    red, green, blue = cv2.split(colours)
    brightest = cv2.max(cv2.max(red, green), blue)
    is_coloured = (brightest - cv2.min(cv2.min(red, green), blue) > 60).view(np.uint8)
    # The rules and letters under a stamp cut its frame into pieces.
    _, stats = blobs(cv2.morphologyEx(is_coloured, cv2.MORPH_CLOSE, kernel(letter / 2, letter / 2)))
    grey = grey.copy()
    for left, top, width, height, area in stats[stats[:, 2:4].min(axis=1) > 3 * letter]:
        if area < 0.4 * width * height < 0.4 * 0.12 * grey.size:
            place = np.s_[top : top + height, left : left + width]
            grey[place] = brightest[place]
    return grey


def with_dark_print(grey: Pixels, letter: float) -> Pixels:
    """Turns over each dark band that has light print, as a table's header often does."""
    small = cv2.resize(grey, None, fx=1 / 8, fy=1 / 8, interpolation=cv2.INTER_AREA)
    light = cv2.blur(cv2.morphologyEx(small, cv2.MORPH_CLOSE, kernel(2 * letter, 2 * letter)), (15, 15))
    even = cv2.divide(grey, cv2.resize(light, grey.shape[::-1]), scale=255)
    under = cv2.morphologyEx(even, cv2.MORPH_OPEN, kernel(0.6 * letter, 0.6 * letter))
    is_dark = (under < _DARK_SHADE).view(np.uint8)
    labels, stats = blobs(cv2.morphologyEx(is_dark, cv2.MORPH_OPEN, kernel(2.5 * letter, 1.5 * letter)))
    for number, (left, top, width, height, _) in enumerate(stats, 1):
        place = np.s_[top : top + height, left : left + width]
        band = labels[place] == number
        shades = even[place][band].astype(np.int16)
        shade = int(np.median(shades))
        lighter, darker = (shades > shade + 55).mean(), (shades < shade - 55).mean()
        if shade < _DARK_SHADE and max(darker, 0.002) < lighter < 0.3:
            # The band's blurred rim would come out as a frame of ink.
            rim = cv2.dilate(band.view(np.uint8), kernel(5, 5)).view(bool) & ~band
            inner = cv2.erode(band.view(np.uint8), kernel(5, 5), borderValue=(0,)).view(bool)
            turned = 235 - np.clip((even[place].astype(np.int16) - shade) * (235 / (255 - shade)), 0, 235)
            even[place][band | rim] = 235
            even[place][inner] = turned[inner]
    return even
