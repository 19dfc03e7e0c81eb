from typing import get_args

import pytest

from brain_contracts.garments import MaterialKind
from vinmake.bom.categories import (
    categories,
    default_consumption,
    default_sewing_minutes,
    default_waste,
    guess_category,
)
from vinmake.bom.materials import kind_named
from vinmake.bom.processes import find_processes
from vinmake.bom.spelling import respelt
from vinmake.documents.layout import Box, Layout, Phrase
from vinmake.wording import catalogue


@pytest.mark.parametrize("category", categories())
def test_every_category_has_a_name_and_a_default_for_everything(category):
    assert f"category.{category}" in catalogue("en")
    assert default_sewing_minutes(category) > 0
    for kind in get_args(MaterialKind):
        assert default_consumption(category, kind)[0] > 0
        assert 0 <= default_waste(kind) < 1


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("Linen shirt dress", "dress"),
        ("Men's dress shirts", "shirt"),
        ("Short sleeve T-Shirt", "t-shirt"),
        ("Suit jacket to match the trousers", "blazer"),
        ("báo giá 500 áo sơ mi nam", "shirt"),
        ("chân váy xếp ly", "skirt"),
        ("công ty quần áo", None),
        ("ขอราคาเสื้อยืดคอกลม", "t-shirt"),
        ("Please send your address", None),
    ],
)
def test_categories_are_guessed(text, category):
    assert guess_category(text) == category


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Zip-lock bag", "polybag"),
        ("Pocket bags", "pocketing"),
        ("Button thread", "thread"),
        ("Chỉ đính nút", "thread"),
        ("Shell button", "button"),
        ("Lining fabric", "lining"),
        ("Fabric (lining)", "lining"),
        ("Hangtag with cord", "hangtag"),
        ("Hanger loop", "tape"),
        ("ผ้าซับใน", "lining"),
        ("ด้ำยเย็บ", "thread"),
        ("Hornknopf", "button"),
    ],
)
def test_a_names_head_word_gives_its_kind(name, kind):
    assert kind_named(name) == kind


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Enzyme wash, 2 colour screen print. The print is 20 cm wide.", ["Enzyme wash", "Screen print"]),
        ("Include lab testing and our agent's 5% commission", ["Lab test", "Commission"]),
        ("No print but embroidered logo", ["Embroidery"]),
        ("Style no 4471 garment dyed", ["Garment dye"]),
        ("Style no. 4471 has embroidery", ["Embroidery"]),
        ("Áo có thêu logo, không giặt", ["Embroidery"]),
        ("สกรีนหน้าอก ไม่ปัก", ["Screen print"]),
        ("Machine wash cold. Do not iron print. Wash at 30°C", []),
        ("A wash care label, a printed label and an embroidered patch", []),
        ("No print or embroidery. Wash: none", []),
        ("No wash, print or embroidery", []),
        ("Wash\tN/A\nEmbroidery\t-", []),
        ("Made in Vietnam, in black", []),
    ],
)
def test_processes_are_found_once_each(text, names):
    assert [process.name for process in find_processes(text)] == names


def test_only_a_doubtful_word_one_slip_from_the_trades_is_respelt():
    def mended(text, is_doubtful):
        layout = Layout(
            [Phrase(text, Box(0, 0, 9, 9), 9, is_doubtful=is_doubtful)], [], [], Box(0, 0, 9, 9), ()
        )
        return respelt(layout).words[0].text

    assert mended("Welcro and INTERLINNG, by Orvatex", True) == "Velcro and INTERLINING, by Orvatex"
    assert mended("Welcro", False) == "Welcro"
