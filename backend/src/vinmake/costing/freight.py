"""Main freight, from a carrier's rate and the cartons that an order fills."""

from decimal import Decimal

from brain_contracts.base import Contract, Number
from brain_contracts.messages import BrainError, say
from vinmake.costing.arithmetic import precise, whole_packs
from vinmake.costing.money import Rates, exchange
from vinmake.costing.sheet import Carton, FreightRate, Terms

CM3_PER_AIR_KG = 6000
CM3_PER_M3 = 1_000_000
KG_PER_TONNE = 1000


class Shipment(Contract):
    cartons: int
    m3: Number
    kg: Number
    charged: Number
    """Kilograms by air, cubic metres or tonnes by LCL, containers by FCL."""
    at_minimum: bool
    freight: Number
    """For the order, in the cost's currency."""


@precise
def ship(quantity: int, carton: Carton, tariff: FreightRate, currency: str, rates: Rates) -> Shipment:
    cartons = whole_packs(Decimal(quantity) / carton.garments)
    cm3, kg = cartons * carton.length_cm * carton.width_cm * carton.height_cm, cartons * carton.gross_kg
    match tariff.mode:
        case "air":
            charged = max(kg, cm3 / CM3_PER_AIR_KG)
        case "lcl":
            charged = max(cm3 / CM3_PER_M3, kg / KG_PER_TONNE)
        case "fcl":
            if tariff.container_m3 is None:
                raise BrainError(say("costing.no_container"))
            charged = whole_packs(cm3 / CM3_PER_M3 / tariff.container_m3)
    by_rate, minimum = charged * tariff.rate, tariff.minimum or Decimal(0)
    return Shipment(
        cartons=int(cartons),
        m3=cm3 / CM3_PER_M3,
        kg=kg,
        charged=charged,
        at_minimum=by_rate < minimum,
        freight=exchange(max(by_rate, minimum), tariff.currency or currency, currency, rates),
    )


@precise
def freight_for(terms: Terms, quantity: int, currency: str, rates: Rates) -> Decimal | None:
    if terms.freight is not None:
        return terms.freight * quantity / (terms.freight_for or quantity)
    if terms.freight_rate and terms.carton:
        return ship(quantity, terms.carton, terms.freight_rate, currency, rates).freight
    return None
