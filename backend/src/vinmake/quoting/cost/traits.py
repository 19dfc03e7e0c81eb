"""What a material's words and fields state about it, in terms that no longer depend on the language."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache

from brain_contracts.bom_agent import Material
from brain_contracts.garments import MaterialKind
from vinmake.bom.facts import gsm_in, width_in
from vinmake.cutmake.price_book import Article
from vinmake.quoting.cost.glossary import Tokens, in_group, listed, translate
from vinmake.quoting.cost.sizes import PACK_NOTE, Size, sizes_in
from vinmake.quoting.kinds import CLOTH

_SHARE = re.compile(r"(\d+(?:[.,]\d)?)\s*%")
_RATIO = re.compile(r"(?<![\d/])\d\d?(?:/\d\d?){1,3}(?![\d/])")


@dataclass(frozen=True)
class Traits:
    kind: MaterialKind
    code: str
    name: Tokens
    terms: Tokens
    """Of the name, the description and the composition."""
    fibres: Tokens
    shares: tuple[Decimal, ...]
    """In the order of the fibres, whether it is "98% cotton" or "cotton 98%"."""
    gsm: Decimal | None
    width_cm: Decimal | None
    colour: Tokens
    sizes: tuple[Size, ...]
    named: dict[str, frozenset[str]]
    """By the glossary's group."""

    @property
    def is_vague_blend(self) -> bool:
        """It gives no shares, and may hold fibres that it does not name."""
        return "blend" in self.terms and not self.shares


def traits_of(material: Material | Article) -> Traits:
    name = material.name if isinstance(material, Article) else material.component
    stated = (material.code, material.description, material.composition, material.colour)
    return _traits(material.kind, name, *(each or "" for each in stated), material.gsm, material.width_cm)


def bare_code(code: str | None) -> str:
    return "".join(filter(str.isalnum, code or "")).upper()


@lru_cache(maxsize=8192)
def _traits(
    kind: MaterialKind,
    name: str,
    code: str,
    description: str,
    composition: str,
    colour: str,
    gsm: Decimal | None,
    width_cm: Decimal | None,
) -> Traits:
    name, description = PACK_NOTE.sub(" ", name), PACK_NOTE.sub(" ", description)
    if len(code) > 2 and not code.isdigit():
        name, description = name.replace(code, " "), description.replace(code, " ")
    text, is_cloth = f"{name}; {description}", kind in CLOTH
    terms = translate(name) + translate(description) + translate(composition)
    named = {group: frozenset(in_group(group, terms)) for group in ("weaves", "makes", "ends", "grades")}
    named["weaves"] = named["weaves"].difference(listed()["general"]) or named["weaves"]
    # A description often names the thing beside which this one is sewn.
    named["things"] = frozenset(in_group("things", translate(name)) or in_group("things", terms))
    return Traits(
        kind=kind,
        code=bare_code(code),
        name=translate(name),
        terms=terms,
        fibres=in_group("fibres", translate(composition)) or in_group("fibres", terms),
        shares=_shares(composition) or _shares(text),
        gsm=gsm or (gsm_in(text) if is_cloth else None),
        width_cm=width_cm or (width_in(text) if is_cloth else None),
        colour=translate(colour),
        sizes=sizes_in(text, is_cloth),
        named=named,
    )


@cache
def _other_percentage() -> re.Pattern[str]:
    words = "|".join(map(re.escape, listed()["other_percentages"]))
    return re.compile(rf"(?<![a-z])(?:{words})[\s:<≤]*(?:\d-)?[12]?\d(?:[.,]\d)?\s*%", re.IGNORECASE)


def _shares(text: str) -> tuple[Decimal, ...]:
    # "80% down 20% polyester" is a whole blend, though "down 20%" alone would be a price.
    fibres_only = _other_percentage().sub(" ", text)
    ratios = (ratio.split("/") for ratio in _RATIO.findall(fibres_only))
    written = [_SHARE.findall(fibres_only), *ratios, _SHARE.findall(text)]
    blends = [tuple(Decimal(share.replace(",", ".")) for share in shares) for shares in written]
    return next((blend for blend in blends if sum(blend) == 100), blends[0])
