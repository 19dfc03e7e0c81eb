"""Cuts a sentence into clauses of whole dates and the terms of `vocabulary/validity.yaml`."""

import re
from functools import cache

from vinmake.imports.dates import YEARLESS, DateOrder, Written, beside, cut_at_dates, month_names
from vinmake.imports.prices.details import DAYS_IN
from vinmake.imports.prices.words import Lexicon, Token, Tokens, at, vocabulary

# Not inside 1,000, nor around the figure of "seven (7) days".
_CLAUSE_END = re.compile(r"[,，](?!\d{3})|[(（](?!\d+[)）])|(?<!\d)[)）]")
_JOINT = r"[^\d,()]{1,18}"
_FIRST_WITHOUT_YEAR = re.compile(rf"(?<![\d/.])(?=({YEARLESS})({_JOINT})$)")
_LAST_WITHOUT_YEAR = re.compile(rf"({_JOINT}?)({YEARLESS})(?![\d/%])")
SILENT = {"filler", "dated", "pricing", "days"}
"""They may stand between a date and the word that says what it is. Vietnamese has "day" before each."""


def clauses_of(sentence: str, order: DateOrder | None) -> tuple[list[Tokens], dict[str, Written]]:
    """Each date stands as a `day`, whose value is its key."""
    cut: list[Tokens] = [()]
    dates: dict[str, Written] = {}
    for place, part in enumerate(_with_years(cut_at_dates(sentence, order))):
        if isinstance(part, Written):
            dates[str(place)] = part
            cut[-1] += (Token("day", str(place)),)
        else:
            first, *others = map(_lexicon().scan, _CLAUSE_END.split(part))
            cut[-1:] = [cut[-1] + first, *others]
    clauses = cut[:1]
    for clause in cut[1:]:
        if at(clause, 0).kind in ("start", "end", "day"):
            clauses[-1] += clause
        else:
            clauses.append(clause)
    return clauses, dates


def spoken(tokens: Tokens) -> Tokens:
    return tuple(token for token in tokens if token.kind not in SILENT)


def _with_years(parts: list[str | Written]) -> list[str | Written]:
    """In "1 March to 30 June 2027", one end of the period lends the other its year."""
    whole: list[str | Written] = []
    for place, part in enumerate(parts):
        if isinstance(part, Written):
            whole.append(part)
            continue
        previous, following = parts[place - 1] if place else "", parts[place + 1 : place + 2]
        last = _LAST_WITHOUT_YEAR.match(part)
        if (
            isinstance(previous, Written)
            and last
            and _joins(last[1])
            and (day := beside(previous, last[2], +1))
        ):
            whole += [last[1], day, part[last.end() :]]
            continue
        whole += _first_of_period(part, following[0] if following else "")
    return whole


def _first_of_period(words: str, following: str | Written) -> list[str | Written]:
    if isinstance(following, Written):
        for first in _FIRST_WITHOUT_YEAR.finditer(words):
            if _joins(first[2]) and (day := beside(following, first[1], -1)):
                return [words[: first.start()], day, first[2]]
    return [words]


def _joins(words: str) -> bool:
    kinds = {token.kind for token in spoken(_lexicon().scan(words))}
    return bool(kinds) and kinds <= {"between", "end", "start_after"}


@cache
def _lexicon() -> Lexicon:
    spans = {Token(kind): vocabulary("figures")["word"][kind] for kind in DAYS_IN}
    own = {Token(kind): words for kind, words in vocabulary("validity").items()}
    return Lexicon({Token("month"): ",".join(month_names())} | spans | own)
