"""A true row is read when its price, currency, unit and MOQ all come back right."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal

from vinmake.evaluation.scoring import Bench, Check, Scorer
from vinmake.evaluation.sets import Case
from vinmake.imports.prices import PricedRow, PriceList, read_price_list


@contextmanager
def scorer(bench: Bench) -> Iterator[Scorer]:
    yield Scorer(
        lambda case: read_price_list(case["file"], (bench.folder / case["file"]).read_bytes()), checks
    )


def checks(case: Case, found: PriceList | None) -> Iterator[Check]:
    waiting = list(case["rows"])
    for row in found.rows if found else []:
        right = next((true for true in waiting if _is_about(true, row) and _agrees(true, row)), None)
        yield Check("not misread", right is not None, f"{row.article.code or row.article.name}: {row.offer}")
        if right:
            waiting.remove(right)
            yield Check("rows read", True)
    for true in waiting:
        yield Check("rows read", False, f"lacks {true}")
    reported = {problem.code for problem in found.problems} if found else set()
    for code in case.get("problem_codes", []):
        yield Check("problems named", code in reported, code)


def _is_about(true: Case, row: PricedRow) -> bool:
    return bool(
        true["code"] == row.article.code if true.get("code") else true.get("name") == row.article.name
    )


def _agrees(true: Case, row: PricedRow) -> bool:
    offer = row.offer
    if (true["currency"], true["unit"], Decimal(true["price"])) != (offer.currency, offer.per, offer.amount):
        return False
    if true["moq"] is None or offer.moq is None:
        return bool(true["moq"] == offer.moq)
    return abs(Decimal(true["moq"]) - offer.moq) < Decimal("0.01")
