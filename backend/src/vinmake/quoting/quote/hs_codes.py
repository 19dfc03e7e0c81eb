"""Proposes an HS code from a garment's category, gender, construction and main fibre."""

import re
import unicodedata
from collections import defaultdict
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from brain_contracts.bom_agent import Material
from brain_contracts.messages import say
from vinmake.quoting.quote.draft import Classification

_PERCENT = re.compile(r"(\d+(?:\.\d+)?)\s*%")
_THAI = re.compile("[\u0e00-\u0e7f]")


def propose_hs_code(category: str, description: str, cloth: Material) -> Classification:
    """Where a fact is unknown there is no code, and the source says which."""
    about_cloth = " ".join(filter(None, [cloth.composition, cloth.description]))
    by_construction = _table()["codes"].get(category, {})
    construction = _only(_named("constructions", about_cloth)) or next(iter(by_construction), None)
    if construction not in by_construction:
        return Classification(source=say("source.hs_unknown", fact="category"))
    by_gender = by_construction[construction]
    gender = "any" if "any" in by_gender else _only(_named("genders", description))
    if gender is None:
        return Classification(source=say("source.hs_unknown", fact="gender"))
    fibre = _main_fibre(cloth.composition or cloth.description)
    if fibre is None:
        return Classification(source=say("source.hs_unknown", fact="fibre"))
    codes = by_gender[gender]
    source = say("source.hs_proposed", gender=gender, construction=construction, fibre=fibre)
    return Classification(code=codes.get(fibre, codes["other"]), source=source)


def _main_fibre(composition: str) -> str | None:
    fibres, shares = _named("fibres", composition), _PERCENT.findall(composition)
    if len(fibres) != len(shares):
        return _only(fibres) if len(shares) <= 1 else None
    weights: dict[str, Decimal] = defaultdict(Decimal)
    for fibre, share in zip(fibres, shares, strict=True):
        weights[fibre] += Decimal(share)
    return _only([fibre for fibre, weight in weights.items() if weight == max(weights.values())])


def _only(names: list[str]) -> str | None:
    return names[0] if len(set(names)) == 1 else None


def _named(group: str, text: str) -> list[str]:
    """In the order of the text."""
    text = unicodedata.normalize("NFC", text).casefold()
    found = [
        (match.start(), name)
        for name, words in _table()[group].items()
        for word in words
        # Thai is written without spaces.
        for match in re.finditer(word if _THAI.match(word) else rf"(?<![^\W\d]){word}(?![^\W\d])", text)
    ]
    return [name for _, name in sorted(found)]


@cache
def _table() -> dict[str, Any]:
    table: dict[str, Any] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return table
