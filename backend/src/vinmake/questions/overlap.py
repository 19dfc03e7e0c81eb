"""How much of a question stands in a text, word for word."""

import re

from vinmake.knowledge.terms import letters_of, thai_pieces, words_of
from vinmake.replies.words import finder

_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|s)$")
_STEM = 6


def terms_of(question: str) -> set[str]:
    telling = finder("asking", "empty").sub(" ", re.sub(r"['’]s\b", "", question))
    return _stems(telling) | {*thai_pieces(telling)}


def share_held(terms: set[str], text: str) -> float:
    stems, letters = _stems(text), "" if text.isascii() else letters_of(text)
    held = [each in stems or (not each.isascii() and each in letters) for each in terms]
    return sum(held) / len(held) if held else 0


def _stems(text: str) -> set[str]:
    return {_ENDING.sub("", word)[:_STEM] for word in words_of(text).split()}
