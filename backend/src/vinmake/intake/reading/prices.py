"""The buyer's target prices."""

import re
from dataclasses import dataclass
from decimal import Decimal

from vinmake.intake.reading.numbers import MULTIPLE, NUMBER, read_number
from vinmake.intake.reading.passage import Passage, Span
from vinmake.intake.reading.words import without_marks

_AMOUNT = rf"(?P<number>{NUMBER})(?: ?(?P<multiple>{MULTIPLE}))?"
_UPPER_END = rf"(?P<upper> ?(?:[-–~]|<range_words>) ?<currencies>? ?{NUMBER}k?(?! ?(?:<pieces>|<dozens>|%)))?"
_SIGN_FIRST = (
    rf"(?P<currency><currencies>) ?\$? ?{_AMOUNT}(?! ?"
    rf"(?:<pieces>|<dozens>)){_UPPER_END}(?: ?(?P<code><currencies>)(?! ?\d))?"
)
_SIGN_LAST = rf"(?=\d){_AMOUNT}{_UPPER_END} ?(?P<currency><currencies>)"
_NO_SIGN = rf"(?=\d){_AMOUNT}{_UPPER_END}(?! ?(?:<pieces>|<dozens>|<measures>|%|[.,]?\d))"
_WITHOUT_CENTS = {"VND", "JPY", "KRW"}
_LOCAL_CURRENCY = {"vi": "VND"}
_HIGHEST_PRICE = 10**9
# In these a thousand is the budget for an order, never for one garment.
_STRONG_CURRENCIES = {"USD", "EUR", "GBP", "CHF", "AUD", "CAD", "NZD", "SGD"}
_NEXT_IN_LIST = r"(?:[ ,/&]|<and_words>){1,5}"
_PER_PIECE = r" ?(?:<per> ?(?:<pieces>|<garments>)|<each>)"
_GARMENT_PRICES = {"VND": (20_000, 900_000), "THB": (30, 1500), "JPY": (150, 9000), "KRW": (1500, 80_000)}
_OTHER_COSTS = "<services>|<supplies>|<trims>|<samples>|<other_prices>|<extra_costs>"
_REACH = 60
_DOZEN_LEADS = r"(?:(?:per |/ ?|mỗi |một )<dozens>|<dozens>ละ)[^\d.,;\n]{0,16}\Z"


@dataclass(frozen=True)
class Target(Span):
    price: Decimal | None
    """None where it is a range, or can be read in two ways."""
    currency: str | None


def find_targets(passage: Passage, language: str) -> list[Target]:
    targets: list[Target] = []
    if not re.search(r"\d", passage.unclaimed()):
        return targets
    unlabelled: list[Target] = []
    for template in (_SIGN_FIRST, _SIGN_LAST, _NO_SIGN):
        for found in passage.scan(template):
            has_sign = template != _NO_SIGN
            is_listed = not has_sign and _follows_target(passage, found, targets)
            if (
                has_sign
                or is_listed
                or _is_bare_price(passage, found)
                or _is_in_dong(passage, found, language)
            ):
                passage.claim(*found.span())
                if _is_of_something_else(passage, found):
                    continue
                target = _target(passage, found, language)
                if _is_labelled(passage, found):
                    targets.append(target)
                elif _is_for_one_garment(passage, found, target):
                    unlabelled.append(target)
    labelled = {passage.sentence(target.start) for target in targets}
    targets += [target for target in unlabelled if passage.sentence(target.start) not in labelled]
    return sorted(targets, key=lambda target: target.start)


def _is_in_dong(passage: Passage, found: re.Match[str], language: str) -> bool:
    """In Vietnamese "165k" is a price, unless it is said to count garments."""
    if (
        language != "vi"
        or (found["multiple"] or "").lower() != "k"
        or not re.fullmatch(r"[3-9]\d|\d{3}", found["number"])
    ):
        return False
    return not (
        passage.just_before("quantity_labels", found.start()) or passage.just_after("garments", found.end())
    )


def _follows_target(passage: Passage, found: re.Match[str], targets: list[Target]) -> bool:
    """In "$9.50, 7.20 and 2.10" the label and the sign stand only before the first."""
    joint = passage.words.pattern(_NEXT_IN_LIST)
    return re.fullmatch(r"\d+[.,]\d\d", found["number"]) is not None and any(
        0 < found.start() - one.end < 12 and joint.fullmatch(passage.text, one.end, found.start())
        for one in targets
    )


def _is_bare_price(passage: Passage, found: re.Match[str]) -> bool:
    term = passage.just_before("incoterms", found.start())
    label = passage.just_before("targets", term.start() if term else found.start())
    has_cents = re.search(r"[.,]\d\d?$", found["number"]) and not found["multiple"]
    if label and (
        has_cents
        or passage.words.find("column_target", label[0])
        or "gia " in without_marks(label[0]).lower()
    ):
        return True
    is_per_piece = passage.words.pattern(" ?(?:/|per |ต่อ) ?(?:<pieces>|<garments>)").match(
        passage.text, found.end()
    )
    return bool(is_per_piece or (passage.just_before("other_prices", found.start()) and has_cents))


def _is_of_something_else(passage: Passage, found: re.Match[str]) -> bool:
    is_for_material = passage.words.pattern(" ?<per> ?<material_units>").match(passage.text, found.end())
    if is_for_material or passage.just_after("price_tails", found.end()):
        return True
    wanted, other = passage.earlier("targets", found.start()), passage.earlier("other_prices", found.start())
    return other >= wanted and other >= 0


def _is_labelled(passage: Passage, found: re.Match[str]) -> bool:
    return bool(
        passage.earlier("targets", found.start()) >= 0
        or passage.text[max(found.start() - 2, 0) : found.start()].strip() == "@"
        or passage.just_before("column_price", found.start())
        or passage.just_after("incoterms", found.end())
        or passage.later("column_target", found.end())
    )


def _is_for_one_garment(passage: Passage, found: re.Match[str], target: Target) -> bool:
    """A sum that one garment could cost is a target, unless its sentence gives it to something else."""
    words, sentence = passage.words, passage.sentence(found.start())
    least, most = _GARMENT_PRICES.get(target.currency or "", (1, 60))
    is_unit_price = words.pattern(_PER_PIECE).match(passage.text, found.end()) or (
        target.currency and target.price and least <= target.price <= most
    )
    near = max(sentence.start, found.start() - _REACH), min(sentence.end, found.end() + _REACH)
    return bool(is_unit_price) and not words.pattern(_OTHER_COSTS).search(passage.text, *near)


def _is_per_dozen(passage: Passage, found: re.Match[str]) -> bool:
    words, start = passage.words, found.start()
    if words.pattern(" ?(?:<incoterms> )?<per> ?<dozens>").match(passage.text, found.end()):
        return True
    return words.pattern(_DOZEN_LEADS).search(passage.text, max(start - 30, 0), start) is not None


def _target(passage: Passage, found: re.Match[str], language: str) -> Target:
    words = passage.words
    sign = found.groupdict().get("code") or found.groupdict().get("currency")
    price = read_number(found["number"], found["multiple"], words)
    currency = words.value_of("currencies", sign) if sign else None
    if currency is None and price >= 1000:
        currency = _LOCAL_CURRENCY.get(language)
    if _is_per_dozen(passage, found):
        price = round(price / 12, 4 if price * 100 % 12 else 2)
    reads_two_ways = re.fullmatch(r"[1-9]\d?\.\d{3}", found["number"]) and currency not in _WITHOUT_CENTS
    highest = 1000 if currency in _STRONG_CURRENCIES else _HIGHEST_PRICE
    is_clear = 0 < price < highest and not found["upper"] and not reads_two_ways
    return Target(*found.span(), price if is_clear else None, currency)
