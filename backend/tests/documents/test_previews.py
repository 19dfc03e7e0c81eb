from io import BytesIO

import pypdfium2
import pytest
from PIL import Image

from brain_contracts.messages import NotFoundError
from tests.bom.packs import pdf, workbook
from vinmake.documents.previews import page_image, sheet_excerpt


def test_a_page_is_drawn_as_a_viewer_turns_and_crops_it():
    document = pypdfium2.PdfDocument(pdf("A page"))
    document[0].set_cropbox(0, 0, 400, 800)
    document[0].set_rotation(90)
    content = BytesIO()
    document.save(content)
    image = Image.open(BytesIO(page_image(content.getvalue(), "pack.pdf", 1)))
    assert (image.format, image.size) == ("PNG", (1800, 900))


def test_a_page_that_is_not_there_is_named():
    with pytest.raises(NotFoundError):
        page_image(pdf("A page"), "pack.pdf", 2)


def test_an_excerpt_shows_the_rows_around_a_range():
    content = workbook([[None, f"Item {number}", number / 10] for number in range(1, 31)])
    excerpt = sheet_excerpt(content, "pack.xlsx", "Sheet", "B12:C12")
    assert (excerpt.columns, excerpt.rows[0].number, excerpt.rows[-1].number) == (["B", "C"], 6, 18)
    assert [row.cells for row in excerpt.rows if row.chosen] == [["Item 12", "1.2"]]


@pytest.mark.parametrize(("sheet", "cells"), [("Other", "A1"), ("Sheet", "nowhere"), ("Sheet", "A90")])
def test_cells_that_are_not_there_are_named(sheet, cells):
    with pytest.raises(NotFoundError):
        sheet_excerpt(workbook([["Item"]]), "pack.xlsx", sheet, cells)
