"""Rewrites spelt-out hundreds and thousands as figures, so that both share one reader."""

import re

from vinmake.intake.reading.words import Words

_NUMERAL = r"(?:<numerals>|<powers>)"
# The "and" of "between five hundred and eight hundred" joins two numbers.
_LINK = r"(?: <numeral_links> (?!<numerals> <powers>)|(?<=thousand) and (?=<numerals> hundred)|[ -])?"
_SPELT = rf"(?:\ban? )?{_NUMERAL}(?:{_LINK}{_NUMERAL}){{0,9}}(?P<half> ?<and_a_half>)?"
# "A few hundred", "two or three hundred" and "2 thousand" are no whole number in words.
_BEGUN_BEFORE = r"(?:\d|<roughly_many>|<and_a_half>) ?\Z"
_RANGE_BEFORE = r"<numerals> ?(?:<range_words>|<and_words>|[-/–]) ?\Z"
_COUNTED = r" ?(?:<pieces>|<dozens>|<garments>)"
_REACH = 24
_SMALLEST = 100


def spelt_as_figures(text: str, words: Words) -> str:
    def rewrite(found: re.Match[str]) -> str:
        amount = _amount(found, words)
        return found[0] if amount is None or not _is_a_count(found, amount, words) else str(amount)

    return words.pattern(_SPELT).sub(rewrite, text)


def _is_a_count(found: re.Match[str], amount: int, words: Words) -> bool:
    text, (start, end) = found.string, found.span()
    before = text[max(start - _REACH, 0) : start]
    if any(words.pattern(template).search(before) for template in (_BEGUN_BEFORE, _RANGE_BEFORE)):
        return False
    if amount < _SMALLEST:
        return words.pattern(" ?<dozens>").match(text, end) is not None
    # Alone, "ngàn" and "พัน" are parts of names and of other words.
    return not words.is_one("powers", found[0]) or words.pattern(_COUNTED).match(text, end) is not None


def _amount(found: re.Match[str], words: Words) -> int | None:
    """None where the words make no one number, as in "hai ba trăm" (two or three hundred)."""
    parts: list[int] = []
    pending = power = 0
    for word in words.pattern(r"(<numerals>)|(<powers>)").finditer(found[0]):
        if word[1]:
            value = int(words.value_of("numerals", word[1]))
            if pending and (pending % 10 or value >= 10):
                return None
            pending += value
            continue
        power = int(words.value_of("powers", word[2]))
        while parts and parts[-1] < power:
            pending += parts.pop()
        parts.append((pending or 1) * power)
        pending = 0
    if 0 < pending < 10 and power >= _SMALLEST and not words.find("numeral_links", found[0]):
        # "Hai ngàn năm" and "สองพันห้า" are 2,500 in speech, but "năm" is also "year".
        return None
    return sum(parts) + pending + (power // 2 if found["half"] else 0)
