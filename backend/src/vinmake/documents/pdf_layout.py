"""Takes a PDF page's words and rules from PDFium."""

import math
import unicodedata
from collections import Counter
from ctypes import c_double
from dataclasses import dataclass
from statistics import median

import pypdfium2
from pypdfium2 import raw

from vinmake.documents.layout import Box, Layout, Phrase, enclosing, to_fractions, turned
from vinmake.documents.pdf import JOINED_HYPHEN
from vinmake.documents.pdf_shapes import drawn_rules

# In ems.
_WORD_GAP = 0.15
_WIDEST_TRACKING = 0.5
_ASCENT = 0.8
_SKEW_DEGREES = 5
_WATERMARK_TIMES_THE_TEXT = 2.5


@dataclass(slots=True)
class _Word:
    text: str
    left: float
    top: float
    right: float
    size: float
    turns: int
    """Clockwise, to make it read across."""
    space_after: float = 0

    @property
    def box(self) -> Box:
        return Box(self.left, self.top, self.right, self.top + self.size)


def page_layout(page: pypdfium2.PdfPage) -> Layout:
    words = _words(page.get_textpage())
    letters: Counter[int] = Counter()
    for word in words:
        letters[word.turns] += len(word.text)
    turns = letters.most_common(1)[0][0] if letters else 0
    # Text that runs another way is a margin note.
    phrases = _without_overprints([word for word in words if word.turns == turns])
    across, down = drawn_rules(page, turns)
    left, bottom, right, top = page.get_bbox()
    area = turned(Box(left, -top, right, -bottom), turns)
    return Layout(phrases, across, down, area, to_fractions(area, turns - page.get_rotation() // 90))


def _words(text: pypdfium2.PdfTextPage) -> list[_Word]:
    words: list[_Word] = []
    word: _Word | None = None
    rect, handle = raw.FS_RECTF(), text.raw
    last_place, is_spaced = None, False
    for index in range(text.count_chars()):
        letter = _letter(raw.FPDFText_GetUnicode(handle, index))
        # PDFium adds a space wherever it sees a gap, and unlike a plain distance it allows for tracking.
        if not letter or (letter.isspace() and raw.FPDFText_IsGenerated(handle, index)):
            is_spaced = is_spaced or bool(letter)
            continue
        raw.FPDFText_GetLooseCharBox(handle, index, rect)
        place = Box(rect.left, -rect.top, rect.right, -rect.bottom)
        # The letters of a ligature share one box.
        if word and (place == last_place or unicodedata.category(letter) == "Mn"):
            word.text += letter.strip()
        elif word and _touches(word, box := turned(place, word.turns), is_spaced):
            if letter.isspace():
                word.space_after, word = box.right - box.left, None
            else:
                word.text += letter
                word.right = max(word.right, box.right)
        elif word := None if letter.isspace() else _opened(handle, index, letter, place):
            words.append(word)
        last_place, is_spaced = place, False
    return words


def _letter(code: int) -> str:
    if code == ord(JOINED_HYPHEN):
        return "-"
    return "" if code in (0, 0xFFFE, 0xFFFF) or 0xD800 <= code <= 0xDFFF or code > 0x10FFFF else chr(code)


def _opened(handle: object, index: int, letter: str, place: Box) -> _Word | None:
    """None for slanted text, which is a watermark. Fonts misstate their heights, so the em stands in."""
    matrix, x, y = raw.FS_MATRIX(), c_double(), c_double()
    raw.FPDFText_GetMatrix(handle, index, matrix)
    degrees = math.degrees(math.atan2(matrix.b, matrix.a))
    turns = round(degrees / 90)
    if abs(degrees - 90 * turns) >= _SKEW_DEGREES:
        return None
    raw.FPDFText_GetCharOrigin(handle, index, x, y)
    box = turned(place, turns)
    size = abs(raw.FPDFText_GetFontSize(handle, index)) * math.hypot(matrix.c, matrix.d)
    # A font that draws its own letters may have any scale.
    if not 0.3 * size < box.bottom - box.top < 3 * size:
        size = box.bottom - box.top
    baseline = turned(Box(x.value, -y.value, x.value, -y.value), turns).top
    return (
        _Word(letter, box.left, baseline - _ASCENT * size, box.right, size, turns % 4) if size > 0 else None
    )


def _touches(word: _Word, box: Box, is_spaced: bool) -> bool:
    gap = (box.left - word.right) / max(word.size, 1)
    widest = _WORD_GAP if is_spaced else _WIDEST_TRACKING
    return -0.5 < gap < widest and 0 < box.middle - word.top < word.size


def _without_overprints(words: list[_Word]) -> list[Phrase]:
    """Some writers make bold by drawing each word twice, and some stamp large words across the table."""
    once = {(word.text, round(word.left), round(word.top)): word for word in words}.values()
    usual = median(word.size for word in once) if once else 0

    def is_watermark(word: _Word) -> bool:
        if word.size < _WATERMARK_TIMES_THE_TEXT * usual:
            return False
        row = enclosing(other.box for other in once if other.top == word.top)
        return any(other.size < word.size / 2 and row.holds(other.box) for other in once)

    kept: list[_Word] = []
    for word in once:
        if not is_watermark(word) and not (kept and _is_echo(word, kept[-1])):
            kept.append(word)
    return [Phrase(word.text, word.box, word.size, word.space_after) for word in kept]


def _is_echo(word: _Word, before: _Word) -> bool:
    """Writers that shape Thai may draw a syllable with stacked marks a second time, over the first."""
    return not word.text.isascii() and word.text in before.text and before.box.holds(word.box)
