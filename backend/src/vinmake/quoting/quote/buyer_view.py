"""The one crossing from a draft that bears costs to what a buyer may see. Each field is copied by name."""

from datetime import timedelta

from brain_contracts.messages import Language, say
from brain_contracts.quotation import BuyerQuotation, QuotedItem, QuotedTier
from vinmake.costing.price import Price
from vinmake.cutmake.specs import UNNAMED_COLOUR
from vinmake.quoting.pdf.render import render_quotation
from vinmake.quoting.quote.draft import QuoteDraft, QuoteItem, QuoteTier
from vinmake.wording import render


def buyer_view(draft: QuoteDraft) -> BuyerQuotation | None:
    """None while a price or a term is missing."""
    terms = draft.terms
    priced = all(tier.price for item in draft.items for tier in item.tiers)
    if not priced or terms.lead_time_days is None or (terms.domestic and terms.vat is None):
        return None
    supplied = [_supplied(item, terms.language) for item in draft.items if item.buyer_supplies]
    return BuyerQuotation(
        number=draft.number,
        revision=draft.revision,
        language=terms.language,
        issued_on=draft.issued_on,
        valid_until=draft.issued_on + timedelta(days=terms.valid_days),
        seller=draft.seller,
        buyer=draft.buyer,
        currency=terms.currency,
        incoterm=terms.incoterm,
        named_place=terms.named_place.strip(),
        deposit=terms.deposit,
        payment_terms=terms.payment_terms or None,
        lead_time_days=terms.lead_time_days,
        vat_rate=terms.vat if terms.domestic else None,
        items=[_item(item, terms.language) for item in draft.items],
        unquoted=draft.unquoted,
        notes="\n".join([*supplied, terms.notes]).strip(),
    )


def quotation_pdf(draft: QuoteDraft) -> tuple[str, bytes] | None:
    quotation = buyer_view(draft)
    if quotation is None:
        return None
    revision = f"-R{quotation.revision}" if quotation.revision > 1 else ""
    return f"{quotation.number}{revision}.pdf", render_quotation(quotation, draft.letterhead)


def _supplied(item: QuoteItem, language: Language) -> str:
    materials = ", ".join(render(say("quote.component", name=name), language) for name in item.buyer_supplies)
    return render(say("assumption.buyer_supplies", style=item.label, materials=materials), language)


def _item(item: QuoteItem, language: Language) -> QuotedItem:
    return QuotedItem(
        style_ref=item.style_ref,
        description=item.description,
        fabric=item.fabric,
        includes=[render(say("quote.process", name=name), language) for name in item.includes],
        size_ratio=item.size_ratio,
        tiers=[_tier(tier, tier.price) for tier in item.tiers if tier.price],
        assumptions=item.assumptions,
    )


def _tier(tier: QuoteTier, price: Price) -> QuotedTier:
    return QuotedTier(
        quantity=tier.id,
        colours={name: garments for name, garments in tier.cost.colours.items() if name != UNNAMED_COLOUR},
        unit_price=price.unit_price,
        total=price.total,
        vat=price.vat,
        total_with_vat=price.total_with_vat,
    )
