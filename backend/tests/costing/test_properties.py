from decimal import Decimal
from fractions import Fraction
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from brain_contracts.units import Incoterm
from tests.costing.sheets import RATES, material, shown
from vinmake.costing.history import split
from vinmake.costing.price import selling_price
from vinmake.costing.sheet import Pricing, Terms

seeded = settings(derandomize=True, max_examples=100, deadline=None, database=None)


def between(low, high):
    return st.decimals(low, high, places=3)


garments = st.integers(1, 100_000)
figures = between("0.001", "500")
currencies = st.sampled_from(list(RATES))
terms = st.builds(
    Terms,
    incoterm=st.sampled_from(get_args(Incoterm)),
    fob_charges=between("0", "0.9"),
    freight=between("0", "5000"),
    insurance=between("0", "0.02"),
    destination=between("0", "900"),
    duty=between("0", "0.4"),
    duty_base=st.sampled_from(["CIF", "FOB"]),
    import_tax=st.none() | between("0", "0.25"),
)
pricings = st.builds(
    Pricing,
    margin=between("0", "0.6"),
    commission=between("0", "0.1"),
    quote_currency=currencies,
    terms=terms,
)
# A unit, a larger one, and how many of the first the second holds.
unit_pairs = st.sampled_from(
    [("m", "yd", "0.9144"), ("cm", "m", "100"), ("in", "yd", "36"), ("g", "kg", "1000"), ("pc", "pair", "2")]
)


def spent(line):
    return shown(line.per_garment, 12), shown(line.moq_surcharge, 12)


@seeded
@given(unit_pairs, figures, figures, figures, garments)
def test_a_change_of_unit_alone_does_not_change_the_cost(units, consumption, price, moq, quantity):
    small, large, size = units[0], units[1], Decimal(units[2])
    uses = [{"consumption": consumption, "unit": large}, {"consumption": consumption * size, "unit": small}]
    offers = [
        {"price": price, "per": small, "moq": moq * size},
        {"price": price * size, "per": large, "moq": moq},
    ]
    assert (
        len({spent(material({"Black": quantity}, **use, **offer)) for use in uses for offer in offers}) == 1
    )


@seeded
@given(currencies, figures, figures, figures, garments)
def test_a_change_of_currency_alone_does_not_change_the_cost(currency, consumption, price, moq, quantity):
    line = {"colours": {"Black": quantity}, "consumption": consumption, "unit": "m", "per": "yd", "moq": moq}
    abroad = material(price=price * RATES[currency], currency=currency, **line)
    assert spent(abroad) == spent(material(price=price, **line))


@seeded
@given(between("1", "500"), garments, pricings)
def test_the_price_never_gives_less_than_the_margin(cost, quantity, pricing):
    price = selling_price(cost, quantity, "USD", RATES, pricing)
    kept = Fraction(price.fob_price) * Fraction(1 - pricing.margin - pricing.commission)
    assert kept >= Fraction(cost * RATES[price.currency])
    assert price.achieved_margin >= pricing.margin


@seeded
@given(between("1", "500"), garments, pricings, st.integers(0, 50))
def test_the_margin_derived_from_an_override_leads_back_to_it(cost, quantity, pricing, added):
    def price(**changes):
        return selling_price(cost, quantity, "USD", RATES, pricing.model_copy(update=changes))

    offer = price().unit_price + added
    overridden = price(unit_price=offer)
    again = price(margin=overridden.achieved_margin - Decimal("1e-20"))
    # Only the rounding of the FOB price, with the duty and tax on it, lies between the two.
    coin = Decimal(1).scaleb(offer.as_tuple().exponent)
    assert overridden.unit_price == offer
    assert 0 <= again.unit_price - offer <= 2 * coin


@seeded
@given(garments, st.dictionaries(st.sampled_from("ABCDEFG"), st.integers(1, 5000), min_size=1))
def test_a_split_keeps_the_total_and_is_within_a_garment_of_each_share(quantity, weights):
    shares = split(quantity, weights)
    assert sum(shares.values()) == quantity
    for colour, weight in weights.items():
        assert abs(shares.get(colour, 0) - Fraction(quantity * weight, sum(weights.values()))) < 1
