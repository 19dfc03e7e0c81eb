"""From the unit that a garment consumes to the unit that the supplier sells."""

from decimal import Decimal

from brain_contracts.messages import BrainError, Message, say
from brain_contracts.units import PurchaseUnit, Unit
from vinmake.costing.arithmetic import precise, without_residue
from vinmake.costing.sheet import MaterialLine

METRES = {"m": Decimal(1), "yd": Decimal("0.9144"), "cm": Decimal("0.01"), "in": Decimal("0.0254")}
GRAMS = {"kg": Decimal(1000), "g": Decimal(1)}
PIECES = {
    "pc": Decimal(1),
    "pair": Decimal(2),
    "dozen": Decimal(12),
    "gross": Decimal(144),
    "thousand": Decimal(1000),
}
PACKS = frozenset({"cone", "roll", "carton", "set"})


@precise
def convert(quantity: Decimal, unit: PurchaseUnit, target: PurchaseUnit) -> Decimal | None:
    """Between two lengths, two masses or two counts. None where the answer depends on the material."""
    if unit == target:
        return quantity
    for sizes in (METRES, GRAMS, PIECES):
        if unit in sizes and target in sizes:
            return quantity * sizes[unit] / sizes[target]
    return None


@precise
def to_purchase_unit(quantity: Decimal, unit: Unit, per: PurchaseUnit, material: MaterialLine) -> Decimal:
    """Uses the material's pack size, or its weight and width. Packs are not rounded here."""
    if material.pack:
        _check_pack(material.name, material.pack, unit, per)
        return quantity / material.pack
    converted = convert(quantity, unit, per)
    if converted is not None:
        return converted
    if material.gsm and material.width_cm:
        grams_per_metre = material.gsm * material.width_cm / 100
        if unit in METRES and per in GRAMS:
            return quantity * METRES[unit] * grams_per_metre / GRAMS[per]
        if unit in GRAMS and per in METRES:
            return quantity * GRAMS[unit] / (grams_per_metre * METRES[per])
    raise BrainError(_what_is_missing(material, unit, per))


def _check_pack(name: str, pack: Decimal, unit: Unit, per: PurchaseUnit) -> None:
    # A price per metre with `pack: 50` would otherwise be taken as the price of fifty metres.
    fixed_size = convert(Decimal(1), per, unit)
    if fixed_size is not None and without_residue(fixed_size) != pack:
        raise BrainError(say("costing.pack_contradicts", material=name, unit=unit, per=per, pack=f"{pack:f}"))


def _what_is_missing(material: MaterialLine, unit: Unit, per: PurchaseUnit) -> Message:
    names = {"material": material.name, "unit": unit, "per": per}
    if per in PACKS:
        return say("costing.needs_pack", **names)
    if not {unit, per} <= METRES.keys() | GRAMS.keys():
        return say("costing.unlike_units", **names)
    if material.gsm:
        return say("costing.needs_width", **names)
    if material.width_cm:
        return say("costing.needs_gsm", **names)
    return say("costing.needs_gsm_and_width", **names)
