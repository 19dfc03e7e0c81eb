import csv
from io import BytesIO, StringIO

import openpyxl
import pytest
from reportlab.pdfgen.canvas import Canvas

from brain_contracts.provenance import FileRef
from tests.factory import COMPANY
from tests.mails import rfq_mail
from tests.reading_aloud import aloud
from vinmake.intake.client_document import read_lines
from vinmake.intake.client_draft import read_client, read_words
from vinmake.intake.client_words import Found
from vinmake.runtime.settings import Company

OWN = Company(**COMPANY)


def pdf(*lines):
    content = BytesIO()
    page = Canvas(content)
    for index, line in enumerate(lines):
        page.drawString(40, 800 - 18 * index, line)
    page.showPage()
    page.save()
    return content.getvalue()


def workbook(*rows):
    book, content = openpyxl.Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(content)
    return content.getvalue()


def drafted(kind, content, words="", name=None):
    file = FileRef(sha256="0" * 64, name=name or f"it.{kind}", kind=kind, size=len(content))
    return read_client(words, [file], lambda sha256: content, OWN)


@pytest.mark.parametrize(
    ("said", "found"),
    [
        ("Add New Balance as a client", Found("New Balance")),
        ("put Alder & Pike on the books", Found("Alder & Pike")),
        ("add Rook, contact Jo at jo@gmail.com", Found("Rook", contact="Jo", email="jo@gmail.com")),
        ("add client Studio 47", Found("Studio 47")),
        ("Anna from Rook GmbH", Found("Rook GmbH", contact="Anna")),
        ("add client acme corp", Found("acme corp")),
        ("Onboard Local Heroes, heroes.example", Found("Local Heroes", domain="heroes.example")),
        ("a new customer in Japan called Sora Wear", Found("Sora Wear", "Japan")),
        (
            "new buyer: Lindqvist AB, Sweden, pays TT 45 days",
            Found("Lindqvist AB", "Sweden", unplaced=["pays TT 45 days"]),
        ),
        (
            "Acme Co., Ltd, 5 Mill Road, Leeds LS1 4AB, UK. Contact: Jo Bloggs <jo@gmail.com>, not domestic",
            Found("Acme Co., Ltd", "5 Mill Road, Leeds LS1 4AB, UK", "", "Jo Bloggs", "jo@gmail.com", False),
        ),
        (
            "Thêm Công ty TNHH Thời trang Sao Mai, địa chỉ 12 Lê Lợi, Quận 1, liên hệ chị Lan lan@sm.vn",
            Found("Công ty TNHH Thời trang Sao Mai", "12 Lê Lợi, Quận 1", "sm.vn", "Lan", "lan@sm.vn"),
        ),
        ("Đăng ký khách hàng Minh Anh ở Hà Nội", Found("Minh Anh", "Hà Nội")),
        ("them khach noi dia Viet Tien", Found("Viet Tien", domestic=True)),
        (
            "เพิ่มลูกค้า บริษัท สยามแฟชั่น จำกัด ที่อยู่ 99 ถนนสุขุมวิท กรุงเทพ ผู้ติดต่อคุณสมชาย",
            Found("บริษัท สยามแฟชั่น จำกัด", "99 ถนนสุขุมวิท กรุงเทพ", contact="สมชาย"),
        ),
        (
            "add this client:\nRook GmbH\nHafenstrasse 4\n20359 Hamburg",
            Found("Rook GmbH", "Hafenstrasse 4\n20359 Hamburg"),
        ),
        ("please make a new client from the attached PDF", Found()),
    ],
)
def test_words_fill_the_fields(said, found):
    assert read_words(said, OWN) == found


def test_the_factory_is_never_read_as_the_client():
    found = read_words("add client Hải Vân Garment JSC, mai@factory.example", OWN)
    assert (found.name, found.domain, found.email) == ("", "", "")


def test_a_signature_gives_the_company_and_its_sender_the_contact():
    body = (
        "Dear Mai,\n\nHello.\n\nBest regards,\nAnna Berg\nSenior Buyer\nNorthfield Outfitters Ltd\n"
        "14 Canal Street\nManchester M1 3HW\nUnited Kingdom\nTel: +44 161 555 0100\n"
    )
    draft = drafted("eml", rfq_mail(body=body, files={}))

    assert (draft.name, draft.domain) == ("Northfield Outfitters Ltd", "northfield.example")
    assert draft.address == "14 Canal Street\nManchester M1 3HW\nUnited Kingdom"
    assert (draft.contact, draft.contact_email, draft.domestic) == (
        "Anna Berg",
        "anna@northfield.example",
        False,
    )
    assert "+44 161 555 0100" in aloud(draft.notes[0])


def test_a_contract_gives_the_buyer_and_not_the_seller():
    seller = ["SELLER: Công ty May Hải Vân", "Address: 12 Harbour Road, Da Nang", "Represented by: Mr Zean"]
    buyer = [
        "BUYER: Sao Mai Fashion JSC",
        "Address: 8 Le Loi, Ha Noi",
        "Represented by: Ms Lan Pham, Director",
    ]
    draft = drafted("pdf", pdf("SALES CONTRACT", *seller, *buyer, "Payment: T/T 30 days"))

    assert (draft.name, draft.address, draft.contact) == (
        "Sao Mai Fashion JSC",
        "8 Le Loi, Ha Noi",
        "Lan Pham",
    )
    assert (draft.domestic, aloud(draft.sources["name"])) == (True, "From it.pdf")
    assert [note.args["said"] for note in draft.notes] == ["Payment: T/T 30 days"]


def test_a_contract_in_prose_gives_the_other_party():
    found = read_lines(
        "Made between Hai Van Garment Co., Ltd (the Supplier) and Wren & Vale Limited, whose\n"
        "registered office is at 3 Quay Street, Bristol BS1 4DB (the Customer).",
        OWN,
    )
    assert (found.name, found.address) == ("Wren & Vale Limited", "3 Quay Street, Bristol BS1 4DB")


def test_a_letterhead_is_read_without_the_address_that_it_is_sent_to():
    found = read_lines(
        "Fjord Wear\nStrandgatan 7, 111 22 Stockholm\nwww.fjordwear.example | hello@fjordwear.example\n\n"
        "Hai Van Garment Co., Ltd\n12 Harbour Road, Da Nang\nmai@factory.example\n\nDear Sirs,",
        OWN,
    )
    assert found == Found(
        "Fjord Wear", "Strandgatan 7, 111 22 Stockholm", "fjordwear.example", "", "hello@fjordwear.example"
    )


def test_a_form_is_read_by_its_labels_and_typed_words_come_first():
    form = workbook(
        ["Vendor set-up form"],
        ["Vendor name", "Hai Van Garment"],
        ["Address", "12 Harbour Road, Da Nang"],
        ["Company name", None, "Oriel Kids Pty Ltd"],
        ["Registered address", "40 King Street, Sydney"],
        ["Contact person", "Tess Ng", "E-mail", "tess@gmail.com"],
        ["Payment terms", "Net 60"],
    )
    draft = drafted("xlsx", form, "add client Oriel")

    assert (draft.name, draft.address, draft.domain) == ("Oriel", "40 King Street, Sydney", None)
    assert (draft.contact, draft.contact_email) == ("Tess Ng", "tess@gmail.com")
    assert [aloud(note).partition(" ")[0] for note in draft.notes] == ["Name:", "A"]
    assert "Oriel Kids Pty Ltd" in aloud(draft.notes[0])
    assert "Payment terms: Net 60" in aloud(draft.notes[1])


@pytest.mark.parametrize(
    ("kind", "content", "code"),
    [
        ("image", b"\x89PNG", "client.picture"),
        ("pdf", b"%PDF-1.4 cut short", "client.no_text"),
        ("eml", b"no headers", "mail.not_a_mail"),
        ("pdf", pdf("Nothing of note"), "client.nothing_in"),
    ],
    ids=["picture", "damaged", "not a mail", "no details"],
)
def test_a_file_that_gives_nothing_says_why(kind, content, code):
    draft = drafted(kind, content, "add Oriel")
    assert (draft.name, [note.code for note in draft.notes]) == ("Oriel", [code])


FORM = [
    ["Company name", "Müller Mode GmbH"],
    ["Address", "Hafenstraße 4, Haus B"],
    ["City", "Hamburg"],
    ["Contact person", "Jürgen Voß"],
]


@pytest.mark.parametrize("rows", [FORM, list(zip(*FORM, strict=True))], ids=["down", "across"])
@pytest.mark.parametrize("delimiter", [None, ",", ";", "\t"])
def test_a_form_reads_alike_however_it_is_laid_out_and_saved(rows, delimiter):
    if delimiter:
        saved = StringIO()
        csv.writer(saved, delimiter=delimiter).writerows(rows)
        draft = drafted("other", saved.getvalue().encode("utf-8-sig"), name="it.CSV")
    else:
        draft = drafted("xlsx", workbook(*rows))
    assert (draft.name, draft.address, draft.contact) == (
        "Müller Mode GmbH",
        "Hafenstraße 4, Haus B\nHamburg",
        "Jürgen Voß",
    )


def test_an_empty_box_does_not_take_the_next_label():
    found = read_lines("Company name\nTrading as | Oriel\nContact person\nJob title | Buyer", OWN)
    assert (found.name, found.contact) == ("", "")


def test_parties_side_by_side_keep_their_own_addresses():
    found = read_lines(
        "SELLER | BUYER\nHai Van Garment | Rook GmbH\n12 Harbour Road, Da Nang | Hafenstrasse 4, Hamburg", OWN
    )
    assert found == Found("Rook GmbH", "Hafenstrasse 4, Hamburg")


def test_a_list_of_companies_is_not_mixed_into_one():
    rows = (["Company", "Email"], ["Rook GmbH", ""], ["Vela SA", "ann@vela.example"])
    draft = drafted("xlsx", workbook(*rows))
    assert (draft.name, draft.domain, [note.code for note in draft.notes]) == ("", None, ["client.several"])
