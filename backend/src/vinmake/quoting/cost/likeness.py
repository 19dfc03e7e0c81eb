"""How alike a BOM's material and a price book's article are, and why."""

from dataclasses import dataclass
from decimal import Decimal

from rapidfuzz import fuzz

from brain_contracts.bom_agent import Material
from vinmake.cutmake.price_book import Article
from vinmake.quoting.cost.sizes import BARE, covers
from vinmake.quoting.cost.traits import Traits, traits_of
from vinmake.quoting.kinds import CLOTH, FABRICS

# It covers the rounding of ounces and inches (58" is sold as 150 cm), and no more.
_TOLERANCE = Decimal("0.02")
_MOSTLY = 80
_SAME_NAME = 85
_RELATED_NAME = 55
_SHELLS = frozenset({"main_fabric", "contrast_fabric"})
_MIXED_KINDS = frozenset({"trim", "hardware", "packaging", "padding", "label"})

Verdicts = dict[str, bool | None]
"""For each field that the BOM states: the row agrees, differs, or (None) does not say enough."""


@dataclass(frozen=True)
class Likeness:
    same_code: bool
    differences: tuple[str, ...]
    """The fields that both give, and that disagree."""
    sure: bool
    score: float
    agreements: tuple[str, ...] = ()
    unstated: tuple[str, ...] = ()
    """The fields that the BOM gives, and that the row does not bear out."""

    @property
    def worth_offering(self) -> bool:
        related = self.score >= _RELATED_NAME or not {"weave", "type"}.isdisjoint(self.agreements)
        return self.same_code or self.sure or (not self.differences and related)

    @property
    def rank(self) -> tuple[bool, bool, int, float]:
        """The best sorts first."""
        return not self.same_code, not self.sure, len(self.differences), -self.score


def likeness(material: Material | Article, article: Article) -> Likeness:
    wanted, offered = traits_of(material), traits_of(article)
    name_score = fuzz.token_sort_ratio(" ".join(wanted.name), " ".join(offered.name))
    score = (name_score + fuzz.token_set_ratio(" ".join(wanted.terms), " ".join(offered.terms))) / 2
    same_code = bool(wanted.code) and wanted.code == offered.code
    # Any pack may call its cloth "Shell fabric, F1", so only a trim's name makes up for a short code.
    telling_name = name_score >= _SAME_NAME and material.kind not in FABRICS
    telling_code = same_code and (article.has_telling_code or telling_name)
    verdicts = _verdicts(wanted, offered, telling_code)
    agreements, differences, unstated = (
        tuple(field for field in verdicts if verdicts[field] is verdict) for verdict in (True, False, None)
    )
    if differences or telling_code:
        sure = not differences
    elif material.kind in FABRICS:
        # Cloth of one fibre and weight may still be a twill or a jersey.
        sure = {"weight", "fibre", "weave"} <= {*agreements} and "grade" not in unstated
    else:
        other_code = bool(wanted.code and offered.code) and not same_code
        named_alike = name_score >= _SAME_NAME or {*offered.name} <= {*wanted.terms}
        is_measured = not {"size", "weight"}.isdisjoint(agreements)
        specified_alike = is_measured and ("type" in agreements or material.kind not in _MIXED_KINDS)
        borne_out = {"size", "weight", "grade"}.isdisjoint(unstated)
        sure = (specified_alike and not unstated) or (named_alike and borne_out and not other_code)
    return Likeness(telling_code, differences, sure, score + 10 * len(agreements), agreements, unstated)


def is_unspecified_fabric(article: Article) -> bool:
    """With no code, and no fibre or no weight, the same words stand for another cloth on each garment."""
    if article.kind not in FABRICS or article.has_telling_code:
        return False
    return not (article.gsm and (article.composition or traits_of(article).fibres))


def kinds_like(kind: str) -> frozenset[str]:
    """A mill does not know whether its cloth will be the shell or the contrast."""
    return _SHELLS if kind in _SHELLS else frozenset({kind})


def _verdicts(wanted: Traits, offered: Traits, by_code: bool) -> Verdicts:
    """A code names the article, so other wording of its kind or type is then no doubt."""
    verdicts: Verdicts = {} if by_code or offered.kind in kinds_like(wanted.kind) else {"kind": False}
    figures = {"weight": (wanted.gsm, offered.gsm), "width": (wanted.width_cm, offered.width_cm)}
    for field, (ours, theirs) in figures.items():
        if ours:
            verdicts[field] = abs(ours - theirs) <= _TOLERANCE * ours if theirs else None
    if wanted.colour and offered.colour:
        verdicts["colour"] = (
            fuzz.token_set_ratio(*(" ".join(each.colour) for each in (wanted, offered))) >= _SAME_NAME
        )
    if wanted.fibres:
        verdicts["fibre"] = _same_fibre(wanted, offered)
    if wanted.kind in CLOTH and wanted.named["weaves"]:
        verdicts["weave"] = _same_terms(wanted, offered, "weaves")
    if wanted.sizes:
        verdicts["size"] = _same_size(wanted, offered, by_code)
    groups = ("things", "ends") if wanted.kind in FABRICS else ("things", "ends", "makes")
    types = [_same_terms(wanted, offered, group) for group in groups if wanted.named[group]]
    if types and not by_code:
        verdicts["type"] = _all(types)
    if wanted.named["grades"] != offered.named["grades"] and not by_code:
        verdicts["grade"] = None
    return verdicts


def _same_terms(wanted: Traits, offered: Traits, group: str) -> bool | None:
    ours, theirs = wanted.named[group], offered.named[group]
    return (ours <= theirs or theirs <= ours) if theirs else None


def _same_fibre(wanted: Traits, offered: Traits) -> bool | None:
    if _names_part_of(wanted, offered) or _names_part_of(offered, wanted):
        return None
    if wanted.shares and offered.shares and sorted(wanted.shares) != sorted(offered.shares):
        return False
    if not offered.fibres:
        return None
    if {*wanted.fibres} != {*offered.fibres}:
        return False
    if wanted.is_vague_blend or offered.is_vague_blend:
        return False if (Decimal(100),) in (wanted.shares, offered.shares) else None
    ours, theirs = _blend(wanted), _blend(offered)
    if ours and theirs:
        return ours == theirs
    return True if wanted.kind not in CLOTH and not (wanted.shares or offered.shares) else None


def _names_part_of(short: Traits, full: Traits) -> bool:
    """Neither "wool blend", "45% wool" nor "cotton fleece", if it is mostly cotton, denies other fibres."""
    if not short.fibres or not {*short.fibres} < {*full.fibres}:
        return False
    whole = _blend(full)
    if short.shares:
        stated = _blend(short)
        return bool(stated) and stated.items() <= whole.items()
    return short.is_vague_blend or sum(whole.get(fibre, 0) for fibre in short.fibres) >= _MOSTLY


def _blend(traits: Traits) -> dict[str, Decimal]:
    """Empty where a fibre has no share, or a share has a fibre that the glossary lacks."""
    shares = traits.shares or (Decimal(100),)
    return dict(zip(traits.fibres, shares, strict=True)) if len(shares) == len(traits.fibres) else {}


def _same_size(wanted: Traits, offered: Traits, by_code: bool) -> bool | None:
    verdicts: list[bool | None] = []
    for measure in {size.measure for size in wanted.sizes}:
        ours, theirs = (
            [size for size in each.sizes if size.measure == measure] for each in (wanted, offered)
        )
        if covers(theirs, ours):
            verdicts.append(True)
        elif measure != BARE or (theirs and not by_code):
            verdicts.append(None if covers(ours, theirs) else False)
    return _all(verdicts) if verdicts else None


def _all(verdicts: list[bool | None]) -> bool | None:
    return False if False in verdicts else None if None in verdicts else True
