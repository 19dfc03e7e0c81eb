"""An approved cost as a workbook that works it out again, with a column for each tier."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from openpyxl.utils import get_column_letter

from brain_contracts.messages import Language, Message, say
from vinmake.costing.cost import TrueCost, true_cost
from vinmake.costing.money import decimals
from vinmake.costing.price import selling_price
from vinmake.costing.sheet import CostSheet, Pricing
from vinmake.exports import cost_materials, cost_purchases
from vinmake.exports.cost_inputs import Inputs
from vinmake.exports.grid import FINE, PERCENT, WHOLE, Book, Formula, Input, Page, Value, money_layout


@dataclass(frozen=True)
class Tier:
    colours: dict[str, int]
    margin: Decimal | None = None
    """Without one, the price waits for a margin to be typed in the workbook."""
    commission: Decimal = Decimal(0)


@dataclass(frozen=True)
class _Column:
    index: int
    tier: Tier
    cost: TrueCost

    def __getitem__(self, row: int) -> str:
        return f"{get_column_letter(2 + self.index)}{row}"


def cost_workbook(title: str, sheet: CostSheet, tiers: Sequence[Tier], language: Language) -> bytes:
    book = Book(language)
    page = book.page("cost_sheet", 44, *[17] * len(tiers))
    materials = book.page("materials", 32, *[14] * (len(cost_materials.COLUMNS) - 1))
    inputs = Inputs(book.page("inputs", 36, *[16] * 12), sheet, [tier.colours for tier in tiers])
    purchases = book.page("purchases", 32, 12, 18, *[15] * 7)
    page.line(title, bold=True)
    page.line(say("export.per_garment_in", currency=sheet.currency))
    page.line(say("export.blue_cells"))
    summary = _Summary(page, sheet, inputs, tiers)
    summary.write_materials(cost_materials.write_materials(materials, sheet, inputs), purchases)
    summary.write_price(summary.write_cost())
    return book.content()


class _Summary:
    def __init__(self, page: Page, sheet: CostSheet, inputs: Inputs, tiers: Sequence[Tier]) -> None:
        self.page, self.sheet, self.inputs = page, sheet, inputs
        self.columns = [
            _Column(index, tier, true_cost(sheet.model_copy(update={"colours": tier.colours})))
            for index, tier in enumerate(tiers)
        ]
        self.quantity = page.headings(
            say("export.garments"),
            *(Formula(inputs.garments(at.index), WHOLE, at.cost.quantity) for at in self.columns),
        )
        page.sheet.freeze_panes = f"B{page.next_row}"

    def write_materials(self, placed: list[tuple[cost_materials.Article, int]], purchases: Page) -> None:
        cost_purchases.write_headings(purchases)
        articles = {article.rows[0]: article for article, _ in placed}
        bought = [
            {
                key: cost_purchases.write_lots(purchases, each, self.inputs, at.index)
                for key, each in articles.items()
            }
            for at in self.columns
        ]
        first = self.page.next_row
        for index, (article, row) in enumerate(placed):
            share = f"*{article.cell('gross', row)}/{article.gross}" if len(article.rows) > 1 else ""
            costs = (
                Formula(
                    f"{bought[at.index][article.rows[0]]}{share}/{at[self.quantity]}",
                    result=at.cost.lines[index].per_garment,
                )
                for at in self.columns
            )
            self.page.add(say("quote.component", name=self.sheet.materials[index].name), *costs)
        last = self.page.next_row - 1
        self.materials = self._row(
            say("export.all_materials"),
            lambda at: Formula(f"SUM({at[first]}:{at[last]})", result=at.cost.materials.per_garment),
            bold=True,
        )
        lots = (purchases.next_row - 2) // len(self.columns)

        def surcharges(at: _Column) -> Formula:
            top = 2 + at.index * lots
            cells = purchases.at(len(cost_purchases.COLUMNS), top, top + lots - 1)
            return Formula(f"SUM({cells})/{at[self.quantity]}", result=at.cost.moq.per_garment)

        self.moq = self._row(say("part.moq"), surcharges)

    def write_cost(self) -> int:
        inputs, materials, quantity = self.inputs, self.materials, self.quantity
        self._row(
            say("part.defect"),
            lambda at: Formula(
                f"{at[materials]}*{inputs.figure('defect')}", FINE, at.cost.defect.per_garment
            ),
        )
        self._row(
            say("part.labour"),
            lambda at: Formula(inputs.labour(at[quantity]), FINE, at.cost.labour.per_garment),
        )
        for index, extra in enumerate(self.sheet.extras):
            if extra.basis != "price":
                self.page.add(
                    say("quote.process", name=extra.name), *(self._extra(index, at) for at in self.columns)
                )
        if self.sheet.finance:
            self._row(
                say("export.finance"),
                lambda at: Formula(
                    inputs.finance(at[materials], at[self.moq]), FINE, at.cost.extras[-1].per_garment
                ),
            )
        last = self.page.next_row - 1
        return self._row(
            say("heading.true_cost"),
            lambda at: Formula(f"SUM({at[materials]}:{at[last]})", result=at.cost.unit_cost),
            bold=True,
        )

    def write_price(self, cost: int) -> None:
        page, currency = self.page, self.sheet.currency
        page.add()
        margin = self._row(say("field.margin"), lambda at: Input(at.tier.margin, PERCENT))
        self._row(say("field.commission"), lambda at: Input(at.tier.commission, PERCENT))
        for index, extra in enumerate(self.sheet.extras):
            if extra.basis == "price":
                page.add(
                    extra.name,
                    *[Formula(self.inputs.amount(index), PERCENT, extra.amount)] * len(self.columns),
                )
        last, money = page.next_row - 1, money_layout(currency)

        def fob_price(at: _Column) -> Formula:
            price = f"ROUNDUP(ROUND({at[cost]}/(1-SUM({at[margin]}:{at[last]})),8),{decimals(currency)})"
            return Formula(f'IF(ISBLANK({at[margin]}),"",{price})', money, self._price(at))

        price = self._row(say("export.fob_price"), fob_price, bold=True)

        def total(at: _Column) -> Formula:
            each = self._price(at)
            amount = f'IF(ISBLANK({at[margin]}),"",{at[price]}*{at[self.quantity]})'
            return Formula(amount, money, each and each * at.cost.quantity)

        self._row(say("heading.total"), total)

    def _extra(self, index: int, at: _Column) -> Formula:
        text = self.inputs.extra(index, at.index, at[self.quantity], at[self.materials])
        return Formula(text, result=at.cost.extras[index].per_garment)

    def _price(self, at: _Column) -> Decimal | None:
        """None without a margin, and for a quoted loss, which only the workbook's own formula prices."""
        sheet, margin = self.sheet, at.tier.margin
        if margin is None or margin < 0 or margin + at.tier.commission + sheet.share_of_price >= 1:
            return None
        pricing = Pricing(margin=margin, commission=at.tier.commission, charges=sheet.share_of_price)
        return selling_price(
            at.cost.unit_cost, at.cost.quantity, sheet.currency, sheet.rates, pricing
        ).fob_price

    def _row(self, label: Message, cell: Callable[[_Column], Value], bold: bool = False) -> int:
        return self.page.add(label, *map(cell, self.columns), bold=bold)
