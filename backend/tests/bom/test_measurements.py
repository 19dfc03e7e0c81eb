from decimal import Decimal

import pytest
from reportlab.platypus import PageBreak

from tests.bom.packs import HEADER, everywhere, generate, pdf, table, workbook
from vinmake.bom.facts import composition_in, width_in

KNIT = [
    HEADER,
    ["Body fabric", "Single jersey, 100% cotton, 180 gsm", "Body", "TBC", ""],
    ["Care label", "", "Side", 1, "pc"],
]
TEE = [
    ["Point of measure", "Tol", "S", "M", "L", "XL"],
    ["Body length from HPS", 1, 68, 70, 72, 74],
    ["Pocket length", 0.5, 13, 13, 14, 14],
    ["Sleeve length", 0.5, 20, 21, 22, 23],
    ["1/2 chest, 2 cm below armhole", 1, 48, 51, 54, 59],
]
RATIO = {"S": 1, "M": 2, "L": 2, "XL": 1}


def woven(width='57"'):
    return [
        HEADER,
        ["Shell", f"Poplin, 100% cotton, {width}", "Body", "0", "yd"],
        ["Button", "18L", "Front", 9, "pc"],
    ]


def cloth(bom, chart, category="shirt", **request):
    return generate(workbook(bom), workbook(chart), category=category, **request).lines[0]


def test_a_published_woven_shirt_takes_1_4235_yards_before_waste():
    chart = [["Measurements (cm)"], ["Half chest", 60], ["Body length", 81], ["Sleeve length", 64]]
    shell = cloth(woven(), chart)
    assert (shell.unit, shell.consumption_source, shell.confidence) == ("m", "measurements", "LOW")
    # The published sum rounds a square inch to 6.45 square centimetres.
    assert float(shell.consumption) / 0.9144 == pytest.approx(1.4235, abs=0.0004)
    assert float(shell.consumption) / 0.9144 * 1.05 == pytest.approx(1.4946, abs=0.0004)


SIZES_DOWN = [
    ["Size", "Ratio", "Body length", "Sleeve", "Half chest"],
    *(["S", 1, 68, 20, 48], ["M", 2, 70, 21, 51], ["L", 2, 72, 22, 54], ["XL", 1, 74, 23, 59]),
]
FULL = [*TEE[:4], ["Chest", 2, 96, 102, 108, 118]]
GRADED = [
    TEE[0],
    ["Body length", 1, "-2", 70, "+2", "+4"],
    ["Sleeve", 1, "-1", 21, "+1", "+2"],
    ["Chest width", 1, "-3", 51, "+3", "+8"],
]
MILLIMETRES = [TEE[0], *([row[0], *(10 * each for each in row[1:])] for row in TEE[1:])]


@pytest.mark.parametrize(
    ("chart", "ordered"),
    [
        (TEE, RATIO),
        (FULL, RATIO),
        (GRADED, RATIO),
        (MILLIMETRES, RATIO),
        ([*TEE, ["Size ratio", None, 1, 2, 2, 1]], {}),
        ([*TEE, ["Ratio S:M:L:XL = 1:2:2:1"]], {}),
        ([*TEE, ["Size ratio", None, 5, 1, 1, 1]], RATIO),
        (SIZES_DOWN, {}),
    ],
    ids=["half", "full", "graded", "mm", "ratio row", "ratio note", "the order's ratio first", "sizes down"],
)
def test_a_knit_t_shirt_weighs_0_206376_kg_over_its_ratio(chart, ordered):
    body = cloth(KNIT, chart, "t-shirt", size_ratio=ordered)
    assert (body.consumption, body.unit) == (Decimal("0.206376"), "kg")
    assert body.consumption_basis.args["sizes"] == "S 1 · M 2 · L 2 · XL 1"


@pytest.mark.parametrize(
    ("size", "kg"), [("S", "0.179928"), ("M", "0.196344"), ("L", "0.213408"), ("XL", "0.238824")]
)
def test_with_no_ratio_the_base_size_counts(size, kg):
    body = cloth(KNIT, [[f"Base size: {size}"], *TEE], "t-shirt")
    assert (body.consumption, body.consumption_basis.args["sizes"]) == (Decimal(kg), size)


def test_fractions_of_inches_on_a_page_give_a_trousers_cloth_and_the_charts_place():
    chart = [
        ["POM", "Description", "Tol", "30", "32", "34"],
        ["A", "Waist", "1/2", "31", "33", "35"],
        ["B", "Thigh, 1 in below crotch", "1/4", "23 1/2", "24 1/2", "25 1/2"],
        ["C", "Front rise", "1/4", "10", "10 ¼", "10 1/2"],
        ["D", "Inseam", "1/4", "31", "31 3/4", "32"],
    ]
    response = generate(pdf(table(woven("150 cm")), PageBreak(), table(chart)), category="pants")
    assert response.measurements.measurements[2].cm["32"] == Decimal("26.035")
    square_inches = 4 * (10.25 + 31.75 + 4) * (24.5 / 2 + 2)
    shell = response.lines[0]
    assert float(shell.consumption) == pytest.approx(square_inches * 2.54**2 / 150 / 100, abs=1e-4)
    assert (shell.provenance.page, shell.measured_on.page) == (1, 2)


def test_a_sleeve_from_the_centre_back_loses_half_the_shoulder():
    chart = [
        ["Measurements"],
        ["Half chest", 60],
        ["Body length", 81],
        ["Shoulder", 48],
        ["Sleeve from CB", 88],
    ]
    assert cloth(woven("120 cm"), chart).consumption == Decimal("1.57")


def graded(length, chest, sleeve, sizes=("S", "M", "L")):
    rows = zip(("Body length", "Chest", "Sleeve length"), (length, chest, sleeve), strict=True)
    return [["POM", *sizes], *([name, *figures] for name, figures in rows)]


TOP = graded((69, 70, 71), (50, 53, 56), (61, 62, 63))


def renamed(row, name):
    return [[name, *each[1:]] if at == row else each for at, each in enumerate(TOP)]


SAME_TOP = {
    "an inch in a name": renamed(2, "Chest 1 inch below armhole"),
    "half a centimetre": graded(("69 1/2", 70, "70 1/2"), (50, 53, 56), (61, 62, 63)),
    "the order's quantities": [*TOP, ["Order qty", 300, 600, 300]],
    "a side seam": [*TOP, ["Side seam length", 44, 45, 46], ["Hip", 50, 52, 54]],
    "two sleeves": [*TOP, ["Sleeve from CB", 83, 84, 85], ["Shoulder", 12, 13, 14]],
    "with cuff": renamed(3, "Sleeve length with cuff"),
    "HPS to hem": renamed(1, "HPS to hem"),
    "round, but flat": renamed(2, "Vòng ngực"),
    "sizes in words": [["POM", "Small", "Medium", "Large"], *TOP[1:]],
    "size 00": [["POM", "00", "0", "2"], *TOP[1:]],
    "Chinese sizes": [["POM", "160/84A", "165/88A", "170/92A"], *TOP[1:]],
    "a table below": [*TOP, ["Operation", "Stitch", "Machine"], ["Sleeve", 301, 516]],
}


@pytest.mark.parametrize("name", SAME_TOP)
def test_a_top_takes_the_same_cloth_however_its_chart_is_written(name):
    assert cloth(woven("144 cm"), SAME_TOP[name]).consumption == Decimal("1.06")


@pytest.mark.parametrize(
    ("chart", "length_cm"),
    [
        (graded((30, 31, 32), (46, 50, 54), (25, 26, 27)), "78.74"),
        (graded((52, 53, 54), (34, 36, 38), (8, 9, 10)), "134.62"),
        ([*graded((27, 28, 29), (20, 21, 22), (8, 9, 10)), ["Seams are 1 cm"]], "71.12"),
        (graded((38, 40, 42), (29, 30, 31), (10, 11, 12), ("2T", "3T", "4T")), "40"),
        ([*TOP, ["Sweep", 400, 404, 408]], "70"),
    ],
    ids=["a full chest in inches", "a maxi in inches", "a note in cm", "a child in cm", "a circle's hem"],
)
def test_an_unnamed_unit_follows_from_the_main_measures(chart, length_cm):
    read = generate(workbook(chart)).measurements
    assert read.measurements[0].cm[read.base_size] == Decimal(length_cm)


@pytest.mark.parametrize("grades", [("-2", 70, "+2", "+2"), (-2, 70, 2, 4), (2, 70, 2, 2)])
def test_grades_count_from_the_base_size_or_from_the_size_before(grades):
    chart = graded(grades, (50, 53, 56, 59), (0, 62, 0, None), ("S", "M", "L", "XL"))
    shell = cloth(woven("148 cm"), chart, size_ratio={"XL": 1})
    assert shell.consumption == Decimal("1.18")


def test_a_childs_chest_may_be_all_round_and_a_plus_sizes_flat():
    child = graded((38, 42, 46), (62, 66, 70), (30, 34, 38), ("90", "100", "110"))
    assert cloth(woven("176 cm"), child).consumption == Decimal("0.33")
    plus = [*renamed(2, "Across chest"), ["Half chest", 74, 78, 82]]
    assert cloth(woven("144 cm"), plus).consumption == Decimal("1.56")


def test_a_parts_length_is_not_the_trousers():
    chart = [TOP[0], ["Inseam", 78, 79, 80], ["Front rise", 26, 27, 28], ["Thigh", 30, 31, 32]]
    with_parts = [*chart, ["Back rise length", 36, 37, 38], ["Gusset length", 20, 20, 20]]
    assert cloth(woven(), with_parts, "pants").consumption == cloth(woven(), chart, "pants").consumption


def test_a_top_with_no_sleeve_in_its_chart_takes_the_usual_figure():
    assert cloth(woven(), TOP[:3]).consumption_source == "default"


def test_a_fraction_that_a_wide_space_parts_from_its_figure_is_joined():
    chart = graded(("27  1/2", "28  1/4", "29"), ("20  1/2", "21  1/2", "22  1/2"), ("24", "25", "26"))
    read = generate(pdf(table(chart, [everywhere("FONTNAME", "Courier")], colWidths=90))).measurements
    assert read.measurements[0].cm["M"] == Decimal("71.755")


@pytest.mark.parametrize(
    ("text", "composition"),
    [
        ("Jersey, Cotton 95% Spandex 5%", "95% Cotton, 5% Spandex"),
        ("棉95%, 氨纶5%", "95% 棉, 5% 氨纶"),
        ("Cotton 98% cotton 2% elastane", "98% cotton, 2% elastane"),
        ("60% cotton 40% Sorona twill", "60% cotton, 40% Sorona"),
        ("100% cotton, 5% wastage", "100% cotton"),
    ],
)
def test_each_share_of_a_cloth_goes_with_its_own_fibre(text, composition):
    assert composition_in(text) == composition


def test_a_width_may_be_in_metres():
    widths = [
        width_in("khổ 1m5"),
        width_in("Poplin, width 1,45 m"),
        width_in("", "1.6"),
        width_in("Use 1.5 m"),
    ]
    assert widths == [150, 145, 160, None]


def test_a_printed_or_past_amount_goes_first_and_the_default_last():
    before = cloth(woven(), TEE).model_copy(update={"consumption": Decimal("1.31")})
    absurd = [["Measurements (cm)"], ["Half chest", 6], ["Body length", 8], ["Sleeve length", 6]]
    printed = [HEADER, ["Shell", "Poplin", "Body", "1.2", "m"], woven()[2]]
    lines = [cloth(printed, TEE), cloth(woven(), TEE, past_lines=[before]), cloth(woven(), absurd)]
    assert [(line.consumption_source, f"{line.consumption}") for line in lines] == [
        ("document", "1.2"),
        ("past_style", "1.31"),
        ("default", "1.5"),
    ]


def test_a_chart_alone_gives_no_printed_line_and_sizes_the_guessed_cloth():
    lines = generate(workbook(TEE), category="shirt").lines
    assert {line.origin for line in lines} == {"template"}
    assert (lines[0].consumption, lines[0].consumption_basis.code) == (
        round(Decimal(2 * (70 + 21 + 12) * 51) / 14500, 4),
        "bom.from_chart_at_usual_width",
    )


def test_one_size_written_twice_on_a_line_heads_no_chart():
    chart = [["Sample size", "M", "Fit size", "M"], ["Fitted on", "Mannequin"], *TEE]
    assert cloth(KNIT, chart, "t-shirt", size_ratio=RATIO).consumption == Decimal("0.206376")
