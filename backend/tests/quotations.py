"""Builds quotations for tests: name only what the test is about."""

from datetime import date
from decimal import Decimal

from brain_contracts.quotation import BuyerQuotation, Party, QuotedItem, QuotedTier


def tier(quantity=600, unit_price="26.21", *, colours=None, vat_rate=None):
    total = Decimal(unit_price) * quantity
    vat = None if vat_rate is None else (total * Decimal(vat_rate)).quantize(Decimal(unit_price))
    return QuotedTier(
        quantity=quantity,
        colours=colours or {},
        unit_price=Decimal(unit_price),
        total=total,
        vat=vat,
        total_with_vat=None if vat is None else total + vat,
    )


def item(style_ref="NW-4120", description="Quilted bomber jacket", *, tiers=None, **fields):
    return QuotedItem(style_ref=style_ref, description=description, tiers=tiers or [tier()], **fields)


def quotation(**fields):
    usual = {
        "number": "Q-2026-0277",
        "revision": 1,
        "language": "en",
        "issued_on": date(2026, 12, 25),
        "valid_until": date(2027, 1, 24),
        "seller": Party(
            name="Song Lam Garments",
            address="Lot 18, Road 7, Tan Thuan Zone\nHo Chi Minh City, Vietnam",
            contact="sales@songlam.example · +84 28 5555 0142",
        ),
        "buyer": Party(name="Northwind Outfitters", address="52 Quay Street, Bristol", contact="Imogen Hale"),
        "currency": "USD",
        "incoterm": "FOB",
        "named_place": "Ho Chi Minh City",
        "deposit": Decimal("0.3"),
        "lead_time_days": 75,
        "items": [item()],
    }
    return BuyerQuotation(**usual | fields)


def two_styles(**fields):
    """A jacket at two quantities and a shirt at one."""
    jacket = item(
        fabric="100% nylon twill, 120 gsm",
        includes=["Chest embroidery"],
        tiers=[
            tier(600, "26.21", colours={"Black": 400, "Olive": 200}),
            tier(1200, "24.85", colours={"Black": 800, "Olive": 400}),
        ],
    )
    shirt = item("NW-5310", "Poplin shirt", tiers=[tier(2500, "9.47")])
    return quotation(**{"items": [jacket, shirt]} | fields)
