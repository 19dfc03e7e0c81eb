"""Finds the amount among what a list says about one material."""

import re
from decimal import Decimal

from brain_contracts.garments import MaterialKind
from brain_contracts.messages import say
from vinmake.bom import facts
from vinmake.bom.amounts import NUMBER, Amount, Convention, plain, read_amount, split_basis, unit_named
from vinmake.bom.headers import is_heading, role_of
from vinmake.bom.materials import BY_LENGTH
from vinmake.bom.terms import terms, vocabulary, words

_FIGURE = re.compile(rf"(?<![\w./,#-])({NUMBER})\s*([^\s\d,;.()]+)")


def amount_in(text: str, kind: MaterialKind) -> Amount:
    for line in text.split("\n"):
        label, _, value = line.partition(":")
        if value and is_heading(label) and role_of(label) == "amount":
            table = Convention(garments=split_basis(label)[1] or 1)
            return read_amount(value, facts.labelled_in(text, "unit") or "", kind, table, exact=False)
    sentence = plain(re.sub(r"(?<=\d)\n(?=\d/\d)", " ", text).replace("\n", "; "))
    figures = [match for match in _FIGURE.finditer(sentence) if _is_consumption(match, kind)]
    if not figures:
        return _count(sentence, kind)
    last = figures[-1]
    garments = split_basis(re.split(r"[,;.]", sentence[last.end(1) :])[0])[1]
    unit = split_basis(last[2])[0]
    amount = read_amount(last[1], unit, kind, Convention(garments=garments or 1), exact=False)
    if amount.value and len(figures) > 1:
        return amount.doubted("LOW", say("bom.from_sentence"))
    return amount.doubted("MEDIUM", say("bom.from_sentence")) if amount.unit in ("cm", "in", "g") else amount


def _is_consumption(figure: re.Match[str], kind: MaterialKind) -> bool:
    unit = unit_named(split_basis(figure[2])[0])
    before = words(re.split(r"[,;.]", figure.string[: figure.start()])[-1])[-1:]
    after = words(re.split(r"[,;.]", figure.string[figure.end() :])[0])[:2]
    if unit in ("pc", "pair", "set"):
        return figure[2].lower() not in ("x", "no")
    if terms("amounts", "dimension").find(" ".join(before + after[:1])):
        return False
    if unit in ("cm", "in", "g"):
        is_allowed = terms("amounts", "allowance").find(" ".join(before + after)) or "/" in figure[2]
        return kind in BY_LENGTH and bool(is_allowed)
    return unit in ("m", "yd", "kg") and (kind in BY_LENGTH or kind == "trim")


def _count(sentence: str, kind: MaterialKind) -> Amount:
    """A count with no unit, as in "one invisible zip" or "horn, x6"."""
    numbers = vocabulary("amounts")["numbers"]
    spelt = re.match(rf"({'|'.join(numbers)}) (?!way|hole|piece|part|colou?r|size|side)", sentence.lower())
    times = re.search(r"(?<![\d ]) ?(?:\bx|×) ?(\d{1,2})(?=[,;.)]|$)", sentence)
    count = numbers[spelt[1]] if spelt else int(times[1]) if times else 0
    if kind in BY_LENGTH or not count:
        return Amount()
    return Amount(Decimal(count), "pc", "MEDIUM", say("bom.from_sentence"))
