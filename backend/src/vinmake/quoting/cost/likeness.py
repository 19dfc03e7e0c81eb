"""How alike a BOM's material and a price book's article are."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache
from pathlib import Path

import yaml
from anyascii import anyascii
from rapidfuzz import fuzz, utils

from brain_contracts.bom_agent import Material
from vinmake.cutmake.price_book import Article
from vinmake.quoting.kinds import CLOTH, FABRICS

_TOLERANCE = Decimal("0.05")
_SAME_NAME = 85
_RELATED_NAME = 55
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_BLEND = re.compile(r"(\d+)\s*%")


@dataclass(frozen=True)
class Likeness:
    same_code: bool
    differences: tuple[str, ...]
    """The fields that both give, and that disagree."""
    sure: bool
    score: float

    @property
    def worth_offering(self) -> bool:
        return self.same_code or self.sure or (not self.differences and self.score >= _RELATED_NAME)


def likeness(material: Material, article: Article) -> Likeness:
    wanted = _words(material.component, material.description)
    offered = _words(article.name, article.description)
    name_score = fuzz.token_sort_ratio(_words(material.component), _words(article.name))
    score = (name_score + fuzz.token_set_ratio(wanted, offered)) / 2
    agreement = _agreement(material, article, wanted, offered)
    differences = tuple(field for field, agrees in agreement.items() if not agrees)
    code = _bare(material.code)
    same_code = bool(code) and code == _bare(article.code)
    # Any pack may call its cloth "Shell fabric, F1", so only a trim's name makes up for a short code.
    telling_name = name_score >= _SAME_NAME and material.kind not in FABRICS
    telling_code = same_code and (article.has_telling_code or telling_name)
    if telling_code:
        # The code names the article, so other wording of its size or type is no doubt.
        differences = tuple(field for field in differences if field not in ("size", "kind"))
        sure = not differences
    elif material.kind in FABRICS:
        # Cloth of one fibre and weight may still be a twill or a jersey.
        sure = not differences and {"weight", "fibre", "weave"} <= agreement.keys()
    else:
        other_code = bool(code and article.code) and not same_code
        named_alike = name_score >= _SAME_NAME or set(_words(article.name).split()) <= set(wanted.split())
        sure = not differences and named_alike and not other_code
    return Likeness(telling_code, differences, sure, score + 10 * sum(agreement.values()))


def is_unspecified_fabric(article: Article) -> bool:
    """With no code, and no fibre or no weight, the same words stand for another cloth on each garment."""
    if article.kind not in FABRICS or article.has_telling_code:
        return False
    return not (
        article.gsm and (article.composition or _named("fibres", _words(article.name, article.description)))
    )


def _agreement(material: Material, article: Article, wanted: str, offered: str) -> dict[str, bool]:
    agreement = {"kind": False} if material.kind != article.kind else {}
    if material.gsm and article.gsm:
        agreement["weight"] = abs(material.gsm - article.gsm) <= _TOLERANCE * material.gsm
    if material.width_cm and article.width_cm:
        agreement["width"] = abs(material.width_cm - article.width_cm) <= _TOLERANCE * material.width_cm
    if material.colour and article.colour:
        agreement["colour"] = (
            fuzz.token_set_ratio(_words(material.colour), _words(article.colour)) >= _SAME_NAME
        )
    made_of = (
        material.composition or material.description,
        article.composition or f"{article.name} {article.description}",
    )
    fibres = [_named("fibres", _words(text)) for text in made_of]
    if all(fibres):
        blends = [_blend(text) for text in made_of]
        agreement["fibre"] = fibres[0] == fibres[1] and (not all(blends) or blends[0] == blends[1])
    if material.kind in CLOTH:
        pair, field = (_named("weaves", wanted), _named("weaves", offered)), "weave"
    else:
        pair, field = (frozenset(_NUMBER.findall(wanted)), frozenset(_NUMBER.findall(offered))), "size"
    if all(pair):
        agreement[field] = pair[0] <= pair[1] or pair[1] <= pair[0]
    return agreement


def _blend(text: str) -> dict[str, str]:
    """Shares and fibres come in the same order, whether it is "98% cotton" or "cotton 98%"."""
    words, shares = _words(text), _BLEND.findall(text)
    found = {name: pattern.search(words) for name, pattern in _vocabulary()["fibres"].items()}
    in_order = [name for _, name in sorted((match.start(), name) for name, match in found.items() if match)]
    return dict(zip(in_order, shares, strict=True)) if len(in_order) == len(shares) else {}


# Each line of a BOM is compared with every article in the price book, so the same words come up often.
@lru_cache(maxsize=8192)
def _named(group: str, words: str) -> frozenset[str]:
    return frozenset(name for name, pattern in _vocabulary()[group].items() if pattern.search(words))


@cache
def _vocabulary() -> dict[str, dict[str, re.Pattern[str]]]:
    groups = yaml.safe_load(Path(__file__).with_name("cloth.yaml").read_bytes())
    return {
        group: {
            name: re.compile(rf"(?<![a-z])(?:{'|'.join(map(_words, spellings))})(?![a-z])")
            for name, spellings in names.items()
        }
        for group, names in groups.items()
    }


def _words(*texts: str) -> str:
    return " ".join(utils.default_process(anyascii(" ".join(texts))).split())


def _bare(code: str | None) -> str:
    return "".join(filter(str.isalnum, code or "")).upper()
