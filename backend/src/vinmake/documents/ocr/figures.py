"""Reads each short snippet a second time, another way. A figure is trusted only where both agree."""

import re
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from vinmake.documents.ocr.ink import Pixels
from vinmake.documents.ocr.snippets import Snippet
from vinmake.documents.ocr.tesseract import Reading, read_lines

_SHORT = 10
"""Times its height."""
_SURE, _CLEAR = 80, 90
_LEAST = 25
_CAPITAL_PIXELS = 26


class Checked(NamedTuple):
    text: str
    is_doubtful: bool


def checked(snippets: list[Snippet], readings: list[Reading], capital: float) -> list[Checked]:
    """Where a snippet is only a smudge or a part of a drawing, its text is empty."""
    short = [
        index
        for index, (snippet, reading) in enumerate(zip(snippets, readings, strict=True))
        if snippet.picture.shape[1] < _SHORT * snippet.picture.shape[0] and _wants_a_second_look(reading)
    ]
    again = read_lines([_after_a_word(snippets[index], capital) for index in short], "eng")
    seconds = {index: _without_the_word(reading) for index, reading in zip(short, again, strict=True)}
    return [_settled(reading, seconds.get(index)) for index, reading in enumerate(readings)]


def _wants_a_second_look(reading: Reading) -> bool:
    text = reading.text
    is_latin = all(letter < "\u0250" or not letter.isalpha() for letter in text)
    return is_latin and (len(text) <= 3 or reading.certainty < _SURE or bool(re.search(r"\d", text)))


def _settled(first: Reading, second: Reading | None) -> Checked:
    if second is None:
        return Checked(first.text if first.certainty >= _LEAST else "", _least_sure(first) < _SURE)
    best = _better(first, second)
    is_scrap = not re.search(r"\d|\w{3}|[#%-]", best.text) and first.text != second.text
    if best.certainty < (_SURE if is_scrap else _LEAST):
        return Checked("", is_doubtful=True)
    figures = [re.findall(r"\d(?:[\d.,/]*\d)?", each.text.replace(",", ".")) for each in (first, second)]
    is_confirmed = figures[0] == figures[1] or (not any(figures[0]) and second.certainty >= _CLEAR)
    if not any(figures[0] + figures[1]) and len(best.text) <= 4:
        is_confirmed = first.text.lower() == second.text.lower()
    return Checked(best.text, not is_confirmed or max(map(_least_sure, (first, second))) < _SURE)


def _better(first: Reading, second: Reading) -> Reading:
    """With nothing to size a few letters by, Tesseract takes "pcs" for "DCS", and is sure of it."""
    is_missized = first.text.isupper() and second.text.islower()
    if first.certainty >= max(second.certainty, _CLEAR) and not is_missized:
        return first
    return first if first.certainty > second.certainty + (20 if len(first.text) <= 4 else 5) else second


def _least_sure(reading: Reading) -> float:
    figures = [word for word in reading.words if re.search(r"\d", word.text)]
    return min((word.certainty for word in figures or reading.words), default=0)


def _after_a_word(snippet: Snippet, capital: float) -> Pixels:
    """A lone figure gives Tesseract no baseline or size to go by, and a word before it does."""
    scale = _CAPITAL_PIXELS / (capital if snippet.ascent < 1.25 * capital else snippet.ascent)
    picture = cv2.resize(snippet.picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)
    margin = (snippet.picture.shape[0] - (snippet.box.bottom - snippet.box.top)) / 2
    above = round((snippet.baseline - snippet.box.top + margin) * scale)
    word, room = _word(), len(picture)
    line = np.full((2 * room + len(word), word.shape[1] + picture.shape[1]), 255, np.uint8)
    line[room : room + len(word), : word.shape[1]] = word
    top = room + 2 * _CAPITAL_PIXELS - above
    line[top : top + room, word.shape[1] :] = picture
    rows = np.flatnonzero(line.min(axis=1) < 200)
    return line[max(rows[0] - 6, 0) : rows[-1] + 6]


def _without_the_word(reading: Reading) -> Reading:
    return Reading([word for word in reading.words if word.centre > _word().shape[1] - _CAPITAL_PIXELS / 2])


@cache
def _word() -> Pixels:
    font = ImageFont.load_default(_CAPITAL_PIXELS / 0.72)
    picture = Image.new("L", (round(font.getlength("Buy ")) + 4, 3 * _CAPITAL_PIXELS), 255)
    ImageDraw.Draw(picture).text((0, 2 * _CAPITAL_PIXELS), "Buy", 0, font, anchor="ls")
    return np.asarray(picture)
