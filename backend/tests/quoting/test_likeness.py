import pytest

from brain_contracts.bom_agent import Material
from vinmake.cutmake.price_book import Article
from vinmake.quoting.cost.likeness import is_unspecified_fabric, likeness

TWILL = {
    "kind": "main_fabric",
    "composition": "98% cotton 2% elastane",
    "gsm": 280,
    "width_cm": 148,
    "colour": "Navy",
}
CLOTH = Material(component="Shell", description="Stretch twill", **TWILL)
ZIP = Material(component="Zip", kind="zip", description="YKK #5 metal, 60 cm", code="Z1")


def test_cloth_of_one_fibre_weave_weight_and_width_is_a_sure_match_in_any_wording():
    assert likeness(
        CLOTH, Article(name="Vải kaki", **TWILL | {"composition": "2% Spandex, 98% COTTON", "gsm": 275})
    ).sure


@pytest.mark.parametrize(
    ("change", "difference"),
    [
        ({"composition": "100% cotton"}, "fibre"),
        ({"composition": "95% cotton 5% elastane"}, "fibre"),
        ({"composition": "2% cotton 98% elastane"}, "fibre"),
        ({"gsm": 320}, "weight"),
        ({"width_cm": 112}, "width"),
        ({"colour": "White"}, "colour"),
        ({"name": "Jersey"}, "weave"),
        ({"kind": "lining"}, "kind"),
    ],
)
def test_one_difference_is_never_a_sure_match(change, difference):
    alike = likeness(CLOTH, Article(**{"name": "Twill"} | TWILL | change))
    assert (alike.sure, alike.differences) == (False, (difference,))


def test_cloth_with_no_weight_to_compare_is_not_sure():
    assert not likeness(CLOTH, Article(name="Twill", **TWILL | {"gsm": None})).sure


@pytest.mark.parametrize(
    ("description", "sure"), [("#5 metal 60 cm", True), ("#3 metal 18 cm", False), ("#5 nylon 60 cm", False)]
)
def test_a_trim_must_agree_in_size_and_stuff(description, sure):
    assert likeness(ZIP, Article(name="Zip", kind="zip", description=description)).sure is sure


def test_a_buyers_line_number_is_no_article_code():
    assert not likeness(ZIP, Article(name="Puller cord", kind="zip", code="Z1")).same_code


def test_two_packs_that_both_say_shell_fabric_f1_need_not_mean_one_cloth():
    vague = {"kind": "main_fabric", "code": "F1"}
    alike = likeness(Material(component="Shell fabric", **vague), Article(name="Shell fabric", **vague))
    assert (alike.same_code, alike.sure) == (False, False)


@pytest.mark.parametrize(
    ("stated", "unspecified"),
    [
        ({}, True),
        ({"kind": "lining"}, True),
        ({"code": "F1"}, True),
        ({"gsm": 120}, True),
        ({"composition": "100% cotton"}, True),
        ({"composition": "100% cotton", "gsm": 120}, False),
        ({"description": "Cotton poplin", "gsm": 120}, False),
        ({"code": "CP-1204"}, False),
        ({"kind": "polybag"}, False),
    ],
)
def test_a_fabric_is_specified_by_its_code_or_by_both_fibre_and_weight(stated, unspecified):
    assert is_unspecified_fabric(Article(**{"name": "Shell", "kind": "main_fabric"} | stated)) is unspecified


@pytest.mark.parametrize(
    ("called", "composition", "differs"),
    [
        ("Wool blend twill", "55% polyester 45% wool", False),
        ("Vải chéo len pha", "55% polyester 45% wool", False),
        ("ผ้าทวิลขนสัตว์ผสม", "55% polyester 45% wool", False),
        ("45% wool twill", "55% polyester 45% wool", False),
        ("Cotton twill", "98% cotton 2% elastane", False),
        ("Polyester viscose twill", "64% polyester 32% viscose 4% elastane", False),
        ("Wool blend twill", "Wool", False),
        ("Wool blend twill", "100% wool", True),
        ("Linen blend twill", "55% polyester 45% wool", True),
        ("30% wool twill", "55% polyester 45% wool", True),
        ("100% wool twill", "55% polyester 45% wool", True),
        ("Cotton twill", "65% polyester 35% cotton", True),
    ],
)
def test_naming_some_of_a_cloths_fibres_neither_contradicts_it_nor_is_sure(called, composition, differs):
    short = Article(name=called, kind="main_fabric", gsm=260)
    full = Article(name="Twill", kind="main_fabric", composition=composition, gsm=260)
    for alike in (likeness(short, full), likeness(full, short)):
        assert (alike.sure, alike.differences) == (False, ("fibre",) if differs else ())


@pytest.mark.parametrize(
    "called",
    ["Linen, up 6%", "100% linen, shrinkage 3-5%", "100% linen 160 gsm ±5%", "Vải lanh tăng 6%"],
)
def test_a_rise_a_shrinkage_or_a_tolerance_is_no_fibres_share(called):
    linen = Article(name="Plain weave", kind="main_fabric", composition="100% linen")
    assert "fibre" in likeness(linen, Article(name=called, kind="main_fabric")).agreements


def test_down_is_a_fibre_where_it_completes_a_blend():
    one, other = (
        Article(name="Filling", kind="padding", code="DF-8020", composition=composition)
        for composition in ("80% down 20% polyester", "80% down, 20% polyester")
    )
    assert likeness(one, other).sure
