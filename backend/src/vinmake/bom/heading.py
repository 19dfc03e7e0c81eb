"""What a pack says about the style as a whole, read from its plain text."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from vinmake.bom.categories import guess_category
from vinmake.bom.terms import one_line, terms, vocabulary

_OPENING_PAGES = 3
_REF = re.compile(r"(?<![\w./-])(?=[\w./-]*\d)[A-Za-z\d]+(?:[-/._][A-Za-z\d]+)*")
_SEASON = re.compile(
    r"\b(?:(?:SS|AW|FW|FA|SP|HO)\s?'?(?:20)?\d\d"
    r"|(?i:(?:spring|summer|autumn|fall|winter|holiday|resort)(?:[ /-](?:summer|winter))?) '?(?:20)?\d\d)\b"
)
_DATE = re.compile(r"\d\d?[-/.]\d\d?[-/.](?:20)?\d\d|20\d\d(?:[-/.]\d\d?[-/.]\d\d?)?")
_MINUTES = re.compile(r"(?:\(\w+\)[\s:]*)?(\d{1,3}(?:[.,]\d{1,2})?)(?![\d/%-]|[.,]\d)")
_SIZE_SYSTEM = re.compile(r"(?i)^(?:uk|us|eu|fr|de|it|size) ?(?=\d)")
_MAX_SEWING_MINUTES = 400


@dataclass(frozen=True)
class Heading:
    style_ref: str | None
    style_name: str | None
    season: str | None
    category: str | None
    base_size: str | None


def read_heading(pages: list[str], file_name: str) -> Heading:
    opening = "\n".join([page for page in pages if page.strip()][:_OPENING_PAGES])
    name = next(labelled(opening, "style_name"), None)
    season = _SEASON.search(opening)
    clues = [name or "", *labelled(opening, "category"), *opening.splitlines(), file_name]
    base_size = next(labelled(opening, "base_size"), None) or _unmarked_size(opening)
    return Heading(
        style_ref=_style_ref(opening, pages),
        style_name=name,
        season=next(labelled(opening, "season"), one_line(season[0]) if season else None),
        category=next(filter(None, map(guess_category, clues)), None),
        base_size=_SIZE_SYSTEM.sub("", base_size).split()[0] if base_size else None,
    )


def sewing_minutes_in(text: str) -> Decimal | None:
    if "sewing_minutes" not in terms("pack", "labels").meanings(text):
        return None
    for label, value in _labels(text):
        # Sam is also a name, so it counts only in capitals.
        if _meaning(label) == "sewing_minutes" and label != "Sam" and (figure := _MINUTES.match(value)):
            minutes = Decimal(figure[1].replace(",", "."))
            if 0 < minutes <= _MAX_SEWING_MINUTES:
                return minutes
    return None


def labelled(text: str, meaning: str) -> Iterator[str]:
    """Each value that follows such a label and a colon, or stands in the next cell."""
    for label, value in _labels(text, marked_only=True):
        # In a table's header, what follows "Description" is the next heading.
        if _meaning(label) == meaning and value and not terms("columns", "roles").whole(value):
            yield one_line(value, 200)


def colourway_of(text: str) -> str | None:
    """The one that a page or sheet is about. A list of several is the style's."""
    return next((name for name in labelled(text, "colourway") if "," not in name), None)


def heads_the_style(texts: list[str]) -> bool:
    """A line of labels and values, unlike a card's "Colour" and "Supplier", which are a material's."""
    labels = [label for text in texts if _meaning(label := text.partition(":")[0])]
    return len(labels) >= 2 and not all(terms("columns", "roles").whole(label) for label in labels)


def holds_token(text: str, token: str) -> bool:
    whole = rf"(?<![^\W_])(?<![^\W_]-){re.escape(token)}(?![^\W_]|-\d)"
    return bool(token.strip() and re.search(whole, text, re.IGNORECASE))


def _unmarked_size(text: str) -> str | None:
    said = (_SIZE_SYSTEM.sub("", value) for label, value in _labels(text) if _meaning(label) == "base_size")
    return next((size[0] for value in said if (size := re.match(r"(?:\d?X*[SML]|\d{1,3})\b", value))), None)


def _style_ref(opening: str, pages: list[str]) -> str | None:
    for wanted in ("style_ref", "possible_ref"):
        for label, value in _labels(opening):
            ref = _REF.match(value.removeprefix("is "))
            is_name_or_ref = wanted == "possible_ref" and label.lower() == "product"
            if (_meaning(label) == wanted or is_name_or_ref) and ref and _could_be_ref(ref[0]):
                return ref[0]
    return _unlabelled_ref(pages)


def _unlabelled_ref(pages: list[str]) -> str | None:
    """A code on the first page that the other pages repeat, or that stands beside the garment's name."""
    first = next((page for page in pages if page.strip()), "")
    codes = [
        ref for ref in _REF.findall(first) if re.match(r"[A-Z].{4}|\d{3,}-\d{2}", ref) and _could_be_ref(ref)
    ]
    repeats = Counter({code: sum(code in page for page in pages) for code in codes})
    titles = [line for line in first.splitlines()[:4] if guess_category(line)]
    beside_name = (code for code in codes if any(code in line for line in titles))
    return next((code for code, count in repeats.most_common(1) if count > 1), next(beside_name, None))


def _could_be_ref(token: str) -> bool:
    return 3 <= len(token) <= 40 and not _DATE.fullmatch(token) and not _SEASON.fullmatch(token)


def _labels(text: str, *, marked_only: bool = False) -> Iterator[tuple[str, str]]:
    """Each label with the text up to the next label, cell or line."""
    for line in text.splitlines():
        found = list(_label_pattern().finditer(line))
        marked = [match for match in found if ":" in match[2] or "\t" in match[2]]
        for match in marked if marked_only else found:
            end = next((later.start() for later in marked if later.start() >= match.end()), len(line))
            yield match[1], line[match.end() : end].split("\t")[0].strip()


def _meaning(label: str) -> str | None:
    return terms("pack", "labels").whole(label)


@cache
def _label_pattern() -> re.Pattern[str]:
    labels = [
        label.strip() for listed in vocabulary("pack")["labels"].values() for label in listed.split(",")
    ]
    longest_first = sorted(labels, key=len, reverse=True)
    spellings = "|".join(re.escape(label).replace(r"\ ", r"[ .-]*") for label in longest_first)
    return re.compile(rf"(?<!\w)({spellings})(?![^\W\d])([\s.:#=)]*)", re.IGNORECASE)
