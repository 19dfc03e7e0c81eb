from decimal import Decimal
from io import BytesIO

import pypdfium2
import pytest
from reportlab.lib import colors
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import PageBreak, Preformatted, Spacer

from tests.bom.packs import AMOUNTS, HEADER, ROWS, RULED, amounts, everywhere, generate, pdf, printed, table

RULES = {
    "ruled": RULED,
    "unruled": [],
    "rows only": [everywhere("LINEBELOW", 0.1, colors.lightgrey)],
    "columns only": [everywhere("LINEAFTER", 0.5, colors.black), everywhere("BOX", 0.5, colors.black)],
    "striped": [everywhere("ROWBACKGROUNDS", [colors.lightgrey, None])],
    "header only": [("LINEBELOW", (0, 0), (-1, 0), 1, colors.black)],
}
WIDTHS = [85, 140, 90, 60, 50]


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("across", ["LEFT", "CENTER", "RIGHT"])
@pytest.mark.parametrize("down", ["TOP", "MIDDLE", "BOTTOM"])
def test_rules_and_alignment_do_not_change_the_reading(rules, across, down):
    style = [*RULES[rules], everywhere("ALIGN", across), everywhere("VALIGN", down)]
    rows = [HEADER, ["FABRICS"], *ROWS[:2], ["TRIMS"], *ROWS[2:]]
    pack = pdf(
        "Style no: AB-1234", table(rows, style, colWidths=WIDTHS), "All buttons must be free of nickel."
    )
    assert amounts(pack) == AMOUNTS


def test_a_line_carries_its_facts():
    shell = printed(pdf(table([HEADER, *ROWS])))[0]
    assert (shell.kind, shell.composition, shell.gsm) == ("main_fabric", "100% cotton", 240)
    assert (shell.width_cm, shell.placement, shell.confidence) == (Decimal("147.32"), "Body", "HIGH")


@pytest.mark.parametrize("rules", ["ruled", "unruled"])
@pytest.mark.parametrize("repeated", [0, 1])
def test_a_table_runs_over_pages(rules, repeated):
    rows = [[f"Button B-{number}", "Horn", f"Place {number}", "2", "pcs"] for number in range(100, 190)]
    pack = pdf(table([HEADER, *rows], RULES[rules], repeatRows=repeated))
    assert amounts(pack) == [(row[0], "2 pc") for row in rows]


def test_a_report_in_fixed_width_type_with_no_space_between_rows():
    report = """\
ITEM            DESCRIPTION            USAGE  UM
Shell           Ripstop nylon with      2.10  YD
                DWR finish
Zipper          Coil no. 5                 1  EA
Thread          Tex 40                   TBC
Hangtag         Kraft                      1  EA"""
    pack = pdf(Preformatted(report, getSampleStyleSheet()["Code"]))
    assert amounts(pack) == [("Shell", "2.1 yd"), ("Zipper", "1 pc"), ("Thread", None), ("Hangtag", "1 pc")]


@pytest.mark.parametrize("rules", ["ruled", "unruled"])
def test_amounts_by_size_give_the_base_size(rules):
    rows = [
        ["Material", "Unit", "Consumption", "", "", ""],
        ["", "", "XL", "S", "L", "M"],
        ["Main fabric", "m", "1.9", "1.5", "1.75", "1.6"],
        ["Zipper", "pc", "1", "1", "1", "1"],
    ]
    spans = [("SPAN", (2, 0), (5, 0)), ("SPAN", (0, 0), (0, 1)), ("SPAN", (1, 0), (1, 1))]
    style = [*RULES[rules], *spans, everywhere("VALIGN", "MIDDLE"), everywhere("ALIGN", "CENTER")]
    fabric, zipper = printed(pdf("Base size: L", table(rows, style)))
    assert (fabric.consumption, fabric.confidence) == (Decimal("1.75"), "HIGH")
    unnamed = printed(pdf(table(rows, style)))[0]
    assert (unnamed.consumption, unnamed.confidence) == (Decimal("1.6"), "MEDIUM")
    assert (zipper.consumption, zipper.confidence) == (1, "HIGH")


def test_a_name_merged_over_two_placements_gives_two_lines():
    rows = [HEADER, ROWS[0], ["Snap", "Brass", "Front", "5", "set"], ["", "", "Cuffs", "2", "set"]]
    style = [*RULED, ("SPAN", (0, 2), (0, 3)), ("SPAN", (1, 2), (1, 3)), everywhere("VALIGN", "MIDDLE")]
    assert amounts(pdf(table(rows, style)))[1:] == [("Snap", "5 set"), ("Snap", "2 set")]


def test_a_style_heading_fused_to_the_table_is_not_its_header():
    heading = [
        ["Style no", "AB-1234", "Description", "Chore jacket", ""],
        ["Season", "AW27", "Vendor", "Lotus", ""],
    ]
    response = generate(pdf(table([*heading, HEADER, *ROWS])))
    assert response.style_ref == "AB-1234"
    assert [line.component for line in response.lines if line.origin == "text"] == [
        name for name, _ in AMOUNTS
    ]


def test_tables_side_by_side():
    fabrics = table(
        [["Item", "Colour", "Usage"], ["Shell\npoplin", "Navy", "1.5 m"], ["Lining", "Navy", "1 m"]]
    )
    trims = table([["Item", "Colour", "Usage"], ["Button", "Horn", "7"], ["Main label", "White", "1"]])
    pack = pdf(table([[fabrics, trims]], [everywhere("VALIGN", "TOP")]))
    assert amounts(pack) == [
        ("Shell poplin", "1.5 m"),
        ("Lining", "1 m"),
        ("Button", "7 pc"),
        ("Main label", "1 pc"),
    ]


def test_a_table_with_no_header():
    rows = [["Shell", "Wool flannel", "1.8 m"], ["Lining", "Cupro", "1.2 m"], ["Buttons", "Corozo", "4 pcs"]]
    assert amounts(pdf(table(rows))) == [("Shell", "1.8 m"), ("Lining", "1.2 m"), ("Buttons", "4 pc")]


def test_blocks_of_labels_and_values_side_by_side():
    cards = [
        ["Main fabric\nContent: 100% linen\nUsage: 1.9 m", "Lining\nContent: 100% viscose\nUsage: 1.1 m"],
        ["Zipper\nSupplier: Kedja\nQty: 1", "Brand label\nSupplier: Tessa\nQty: 2"],
    ]
    pack = pdf(table(cards, colWidths=[200, 200]))
    assert amounts(pack) == [
        ("Main fabric", "1.9 m"),
        ("Zipper", "1 pc"),
        ("Lining", "1.1 m"),
        ("Brand label", "2 pc"),
    ]


def test_bullets_give_amounts_and_not_sizes():
    pack = pdf(
        "Materials",
        "- Shell - cotton sateen, 1.5 m wide, 2.2 m per dress",
        "- Zipper - invisible, 55 cm",
        "- Buttons - shell, 11 mm, 8 pcs",
    )
    assert amounts(pack) == [("Shell", "2.2 m"), ("Zipper", None), ("Buttons", "8 pc")]


NOT_BOMS = {
    "measurements": [
        ["POM", "Description", "Tol", "S", "M"],
        ["A", "Rib height", "0.5", "5", "5"],
        ["B", "Zip length", "1", "60", "62"],
    ],
    "unlabelled measurements": [
        ["Item", "Description", "S", "M", "L"],
        ["Chest", "Flat", "50", "52", "54"],
        ["Rib", "Height", "5", "5", "5"],
        ["Waist", "Flat", "48", "50", "52"],
    ],
    "construction": [
        ["Part", "Stitch", "Thread", "SPI"],
        ["Lining", "301", "Tex 27", "12"],
        ["Zip", "301", "Tex 40", "10"],
    ],
    "revisions": [["Date", "Item", "Change"], ["1 May", "Zip", "Now metal"], ["3 May", "Lining", "Removed"]],
    "colourways": [
        ["Part", "Colour 1", "Colour 2"],
        ["Shell", "Navy", "Sand"],
        ["Lining", "Grey", "Ecru"],
        ["Zip", "DTM", "DTM"],
    ],
    "blank template": [
        HEADER,
        ["Shell", "", "", "", ""],
        ["Lining", "", "", "", ""],
        ["Zip", "", "", "", ""],
    ],
}


@pytest.mark.parametrize("kind", NOT_BOMS)
def test_other_tables_give_no_lines(kind):
    assert printed(pdf(table(NOT_BOMS[kind]))) == []
    assert amounts(pdf(table([HEADER, *ROWS]), Spacer(1, 20), table(NOT_BOMS[kind]))) == AMOUNTS


def test_another_colourways_bom_is_a_variant():
    def bom(colour):
        return table([["Item", "Colour", "Usage"], ["Shell", colour, "1.5 m"], ["Zip", "Black", "1"]])

    shell, _ = printed(pdf(bom("Navy"), PageBreak(), bom("Sand")))
    assert (shell.consumption, shell.colour_variants) == (Decimal("1.5"), {"Navy": "Navy", "Sand": "Sand"})


def test_a_repeat_with_another_amount_is_doubted():
    revised = [HEADER, [*ROWS[0][:3], "1.8", "m"], *ROWS[1:]]
    shell, *others = printed(pdf(table([HEADER, *ROWS])), pdf(table(revised)))
    assert (shell.confidence, shell.doubt.code, len(others)) == ("LOW", "bom.amounts_differ", 4)


def test_only_the_chosen_pages_are_searched():
    other = [HEADER, ["Shell", "Denim", "Body", "2", "m"], ["Rivet", "Brass", "Pocket", "6", "pcs"]]
    pack = pdf(table([HEADER, *ROWS]), PageBreak(), table(other))
    assert amounts(pack, pages=[2]) == [("Shell", "2 m"), ("Rivet", "6 pc")]


@pytest.mark.parametrize("drawn", [0, 90, 180, 270])
@pytest.mark.parametrize("flagged", [0, 90, 180, 270])
def test_the_box_outlines_the_row_however_the_page_is_turned_and_cropped(drawn, flagged):
    content = BytesIO()
    canvas = Canvas(content, pagesize=(700, 900))
    canvas.translate(350, 450)
    canvas.rotate(drawn)
    rows = table([HEADER, *ROWS], [*RULED, ("TEXTCOLOR", (0, 3), (-1, 3), colors.red)])
    rows.wrapOn(canvas, 500, 500)
    rows.drawOn(canvas, -200, 40)
    canvas.save()
    document = pypdfium2.PdfDocument(content.getvalue())
    document[0].set_rotation(flagged)
    document[0].set_cropbox(10, 50, 670, 820)
    saved = BytesIO()
    document.save(saved)

    assert amounts(saved.getvalue()) == AMOUNTS
    image = pypdfium2.PdfDocument(saved.getvalue())[0].render().to_pil().convert("RGB")
    red, green, _ = (band.point(lambda value: 255 * (value > 200)) for band in image.split())
    red.paste(0, mask=green)
    inked = [side / size for side, size in zip(red.getbbox(), image.size * 2, strict=True)]
    assert printed(saved.getvalue())[2].provenance.box == pytest.approx(inked, abs=0.025)


def test_a_row_of_a_name_and_its_cloth_is_one_line():
    rows = [["Main fabric", "100% cotton poplin 120 gsm"], ["Lining", "Taffeta"], ["Buttons", "18L, 9 pcs"]]
    expected = [("Main fabric", None), ("Lining", None), ("Buttons", "9 pc")]
    assert amounts(pdf("Materials", table(rows))) == expected


def test_the_last_row_of_one_table_is_not_the_title_of_the_next():
    def colours(*row):
        return table([["Area", "Description", "Colour"], row, ["Cuffs", "Rib", "Navy"]])

    assert (
        printed(
            pdf(
                "Colorways",
                colours("Body", "Main fabric", "Navy"),
                Spacer(1, 20),
                colours("Lining", "Mesh", "Grey"),
            )
        )
        == []
    )


def test_one_more_item_of_the_same_name_on_the_next_page_is_counted():
    header = ["Item", "Code", "Qty"]
    first = [header, ["Shell", "F-1", "1.5 m"], ["Zip", "Z-1", "1"], ["Label", "L-1", "1"]]
    pack = pdf(table(first), PageBreak(), table([header, ["Label", "L-2", "1"]]))
    assert [line.code for line in printed(pack)] == ["F-1", "Z-1", "L-1", "L-2"]
