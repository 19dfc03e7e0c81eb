"""The buyer's target prices."""

import re
from dataclasses import dataclass
from decimal import Decimal

from vinmake.intake.reading.numbers import MULTIPLE, NUMBER, read_number
from vinmake.intake.reading.passage import Passage, Span

_AMOUNT = rf"(?P<number>{NUMBER})(?: ?(?P<multiple>{MULTIPLE}))?"
_UPPER_END = rf"(?P<upper> ?(?:[-–~]|<range_words>) ?<currencies>? ?{NUMBER}k?(?! ?(?:<pieces>|<dozens>|%)))?"
_SIGN_FIRST = (
    rf"(?P<currency><currencies>) ?\$? ?{_AMOUNT}(?! ?"
    rf"(?:<pieces>|<dozens>)){_UPPER_END}(?: ?(?P<code><currencies>)(?! ?\d))?"
)
_SIGN_LAST = rf"{_AMOUNT}{_UPPER_END} ?(?P<currency><currencies>)"
_NO_SIGN = rf"{_AMOUNT}{_UPPER_END}(?! ?(?:<pieces>|<dozens>|<measures>|%|[.,]?\d))"
_WITHOUT_CENTS = {"VND", "JPY", "KRW"}
_LOCAL_CURRENCY = {"vi": "VND"}
_HIGHEST_PRICE = 10**9


@dataclass(frozen=True)
class Target(Span):
    price: Decimal | None
    """None where it is a range, or can be read in two ways."""
    currency: str | None


def find_targets(passage: Passage, language: str) -> list[Target]:
    targets = []
    for template in (_SIGN_FIRST, _SIGN_LAST, _NO_SIGN):
        for found in passage.scan(template):
            has_sign = template != _NO_SIGN
            if has_sign or _is_bare_price(passage, found):
                passage.claim(*found.span())
                if _is_target(passage, found):
                    targets.append(_target(passage, found, language))
    return sorted(targets, key=lambda target: target.start)


def _is_bare_price(passage: Passage, found: re.Match[str]) -> bool:
    term = passage.just_before("incoterms", found.start())
    label = passage.just_before("targets", term.start() if term else found.start())
    has_cents = re.search(r"[.,]\d\d?$", found["number"]) and not found["multiple"]
    if label and (has_cents or passage.words.find("column_target", label[0]) or "giá" in label[0].lower()):
        return True
    is_per_piece = passage.words.pattern(" ?(?:/|per |ต่อ) ?(?:<pieces>|<garments>)").match(
        passage.text, found.end()
    )
    return bool(is_per_piece or (passage.just_before("other_prices", found.start()) and has_cents))


def _is_target(passage: Passage, found: re.Match[str]) -> bool:
    is_for_material = passage.words.pattern(" ?<per> ?<material_units>").match(passage.text, found.end())
    if is_for_material or passage.just_after("price_tails", found.end()):
        return False
    wanted, other = passage.earlier("targets", found.start()), passage.earlier("other_prices", found.start())
    if other >= wanted and other >= 0:
        return False
    follows_at = passage.text[max(found.start() - 2, 0) : found.start()].strip() == "@"
    is_priced = passage.just_before("column_price", found.start()) or passage.just_after(
        "incoterms", found.end()
    )
    return wanted >= 0 or follows_at or bool(is_priced or passage.later("column_target", found.end()))


def _target(passage: Passage, found: re.Match[str], language: str) -> Target:
    words = passage.words
    sign = found.groupdict().get("code") or found.groupdict().get("currency")
    price = read_number(found["number"], found["multiple"], words)
    currency = words.value_of("currencies", sign) if sign else None
    if currency is None and price >= 1000:
        currency = _LOCAL_CURRENCY.get(language)
    if words.pattern(" ?(?:<incoterms> )?<per> ?<dozens>").match(passage.text, found.end()):
        price = round(price / 12, 4 if price * 100 % 12 else 2)
    reads_two_ways = re.fullmatch(r"[1-9]\d?\.\d{3}", found["number"]) and currency not in _WITHOUT_CENTS
    is_clear = 0 < price < _HIGHEST_PRICE and not found["upper"] and not reads_two_ways
    return Target(*found.span(), price if is_clear else None, currency)
