from playwright.sync_api import expect

from tests.bom.packs import HEADER, ROWS, pdf, picture, saved, table, workbook
from tests.clicks import listed
from tests.mails import rfq_mail

CHART = [
    ["Point of measure", "S", "M", "L"],
    ["Body length", 79, 81, 83],
    ["Half chest", 57, 60, 63],
    ["Sleeve", 63, 64, 65],
]


def test_a_photographed_line_shows_its_row_and_the_chart_that_sized_it(factory, sign_in):
    rows = [HEADER, [*ROWS[0][:3], "TBC", "m"], *ROWS[1:]]
    photo = picture(pdf("Tech pack. Style no: NF-2041", table(rows))).rotate(2, fillcolor="white")
    files = {"IMG_0042.jpg": saved(photo, "JPEG"), "NF-2041 spec.xlsx": workbook([["Measurements"], *CHART])}
    factory.card_at("bom", rfq_mail(files=files))
    mai = sign_in("mai")

    listed(mai, "BOM ·").click()
    expect(mai.get_by_text("Worked out from the measurements (M), on cloth 147 cm wide")).to_be_visible()
    mai.locator("[data-more]").first.click()

    panel = mai.locator("[data-line-panel]")
    expect(panel.locator("img")).not_to_have_js_property("naturalWidth", 0)
    expect(panel.get_by_role("cell", name="Half chest")).to_be_attached()
