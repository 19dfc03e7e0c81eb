"""Minimum quantities, in the unit that the price is for."""

import re
from decimal import Decimal
from typing import NamedTuple, cast

from brain_contracts.messages import BrainError, say
from brain_contracts.units import PurchaseUnit, Unit
from vinmake.costing.units import convert
from vinmake.imports.prices.amounts import Quantity, quantities_in
from vinmake.imports.prices.pricing import Price
from vinmake.imports.prices.words import heading_words, kinds
from vinmake.imports.tables import Cell

_PLACES = Decimal("0.0001")
_MOST_THOUSANDS = 100


class Goods(NamedTuple):
    price: Price
    pack: tuple[Decimal, Unit] | None
    """What the cone, roll or carton holds."""
    pack_name: str | None

    def purchased(self, amount: Decimal, unit: str | None) -> Decimal:
        price = self.price
        unit = unit or price.counted_in or self._bare_unit(amount)
        converted = _convert(amount, unit, price.unit)
        if converted is None and self.pack:
            size, inner = self.pack
            if unit == self.pack_name:
                converted = _convert(amount * size, inner, price.unit)
            elif price.unit == self.pack_name and (held := _convert(amount, unit, inner)):
                converted = held / size
        if converted is None:
            raise BrainError(say("prices.moq_in_other_unit", amount=f"{amount:f}", per=price.unit))
        return converted if converted == converted.to_integral() else converted.quantize(_PLACES).normalize()

    def _bare_unit(self, amount: Decimal) -> str:
        """Beside a price for a thousand, 5,000 counts pieces and 5 counts thousands."""
        per, unit = self.price.per, self.price.unit
        if unit == "thousand" and amount < _MOST_THOUSANDS:
            return unit
        if unit == "thousand" and amount >= 1000 and (per.lot != 1 or amount % 500 == 0):
            return "pc"
        if unit == "thousand" or (per.lot != 1 and unit == per.unit and amount < per.lot):
            raise BrainError(say("prices.unclear_moq", text=f"{amount:f}"))
        return unit


def minimums(quantities: list[Quantity], goods: Goods, text: str) -> tuple[Decimal | None, Decimal | None]:
    """For an order, and for each colour. "2 rolls (100 m)" says one minimum twice."""
    found: dict[bool, Decimal] = {}
    for per_colour in (False, True):
        stated = [each for each in quantities if (each.scope == "colour") == per_colour and each.amount]
        if not stated:
            continue
        same_unit = [each for each in stated if each.unit == goods.price.unit]
        if len(stated) > 1 and len({each.unit for each in stated} - {None}) < len(stated):
            raise BrainError(say("prices.unclear_moq", text=text))
        first = (same_unit or stated)[0]
        found[per_colour] = goods.purchased(first.amount, first.unit)
    return found.get(False), found.get(True)


def noted_minimums(notes: list[str]) -> list[Quantity]:
    """A note that is only a minimum, such as "MOQ: 500 m per colour"."""
    found = []
    for sentence in (each for note in notes for each in re.split(r"\. |[;。|]", note)):
        start = re.search(r"\d", sentence)
        if start and set(heading_words(sentence[: start.start()])) - {"quantity"} == {"moq"}:
            try:
                quantities = quantities_in(Cell(sentence[start.start() :].rstrip(".")), None)
            except BrainError:
                continue
            scope = "colour" if "colour" in kinds(sentence[: start.start()]) else None
            found += [each._replace(scope=each.scope or scope) for each in quantities if each.unit]
    return found


def _convert(amount: Decimal, unit: str, target: str) -> Decimal | None:
    if unit == target:
        return amount
    return convert(amount, cast(PurchaseUnit, unit), cast(PurchaseUnit, target))
