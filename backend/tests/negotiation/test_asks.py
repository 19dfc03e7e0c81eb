from decimal import Decimal

import pytest

from brain_contracts.mail import Mail
from tests.quotations import quotation, two_styles
from vinmake.negotiation.asks import Quoted, read_asks


def read(text, offer=None):
    offer = offer or quotation()
    categories = ("jacket", "shirt")
    return read_asks(
        Mail(text=text), offer, [Quoted(*pair) for pair in zip(offer.items, categories, strict=False)]
    )


def targets(ask):
    return {quantity: str(price) for quantity, price in ask.targets.items()}


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("Your price of 26.21 is too high. We need USD 23.00.", "23.00"),
        ("Can you do 23? Last year we paid 24.10.", "23.00"),
        ("Another factory offers $23,50 FOB on Q-2026-0277.", "23.50"),
        ("If you can come down to 24.5 we will place the order.", "24.50"),
        ("We accept at 25.00.", "25.00"),
        ("They want 5% off NW-4120", "24.89"),
        ("lower our price by 20 cents", "26.01"),
        ("Please reduce by USD 1.21 per piece.", "25.00"),
        ("Giá hơi cao, bên em giảm còn 23,5 USD được không?", "23.50"),
        ("ราคาแพงไป ลดเหลือ 24 USD ได้ไหมคะ", "24.00"),
    ],
)
def test_a_counter_offer_gives_its_target_and_no_outcome(text, target):
    asks = read(text)

    assert (targets(asks.styles[0]), asks.has_outcome, asks.doubts) == ({600: target}, False, [])


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("We accept your price of 26.21. PO attached.", "won"),
        ("Good news: order confirmed for 650 pcs.", "won"),
        ("Bên em đồng ý giá, chốt đơn nhé.", "won"),
        ("We went with another factory at 22.00.", "lost"),
        ("The style has been cancelled.", "dropped"),
        ("It went to our Indian vendor, who came in at 22.60.", "lost"),
        ("Ben em dong y gia nay.", "won"),
        ("Our other supplier is cheaper.", None),
        ("We lost a colourway.", None),
        ("I am at 23.00. Meet me at 24.60 and I will cut the PO.", None),
        ("We cannot accept the price.", None),
        ("We confirm receipt of your quotation.", None),
        ("The order is not confirmed yet.", None),
        ("Once the buyer approves we will send the PO.", None),
        ("Our quantity dropped to 400 pcs.", None),
    ],
)
def test_only_a_firm_statement_is_an_outcome(text, verdict):
    assert read(text).styles[0].verdict == verdict


@pytest.mark.parametrize(
    ("text", "quantities", "replaces"),
    [
        ("The order has increased from 600 to 1,200 pcs.", [1200], True),
        ("Please also quote 2,000 pcs.", [2000], False),
        ("qty is now 8000", [8000], True),
    ],
)
def test_a_new_quantity_replaces_the_old_or_stands_beside_it(text, quantities, replaces):
    [ask] = read(text).styles

    assert (ask.quantities, ask.replaces, ask.targets) == (quantities, replaces, {})


def test_each_style_and_tier_gets_its_own_figure():
    asks = read(
        "NW-4120: 24.00 for 600 pcs and 23.00 for 1200 pcs. The shirt is fine, go ahead.", two_styles()
    )

    assert [(targets(ask), ask.verdict) for ask in asks.styles] == [
        ({600: "24.00", 1200: "23.00"}, None),
        ({}, "won"),
    ]
    assert (asks.has_outcome, asks.wants_revision) == (True, True)


def test_a_larger_tiers_price_at_a_smaller_quantity_is_a_counter_offer():
    small, large = (
        read(f"We confirm NW-4120: {n} pcs at 24.85.", two_styles()).styles[0] for n in (600, 1200)
    )

    assert [(targets(each), each.verdict) for each in (small, large)] == [({600: "24.85"}, None), ({}, "won")]


def test_one_verdict_covers_the_styles_that_it_lists():
    assert [ask.verdict for ask in read("We accept NW-4120 and NW-5310.", two_styles()).styles] == [
        "won",
        "won",
    ]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Our target is 23.00, at most 24.00.", "negotiation.which_price"),
        ("Too high. Our target is EUR 21.00.", "negotiation.unplaced_sum"),
    ],
)
def test_a_price_that_is_not_clear_is_asked_about(text, doubt):
    asks = read(text)

    assert (asks.styles[0].targets, [each.code for each in asks.doubts]) == ({}, [doubt])
    assert asks.wants_revision


def test_terms_validity_and_materials_are_told_from_small_talk():
    assert read("Please requote CIF Hamburg.").terms.named_place == "Hamburg"
    assert read("Could you extend the validity by 2 weeks?").more_days == 14
    assert read("We changed the lining to 100% cotton.").styles[0].respecifies
    assert not read("Thanks, we will review it on 14 January and come back to you.").wants_revision
    assert not read("I am away. Please call Dana on ext. 2140.").wants_revision
    assert not read("The deposit must be lower, 20% at most.").styles[0].targets
    assert read("We need 10% less.").styles[0].targets == {600: Decimal("23.58")}
