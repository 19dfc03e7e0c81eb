"""Has Tesseract read snippets, on every core."""

import os
import re
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import numpy as np
import pytesseract
from PIL import Image

from vinmake.documents.ocr.ink import Pixels

CORES = min(os.cpu_count() or 1, 4)

_FEWEST_IN_A_BATCH = 12
_PADDING = 10
_UNSPACED = "[\u0e00-\u0e7f\u3000-\u9fff\uff00-\uffef]"
_ONE_AS_A_LETTER = re.compile(r"^[lI|](?= ?(?:p[ce]s?|ea|set|pair)\b|[.,]\d)")
_CODES_END = re.compile(r"(?<=[A-Z\d]-)[A-Z]?(?=O*\d)[O\d]{3,}\b")

_runs = ThreadPoolExecutor(CORES, "tesseract")


@dataclass(frozen=True)
class Word:
    text: str
    certainty: float
    """From 0 to 100."""
    centre: float
    """In pixels from its picture's left edge."""


@dataclass(frozen=True)
class Reading:
    words: list[Word]

    @property
    def text(self) -> str:
        text = re.sub(f"(?<={_UNSPACED}) (?={_UNSPACED})", "", " ".join(word.text for word in self.words))
        text = _CODES_END.sub(lambda end: end[0].replace("O", "0"), text)
        return _ONE_AS_A_LETTER.sub("1", text)

    @property
    def certainty(self) -> float:
        letters = sum(len(word.text) for word in self.words)
        return sum(word.certainty * len(word.text) for word in self.words) / max(letters, 1)


def read_lines(pictures: Sequence[Pixels], language: str) -> list[Reading]:
    """Each picture holds one line of print."""
    count = min(CORES, -(-len(pictures) // _FEWEST_IN_A_BATCH))
    batches = list(_runs.map(partial(_read, language), [pictures[start::count] for start in range(count)]))
    return [batches[index % count][index // count] for index in range(len(pictures))]


def _read(language: str, pictures: Sequence[Pixels]) -> list[Reading]:
    """As the pages of one file, so that the language is loaded once."""
    first, *rest = (Image.fromarray(np.pad(each, _PADDING, constant_values=255)) for each in pictures)
    with tempfile.NamedTemporaryFile(suffix=".tif") as file:
        first.save(file.name, save_all=True, append_images=rest, dpi=(300, 300))
        table = pytesseract.image_to_data(file.name, language, "--psm 7 -c tessedit_do_invert=0")
    readings = [Reading([]) for _ in pictures]
    for row in table.splitlines()[1:]:
        _, page, _, _, _, _, left, _, width, _, certainty, text = row.split("\t")
        if text.strip():
            centre = int(left) + int(width) / 2 - _PADDING
            readings[int(page) - 1].words.append(Word(text.strip(), float(certainty), centre))
    return readings
