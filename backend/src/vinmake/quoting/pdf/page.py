"""The quotation as a page of HTML, ready to print."""

from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined

from brain_contracts.messages import say
from brain_contracts.quotation import BuyerQuotation, Letterhead
from vinmake.costing.order_total import order_total
from vinmake.wording import formats, render

_TEMPLATES = Environment(loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined)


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
