from pathlib import Path

import pytest

from brain_contracts.bom_agent import Material
from vinmake.cutmake.price_book import Article
from vinmake.imports.prices import read_price_list
from vinmake.quoting.cost.likeness import likeness

AN_KHUE = Path(__file__).parents[3] / "evals/prices/phu-lieu-an-khue.xlsx"
POPLIN = "Poplin 100% cotton 120 gsm, 150 cm"


def alike(kind, wanted, offered):
    return likeness(Material(component=wanted, kind=kind), Article(name=offered, kind=kind))


@pytest.mark.parametrize(
    ("kind", "wanted", "offered"),
    [
        ("main_fabric", POPLIN, "Vải kate cotton 100% 120gsm, khổ 1m5"),
        ("main_fabric", POPLIN, "ผ้าป๊อปลินคอตตอน 100% 120 แกรม 59 นิ้ว"),
        ("main_fabric", POPLIN, "全棉府绸 120gsm 150cm"),
        ("main_fabric", POPLIN, "Popeline 100% Baumwolle 120 g/m² 150 cm"),
        ("main_fabric", "Twill 65% polyester 35% cotton 240 gsm", "Vải kaki TC 65/35 240gsm"),
        ("zip", 'Zipper, nylon coil #3, 7"', "Day keo nylon số 3, 18 cm"),
        ("zip", "Metal zip No.5 60 cm", "5号金属拉链 60cm"),
        ("button", "Horn button 24L 4-hole", "Nút sừng 15 mm 4 lỗ"),
        ("elastic", "Elastic 30 mm", "ยางยืด 3 ซม"),
    ],
)
def test_the_same_material_is_sure_in_another_language(kind, wanted, offered):
    assert alike(kind, wanted, offered).sure


@pytest.mark.parametrize(
    ("kind", "wanted", "offered", "difference"),
    [
        ("main_fabric", POPLIN, "Vải kate 65/35 120gsm, khổ 1m5", "fibre"),
        ("main_fabric", POPLIN, "Poplin 100% cotton 125 gsm, 150 cm", "weight"),
        ("main_fabric", POPLIN, "Poplin 100% cotton 120 gsm, khổ 1m6", "width"),
        ("main_fabric", "Twill TC 65/35 240 gsm", "Twill CVC 65/35 240 gsm", "fibre"),
        ("main_fabric", "Jersey cotton 180 gsm", "Vải thun cá sấu cotton 180 gsm", "weave"),
        ("zip", "Zip #5 3 cm", "Zip #3 5 cm", "size"),
        ("zip", "Zip #5 60 cm", "Zip #5 61 cm", "size"),
        ("zip", "Zip #5 60 cm open end", "Zip #5 60 cm closed end", "type"),
        ("button", "Button 18L 4-hole", "Button 20L 4-hole", "size"),
        ("padding", "Shoulder pad 15 mm", "Đệm vai 10 mm", "size"),
        ("hardware", "Brass rivet 15 mm", "Nút bấm đồng 15 mm", "type"),
        ("label", "Care label", "Nhãn chính", "type"),
    ],
)
def test_a_difference_is_named_and_never_sure(kind, wanted, offered, difference):
    found = alike(kind, wanted, offered)
    assert (found.sure, found.differences) == (False, (difference,))


@pytest.mark.parametrize(
    ("kind", "wanted", "offered", "unstated"),
    [
        ("button", "Button 18L", "Button", "size"),
        ("main_fabric", f"Organic {POPLIN}", POPLIN, "grade"),
        ("main_fabric", "Jersey 70% cotton 30% ramie 180 gsm", "Jersey 70% cotton 30% jute 180 gsm", "fibre"),
    ],
)
def test_what_a_row_does_not_bear_out_is_not_sure(kind, wanted, offered, unstated):
    found = alike(kind, wanted, offered)
    assert (found.sure, found.unstated) == (False, (unstated,))


def test_an_english_bom_finds_its_rows_in_a_vietnamese_list(factory):
    for row in read_price_list(AN_KHUE.name, AN_KHUE.read_bytes()).rows:
        factory.keep_price(row.article.model_dump(), "An Khuê", **row.offer.model_dump())
    bom = [
        ("Shell", "main_fabric", "Poplin, 65% polyester 35% cotton, 110 gsm, 150 cm", "VK-065", False),
        ("Shell", "main_fabric", "Stretch twill, 150 cm", "VK-210", False),
        ("Body", "main_fabric", "Cotton jersey, 4-way stretch", "VT-004", False),
        ("Fusing", "interlining", "Non-woven 1025", "KG-025", True),
        ("Waist elastic", "elastic", "Woven, 30 mm", "TH-030", True),
        ("Fly zipper", "zip", "Nylon coil #3, 18 cm", "DK-318", True),
        ("Fly zipper", "zip", "Nylon coil #5, 18 cm", "DK-318", False),
        ("Snap", "hardware", "Brass, 15 mm", "NB-015", True),
        ("Shoulder pads", "padding", "10 mm", "DV-010", True),
        ("Hanger", "hanger", "Plastic", "MT-042", True),
    ]

    def best(component, kind, description):
        material = {"component": component, "kind": kind, "description": description}
        first = factory.zean.post("/material-candidates", material=material)[0]
        return first["entry"]["article"]["code"], first["sure"]

    assert [best(*line[:3]) for line in bom] == [line[3:] for line in bom]
