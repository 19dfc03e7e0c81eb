"""The sum of a quotation, which its PDF, its workbook and the check of its reply must agree on."""

from dataclasses import dataclass
from decimal import Decimal

from brain_contracts.quotation import BuyerQuotation
from vinmake.costing.arithmetic import add_up


@dataclass(frozen=True)
class OrderTotal:
    before_vat: Decimal
    vat: Decimal

    @property
    def with_vat(self) -> Decimal:
        return self.before_vat + self.vat


def order_total(quotation: BuyerQuotation) -> OrderTotal | None:
    """None while the buyer has a quantity to choose, because alternatives have no sum."""
    if not quotation.items or any(len(item.tiers) != 1 for item in quotation.items):
        return None
    tiers = [item.tiers[0] for item in quotation.items]
    return OrderTotal(
        before_vat=add_up(tier.total for tier in tiers), vat=add_up(tier.vat for tier in tiers if tier.vat)
    )
