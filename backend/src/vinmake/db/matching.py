"""Finding rows by typed words, whatever their case and accents."""

from typing import Any

from sqlalchemy import ColumnElement, SQLColumnExpression, Text, all_, cast, func, select, true
from sqlalchemy.dialects.postgresql import ARRAY, array

_MOST_WORDS = 12


def _folded(text: SQLColumnExpression[Any] | str) -> ColumnElement[str]:
    """`unaccent` also drops an accent that is a character of its own, so nothing need be normalised."""
    return func.lower(func.unaccent(text), type_=Text)


def holds_words(words: str, *columns: SQLColumnExpression[Any]) -> ColumnElement[bool]:
    """Each word is somewhere in the columns. Hyphens do not count, so NF2041 finds NF-2041."""
    wanted = words.replace("-", "").split()[:_MOST_WORDS]
    # One test for all the words, since folding the text is the slow part.
    patterns = array([_folded(_anywhere(word)) for word in wanted])
    # As a subquery they are folded once, and not for each row.
    once = cast(select(patterns).scalar_subquery(), ARRAY(Text))
    text = func.replace(_folded(func.concat_ws(" ", *columns)), "-", "")
    return text.like(all_(once)) if wanted else true()


def _anywhere(word: str) -> str:
    """`100%` is a usual thing to search for, and must not be a wildcard."""
    return "%" + "".join(f"\\{letter}" if letter in "\\%_" else letter for letter in word) + "%"
