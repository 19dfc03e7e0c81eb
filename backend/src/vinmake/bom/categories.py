"""Garment categories: each is a versioned file in `templates/`."""

from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Literal

import yaml

from brain_contracts.base import Contract, Name, PositiveAmount, Share
from brain_contracts.garments import MaterialKind
from brain_contracts.units import Unit
from vinmake.bom.terms import Terms, vocabulary

GENERIC = "generic"
Consumption = tuple[PositiveAmount, Unit]


class TemplateLine(Contract):
    component: Name
    kind: MaterialKind
    consumption: Consumption | None = None
    """Where absent, the category's default for the kind."""
    printed_as: str | None = None
    """The words by which a pack lists this item. Where absent, any line of the same kind is this item."""
    only_with: MaterialKind | None = None
    only_without_pack: bool = False
    """A visible part: a pack that does not list it means that the garment has none."""


class Template(Contract):
    version: str
    names: str
    cut: Literal["top", "trousers", "flared"] = "top"
    """Which formula gives its cloth from the measurements."""
    sewing_minutes: PositiveAmount
    minutes_for: dict[MaterialKind, PositiveAmount] = {}
    """What a part adds that the plain garment lacks."""
    consumption: dict[MaterialKind, Consumption]
    lines: dict[str, TemplateLine]


class EveryGarment(Contract):
    consumption: dict[MaterialKind, Consumption]
    waste: dict[MaterialKind, Share]
    lines: dict[str, TemplateLine]


def categories() -> list[str]:
    return list(_templates())


def guess_category(text: str) -> str | None:
    """The first garment that the text names. A shirt dress is a dress, and a dress shirt a shirt."""
    hits = [hit for hit in _names().find(text) if hit.meaning in _templates()]
    if not hits:
        return None
    named = hits[0]
    for hit in hits[1:]:
        if hit.start == named.end:
            named = hit
    return named.meaning


def default_sewing_minutes(category: str | None) -> Decimal:
    return template_for(category).sewing_minutes


def default_waste(kind: MaterialKind) -> Decimal:
    """A share of the net consumption: 0.03 is 3%."""
    return every_garment().waste[kind]


def default_consumption(category: str | None, kind: MaterialKind) -> tuple[Decimal, Unit]:
    return template_for(category).consumption.get(kind) or every_garment().consumption[kind]


def template_for(category: str | None) -> Template:
    return _templates().get(category or GENERIC) or _templates()[GENERIC]


@cache
def every_garment() -> EveryGarment:
    return EveryGarment.model_validate(vocabulary("every_garment"))


@cache
def _templates() -> dict[str, Template]:
    paths = sorted((Path(__file__).parent / "templates").glob("*.yaml"))
    return {
        path.stem: Template.model_validate(yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader))
        for path in paths
    }


@cache
def _names() -> Terms:
    names = {category: template.names for category, template in _templates().items()}
    return Terms(names | {"not a garment": vocabulary("pack")["not_garments"]})
