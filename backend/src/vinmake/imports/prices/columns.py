"""Gives each column of a block its role: from the person's choice, its heading, or its cells."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import cast, get_args

from vinmake.imports.prices.amounts import is_blank
from vinmake.imports.prices.basis import units_in
from vinmake.imports.prices.blocks import Block, own_texts
from vinmake.imports.prices.headings import band_of, is_period, role_of
from vinmake.imports.prices.model import Choices, ColumnRole
from vinmake.imports.prices.words import folded, heading_words, kinds, scan

_SAMPLED_ROWS = 200
_REPEATABLE = ("price", "description", "remarks", "ignore")
_CODE = re.compile(r"(?=.*\d)[A-Za-z0-9#][\w./#+-]*( [\w./-]{1,5})?|[A-Za-z]+(-[A-Za-z]+)+")


@dataclass
class Column:
    place: int
    key: str
    heading: str
    role: ColumnRole
    texts: list[str]
    """Of its first cells."""


def looks_like_code(text: str) -> bool:
    head = text.partition(" ")[0]
    is_words = " " in text and head.isalpha() and len(head) > 3
    return len(text) <= 30 and not is_words and bool(_CODE.fullmatch(text))


def find_columns(block: Block, choices: Choices) -> list[Column]:
    rows = [row for row in block.rows[:_SAMPLED_ROWS] if len(own_texts(row)) > 1]
    width = max((len(own_texts(row)) for row in rows), default=0)
    rows = [row for row in rows if 2 * len(own_texts(row)) > width]
    seen: Counter[str] = Counter()
    columns: list[Column] = []
    guesses: list[str | None] = []
    for place, heading in block.headings.items():
        texts = [row.cells[place].text for row in rows if row.cells[place].text]
        is_copy = heading == block.headings.get(place - 1) and all(row.cells[place].merged for row in rows)
        if is_copy or not (heading or texts):
            continue
        name = " ".join(folded(heading).split())[:200] or f"column {place + 1}"
        seen[name] += 1
        key = name if seen[name] == 1 else f"{name} #{seen[name]}"
        columns.append(Column(place, key, heading, "ignore", texts))
        guesses.append(_guess(heading, texts))
    _settle(columns, guesses)
    chosen = {choices.columns[column.key] for column in columns if column.key in choices.columns}
    for column in columns:
        if column.key in choices.columns:
            column.role = choices.columns[column.key]
        elif column.role in chosen and column.role not in _REPEATABLE:
            column.role = "ignore"
    return columns


def _most(texts: list[str], test: Callable[[str], object]) -> bool:
    return bool(texts) and sum(bool(test(text)) for text in texts) > 0.6 * len(texts)


def _is_unit(text: str) -> bool:
    return "unit" in kinds(text) and kinds(text) <= {"unit", "per", "currency", "doubtful_currency"}


def _is_currency(text: str) -> bool:
    return kinds(text) in ({"currency"}, {"doubtful_currency"})


def _is_figure(text: str) -> bool:
    return "number" in kinds(text) and not kinds(text) & {"unknown", "percent"}


def _is_money(text: str) -> bool:
    return _is_figure(text) and "currency" in kinds(text)


def _guess(heading: str, texts: list[str]) -> str | None:
    role = role_of(heading) if heading else None
    if role in ("item", "serial"):
        is_code = _most(texts, looks_like_code) or role == "item"
        return role if is_code and not _counts_up(texts) else "ignore"
    if role == "tax":
        return "price" if _holds_taxed_prices(heading, texts) else "ignore"
    if role in (None, "quantity", "valid_until") and _holds_prices(heading, texts):
        return "maybe_price"
    if role is None and _holds_minimums(heading, texts):
        return "maybe_moq"
    return _by_words(role, texts) or role


def _by_words(role: str | None, texts: list[str]) -> str | None:
    """A merged heading such as "Price" may stand over the amount, its currency and its unit."""
    if role in ("moq", "colour_moq") and _most(texts, _is_unit):
        return "moq_unit"
    if role in (None, "price", "unit", "per", "currency", "pack", "quantity"):
        if _most(texts, _is_currency):
            return "currency"
        if _most(texts, _is_unit):
            return "per" if role in ("per", "price") else "unit"
    return "price" if role == "unit" and _most(texts, _is_money) else None


def _holds_taxed_prices(heading: str, texts: list[str]) -> bool:
    """ "With VAT" heads prices, and "VAT" a rate."""
    is_rate = len(set(texts)) < 3 or heading_words(heading) == ["tax"]
    is_net = bool(re.search(r"(?i)net|brutto|\bht\b|ttc", heading))
    return _most(texts, _is_figure) and "%" not in heading and (is_net or not is_rate)


def _holds_prices(heading: str, texts: list[str]) -> bool:
    is_per = [token.kind for token in scan(heading)][:1] == ["per"]
    return _some_figures(texts) and bool(
        band_of(heading) or is_period(heading) or is_per or _most(texts, _is_money)
    )


def _holds_minimums(heading: str, texts: list[str]) -> bool:
    """Under a heading such as "Orders from", or as round, recurring quantities. Stock figures are neither."""
    counts = [text for text in texts if not is_blank(text)]
    if not _most(counts, _is_figure) or _most(counts, _is_date):
        return False
    if kinds(heading) & {"above", "order"}:
        return True
    digits = [re.sub(r"\D", "", text).rstrip("0") for text in counts]
    has_units = _most(counts, lambda text: "unit" in kinds(text) and not kinds(text) & {"per", "range"})
    sizes = any(units_in(text) & {"cm", "in", "g", "other"} for text in counts)
    is_round = all(len(each) < 3 for each in digits) and len(set(counts)) < len(counts)
    return has_units and is_round and not sizes


def _some_figures(texts: list[str]) -> bool:
    """A month's or a band's column may say "TBA" in most rows."""
    figures = [text for text in texts if _is_figure(text) and not _is_date(text)]
    return bool(figures) and not _most(texts, _is_date)


def _is_date(text: str) -> bool:
    return bool(re.search(r"\d+[-/.]\d+[-/.]\d+", text))


def _counts_up(texts: list[str]) -> bool:
    numbers = [int(text.rstrip(".")) for text in texts if re.fullmatch(r"(0?[1-9]|[1-9]\d{1,4})\.?", text)]
    steps = [high - low == 1 or high == 1 for low, high in pairwise(numbers)]
    return 2 * len(numbers) > len(texts) and numbers[0] < 100 and sum(steps) >= 0.6 * len(steps)


def _settle(columns: list[Column], guesses: list[str | None]) -> None:
    def become(guess: str | None, role: str, test: Callable[[list[str]], object] = lambda _: True) -> None:
        for place, column in enumerate(columns):
            if (
                guesses[place] == guess
                and (role in _REPEATABLE or role not in guesses)
                and test(column.texts)
            ):
                guesses[place] = role

    become("maybe_price", "price")
    if "colour_moq" not in guesses:
        become("maybe_moq", "moq")
    if "price" not in guesses:
        become("old", "price")
    become("item", "code", lambda texts: _most(texts, looks_like_code))
    become("serial", "code")
    become("item", "name", lambda texts: not _most(texts, lambda text: re.match(r"\d+ ?%", text)))
    become("item", "composition", lambda texts: _most(texts, lambda text: "%" in text))
    for guess in ("item", "description", "remarks", None, "category", "composition"):
        become(guess, "name", lambda texts: _most(texts, lambda text: re.search(r"[^\W\d]{2}", text)))
    become("item", "description")
    become(
        None, "code", lambda texts: _most(texts, _has_letters_and_digits) and len(set(texts)) == len(texts)
    )
    _prefer_the_plain_name(columns, guesses)
    taken: set[str] = set()
    for place, (column, guess) in enumerate(zip(columns, guesses, strict=True)):
        if (
            guess == "unit"
            and place
            and guesses[place - 1] in ("moq", "colour_moq")
            and _has_another_unit(columns, guesses)
        ):
            guess = "moq_unit"
        if guess in taken and guess not in _REPEATABLE:
            guess = {"name": "description", "unit": "per"}.get(guess, "ignore")
        column.role = cast(ColumnRole, guess) if guess in get_args(ColumnRole) else "ignore"
        taken.add(column.role)


def _has_letters_and_digits(text: str) -> bool:
    return looks_like_code(text) and text[0].isalpha()


def _has_another_unit(columns: list[Column], guesses: list[str | None]) -> bool:
    priced_per = any(
        guess == "price" and "unit" in kinds(column.heading)
        for column, guess in zip(columns, guesses, strict=True)
    )
    return priced_per or guesses.count("unit") + guesses.count("per") > 1


def _prefer_the_plain_name(columns: list[Column], guesses: list[str | None]) -> None:
    """Of "Product" and "Description", the one on the left names the material."""
    if "name" not in guesses:
        return
    named = guesses.index("name")
    for place, column in enumerate(columns[:named]):
        if role_of(column.heading) == "item" and guesses[place] == "description":
            if len(set(column.texts)) >= 0.8 * len(column.texts):
                guesses[place], guesses[named] = "name", "description"
            return
