"""How the factory's quotations look, and the terms that they start from."""

from datetime import timedelta
from decimal import Decimal

from brain_contracts.base import Line
from brain_contracts.messages import Language, say
from brain_contracts.quotation import BuyerQuotation, Letterhead, Party, QuotedItem, QuotedTier
from brain_contracts.units import Incoterm
from vinmake.costing.money import decimals
from vinmake.costing.sheet import Portion
from vinmake.db.base import today
from vinmake.quoting.quote.draft import Days
from vinmake.runtime.settings import Company, Setting
from vinmake.wording import render


class Stationery(Setting):
    key = "stationery"

    letterhead: Letterhead = Letterhead()
    language: Language | None = None
    """None takes the buyer's."""
    incoterm: Incoterm = "FOB"
    deposit: Portion = Decimal("0.30")
    payment_terms: Line | None = None
    valid_days: Days = 30


def specimen(stationery: Stationery, company: Company, place: str, language: Language) -> BuyerQuotation:
    """An invented quotation for the preview. It is never stored."""

    def words(name: str) -> str:
        return render(say(f"specimen.{name}"), language)

    price = Decimal(10) if decimals(company.currency) else Decimal(100_000)
    tier = QuotedTier(quantity=1000, unit_price=price, total=price * 1000)
    return BuyerQuotation(
        number=words("number"),
        revision=1,
        language=language,
        issued_on=today(),
        valid_until=today() + timedelta(days=stationery.valid_days),
        seller=Party(name=company.name, address=company.address),
        buyer=Party(name=words("buyer")),
        currency=company.currency,
        incoterm=stationery.incoterm,
        named_place=place,
        deposit=stationery.deposit,
        payment_terms=stationery.payment_terms or None,
        lead_time_days=60,
        items=[QuotedItem(style_ref="AB-1234", description=words("style"), tiers=[tier])],
    )
