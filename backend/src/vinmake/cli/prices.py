import gc
import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from vinmake.imports.prices import PricedRow, PriceList

app = typer.Typer(help="Suppliers' price lists.", no_args_is_help=True)


@app.command()
def check(
    file: Annotated[Path, typer.Argument(help="CSV, tab-separated text, xlsx or xls.", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON.")] = False,
    currency: Annotated[str | None, typer.Option(help="For prices that state none.")] = None,
    unit: Annotated[str | None, typer.Option(help="For prices that state none.")] = None,
    price_column: Annotated[str | None, typer.Option(help="The heading to use, of several.")] = None,
    decimal_mark: Annotated[str | None, typer.Option(help="'.' or ',', for a price such as 1.250.")] = None,
    date_order: Annotated[str | None, typer.Option(help="day_first or month_first.")] = None,
) -> None:
    """Show how a supplier's price list would be imported."""
    from pydantic import ValidationError

    from brain_contracts.messages import BrainError, say
    from vinmake.documents.limits import check_size
    from vinmake.documents.pool import allow_forks
    from vinmake.imports.prices import Choices, read_price_list

    # The process ends before its garbage could matter.
    gc.disable()
    allow_forks()
    answers = {"currency": currency and currency.upper(), "unit": unit, "decimal_mark": decimal_mark}
    try:
        choices = Choices.model_validate(answers | {"date_order": date_order})
        check_size(file.name, file.stat().st_size)
        content = file.read_bytes()
    except ValidationError as error:
        fault = error.errors()[0]
        option = str(fault["loc"][0]).replace("_", "-")
        raise BrainError(say("prices.bad_option", option=option, cause=fault["msg"])) from error
    except OSError as error:
        raise BrainError(say("documents.cannot_open", name=file, cause=error.strerror)) from error
    found = read_price_list(file.name, content, choices)
    if price_column:
        options = (option for question in found.questions for option in question.options)
        choices.price_columns = [
            each.value for each in options if each.label.casefold() == price_column.casefold()
        ]
        found = read_price_list(file.name, content, choices)
    if as_json:
        typer.echo(json.dumps(as_document(found)))
    else:
        _print_tables(as_document(found))


def as_document(found: "PriceList") -> dict[str, Any]:
    from vinmake.wording import render

    return {
        "rows": [_row(row) for row in found.rows],
        "problems": [each.model_dump() | {"message": render(each.message)} for each in found.problems],
        "notices": [render(notice) for notice in found.notices],
        "columns": [{"heading": column.heading, "role": column.role} for column in found.columns],
        "questions": [
            {"topic": each.topic, "message": render(each.message), "options": [o.label for o in each.options]}
            for each in found.questions
            if each.answer is None
        ],
    }


def _row(row: "PricedRow") -> dict[str, Any]:
    offer = row.offer.model_dump(mode="json", exclude={"moq_policy", "moq_fee"})
    priced = {"price": offer.pop("amount"), "currency": offer.pop("currency"), "unit": offer.pop("per")}
    return row.article.model_dump(mode="json") | priced | offer | {"sheet": row.sheet, "row": row.row}


def _print_tables(document: dict[str, Any]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    console = Console(markup=False, highlight=False, emoji=False)
    figures = [Column(heading, justify="right", no_wrap=True) for heading in ("Price", "MOQ", "Valid until")]
    table = Table("Row", "Code", "Name", *figures, title=f"{len(document['rows'])} prices")
    for row in document["rows"]:
        price = f"{row['price']} {row['currency']}/{row['unit']}"
        table.add_row(str(row["row"]), row["code"], row["name"], price, row["moq"], row["valid_until"])
    console.print(table)
    for problem in document["problems"]:
        place = f"{problem['sheet']} row {problem['row']}".strip()
        console.print(f"{place}, {problem['code'] or problem['name']}: {problem['message']}")
    for notice in document["notices"]:
        console.print(notice)
    for question in document["questions"]:
        option = question["topic"].replace("_", "-")
        console.print(f"{question['message']} Answer with --{option}. {'; '.join(question['options'])}")
