"""Sheets and short cuts that the costing tests share."""

from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

import pytest

from brain_contracts.messages import BrainError
from vinmake.cli.sheet_file import read_sheet
from vinmake.costing.cost import cost_material, true_cost
from vinmake.costing.price import selling_price
from vinmake.costing.sheet import MaterialLine, PricedSheet
from vinmake.wording import render

SHEETS = Path(__file__).parents[3] / "evals" / "costing"
RATES = {"USD": Decimal(1), "VND": Decimal(25400), "CNY": Decimal("7.20"), "THB": Decimal(35)}


def sheet(name="blazer.yaml", **changes):
    return PricedSheet.model_validate(read_sheet(SHEETS / name).model_dump() | changes)


def priced(name="blazer.yaml", **changes):
    given = sheet(name, **changes)
    cost = true_cost(given)
    return selling_price(cost.unit_cost, cost.quantity, given.currency, given.rates, given)


def material(colours=None, **fields):
    return cost_material(MaterialLine(name="Cloth", **fields), colours or {"Black": 1}, "USD", RATES)


def shown(value, places=4):
    return str(value.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP))


def refusal(function, *args, **kwargs):
    with pytest.raises(BrainError) as caught:
        function(*args, **kwargs)
    return render(caught.value.message)
