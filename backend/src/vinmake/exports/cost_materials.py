"""The cost workbook's materials: one row for each line, and its price breaks below."""

from dataclasses import dataclass, field
from decimal import Decimal

from openpyxl.utils import get_column_letter

from brain_contracts.messages import say
from vinmake.costing.sheet import CostSheet, MaterialLine
from vinmake.costing.units import convert
from vinmake.exports.cost_inputs import Inputs
from vinmake.exports.grid import PERCENT, Formula, Input, Page, Value, labels

_USE = ("material", "consumption", "unit", "waste", "shrink_length", "shrink_width")
_OFFER = ("price", "currency", "moq", "order_moq", "buys_up", "flat_fee", "uplift")
COLUMNS = (*_USE, "per", *_OFFER, "pack", "gsm", "width_cm", "gross", "rate")


@dataclass
class Article:
    """The lines that are bought together. The first holds the offer."""

    page: Page
    lines: list[MaterialLine] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)
    breaks: tuple[str, str] | None = None
    """The first minimum, and the whole table."""

    def cell(self, name: str, row: int | None = None) -> str:
        return self.page.at(COLUMNS.index(name) + 1, row or self.rows[0])

    @property
    def gross(self) -> str:
        """In purchase units, for one garment."""
        return "(" + "+".join(self.cell("gross", row) for row in self.rows) + ")"

    def price(self, bought: str) -> str:
        price = self.cell("price")
        if self.breaks:
            first, table = self.breaks
            price = f"IF({bought}<{first},{price},VLOOKUP({bought},{table},2,TRUE))"
        return f"{price}*{self.cell('rate')}"


def write_materials(page: Page, sheet: CostSheet, inputs: Inputs) -> list[tuple[Article, int]]:
    """For each of the sheet's lines, its article and its row."""
    page.headings(*labels(*COLUMNS))
    page.sheet.freeze_panes = "B2"
    articles: dict[str | int, Article] = {}
    placed = []
    for index, line in enumerate(sheet.materials):
        article = articles.setdefault(line.article or index, Article(page))
        article.lines.append(line)
        article.rows.append(page.next_row)
        placed.append((article, page.next_row))
        cells = _use(line, page.next_row) | _offer(article, sheet.currency, inputs)
        page.add(*(cells.get(name) for name in COLUMNS))
    for article in articles.values():
        _write_breaks(article)
    return placed


def _here(name: str, row: int) -> str:
    return f"{get_column_letter(COLUMNS.index(name) + 1)}{row}"


def _use(line: MaterialLine, row: int) -> dict[str, Value]:
    used, waste, length, width = (
        _here(name, row) for name in ("consumption", "waste", "shrink_length", "shrink_width")
    )
    return {
        "material": say("quote.component", name=line.name),
        "consumption": Input(line.consumption),
        "unit": say(f"unit.{line.unit}"),
        "waste": Input(line.waste, PERCENT),
        "shrink_length": Input(line.shrink_length or None, PERCENT),
        "shrink_width": Input(line.shrink_width or None, PERCENT),
        "per": say("export.buyer_supplies" if line.buyer_supplied else f"unit.{line.per}"),
        "pack": Input(line.pack),
        "gsm": Input(line.gsm),
        "width_cm": Input(line.width_cm),
        "gross": Formula(f"{used}*(1+{waste})/(1-{length})/(1-{width}){_conversion(line, row)}", "0.000000"),
    }


def _conversion(line: MaterialLine, row: int) -> str:
    assert line.unit is not None
    one, per = Decimal(1), line.per or line.unit
    if line.pack:
        return f"/{_here('pack', row)}"
    if (units := convert(one, per, line.unit)) is not None:
        return "" if units == 1 else f"/{units:.15g}"
    grams_per_metre = f"({_here('gsm', row)}*{_here('width_cm', row)}/100)"
    if metres := convert(one, line.unit, "m"):
        return f"*{metres}*{grams_per_metre}/{convert(one, per, 'g')}"
    return f"*{convert(one, line.unit, 'g')}/{grams_per_metre}/{convert(one, per, 'm')}"


def _offer(article: Article, currency: str, inputs: Inputs) -> dict[str, Value]:
    line, row = article.lines[-1], article.rows[-1]
    if len(article.lines) > 1:
        return {"price": say("export.bought_with", row=article.rows[0])}
    offer: dict[str, Value] = {
        "price": Input(0 if line.buyer_supplied else line.price),
        "currency": Input(currency if line.buyer_supplied else line.currency or currency),
        "rate": Formula(inputs.rate(_here("currency", row)), "0.00000000"),
    }
    if line.buyer_supplied:
        return offer
    return offer | {
        "moq": Input(line.moq),
        "order_moq": Input(line.order_moq),
        "buys_up": Input(int(line.moq_policy == "buy_up")),
        "flat_fee": Input(line.moq_fee if line.moq_policy == "flat" else None),
        "uplift": Input(line.moq_fee if line.moq_policy == "percent" else None, PERCENT),
    }


def _write_breaks(article: Article) -> None:
    page, line = article.page, article.lines[0]
    if not line.breaks or line.buyer_supplied:
        return
    page.add()
    first = page.headings(say("export.breaks_of", name=line.name), *labels("from_bought", "price")) + 1
    for step in sorted(line.breaks, key=lambda step: step.minimum):
        page.add(None, Input(step.minimum), Input(step.price))
    article.breaks = page.at(2, first), page.at(2, first, page.next_row - 1, 3)
