"""The cost workbook's purchases: `costing.purchases` as formulas, with a row for each lot of each tier."""

from brain_contracts.messages import say
from vinmake.cutmake.specs import UNNAMED_COLOUR
from vinmake.exports.cost_inputs import Inputs
from vinmake.exports.cost_materials import Article
from vinmake.exports.grid import WHOLE, Formula, Page, labels

COLUMNS = (
    "material",
    "order",
    "colour",
    "garments",
    "need",
    "to_moq",
    "bought",
    "lot_price",
    "cost",
    "surcharge",
)

_AMOUNT = "#,##0.00"


def write_headings(page: Page) -> None:
    page.headings(*labels(*COLUMNS))
    page.sheet.freeze_panes = "B2"


def write_lots(page: Page, article: Article, inputs: Inputs, tier: int) -> str:
    """Returns the formula for the cost of them all."""
    line = article.lines[0]
    colours: list[str | None] = [*inputs.colour_rows] if line.per_colour else [None]
    first, last = page.next_row, page.next_row + len(colours) - 1
    moq, order_moq, buys_up, fee, uplift = map(
        article.cell, ("moq", "order_moq", "buys_up", "flat_fee", "uplift")
    )
    garments, needs, to_moq = (f"{column}${first}:{column}${last}" for column in "DEF")

    # Rounding to nine places first drops the binary residue, which would buy one pack too many.
    def packed(quantity: str) -> str:
        return f"ROUNDUP(ROUND({quantity},9),0)" if line.pack else f"ROUND({quantity},9)"

    for position, colour in enumerate(colours, 1):
        row = page.next_row
        is_main = f"MATCH(MAX({garments}),{garments},0)={position}"
        small_lot, small_order = f"AND(E{row}>0,E{row}<{moq})", f"ROUND(SUM({needs}),9)<{order_moq}"
        none_small = f"SUMPRODUCT(({needs}>0)*({needs}<{moq}))=0"
        top_up = packed(f"MAX(0,{order_moq}-SUM({to_moq}))")
        page.add(
            say("quote.component", name=line.name),
            Formula(inputs.garments(tier), WHOLE),
            say("export.all_colours") if colour in (None, UNNAMED_COLOUR) else colour,
            Formula(inputs.garments(tier, colour), WHOLE),
            Formula(packed(f"D{row}*{article.gross}"), _AMOUNT),
            Formula(f"IF(AND({buys_up}=1,{small_lot}),{packed(moq)},E{row})", _AMOUNT),
            Formula(f"ROUND(F{row}+IF(AND({buys_up}=1,{is_main}),{top_up},0),9)", _AMOUNT),
            Formula(article.price(f"G{row}")),
            Formula(f"E{row}*H{row}", _AMOUNT),
            Formula(
                f"(G{row}-E{row})*H{row}"
                f"+IF(OR({small_lot},AND({small_order},{is_main},{none_small})),{fee}*{article.cell('rate')},0)"
                f"+IF(OR({small_lot},{small_order}),{uplift}*I{row},0)",
                _AMOUNT,
            ),
        )
    return f"SUM({page.at(COLUMNS.index('cost') + 1, first, last)})"
