from decimal import Decimal

import pytest

from tests.costing.sheets import refusal
from vinmake.costing.history import check_against_median, check_anomaly, split

SPREAD = [8, 9, 10, 11, 12]


@pytest.mark.parametrize(
    ("value", "priors", "verdict"),
    [
        (99, [], "not_enough_history"),
        (99, [10] * 4, "not_enough_history"),
        ("13.1", SPREAD, "usual"),
        ("13.2", SPREAD, "high"),
        ("6.8", SPREAD, "low"),
        ("10.1", [10, 10, 10, 10, "10.01"], "usual"),
        (10, [10] * 5, "usual"),
        (11, [10] * 5, "high"),
        (1, [0] * 5, "high"),
        (0, [0] * 5, "usual"),
        (11, [10] * 50 + [500] * 20, "high"),
    ],
)
def test_an_anomaly_needs_enough_recent_history_and_a_real_difference(value, priors, verdict):
    assert check_anomaly(Decimal(value), [Decimal(prior) for prior in priors]).verdict == verdict


def test_an_anomaly_carries_its_history():
    found = check_anomaly(Decimal(15), [Decimal(prior) for prior in SPREAD])
    assert (found.flagged, found.priors, found.typical, found.difference) == (True, 5, 10, Decimal("0.5"))
    assert round(found.z, 3) == Decimal("3.162")


@pytest.mark.parametrize(("value", "verdict"), [("11.5", "usual"), ("11.51", "high"), ("8.49", "low")])
def test_a_price_is_flagged_past_15_percent_of_the_median(value, verdict):
    assert check_against_median(Decimal(value), [Decimal(9), Decimal(100), Decimal(10)]).verdict == verdict


def test_a_first_price_has_nothing_to_be_compared_with():
    assert check_against_median(Decimal(10), []).verdict == "not_enough_history"


@pytest.mark.parametrize(
    ("quantity", "weights", "expected"),
    [
        (1200, {"Black": 400, "Ivory": 200}, {"Black": 800, "Ivory": 400}),
        (1000, {"Red": 1, "Navy": 1, "Sand": 1}, {"Red": 334, "Navy": 333, "Sand": 333}),
        (10, {"Red": 1, "Navy": 2}, {"Red": 3, "Navy": 7}),
        (2, {"Red": 100, "Navy": 1}, {"Red": 2}),
    ],
)
def test_a_tier_is_shared_among_colours_in_proportion(quantity, weights, expected):
    assert split(quantity, weights) == expected


def test_nothing_can_be_shared_among_no_colours():
    assert "no garments" in refusal(split, 100, {})
