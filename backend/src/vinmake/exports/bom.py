"""An approved BOM, with what each quantity needs. It holds no price."""

from openpyxl.utils import get_column_letter

from brain_contracts.messages import Language, say
from vinmake.cutmake.specs import Bom
from vinmake.exports.grid import WHOLE, Book, Formula, Input, labels

_FACTS = ("description", "code", "composition", "gsm", "width_cm", "colour", "placement", "supplier")
_CONSUMPTION = 3 + len(_FACTS)
_FIRST_TIER = _CONSUMPTION + 2


def bom_workbook(title: str, bom: Bom, quantities: list[int], language: Language) -> bytes:
    book = Book(language)
    page = book.page("bom", 28, 16, 36, 14, 22, 9, 9, 18, 18, 16, 13, 8, *[14] * len(quantities))
    page.line(title, bold=True)
    page.line(say("export.blue_cells"))
    tiers = page.add(*[None] * (_FIRST_TIER - 1), *(Input(quantity, WHOLE) for quantity in quantities))
    page.put(_CONSUMPTION, tiers, say("export.garments"))
    page.headings(
        *labels("material", "kind", *_FACTS, "consumption", "unit", *["net_need"] * len(quantities))
    )
    page.sheet.freeze_panes = f"B{page.next_row}"
    for line in bom.lines:
        used = f"${get_column_letter(_CONSUMPTION)}{page.next_row}"
        variants = "; ".join(f"{colourway}: {colour}" for colourway, colour in line.colour_variants.items())
        facts = {name: getattr(line, name) for name in _FACTS} | ({"colour": variants} if variants else {})
        page.add(
            say("quote.component", name=line.component),
            say(f"material.{line.kind}"),
            *facts.values(),
            Input(line.consumption, "0.0###"),
            say(f"unit.{line.unit}") if line.unit else None,
            *(
                Formula(
                    f"{used}*{get_column_letter(column)}${tiers}", "#,##0.00", line.consumption * quantity
                )
                for column, quantity in enumerate(quantities, _FIRST_TIER)
                if line.consumption
            ),
        )
    if bom.processes:
        page.add()
        page.headings(*labels("processes"))
    for process in bom.processes:
        page.add(say("quote.process", name=process.name), None, process.quote)
    return book.content()
