"""The words that mail is read by: each job has a file of lists in `vocabulary/`."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import yaml

# Thai puts no space between words, so only a Latin letter marks the inside of a word.
LATIN_LETTER = "[A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ]"
# It stands around a whole list and not each phrase, because these letters are slow to compile.
_EDGE = f"(?!(?<={LATIN_LETTER}){LATIN_LETTER})"


@cache
def word_lists(file: str) -> dict[str, list[str]]:
    content = (Path(__file__).parent / "vocabulary" / f"{file}.yaml").read_bytes()
    # The base loader keeps "no" and "on" as words.
    lists: dict[str, list[str]] = yaml.load(content, Loader=yaml.CBaseLoader)
    return lists


def spaced(text: str) -> str:
    """On one line, with its accents composed, so that two copies of a passage compare equal."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for the longest of these phrases, as whole words and with any spacing."""
    longest_first = sorted({phrase for phrase in phrases if phrase.strip()}, key=lambda phrase: -len(phrase))
    choices = "|".join(r"\s+".join(map(re.escape, phrase.split())) for phrase in longest_first)
    return f"(?:{_EDGE}(?:{choices or '(?!)'}){_EDGE})"


@cache
def finder(file: str, *lists: str) -> re.Pattern[str]:
    return re.compile(any_of(phrase for name in lists for phrase in word_lists(file)[name]), re.IGNORECASE)
