"""Reads a page's snippets in the language, and the way up, that suit them."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from vinmake.documents.ocr.ink import Pixels
from vinmake.documents.ocr.tesseract import Reading, read_lines

_SAMPLE = 10
_POOR, _GOOD = 72, 90
_POOR_SHARE = 0.1
_CLEARLY_BETTER = 14


def is_upside_down(pictures: list[Pixels]) -> bool:
    """Only a good reading counts: English makes a little of any script, either way up."""
    sample = _sample(pictures)
    turned = [np.rot90(each, 2) for each in sample]
    for language in ["eng", *_languages()["other_scripts"]]:
        upright = _certainty(read_lines(sample, language))
        if upright >= _POOR:
            return False
        if _certainty(read_lines(turned, language)) >= max(_POOR + 8, upright + _CLEARLY_BETTER):
            return True
    return False


def read_in_any_language(pictures: list[Pixels]) -> list[Reading]:
    english = read_lines(pictures, "eng")
    # Blurred print reads no worse as Thai than as anything, so plain signs of a language go first.
    language = _by_telltales(english, 3) or _other_script(pictures, english) or _by_telltales(english, 2)
    if language is None:
        return english
    readings = list(english)
    # English is sure of a Latin word even where it has dropped the accents.
    again = [index for index, each in enumerate(english) if "+" not in language or each.certainty < _GOOD]
    for index, other in zip(again, read_lines([pictures[index] for index in again], language), strict=True):
        if other.certainty > english[index].certainty - (0 if "+" in language else 5):
            readings[index] = other
    return readings


def _other_script(pictures: list[Pixels], english: list[Reading]) -> str | None:
    poor = [picture for picture, each in zip(pictures, english, strict=True) if each.certainty < _POOR]
    if _length(poor) < _POOR_SHARE * _length(pictures):
        return None
    sample = _sample(poor)
    best = {name: _certainty(read_lines(sample, name)) for name in ["eng", *_languages()["other_scripts"]]}
    name = max(best, key=lambda name: best[name])
    return name if best[name] > max(best["eng"] + _CLEARLY_BETTER, _POOR) else None


def _by_telltales(english: list[Reading], fewest: int) -> str | None:
    words = set(re.findall(r"\w+", " ".join(each.text for each in english).lower().replace("é", "e")))
    counts = {
        name: len(words & set(listed.split(", "))) for name, listed in _languages()["telltales"].items()
    }
    name: str = max(counts, key=lambda name: counts[name])
    return name if counts[name] >= fewest else None


def _sample(pictures: list[Pixels]) -> list[Pixels]:
    """A few words of each of the longer lines, from all over the page."""
    longer = sorted(pictures, key=lambda each: -each.shape[1])[: max(len(pictures) // 2, _SAMPLE)]
    return [each[:, : 10 * each.shape[0]] for each in longer[:: -(-len(longer) // _SAMPLE)]]


def _length(pictures: list[Pixels]) -> int:
    return sum(picture.shape[1] for picture in pictures)


def _certainty(readings: list[Reading]) -> float:
    return float(np.mean([reading.certainty for reading in readings]))


@cache
def _languages() -> dict[str, Any]:
    listed: dict[str, Any] = yaml.safe_load(Path(__file__).with_name("languages.yaml").read_bytes())
    return listed
