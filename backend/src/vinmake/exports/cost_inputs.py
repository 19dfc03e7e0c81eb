"""The cost workbook's page of inputs, and the formulas that read it."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from brain_contracts.messages import say
from vinmake.costing.extras import BANK_YEAR_DAYS
from vinmake.costing.sheet import SHARE_BASES, CostSheet, Extra
from vinmake.cutmake.specs import UNNAMED_COLOUR
from vinmake.exports.grid import PERCENT, PLAIN, WHOLE, Input, Page, labels


class Inputs:
    """A tier is given by its index. Each formula gives a figure in the sheet's currency."""

    def __init__(self, page: Page, sheet: CostSheet, tiers: Sequence[Mapping[str, int]]) -> None:
        self._page, self._sheet = page, sheet
        self._cells: dict[str, str] = {}
        self._write_order(tiers)
        self._write_rates()
        self._write_figures()
        self._write_bands()
        self._write_extras()

    def garments(self, tier: int, colour: str | None = None) -> str:
        if colour is None:
            return f"SUM({self._colours(tier)})"
        return self._page.at(2 + tier, self.colour_rows[colour])

    def rate(self, currency_cell: str) -> str:
        """Turns the currency that a cell names into the sheet's."""
        return f"{self._own_rate}/VLOOKUP({currency_cell},{self._rates},2,FALSE)"

    def figure(self, name: str) -> str:
        return self._cells[name]

    def labour(self, garments: str) -> str:
        cells, rate = self._cells, self.rate(self._cells["labour_currency"])
        if self._sheet.labour.flat:
            return f"{cells['flat_cm']}*{rate}"
        efficiency = cells["efficiency"]
        if self._bands:
            first, table = self._bands
            efficiency = f"IF({garments}<{first},{efficiency},VLOOKUP({garments},{table},2,TRUE))"
        return f"{cells['sewing_minutes']}*{cells['cost_per_minute']}/{efficiency}*{rate}"

    def finance(self, materials: str, surcharge: str) -> str:
        cells = self._cells
        interest = (
            f"({materials}+{surcharge})*{cells['annual_rate']}*{cells['finance_days']}/{BANK_YEAR_DAYS}"
        )
        return f"{interest}+{materials}*{cells['bank_charges']}"

    def amount(self, index: int) -> str:
        return self._page.at(2, self._first_extra + index)

    def extra(self, index: int, tier: int, garments: str, materials: str) -> str:
        extra, amount = self._sheet.extras[index], self.amount(index)
        if extra.basis == "materials":
            return f"{amount}*{materials}"
        currency, weight, stitches, unit, screens, fee = (
            self._page.at(column, self._first_extra + index) for column in range(4, 10)
        )
        spread = {
            "piece": "",
            "dozen": "/12",
            "colour": f'*COUNTIF({self._colours(tier)},">0")/{garments}',
            "order": f"/{garments}",
            "kg": f"*{weight}",
            "stitches": f"*{stitches}/{unit}",
        }
        return f"({amount}{spread[extra.basis]}+{screens}*{fee}/{garments})*{self.rate(currency)}"

    def _colours(self, tier: int) -> str:
        return self._page.at(2 + tier, min(self.colour_rows.values()), max(self.colour_rows.values()))

    def _write_order(self, tiers: Sequence[Mapping[str, int]]) -> None:
        self._page.headings(*labels("colour", *["garments"] * len(tiers)))
        self.colour_rows = {
            colour: self._page.add(
                say("export.all_colours") if colour == UNNAMED_COLOUR else colour,
                *(Input(tier.get(colour, 0), WHOLE) for tier in tiers),
            )
            for colour in dict.fromkeys(colour for tier in tiers for colour in tier)
        }

    def _write_rates(self) -> None:
        page, currency = self._page, self._sheet.currency
        page.add()
        first = page.headings(*labels("currency", "equal_worth")) + 1
        for code, worth in ({currency: Decimal(1)} | self._sheet.rates).items():
            page.add(code, Input(worth))
        self._own_rate, self._rates = page.at(2, first), page.at(1, first, page.next_row - 1, 2)

    def _write_figures(self) -> None:
        page, sheet, labour = self._page, self._sheet, self._sheet.labour
        figures = {"flat_cm": (labour.flat, PLAIN)}
        if not labour.flat:
            figures = {
                "sewing_minutes": (labour.sam, PLAIN),
                "cost_per_minute": (labour.cost_per_minute, PLAIN),
                "efficiency": (labour.efficiency, PERCENT),
            }
        figures["defect"] = (sheet.defect, PERCENT)
        if finance := sheet.finance:
            figures["annual_rate"] = (finance.annual_rate, PERCENT)
            figures["finance_days"] = (finance.days, PLAIN)
            figures["bank_charges"] = (finance.bank_charges, PERCENT)
        page.add()
        page.headings(say("heading.field"), say("heading.value"))
        row = page.add(say("export.labour_currency"), Input(labour.currency or sheet.currency))
        self._cells["labour_currency"] = page.at(2, row)
        for name, (value, layout) in figures.items():
            self._cells[name] = page.at(2, page.add(say(f"field.{name}"), Input(value, layout)))

    def _write_bands(self) -> None:
        page, bands = self._page, sorted(self._sheet.labour.bands, key=lambda band: band.from_quantity)
        self._bands: tuple[str, str] | None = None
        if bands:
            page.add()
            first = page.headings(say("export.from_garments"), say("field.efficiency")) + 1
            for band in bands:
                page.add(Input(band.from_quantity, WHOLE), Input(band.efficiency, PERCENT))
            self._bands = page.at(1, first), page.at(1, first, page.next_row - 1, 2)

    def _write_extras(self) -> None:
        self._page.add()
        measures = ("weight_kg", "stitches", "stitch_unit", "screens", "screen_fee")
        headings = labels("amount", "basis", "currency", *measures)
        self._first_extra = self._page.headings(say("part.extras"), *headings) + 1
        for extra in self._sheet.extras:
            self._write_extra(extra)

    def _write_extra(self, extra: Extra) -> None:
        name, basis = say("quote.process", name=extra.name), say(f"brief.basis_of.{extra.basis}")
        if extra.basis in SHARE_BASES:
            self._page.add(name, Input(extra.amount, PERCENT), basis)
            return
        unit = extra.stitch_unit if extra.basis == "stitches" else None
        measures = (extra.weight_kg, extra.stitches, unit, extra.screens, extra.screen_fee)
        currency = extra.currency or self._sheet.currency
        self._page.add(name, Input(extra.amount), basis, Input(currency), *map(Input, measures))
