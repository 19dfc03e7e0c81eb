"""Size ratios, and quantities by size."""

import re
from dataclasses import dataclass
from math import gcd

from vinmake.intake.reading.passage import Passage, Span

SIZE = r"(?:[2-6]X[LS]|X{0,3}[SL]|M)"
_LONE_SIZE = rf"(?<![\w'/.-]){SIZE}(?![A-Za-z])"
_AMOUNT = r"\d{1,3}[,.]\d{3}|\d{1,6}"
_SIZE_THEN_AMOUNT = rf"(?<![\w'.])({SIZE}) ?[:=x(-]? ?({_AMOUNT})(?![\dA-Z]|-\d)(?: ?<pieces>| ?%)?\)?"
_AMOUNT_THEN_SIZE = rf"(?<![\w.,])({_AMOUNT})(?: ?<pieces>| ?%)? (?:x |size |in )?({SIZE})(?![A-Za-z])"
_BETWEEN = r"(?:[\s,;/|+-]|<and_words>|<column_size>){1,8}"
_SIZES_THEN_RATIO = (
    rf"({_LONE_SIZE}(?: ?[:/, -] ?{SIZE}"
    rf"(?![A-Za-z])){{1,9}})[^\d]{{1,30}}?(\d{{1,5}}(?: ?[:/-] ?\d{{1,5}}){{1,9}})"
)
_BARE_RATIO = r"\d{1,2}(?: ?: ?\d{1,2}){2,9}"
_SMALLEST_ORDER = 30


@dataclass(frozen=True)
class SizeSplit(Span):
    amounts: dict[str, int]
    is_garments: bool

    @property
    def ratio(self) -> dict[str, int]:
        divisor = gcd(*self.amounts.values()) or 1
        return {size: amount // divisor for size, amount in self.amounts.items() if amount}


def find_size_splits(passage: Passage) -> list[SizeSplit]:
    splits = []
    for found in passage.scan(_SIZES_THEN_RATIO):
        sizes, amounts = re.findall(SIZE, found[1].upper()), re.findall(r"\d+", found[2])
        if len(sizes) == len(amounts) and not passage.just_after("measures", found.end()):
            splits.append(_split(passage, found, list(zip(sizes, amounts, strict=True))))
    for pair, order in ((_SIZE_THEN_AMOUNT, 1), (_AMOUNT_THEN_SIZE, -1)):
        for found in passage.scan(rf"(?-i:{pair})(?:{_BETWEEN}(?-i:{pair})){{1,11}}"):
            pairs = passage.words.pattern(pair).findall(found[0])
            splits.append(_split(passage, found, [one[::order] for one in pairs]))
    for found in passage.scan(_BARE_RATIO):
        passage.claim(*found.span())
    return splits


def _split(passage: Passage, found: re.Match[str], pairs: list[tuple[str, str]]) -> SizeSplit:
    passage.claim(*found.span())
    amounts = {size.upper(): int(re.sub(r"\D", "", amount)) for size, amount in pairs}
    is_share = (
        "%" in passage.text[found.start() : found.end() + 1]
        or passage.earlier("size_labels", found.end()) > 0
    )
    total = sum(amounts.values())
    return SizeSplit(
        *found.span(), amounts, is_garments=total > 100 or (total >= _SMALLEST_ORDER and not is_share)
    )
