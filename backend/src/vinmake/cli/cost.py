import json
from pathlib import Path
from typing import Annotated

import typer


def cost(
    file: Annotated[Path, typer.Argument(help="A costing sheet in YAML or JSON.", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of tables.")] = False,
) -> None:
    """Work out a garment's true cost and its price from a costing sheet."""
    from brain_contracts.messages import BrainError, say
    from vinmake.cli.cost_report import as_document, print_tables
    from vinmake.cli.sheet_file import read_sheet
    from vinmake.costing.cost import true_cost
    from vinmake.costing.price import selling_price
    from vinmake.wording import render

    try:
        sheet = read_sheet(file)
        costed = true_cost(sheet)
        price = selling_price(costed.unit_cost, costed.quantity, sheet.currency, sheet.rates, sheet)
        if as_json:
            print(json.dumps(as_document(costed, price)))
        else:
            print_tables(costed, price)
    except BrainError as error:
        raise BrainError(say("costing.in_file", file=file, cause=render(error.message))) from error
