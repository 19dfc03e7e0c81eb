"""Scans, photos and screenshots, through the real Tesseract."""

from io import BytesIO

import cv2
import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from reportlab import platypus
from reportlab.lib import colors
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from tests.bom.packs import (
    AMOUNTS,
    HEADER,
    ROWS,
    RULED,
    amounts,
    everywhere,
    generate,
    pdf,
    picture,
    printed,
    saved,
    table,
)
from tests.documents import isolated_jobs
from vinmake.bom.agent import LocalBomAgent
from vinmake.documents.kinds import describe_file
from vinmake.documents.pool import run_isolated
from vinmake.documents.previews import page_image

PACK = pdf("Tech pack. Style no: AB-1234", "Style name: Harbour jacket", table([HEADER, *ROWS]))
DARK_HEADER = [
    ("BACKGROUND", (0, 0), (-1, 0), colors.navy),
    ("TEXTCOLOR", (0, 0), (-1, 0), colors.white),
    ("ROWBACKGROUNDS", (0, 1), (-1, -1), [colors.white, colors.whitesmoke]),
    everywhere("VALIGN", "TOP"),
]


def top_of(content, dpi=200):
    page = picture(content, dpi)
    return page.crop((0, 0, page.width, page.height * 2 // 5))


def skewed_scan():
    page = top_of(PACK).convert("L").rotate(2.5, Image.BICUBIC, fillcolor=255)
    grain = np.random.default_rng(0).normal(0, 8, (page.height, page.width))
    return saved(Image.fromarray((np.asarray(page) * 0.85 + grain).clip(0, 255).astype("uint8")), "PDF")


def stamped_and_watermarked():
    page = top_of(PACK).convert("RGBA")
    marks = Image.new("RGBA", page.size)
    draw = ImageDraw.Draw(marks)
    draw.text((350, 330), "DRAFT", (0, 0, 0, 35), ImageFont.load_default(260))
    draw.rectangle((1040, 400, 1400, 520), outline=(210, 30, 30, 190), width=7)
    draw.text((1060, 425), "APPROVED", (210, 30, 30, 190), ImageFont.load_default(60))
    stamp = Image.alpha_composite(Image.new("RGBA", page.size, "white"), marks.rotate(8, Image.BICUBIC))
    return saved(Image.fromarray(np.minimum(np.asarray(page), np.asarray(stamp))[..., :3]))


def photo_on_its_side():
    page = np.asarray(top_of(PACK, 260))
    height, width, _ = page.shape
    corners = np.float32([[0, 0], [1, 0], [1, 1], [0, 1]]) * np.float32([width, height])
    seen = np.float32([[0.08, 0.06], [0.95, 0.1], [0.99, 0.97], [0.03, 0.95]]) * np.float32([width, height])
    mapping = cv2.getPerspectiveTransform(corners, seen)
    page = cv2.warpPerspective(page, mapping, (width, height), borderValue=(80, 60, 40))
    shaded = (page * np.linspace(0.55, 0.95, width)[:, None]).astype("uint8")
    return saved(Image.fromarray(shaded).rotate(90, expand=True), "JPEG")


PICTURES = {
    "a skewed scan": skewed_scan,
    "a stamp and a watermark": stamped_and_watermarked,
    "a photo on its side": photo_on_its_side,
    "16-bit grey": lambda: saved(
        Image.fromarray(np.asarray(top_of(PACK).convert("L"), "uint16") * 200 + 9000)
    ),
    "upside down": lambda: saved(top_of(PACK).rotate(180), "TIFF"),
    "a screenshot with a dark header": lambda: saved(top_of(pdf(table([HEADER, *ROWS], DARK_HEADER)), 144)),
}


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_gives_the_same_lines_and_none_is_high(name):
    lines = printed(PICTURES[name]())
    assert [(line.component, f"{line.consumption:f} {line.unit}") for line in lines] == AMOUNTS
    assert {line.origin for line in lines} == {"ocr"}
    assert "HIGH" not in {line.confidence for line in lines}


def test_a_lines_box_is_on_the_picture_as_it_is_shown():
    turned = saved(picture(PACK).rotate(-90, expand=True))
    left, top, right, bottom = printed(PACK)[2].provenance.box
    assert printed(turned)[2].provenance.box == pytest.approx((1 - bottom, left, 1 - top, right), abs=0.01)
    assert Image.open(BytesIO(page_image(turned, "scan.png", 1))).size == (1800, 1273)


def test_a_fax_is_shown_in_its_true_proportions():
    fax = saved(Image.new("1", (800, 500), 1), "TIFF", dpi=(200, 100))
    assert Image.open(BytesIO(page_image(fax, "fax.tif", 1))).size == (800, 1000)


def test_a_smudged_figure_is_low_and_its_neighbours_are_not():
    page = picture(PACK)
    figure = pypdfium2.PdfDocument(PACK)[0].get_textpage()
    left, bottom, right, top = figure.get_charbox(figure.search("1.65").get_next()[0] + 2)
    digit = [round(side * 200 / 72) for side in (left - 1, 841 - top, right + 1, 843 - bottom)]
    page.paste(page.crop(digit).filter(ImageFilter.MinFilter(5)), digit)
    shell, lining, *_ = printed(saved(page))
    assert (shell.confidence, lining.confidence) == ("LOW", "MEDIUM")


def test_a_scanned_figure_far_above_the_usual_is_low():
    rows = [HEADER, ["Shell", "Twill", "Body", "16.5", "m"], *ROWS[1:]]
    shell, lining, *_ = printed(saved(top_of(pdf(table(rows)))))
    assert (f"{shell.consumption}", shell.confidence, lining.confidence) == ("16.5", "LOW", "MEDIUM")


def test_a_table_pasted_into_a_text_page_is_read_beside_the_typed_one():
    trims = [
        HEADER,
        ["Zipper", "Metal, closed end", "Front", "1", "pc"],
        ["Hangtag", "Kraft card", "Cuff", "2", "pc"],
    ]
    trims += [
        ["Polybag", "Recycled film", "Folded", "1", "pc"],
        ["Eyelet", "Antique brass", "Hood", "4", "pc"],
    ]
    pasted = platypus.Image(BytesIO(saved(top_of(pdf(table(trims))))), 450, 255)
    sketch = platypus.Image(BytesIO(saved(Image.radial_gradient("L"))), 400, 400)
    progress = []
    pack = pdf(table([HEADER, *ROWS]), platypus.PageBreak(), "Trims", pasted, platypus.PageBreak(), sketch)
    lines = printed(pack, progress=progress.append)
    assert [(line.component, line.origin) for line in lines][4:6] == [
        ("Care label", "text"),
        ("Zipper", "ocr"),
    ]
    assert [said.args["page"] for said in progress if said.code == "documents.scanning_page"] == ["2"]


def test_a_table_pasted_under_a_typed_one_on_the_same_page_is_not_lost():
    typed = table([HEADER, ["Zipper", "Metal", "Front", "1", "pc"], ["Hangtag", "Kraft", "Cuff", "1", "pc"]])
    pasted = platypus.Image(BytesIO(saved(top_of(pdf(table([HEADER, *ROWS]))))), 450, 255)
    assert amounts(pdf(typed, pasted)) == [("Zipper", "1 pc"), ("Hangtag", "1 pc"), *AMOUNTS]


def test_a_scanners_own_reading_is_not_trusted():
    content = BytesIO()
    canvas = Canvas(content)
    canvas.drawImage(ImageReader(picture(PACK)), 0, 0, 595, 842)
    hidden = canvas.beginText(100, 700)
    hidden.setTextRenderMode(3)
    hidden.textLines("Materials\nShell: cotton twill, 7.65 m\nHorn button: 24L, 8 pcs\nThread: 130 m")
    canvas.drawText(hidden)
    canvas.save()
    assert amounts(content.getvalue()) == AMOUNTS


@pytest.mark.parametrize(
    "rows",
    [
        [
            ["Tên vật tư", "Mô tả", "Định mức", "Đơn vị"],
            ["Vải chính", "Kaki chéo, khổ rộng", "1,45", "mét"],
            ["Chỉ may", "Cùng màu vải chính", "180", "mét"],
            ["Nhãn chính", "Dệt, gắn giữa cổ sau", "1", "cái"],
        ],
        [
            ["รายการ", "รายละเอียด", "จำนวน", "หน่วย"],
            ["ผ้าหลัก", "ผ้าฝ้ายทอลายสอง", "1.45", "เมตร"],
            ["ด้าย", "สีเดียวกับตัวเสื้อ", "180", "เมตร"],
            ["กระดุม", "พลาสติกสองรู", "1", "เม็ด"],
        ],
    ],
    ids=["Vietnamese", "Thai"],
)
def test_a_scan_is_read_in_its_own_language(rows):
    cells = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    style = "td {border: 1px solid; padding: 6px 12px; font-family: 'Noto Sans', 'Noto Sans Thai'}"
    html = f"<meta charset=utf-8><style>{style}</style><table cellspacing=0>{cells}</table>"
    page = run_isolated(isolated_jobs.render, html, name="pack", seconds=60, tools=("pdf",))
    assert amounts(saved(top_of(page))) == list(
        zip((row[0] for row in rows[1:]), ("1.45 m", "180 m", "1 pc"), strict=True)
    )


def test_a_screenshot_is_known_as_the_styles_pack_and_a_swatch_is_not():
    def summary(content):
        return LocalBomAgent(lambda _: content).summarize(describe_file("image.png", content), ["AB-1234"])

    pack, swatch = summary(saved(top_of(PACK))), summary(saved(Image.radial_gradient("L")))
    assert (pack.is_tech_pack, pack.style_ref, pack.mentions) == (True, "AB-1234", ["AB-1234"])
    assert (swatch.is_tech_pack, swatch.is_scan, swatch.problem) == (False, False, None)


def test_an_illegible_page_is_skipped_only_where_no_bom_was_found():
    blurred = saved(top_of(PACK).filter(ImageFilter.GaussianBlur(7)), "PDF")
    alone = generate(blurred)
    assert (alone.partial, alone.skipped_pages, alone.problems[0].code) == (True, [1], "bom.unread_pages")
    assert {line.origin for line in alone.lines} == {"template"}
    photo = saved(Image.radial_gradient("L"))
    assert not generate(pdf(table([HEADER, *ROWS], RULED)), photo).partial


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (lambda: saved(top_of(PACK))[:2000], "documents.broken"),
        (lambda: saved(Image.new("1", (12_000, 11_000))), "documents.too_many_pixels"),
        (lambda: saved(Image.new("1", (20_000, 20_000))), "documents.too_many_pixels"),
        (lambda: b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(200), "documents.unknown_picture"),
    ],
    ids=["cut short", "large", "huge", "HEIC"],
)
def test_a_bad_picture_is_named_with_its_cause(content, code):
    assert [(each.code, each.args["name"]) for each in generate(content()).problems] == [(code, "pack1.pdf")]
