"""The quotation as a page of HTML, ready to print."""

from dataclasses import dataclass
from decimal import Decimal
from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined

from brain_contracts.messages import say
from brain_contracts.quotation import BuyerQuotation, Letterhead
from vinmake.wording import formats, render

_TEMPLATES = Environment(loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined)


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
        before_vat=sum((tier.total for tier in tiers), Decimal(0)),
        vat=sum((tier.vat for tier in tiers if tier.vat), Decimal(0)),
    )


def quotation_html(quotation: BuyerQuotation, letterhead: Letterhead | None = None) -> str:
    language = quotation.language
    return _TEMPLATES.get_template("quotation.html").render(
        quotation=quotation,
        letterhead=letterhead or Letterhead(),
        total=order_total(quotation),
        delivery=formats.format_delivery(quotation),
        payment=formats.format_payment(quotation, language),
        lead_time=formats.format_lead_time(quotation, language),
        say=say,
        words=partial(render, language=language),
        money=partial(formats.format_money, currency=quotation.currency, language=language),
        count=partial(formats.format_quantity, language=language),
        share=partial(formats.format_share, language=language),
        day=partial(formats.format_date, language=language),
    )
