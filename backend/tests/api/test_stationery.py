from io import BytesIO

import pypdfium2
from PIL import Image

from tests.desk import refusal
from tests.mails import pdf_text, rfq_mail, tech_pack


def logo_png():
    """Red in the middle of a clear ground, as logos are saved."""
    picture, png = Image.new("RGBA", (1200, 400)), BytesIO()
    picture.paste("#ff0000", (300, 100, 900, 300))
    picture.save(png, "PNG")
    return png.getvalue()


def colours_of(picture):
    return {colour for _, colour in picture.convert("RGB").getcolors(2**24)}


def test_the_letterhead_reaches_an_open_quotation_and_keeps_its_edits(factory):
    card = factory.settled(factory.card_at("quotation"))
    logo = factory.admin.post("/settings/stationery/logo", **factory.admin.upload("logo.png", logo_png()))
    letterhead = logo | {
        "details": "Tax no. <b>0401</b>",
        "conditions": {"en": "Quantity ±3%.", "vi": "Dung sai 3%."},
    }

    factory.admin.put("/settings/stationery", letterhead=letterhead)

    renewed = factory.zean.card("quotation")
    pdf = factory.zean.download(renewed["preview"])
    assert renewed["draft"] | {"letterhead": None} == card["draft"] | {"letterhead": None}
    assert [text in pdf_text(pdf) for text in ("Tax no. <b>0401</b>", "Quantity ±", "Dung sai")] == [
        True,
        True,
        False,
    ]
    painted = colours_of(pypdfium2.PdfDocument(pdf)[0].render().to_pil())
    assert ((255, 0, 0) in painted, (0, 0, 0) in painted) == (True, False)


def test_a_new_quotation_starts_from_the_usual_terms_and_language(factory):
    factory.card_at("cost")
    letterhead = {"conditions": {"en": "Quantity ±3%.", "vi": "Dung sai 3%."}}
    factory.admin.put(
        "/settings/stationery", letterhead=letterhead, valid_days=45, deposit="0.5", language="vi"
    )
    factory.approve("cost")

    card = factory.settled(factory.zean.card("quotation"))

    assert [card["draft"]["terms"][name] for name in ("valid_days", "deposit")] == [45, "0.5"]
    assert "Dung sai 3%." in pdf_text(factory.zean.download(card["preview"]))


def test_a_preview_saves_nothing_and_a_logo_is_only_ever_a_picture(factory):
    admin, wanted = factory.admin, {"letterhead": {"colour": "#008000"}}
    preview = admin.http.post("/settings/stationery/preview?language=th", json=wanted)

    assert (0, 128, 0) in colours_of(Image.open(BytesIO(preview.content)))
    assert admin.get("/settings/stationery")["letterhead"]["colour"] != "#008000"
    not_one = admin.http.post("/settings/stationery/logo", json=admin.upload("logo.pdf", tech_pack()))
    assert refusal(not_one) == (422, "settings.logo_not_a_picture")
    for letterhead in ({"logo": "file:///logo.png"}, {"colour": "red; background: url(x)"}):
        assert admin.http.put("/settings/stationery", json={"letterhead": letterhead}).status_code == 422


def test_a_step_of_the_first_hour_is_done_by_its_records_even_after_it_was_skipped(factory):
    def states():
        return {
            each["step"]: each["state"]
            for each in factory.admin.get("/first-hour")
            if each["state"] != "to_do"
        }

    factory.admin.post("/first-hour/skipped", step="request")
    assert states() == {"colleagues": "done", "request": "skipped"}
    factory.mai.drop_mail(rfq_mail(files={}))
    assert states() == {"colleagues": "done", "request": "done"}


def test_the_sketch_is_the_first_page_with_a_picture_or_else_the_cover(factory):
    drawn, pack = BytesIO(), pypdfium2.PdfDocument(tech_pack())
    Image.open(BytesIO(logo_png())).convert("RGB").save(drawn, "PDF")
    pack.import_pages(pypdfium2.PdfDocument(drawn.getvalue()))
    pack.save(whole := BytesIO())

    files = [factory.mai.upload("pack.pdf", content) for content in (whole.getvalue(), tech_pack())]
    assert [factory.mai.get(f"/files/{file['sha256']}/sketch")["page"] for file in files] == [2, 1]
