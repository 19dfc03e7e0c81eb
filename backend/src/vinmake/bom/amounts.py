"""Reads a printed consumption, and says how sure the reading is."""

import re
import unicodedata
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import cast

from brain_contracts.garments import Confidence, MaterialKind
from brain_contracts.messages import Message, say
from brain_contracts.units import Unit
from vinmake.bom.categories import default_consumption, guess_category
from vinmake.bom.materials import BY_LENGTH
from vinmake.bom.terms import one_line, terms, vocabulary, words

NUMBER = r"\d+[ -]\d+/\d+|\d+/\d+|\d+(?:[.,]\d+)*|[.,]\d+"
_AMOUNT = re.compile(rf"(?P<before>\D*?)(?P<number>{NUMBER})(?:\s*[-–~]\s*(?P<upper>{NUMBER}))?(?P<after>.*)")
_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_WRAPPED_DIGITS = re.compile(r"(\d[.,]\d*|\d{3})\n(\d+|[.,]\d+)(?![\d/.,])")
_SPARES = re.compile(r"(?i)^(\d{1,3})(?: ?pcs?)? ?\(? ?\+ ?(\d)(?![\d.,%]| %)(?: ?(?:spare|extra)s?)?\)?")
_ASIDE = re.compile(r"\((?!\s*(?:per|/))[^)]*\)|@.*|[()]")
_PLACES = Decimal("0.000001")


@dataclass(frozen=True)
class Amount:
    """With no value, nothing usable is printed, and `doubt` may say why."""

    value: Decimal | None = None
    unit: Unit | None = None
    confidence: Confidence = "HIGH"
    doubt: Message | None = None

    def doubted(self, confidence: Confidence, doubt: Message) -> "Amount":
        return self if self.confidence == "LOW" else replace(self, confidence=confidence, doubt=doubt)

    def poorly_scanned(self) -> "Amount":
        return self.doubted("LOW", say("bom.doubtful_scan")) if self.value else self


@dataclass(frozen=True)
class Convention:
    """What a table says about all of its amounts."""

    unit: str | None = None
    garments: int = 1
    decimal_mark: str | None = None


def read_amount(text: str, unit_text: str, kind: MaterialKind, table: Convention, *, exact: bool) -> Amount:
    """`exact` means that a workbook stored the figure as a number, so its point is a decimal point."""
    text = _SPARES.sub(lambda counts: str(int(counts[1]) + int(counts[2])), plain(text))
    match = _AMOUNT.fullmatch(_ASIDE.sub("", text).strip())
    if match is None:
        return Amount()
    unusable = Amount(doubt=say("bom.unusable_amount", text=one_line(f"{text} {unit_text}", 80)))
    figure = match["upper"] or match["number"]
    readings = [Decimal(figure)] if exact else readings_of(figure, table.decimal_mark)
    if readings == [0]:
        return Amount()
    unit_words, garments = split_basis(match["after"])
    column_words, column_garments = split_basis(one_line(unit_text.replace("\n", "")))
    spelling = unit_words or column_words
    unit = unit_named(spelling) or unit_named(match["before"]) or table.unit
    if not _is_plain(match["before"], unit_words) or (spelling and not unit_named(spelling)):
        return unusable
    count = garments or column_garments or table.garments
    amounts = [_per_garment(each, unit, count, kind) for each in readings]
    amount = next((each for each in amounts if _is_plausible(each, kind)), None)
    if amount is None:
        return unusable
    if unit is None and (kind in BY_LENGTH or (kind != "carton" and readings[0] % 1)):
        amount = amount.doubted("LOW", say("bom.no_unit", text=text))
    if match["upper"]:
        amount = amount.doubted("LOW", say("bom.range", text=text))
    # Systems print three places, and no garment has a thousand buttons.
    is_certain = table.decimal_mark is not None and table.decimal_mark in figure
    is_certain &= not _is_plausible(_per_garment(readings[0] * 1000, unit, count, kind), kind)
    return amount if exact or is_certain else _with_number_doubt(amount, figure, table)


def plain(text: str) -> str:
    """On one line, with a number that wrapped made whole and ½ spelt as 1/2."""
    text = re.sub(r"[¼-¾⅐-⅞]", lambda sign: " " + sign[0], _WRAPPED_DIGITS.sub(r"\1\2", text))
    text = re.sub(r"(?<=[^\W\d])\n(?=[a-z]{1,2}$)", "", text)
    text = re.sub(r"(?<=\d)[\u00a0\u202f](?=\d{3}\b)", "", text)
    return one_line(unicodedata.normalize("NFKC", text).replace("⁄", "/"))


def looks_like_amount(text: str) -> bool:
    match = _AMOUNT.fullmatch(_ASIDE.sub("", _SPARES.sub(r"\1", plain(text))).strip())
    return bool(match and _is_plain(match["before"], split_basis(match["after"])[0]))


def is_not_given(text: str) -> bool:
    return text.strip() in ("-", "–", "—") or terms("amounts", "not_given").whole(text) is not None


def unit_named(text: str) -> str | None:
    return "in" if text.strip() in ('"', "”", "″") else terms("amounts", "units").whole(text)


def split_basis(text: str) -> tuple[str, int | None]:
    """Parts "yd / dozen" into the unit's words and the number of garments."""
    per = "|".join(word.strip() for word in vocabulary("amounts")["per"].split(","))
    unit, *basis = re.split(rf"(?i)/|(?<![a-z])(?:{per})(?![a-z])", text, maxsplit=1)
    if not basis:
        return unit.strip(), None
    if count := re.match(r"\s*([1-9]\d{0,2}(?:[.,]?000)?)(?!\d)", basis[0]):
        return unit.strip(), int(re.sub(r"\D", "", count[1]))
    named = terms("amounts", "units").first(basis[0])
    if named == "dozen":
        return unit.strip(), 12
    is_garment = named == "pc" or terms("amounts", "garments").find(basis[0]) or guess_category(basis[0])
    return (unit.strip(), 1) if is_garment else (text.strip(), None)


def decimal_mark_of(texts: list[str]) -> str | None:
    """The mark that a table's unmistakable figures agree on."""
    figures = [figure for text in texts for figure in re.findall(NUMBER, plain(text))]
    decimals = [figure for figure in figures if re.fullmatch(r"\d+[.,]\d+", figure)]
    marks = {figure.strip("0123456789") for figure in decimals if not _AMBIGUOUS.fullmatch(figure)}
    return marks.pop() if len(marks) == 1 else None


def _is_plain(before: str, unit_words: str) -> bool:
    """Nothing stands around the figure but its unit, so it is not a size, a code or one of several."""
    is_hedge = terms("amounts", "approximately").whole(before) or unit_named(before)
    opens_plainly = bool(is_hedge) or (not words(before) and "-" not in before)
    return (
        opens_plainly
        and not re.search(r"\d", unit_words)
        and (not unit_words or bool(unit_named(unit_words)))
    )


def readings_of(figure: str, decimal_mark: str | None) -> list[Decimal]:
    """Each value that the figure could have, the likeliest first."""
    if "/" in figure:
        *whole, over, under = map(Decimal, re.findall(r"\d+", figure))
        return [sum(whole) + over / under] if under else []
    if _AMBIGUOUS.fullmatch(figure):
        both = [Decimal(figure.replace(",", ".")), Decimal(re.sub(r"\D", "", figure))]
        return both if decimal_mark is None else [both[0] if decimal_mark in figure else both[1]]
    if grouped := _GROUPED.fullmatch(figure):
        figure = figure.replace(grouped[1], "")
    figure = figure.replace(",", ".")
    return [Decimal(figure)] if figure.count(".") <= 1 else []


def _per_garment(value: Decimal, unit: str | None, garments: int, kind: MaterialKind) -> Amount:
    if unit is None:
        unit = default_consumption(None, kind)[1] if kind in BY_LENGTH else "pc"
    factor, unit = vocabulary("amounts")["conversions"].get(unit, (1, unit))
    value = min(value * Decimal(factor) / garments, Decimal(10**12))
    return Amount(Decimal(f"{value.quantize(_PLACES).normalize():f}"), cast(Unit, unit))


def _is_plausible(amount: Amount, kind: MaterialKind) -> bool:
    most = vocabulary("amounts")["most"]
    return bool(amount.value and amount.value <= most.get(kind, most["default"])[amount.unit])


def _with_number_doubt(amount: Amount, figure: str, table: Convention) -> Amount:
    if not _AMBIGUOUS.fullmatch(figure):
        return amount
    if table.decimal_mark:
        return amount.doubted("MEDIUM", say("bom.number_read_like_others", text=figure))
    return amount.doubted("LOW", say("bom.ambiguous_number", text=figure))
