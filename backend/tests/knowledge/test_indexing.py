import hashlib
from io import BytesIO

import pypdfium2
import pytest
from reportlab.platypus import Image, PageBreak

from brain_contracts.messages import UnavailableError, say
from tests.bom.packs import HEADER, ROWS, pdf, picture, saved, table, workbook
from vinmake.knowledge import indexer
from vinmake.knowledge.chunks import cut
from vinmake.knowledge.texts import Piece
from vinmake.llm.embedding import local_embedder

PACK = pdf(
    "Style NF-2041 is a men's shirt with a cutaway collar.",
    PageBreak(),
    "Wash care: tumble dry low, and never bleach the garment.",
    invariant=True,
)
SCAN = picture(pdf("Hangtag on a hemp string, through the second buttonhole"), dpi=150).crop(
    (0, 100, 1240, 400)
)


def with_a_scanned_page(content):
    document, joined = pypdfium2.PdfDocument(content), BytesIO()
    document.import_pages(pypdfium2.PdfDocument(saved(SCAN, "PDF", resolution=150)))
    document.save(joined)
    return joined.getvalue()


def test_text_comes_from_every_kind_of_file_with_its_page_or_sheet(library):
    pack, book = (
        with_a_scanned_page(PACK),
        workbook([HEADER, *ROWS], lambda sheet: setattr(sheet, "title", "BOM")),
    )
    photo = saved(
        picture(pdf("Carton marks in green ink on both short sides"), dpi=150).crop((0, 100, 1240, 400))
    )
    mail = library.mail("Samples go by courier to Oslo.", files={"pack.pdf": pack, "bom.xlsx": book})
    library.document("marks.png", photo)
    notes = library.document("notes.txt", "Tolerance is ±1 cm at the chest.".encode("utf-16"))
    page = library.document("page.html", b"<script>alert(1)</script><p>Deposit of thirty per cent</p>")
    assert library.index().failed == 0

    def cited(kind, content, page=""):
        return f"{kind}:sha256-{hashlib.sha256(content).hexdigest()}{page}"

    expected = {
        "courier to Oslo": (mail.provenance_id, None, None),
        "tumble dry": (cited("pdf", pack, "#page2"), 2, None),
        "hemp string": (cited("pdf", pack, "#page3"), 3, None),
        "Horn button | 24L": (cited("xlsx", book), None, "BOM"),
        "green ink": (cited("image", photo, "#page1"), 1, None),
        "±1 cm at the chest": (notes, None, None),
        "Deposit": (page, None, None),
    }
    for words, place in expected.items():
        best = library.search(words)[0]
        assert (best.provenance_id, best.page, best.sheet) == place
        assert words in best.text
        assert words in library.look_up(best.provenance_id).snippet
    assert "cutaway" not in library.search("tumble dry")[0].text
    assert "alert" not in library.look_up(page).snippet


def test_a_table_that_is_pasted_under_a_typed_heading_is_read(local):
    pasted = saved(picture(pdf(table([HEADER, *ROWS]))).crop((300, 150, 1350, 700)))
    heading = "Northfield Outfitters, spring season, trims of style NF-2041"
    local.document("pack.pdf", pdf(heading, Image(BytesIO(pasted), 378, 198)))
    local.index()
    assert "Taffeta" in local.search("taffeta")[0].text


@pytest.mark.parametrize(
    "sentence",
    [
        "Seam {} is topstitched at 6 mm with matching thread. ",
        "Đường may số {} được diễu cách mép sáu ly. ",
        "ตะเข็บที่{}เย็บเดินเส้นห่างจากขอบหกมิลลิเมตร",
        "|{}|0.5|",
    ],
)
def test_chunks_fit_the_models_window_and_lose_nothing(sentence):
    chunks = cut([Piece("".join(map(sentence.format, range(1000, 1200))), page) for page in (1, 2)])
    assert max(local_embedder().count_tokens(chunk.text) for chunk in chunks) <= 256
    assert max(len(chunk.text) for chunk in chunks) <= 1005
    for page in (1, 2):
        text = " ".join(chunk.text for chunk in chunks if chunk.page == page)
        assert [number for number in range(1000, 1200) if str(number) not in text] == []


def test_quoted_history_is_indexed_only_where_no_stored_mail_holds_it(library):
    history = "\n\nOn Mon, 2 Nov 2026, Anna Berg wrote:\n> The buttons are corozo."
    first = library.mail("Any news?" + history, Message_ID="<1@n.example>")
    library.mail("Still waiting." + history, In_Reply_To="<1@n.example>")
    library.index()
    assert [each.mail_id for each in library.search("corozo") if "corozo" in each.text] == [first.id]


def test_a_bad_file_fails_alone_and_says_why(library):
    files = {
        "cut.pdf": PACK[:400],
        "locked.pdf": pdf("Secret", encrypt="password"),
        "model.dxf": b"0\nSECTION",
    }
    mail = library.mail("Four files\x00 attached", files=files | {"good.pdf": PACK})
    empty = library.document("empty.txt", b"")
    assert library.index().failed == 4

    found = [library.look_up(id) for id in (*(each.provenance_id for each in mail.mail.attachments), empty)]
    assert [(each.state, each.problem and each.problem.code) for each in found] == [
        ("failed", "documents.broken"),
        ("failed", "documents.encrypted"),
        ("failed", "knowledge.unsupported"),
        ("indexed", None),
        ("failed", "documents.empty"),
    ]
    assert library.sources() == {mail.id, "good.pdf"}


def test_a_failed_file_is_tried_again_when_it_is_added_again(library):
    library.document("terms", b"Payment at sight")
    assert library.index().failed == 1
    library.document("terms.txt", b"Payment at sight")
    assert (library.index().failed, library.sources()) == (0, {"terms.txt"})


def test_what_is_left_out_of_a_long_file_is_said(local, monkeypatch):
    monkeypatch.setattr(indexer, "MOST_SCANNED_PAGES", 0)
    scans = local.document("pack.pdf", with_a_scanned_page(PACK))
    long = local.document("log.txt", b"Begins here." + b" " * 6_000_000 + b"Ends here.")
    local.index()
    assert {local.look_up(id).problem.code for id in (scans, long)} == {"knowledge.partly_indexed"}
    assert local.sources() == {"pack.pdf", "log.txt"}


def test_printed_text_is_found_while_ocr_waits_for_its_tools(local, monkeypatch):
    def no_tools(*_):
        raise UnavailableError(say("pool.tools_missing", reason="offline"))

    with monkeypatch.context() as patch:
        patch.setattr(indexer, "scan_page", no_tools)
        pack = local.document("pack.pdf", with_a_scanned_page(PACK))
        with pytest.raises(UnavailableError):
            local.index()
    assert (local.look_up(pack).state, local.search("How is it laundered?")[0].page) == ("scanning", 2)
