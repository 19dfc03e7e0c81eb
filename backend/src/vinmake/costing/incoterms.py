"""What each delivery term adds to the FOB price. It is passed on at cost, with no margin on it."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from brain_contracts.base import Contract, Number
from brain_contracts.messages import BrainError, say
from brain_contracts.units import Incoterm
from vinmake.costing.arithmetic import precise
from vinmake.costing.freight import freight_for
from vinmake.costing.money import Rates
from vinmake.costing.sheet import Terms

StepKind = Literal["fob_charges", "freight", "insurance", "destination", "duty", "import_tax"]

NEEDED_FIGURES: dict[Incoterm, tuple[str, ...]] = {
    "EXW": ("fob_charges",),
    "FCA": (),
    "FOB": (),
    "CFR": ("freight",),
    "CPT": ("freight",),
    "CIF": ("freight", "insurance"),
    "CIP": ("freight", "insurance"),
    "DAP": ("freight", "insurance", "destination"),
    "DDP": ("freight", "insurance", "destination", "duty", "duty_base"),
}
"""The fields of `Terms` that each incoterm cannot be priced without."""

INSURED_VALUE = Decimal("1.1")


class Step(Contract):
    """Per garment, in the quote currency."""

    kind: StepKind
    amount: Number
    price: Number
    """After this step."""


def missing_figures(terms: Terms) -> list[str]:
    worked_out = {"freight"} if terms.freight_rate and terms.carton else set()
    needed = (figure for figure in NEEDED_FIGURES[terms.incoterm] if figure not in worked_out)
    return [figure for figure in needed if getattr(terms, figure) is None]


@precise
def held_terms(terms: Terms, quantity: int, currency: str, rates: Rates) -> Terms:
    """The terms with only the figures that their incoterm holds, as plain amounts for this quantity."""
    if missing := missing_figures(terms):
        raise BrainError(say("costing.term_needs", incoterm=terms.incoterm, figure=missing[0]))
    held = {figure: getattr(terms, figure) for figure in NEEDED_FIGURES[terms.incoterm]}
    if "freight" in held:
        held["freight"] = freight_for(terms, quantity, currency, rates)
    if "fob_charges" in held:
        held["fob_charges"] = held["fob_charges"] * quantity / (terms.fob_charges_for or quantity)
    import_tax = terms.import_tax if terms.incoterm == "DDP" else None
    return Terms(incoterm=terms.incoterm, import_tax=import_tax).model_copy(update=held)


@dataclass(frozen=True)
class Delivery:
    terms: Terms
    """As `held_terms` gives them."""
    spread: Decimal
    """Turns an amount for the order into one for a garment, in the quote currency."""

    @precise
    def steps(self, fob_price: Decimal) -> list[Step]:
        terms, price = self.terms, fob_price
        steps: list[Step] = []

        def add(kind: StepKind, amount: Decimal) -> Decimal:
            steps.append(Step(kind=kind, amount=amount, price=price + amount))
            return price + amount

        if terms.freight is not None:
            price = add("freight", terms.freight * self.spread)
        if terms.insurance is not None:
            price = add("insurance", price / (1 - INSURED_VALUE * terms.insurance) - price)
        customs_value = fob_price if terms.duty_base == "FOB" else price
        if terms.destination is not None:
            price = add("destination", terms.destination * self.spread)
        if terms.duty is not None:
            price = add("duty", customs_value * terms.duty)
            if terms.import_tax is not None:
                add("import_tax", customs_value * (1 + terms.duty) * terms.import_tax)
        return steps

    def delivered(self, fob_price: Decimal) -> Decimal:
        steps = self.steps(fob_price)
        return steps[-1].price if steps else fob_price

    @precise
    def undelivered(self, price: Decimal) -> Decimal:
        """The inverse of `delivered`. Every step is linear in the FOB price, so two points fix the line."""
        fixed = self.delivered(Decimal(0))
        return (price - fixed) / (self.delivered(Decimal(1)) - fixed)
