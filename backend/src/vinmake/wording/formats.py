"""How figures and terms are written for a buyer, so that the PDF and the reply print the same strings."""

from datetime import date
from decimal import Decimal

from babel import dates, numbers

from brain_contracts.messages import Language, say
from brain_contracts.quotation import BuyerQuotation
from vinmake.wording import render

BUDDHIST_ERA_OFFSET = 543

# The code and never a symbol, because $ and ¥ each name several currencies.
_MONEY_PATTERNS: dict[Language, str] = {"en": "¤¤ #,##0.00", "vi": "#,##0.00 ¤¤", "th": "#,##0.00 ¤¤"}
_DATE_PATTERNS: dict[Language, str] = {"en": "d MMMM", "vi": "d MMMM 'năm'", "th": "d MMMM 'พ.ศ.'"}


def format_money(amount: Decimal, currency: str, language: Language) -> str:
    """With the currency's usual decimals, or more if the amount has more: printing never rounds a price."""
    return numbers.format_currency(
        amount, currency, _MONEY_PATTERNS[language], locale=language, decimal_quantization=False
    )


def format_quantity(quantity: int, language: Language) -> str:
    return numbers.format_decimal(quantity, locale=language)


def format_share(share: Decimal, language: Language) -> str:
    return numbers.format_percent(share, locale=language, decimal_quantization=False)


def format_date(day: date, language: Language) -> str:
    """The month is a word, so that nobody reads it as the day. Thai documents count Buddhist years."""
    year = day.year + BUDDHIST_ERA_OFFSET if language == "th" else day.year
    return f"{dates.format_date(day, _DATE_PATTERNS[language], locale=language)} {year}"


def format_delivery(quotation: BuyerQuotation) -> str:
    return " ".join([quotation.incoterm, *quotation.named_place.split()])


def format_lead_time(quotation: BuyerQuotation, language: Language) -> str:
    return render(say("quotation_pdf.lead_time_days", days=quotation.lead_time_days), language)


def format_payment(quotation: BuyerQuotation, language: Language) -> str:
    if quotation.payment_terms:
        return quotation.payment_terms
    if quotation.deposit == 0:
        return render(say("quotation_pdf.payment_on_shipment"), language)
    if quotation.deposit == 1:
        return render(say("quotation_pdf.payment_in_advance"), language)
    deposit = format_share(quotation.deposit, language)
    balance = format_share(1 - quotation.deposit, language)
    return render(say("quotation_pdf.payment_with_deposit", deposit=deposit, balance=balance), language)
