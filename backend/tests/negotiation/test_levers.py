"""On the blazer of `evals/costing/blazer.yaml`: 400 + 200 pieces, quoted at 26.21."""

from decimal import Decimal
from uuid import uuid4

from brain_contracts.messages import say
from tests.costing.sheets import RATES, sheet, shown
from vinmake.costing.cost import true_cost
from vinmake.costing.sheet import Pricing
from vinmake.cutmake.specs import Colourway, Order
from vinmake.negotiation.draft import AsQuoted, CostBasis, CounterOffer, StyleChange, Swap
from vinmake.negotiation.levers import Forecaster

FLOOR = Decimal("0.08")


def blazer(target):
    costs = sheet()
    order = Order(
        tiers=[600], colourways=[Colourway(name=name, quantity=n) for name, n in costs.colours.items()]
    )
    cheaper = costs.materials[0].model_copy(update={"price": Decimal(25)})
    swap = Swap(
        id="swap:shell",
        material_id=uuid4(),
        line_ids=["shell"],
        lines={0: cheaper},
        rates=RATES,
        label=say("x"),
    )
    quoted = AsQuoted(
        price=Decimal("26.21"),
        unit_cost=true_cost(costs).unit_cost,
        pricing=Pricing(margin=Decimal("0.15"), commission=Decimal("0.03")),
    )
    basis = CostBasis(sheet=costs, rates=RATES, swaps=[swap], has_newer_prices=False)
    style = StyleChange(
        id=uuid4(),
        label="Blazer",
        quoted={600: quoted},
        approved_order=order,
        approved_files=[],
        files=[],
        basis=basis,
        offer=CounterOffer(order=order, quantity=600),
        targets={600: Decimal(target)},
    )
    style.bring_up_to_date()
    return Forecaster(style, basis)


def levers(forecaster):
    return {
        lever.id: lever for lever in forecaster.levers(forecaster.forecast(forecaster.style.offer), FLOOR)
    }


def test_a_target_shows_the_margin_that_it_leaves_and_break_even():
    at_23, at_22 = (each.forecast(each.style.offer) for each in (blazer("23.00"), blazer("22.00")))

    figures = (at_23.margin_at_target, at_23.cost_to_cut, at_23.break_even, at_22.margin_at_target)
    assert [shown(figure) for figure in figures] == ["0.0357", "2.6299", "22.1545", "-0.0068"]
    assert at_23.price == Decimal("26.21")


def test_each_way_to_the_target_has_its_price_and_saving():
    found = levers(blazer("23.00"))

    assert list(found) == ["quantity:990", "quantity:950", "colours:1", "swap:shell", "floor", "target"]
    assert (str(found["colours:1"].forecast.price), str(found["colours:1"].saving)) == ("24.45", "1.76")
    assert found["quantity:990"].offer.order.tiers == [600, 990]
    assert (str(found["floor"].forecast.price), str(found["target"].saving)) == ("24.15", "3.21")
    # The shell, with its surcharge and defect allowance, costs 3.5/28.5 less.
    assert shown(found["swap:shell"].forecast.unit_cost, 2) == "20.55"


def test_the_quantity_is_the_least_round_one_without_a_surcharge():
    order = blazer("23.00").style.offer.order

    surcharges = [
        true_cost(sheet().model_copy(update={"colours": order.colours_at(n)})).moq_surcharge
        for n in (980, 990)
    ]

    assert [bool(each) for each in surcharges] == [True, False]


def test_levers_add_up_and_the_target_follows_to_a_larger_quantity():
    forecaster = blazer("23.00")
    for lever in ("quantity:990", "swap:shell"):
        forecaster.style.offer = levers(forecaster)[lever].offer

    forecast = forecaster.forecast(forecaster.style.offer)

    assert forecast.price < 23
    assert forecast.margin_at_target > Decimal("0.15")
    assert list(levers(forecaster)) == ["colours:1"]
