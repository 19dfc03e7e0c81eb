"""The sample buyers' tech packs, as the PDFs and workbooks that they would send."""

from datetime import date, timedelta
from decimal import Decimal
from io import BytesIO

from jinja2 import Environment, PackageLoader, StrictUndefined
from openpyxl import Workbook
from openpyxl.styles import Font, PatternFill
from openpyxl.worksheet.worksheet import Worksheet

from vinmake.documents.pool import run_isolated
from vinmake.quoting.pdf.render import print_page
from vinmake.sample.story import Design, PackFormat, blocks, price_lists

Rows = list[list[str | Decimal]]

_TEMPLATES = Environment(loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined)
_STEPS_FROM_M = {"XS": -2, "S": -1, "M": 0, "L": 1, "XL": 2}
_IN_THE_SHOPS_AFTER = timedelta(days=200)
_SECONDS = 120


def tech_pack(brand: str, style: Design, drawn_on: date, pack_format: PackFormat) -> tuple[str, bytes]:
    name, block = f"{style.ref} tech pack.{pack_format}", blocks()[style.block]
    facts: Rows = [
        ["Style no.", style.ref],
        ["Style name", style.name],
        ["Season", season_of(drawn_on)],
        ["Colourways", ", ".join(style.colours)],
        ["Size range", ", ".join(_STEPS_FROM_M)],
        ["Base size", "M"],
    ]
    notes = [*block.construction, *filter(None, [style.finish])]
    tables = {"Bill of materials": _materials(style), "Measurements (cm)": _measurements(style)}
    if pack_format == "xlsx":
        cover: Rows = [[brand, "Tech pack"], *facts, [], ["Construction"]]
        for note in notes:
            cover.append([note])
        return name, _workbook({"Cover": cover} | tables)
    html = _TEMPLATES.get_template("pack.html").render(
        brand=brand, style=style, block=block, facts=facts, notes=notes, tables=tables
    )
    return name, run_isolated(print_page, html, name=name, seconds=_SECONDS, tools=("pdf",))


def season_of(drawn_on: date) -> str:
    sold_on = drawn_on + _IN_THE_SHOPS_AFTER
    return f"{'SS' if sold_on.month <= 6 else 'AW'}{sold_on:%y}"


def _materials(style: Design) -> Rows:
    book = {article.code: (article, listed.name) for listed in price_lists() for article in listed.articles}
    rows: Rows = [["Component", "Article no.", "Description", "Supplier", "Placement", "Consumption", "Unit"]]
    for component, code, placement, consumption, unit in blocks()[style.block].materials:
        article, supplier = book[code or style.cloth]
        facts = [
            article.name if component not in article.name else None,
            article.description,
            article.composition,
            f"{article.gsm} gsm, {article.width_cm} cm wide" if article.gsm else None,
        ]
        description = ", ".join(filter(None, facts))
        rows.append([component, code or style.cloth, description, supplier, placement, consumption, unit])
    return rows


def _measurements(style: Design) -> Rows:
    rows: Rows = [["Point of measure", "Tolerance", *_STEPS_FROM_M]]
    for point, base, step, tolerance in blocks()[style.block].measurements:
        rows.append([point, tolerance, *(base + step * steps for steps in _STEPS_FROM_M.values())])
    return rows


def _workbook(sheets: dict[str, Rows]) -> bytes:
    workbook, saved = Workbook(), BytesIO()
    workbook.remove(workbook.worksheets[0])
    for title, rows in sheets.items():
        _fill(workbook.create_sheet(title), rows)
    workbook.save(saved)
    return saved.getvalue()


def _fill(sheet: Worksheet, rows: Rows) -> None:
    for row in rows:
        sheet.append(row)
    for cell in sheet[1]:
        cell.font, cell.fill = Font(bold=True), PatternFill("solid", fgColor="ECEBE6")
    for letter, column in zip("ABCDEFG", sheet.iter_cols(values_only=True), strict=False):
        sheet.column_dimensions[letter].width = max(len(str(value or "")) for value in column) + 3
