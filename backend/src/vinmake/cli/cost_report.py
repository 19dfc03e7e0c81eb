"""What `brain cost` prints."""

from decimal import ROUND_HALF_UP, Decimal, localcontext

from rich import box
from rich.console import Console
from rich.table import Column, Table

from vinmake.costing.cost import MaterialCost, Part, TrueCost
from vinmake.costing.money import round_amount
from vinmake.costing.price import Price
from vinmake.wording import catalogue


def as_document(cost: TrueCost, price: Price) -> dict[str, object]:
    return {
        "unit_cost": _shown(cost.unit_cost, ".4f"),
        "unit_price": f"{price.unit_price:f}",
        "total": f"{price.total:f}",
        "currency": price.currency,
        "moq_surcharge": f"{round_amount(cost.moq_surcharge, cost.currency):f}",
        "cost": cost.model_dump(mode="json"),
        "price": price.model_dump(mode="json"),
    }


def print_tables(cost: TrueCost, price: Price) -> None:
    tables = [_materials_table(cost), _cost_table(cost), _price_table(price)]
    # Names are the user's text, in which Rich would take `[red]` or `:star:` as instructions.
    Console(markup=False, emoji=False, highlight=False).print(*tables)


def _materials_table(cost: TrueCost) -> Table:
    table = _table(f"Materials, in {cost.currency}", "Need", "Bought", "Per garment", "MOQ extra", "Share")
    for line in cost.lines:
        surcharge = round_amount(line.moq_surcharge, cost.currency)
        table.add_row(
            line.name,
            _quantity(line.need, line),
            _quantity(line.bought, line),
            _shown(line.per_garment),
            f"{surcharge:,f}" if line.moq_surcharge else "",
            "" if line.share is None else _shown(line.share, ".1%"),
        )
    return table


def _cost_table(cost: TrueCost) -> Table:
    table = _table(f"Cost of {cost.quantity:,} garments, in {cost.currency}", "Per garment", "Share")
    parts: list[tuple[str, Part]] = [
        ("Materials", cost.materials),
        ("MOQ surcharges", cost.moq),
        ("Defect allowance", cost.defect),
        ("Labour", cost.labour),
        *((extra.name, extra) for extra in cost.extras if extra.of_price is None),
    ]
    for name, part in parts:
        table.add_row(name, _shown(part.per_garment), _shown(part.share, ".1%"))
    table.add_section()
    table.add_row("Unit cost", _shown(cost.unit_cost), style="bold")
    for extra in cost.extras:
        if extra.of_price is not None:
            table.add_row(extra.name, f"{_shown(extra.of_price, '.2%')} of the price")
    return table


def _price_table(price: Price) -> Table:
    table = _table("Quotation", price.currency)
    if price.steps:
        table.add_row("FOB price", _shown(price.fob_price))
    for step in price.steps:
        label = catalogue("en")[f"costing.figure.{step.kind}"]
        table.add_row(f"  {label}", _shown(step.amount, "+,.4f"))
    table.add_row(f"Unit price, {price.incoterm}", f"{price.unit_price:,f}", style="bold")
    table.add_row(f"Total for {price.quantity:,} garments", f"{price.total:,f}", style="bold")
    if price.total_with_vat is not None:
        table.add_row("VAT", f"{price.vat:,f}")
        table.add_row("Total with VAT", f"{price.total_with_vat:,f}")
    if price.deposit:
        table.add_row("Deposit", f"{price.deposit:,f}")
        table.add_row("Balance", f"{price.balance:,f}")
    table.add_section()
    table.add_row("Achieved margin", _shown(price.achieved_margin, ".2%"))
    table.add_row("Break-even price", _shown(price.break_even))
    return table


def _table(subject: str, *figures: str) -> Table:
    columns = [Column(heading, justify="right", overflow="fold") for heading in figures]
    return Table(
        Column(subject, overflow="fold"), *columns, box=box.HORIZONTALS, collapse_padding=True, pad_edge=False
    )


def _quantity(amount: Decimal, line: MaterialCost) -> str:
    digits = _shown(amount, ",.2f").rstrip("0").rstrip(".")
    return f"{digits} {catalogue('en')[f'unit.{line.per}']}"


def _shown(value: Decimal, layout: str = ",.4f") -> str:
    with localcontext(rounding=ROUND_HALF_UP):
        return format(value, layout)
