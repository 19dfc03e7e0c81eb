"""Reads a costing sheet as people type it, and words what is wrong with one."""

import re
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from brain_contracts.messages import BrainError, Message, say
from vinmake.cli.sheet_text import parse
from vinmake.costing.sheet import SHARE_BASES, PricedSheet

SHARES = {"waste", "defect", "efficiency", "margin", "commission", "vat", "deposit"}
SHARES |= {"insurance", "duty", "import_tax", "charges"}
SHARES |= {"shrink_length", "shrink_width", "annual_rate", "bank_charges"}
UPPER_CASE = {"currency", "quote_currency", "incoterm", "duty_base"}
LOWER_CASE = {"unit", "per", "basis", "moq_policy", "mode"}
DEEPEST_FIELD = 5

PERCENTAGE = re.compile(r"(\d+(?:\.\d+)?)\s*%")
MAYBE_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
# Their users write 95.000 for ninety-five thousand, and have no use for three decimals.
DOT_GROUPED_CURRENCIES = {"VND", "IDR"}


def read_sheet(path: Path) -> PricedSheet:
    typed = parse(path)
    if not isinstance(typed, dict):
        raise BrainError(say("costing.not_a_sheet"))
    fields = _tidy(typed, field="", depth=0)
    try:
        sheet = PricedSheet.model_validate(fields)
    except ValidationError as error:
        # A misspelt key also leaves the right one missing, and the misspelling is the cause.
        first = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        raise BrainError(_explain(first, _place(first["loc"], fields))) from error
    for place, figure in _figures_that_run_to_thousands(sheet):
        _refuse_ambiguous_dot(place, str(figure))
    return sheet


def _tidy(value: object, field: str, depth: int) -> object:
    if depth > DEEPEST_FIELD:
        raise BrainError(say("costing.wrong_shape", place=field))
    if isinstance(value, list):
        return [_tidy(item, field, depth + 1) for item in value]
    if isinstance(value, dict):
        return _tidy_mapping(value, field, depth)
    if value is None:
        return None
    text = str(value).strip()
    if field in SHARES and (percentage := PERCENTAGE.fullmatch(text)):
        return f"{Decimal(percentage[1] + 'e-2'):f}"
    if field in UPPER_CASE:
        return text.upper()
    return text.lower() if field in LOWER_CASE else text


def _tidy_mapping(mapping: dict[object, object], field: str, depth: int) -> dict[str, object]:
    tidied = {}
    for typed_key, value in mapping.items():
        key = str(typed_key).strip()
        if field == "colours":
            _refuse_ambiguous_dot(f"colours > {key}", str(value).strip())
            tidied[key] = _tidy(value, "garments", depth + 1)
        else:
            key = key.upper() if field == "rates" else key.lower()
            tidied[key] = _tidy(value, key, depth + 1)
    # These two are money or a share, by the field beside them.
    if tidied.get("basis") in tuple(SHARE_BASES) and "amount" in tidied:
        tidied["amount"] = _tidy(tidied["amount"], "charges", depth + 1)
    if tidied.get("moq_policy") == "percent" and "moq_fee" in tidied:
        tidied["moq_fee"] = _tidy(tidied["moq_fee"], "charges", depth + 1)
    return tidied


def _figures_that_run_to_thousands(sheet: PricedSheet) -> Iterator[tuple[str, Decimal | None]]:
    """Elsewhere, as in a consumption of 1.375 m, a dot before three digits is a decimal point."""

    def dot_grouped(currency: str | None) -> bool:
        return (currency or sheet.currency) in DOT_GROUPED_CURRENCIES

    yield from ((f"rates > {code}", rate) for code, rate in sheet.rates.items() if dot_grouped(code))
    for line in sheet.materials:
        place = f"materials > {line.name}"
        yield f"{place} > moq", line.moq
        yield f"{place} > order_moq", line.order_moq
        yield f"{place} > moq_fee", line.moq_fee
        yield f"{place} > pack", line.pack
        yield from ((f"{place} > breaks > minimum", step.minimum) for step in line.breaks)
        if dot_grouped(line.currency):
            yield f"{place} > price", line.price
            yield from ((f"{place} > breaks > price", step.price) for step in line.breaks)
    yield from _charges_that_run_to_thousands(sheet, dot_grouped)


def _charges_that_run_to_thousands(
    sheet: PricedSheet, dot_grouped: Callable[[str | None], bool]
) -> Iterator[tuple[str, Decimal | None]]:
    if dot_grouped(sheet.labour.currency):
        yield "labour > cost_per_minute", sheet.labour.cost_per_minute
        yield "labour > flat", sheet.labour.flat
    for extra in sheet.extras:
        if extra.basis in ("order", "colour") or dot_grouped(extra.currency):
            yield f"extras > {extra.name} > amount", extra.amount
        for name in ("stitches", "stitch_unit", "screen_fee"):
            yield f"extras > {extra.name} > {name}", getattr(extra, name)
    if tariff := sheet.terms.freight_rate:
        yield "terms > freight_rate > minimum", tariff.minimum
        if tariff.mode == "fcl" or dot_grouped(tariff.currency):
            yield "terms > freight_rate > rate", tariff.rate
    yield "terms > fob_charges", sheet.terms.fob_charges
    yield "terms > freight", sheet.terms.freight
    yield "terms > destination", sheet.terms.destination
    if dot_grouped(sheet.quote_currency):
        yield "unit_price", sheet.unit_price


def _refuse_ambiguous_dot(place: str, typed: str) -> None:
    if MAYBE_THOUSANDS.fullmatch(typed):
        readings = {"thousands": typed.replace(".", ""), "decimal": f"{typed}0"}
        raise BrainError(say("costing.ambiguous_dot", place=place, value=typed, **readings))


def _place(location: Sequence[str | int], fields: object) -> str:
    """`materials > Shell > waste`: a line goes by its name, or else by its number."""
    names = []
    for step in location:
        if isinstance(step, int) and isinstance(fields, list):
            fields = fields[step]
            name = fields.get("name") if isinstance(fields, dict) else None
            names.append(name if name and isinstance(name, str) else f"#{step + 1}")
        elif isinstance(fields, dict) and step != "[key]":
            fields = fields.get(step)
            names.append(str(step))
    return " > ".join(name[:60] for name in names)


def _explain(fault: ErrorDetails, place: str) -> Message:
    kind, field = fault["type"], fault["loc"][-1]
    if kind == "extra_forbidden":
        return say("costing.unknown_key", place=place)
    if kind == "missing" or fault["input"] in (None, ""):
        return say("costing.missing_field", place=place)
    if kind == "too_long":
        return say("costing.too_many_entries", place=place, limit=fault["ctx"]["max_length"])
    if kind.endswith("_type") or not isinstance(fault["input"], str):
        return say("costing.wrong_shape", place=place)
    if field in SHARES and kind in ("less_than", "less_than_equal"):
        limit = f"{Decimal(min(fault['ctx'].values())):.0%}"
        return say("costing.not_a_share", place=place, value=fault["input"][:40], limit=limit)
    return _explain_value(fault, place)


def _explain_value(fault: ErrorDetails, place: str) -> Message:
    names = {"place": place, "value": fault["input"][:40]}
    match fault["type"]:
        case _ if fault["loc"][0] == "colours" and fault["loc"][-1] != "[key]":
            return say("costing.not_garments", **names)
        case "decimal_parsing" | "finite_number":
            return say("costing.not_a_number", **names)
        case "greater_than" | "greater_than_equal":
            return say("costing.too_small", **names)
        case "less_than_equal" | "value_error":
            return say("costing.out_of_range", **names)
        case "literal_error":
            return say("costing.not_a_choice", choices=fault["ctx"]["expected"], **names)
        case "bool_parsing":
            return say("costing.not_a_choice", choices="true, false", **names)
        case _ if fault["loc"][0] == "rates" or fault["loc"][-1] in UPPER_CASE:
            return say("costing.not_a_currency", **names)
        case _:
            return say("costing.not_a_name", **names)
