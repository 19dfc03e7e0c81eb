from datetime import date
from decimal import Decimal
from io import BytesIO
from uuid import uuid4

import pytest
from openpyxl import Workbook

from vinmake.cutmake.clients import Client
from vinmake.imports.past_work.clients import read_clients
from vinmake.imports.past_work.known_clients import KnownClients
from vinmake.imports.past_work.preview import SheetChoices
from vinmake.imports.past_work.quotations import Recorded, read_quotations
from vinmake.imports.tables import read_tables

HEAD = "Quote no;Date;Customer;Style;Qty;FOB price (USD)"


def known():
    corvo = Client(
        id=uuid4(), name="Corvo Menswear Ltd", aliases=["CMW"], domains=["corvo.example"], address="Oslo"
    )
    return KnownClients([corvo])


def tables(*lines):
    return read_tables("list.csv", "\n".join(lines).encode())


def quotations(*lines, **choices):
    return read_quotations(tables(*lines), SheetChoices(**choices), known(), Recorded())


def clients(*lines):
    return read_clients(tables(*lines), SheetChoices(), known(), "factory.example")


def problems(preview):
    return [(problem.row, problem.message.code) for problem in preview.reading.problems]


def only(preview):
    assert (preview.reading.faults, problems(preview), preview.reading.unanswered) == ([], [], False)
    [entry] = preview.entries
    return entry.quotation


@pytest.mark.parametrize(
    "lines",
    [
        ["Quotation log 2025", "", HEAD, "Q1;14 Mar 2025;CMW;J26;1,200;12.50", "Total;;;;1,200;"],
        [
            "STT;Số báo giá;Ngày;Khách hàng;Mã hàng;Số lượng;Đơn giá;Loại tiền;Điều kiện",
            "1;Q1;14/03/2025;cmw;J26;1.200;12,5;usd;FOB",
        ],
        [
            "เลขที่\tวันที่\tลูกค้า\tรหัสสินค้า\tจำนวน (ตัว)\tราคา\tเงื่อนไข",
            "Q1\t14 มี.ค. 2568\tCMW\tJ26\t1200\tUS$12.50\tFOB",
        ],
        [
            "Số BG / Quote #;Ngày (Date);Buyer;Style no.;SL/Qty;FOB USD/pc",
            "Q1;45730;Corvo Menswear;J26;1 200 pcs;12.5",
        ],
    ],
)
def test_a_log_reads_the_same_in_any_language_and_spelling(lines):
    preview = quotations(*lines)
    read = only(preview)
    assert (read.number, read.quoted_on, read.currency, read.incoterm) == (
        "Q1",
        date(2025, 3, 14),
        "USD",
        "FOB",
    )
    assert (read.lines[0].style_ref, read.lines[0].prices) == ("J26", {1200: Decimal("12.5")})
    assert preview.entries[0].client == "Corvo Menswear Ltd"


def test_rows_group_into_styles_and_tiers_under_a_head_that_is_written_once():
    read = only(
        quotations(
            f"{HEAD};Description;Cost;Result;Validity",
            "Q1;2025-03-14;CMW;J26;500;14;Wool blazer;11;lost;30 days",
            ";;;;1200;12.5;;10;won;",
            ";;;P7;800;9;Chino pants;;pending;",
        )
    )
    assert read.valid_until == date(2025, 4, 13)
    assert [(line.category, line.prices, line.unit_cost, line.outcome) for line in read.lines] == [
        ("blazer", {500: 14, 1200: Decimal("12.5")}, 11, "won"),
        ("pants", {800: 9}, None, None),
    ]


def test_what_the_file_leaves_open_is_asked_once_and_nothing_is_read_until_then():
    lines = "Date;Client;Style;Qty;Price", "03/04/2025;CMW;J26;1.000;85.000"
    asking = quotations(*lines)
    assert set(asking.reading.questions) == {"date_order", "decimal_mark", "currency", "incoterm"}
    assert (asking.reading.unanswered, asking.entries) == (True, [])

    read = only(quotations(*lines, date_order="day_first", decimal_mark=",", currency="VND", incoterm="EXW"))
    assert (read.quoted_on, read.lines[0].prices) == (date(2025, 4, 3), {1000: 85000})


def test_a_dollar_sign_is_asked_about_and_cannot_be_dong():
    lines = "Date;Client;Style;Qty;FOB", "2025-03-14;CMW;J26;500;$4.20"
    assert quotations(*lines).reading.questions == {"currency": "$4.20"}
    assert problems(quotations(*lines, currency="VND")) == [(2, "past.other_currency")]


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("Q1;soon;CMW;J26;500;12;;", "tables.not_a_date"),
        ("Q1;2055-01-01;CMW;J26;500;12;;", "past.unlikely_date"),
        ("Q1;2025-03-14;CMW;J26;500-800;12;;", "tables.not_a_number"),
        ("Q1;2025-03-14;CMW;J26;40 doz;12;;", "past.not_garments"),
        ("Q1;2025-03-14;CMW;J26;500;144/doz;;", "tables.not_a_number"),
        ("Q1;2025-03-14;CMW;J26;500;12;doz;", "past.other_unit"),
        ("Q1;2025-03-14;CMW;J26;500;-12;;", "tables.not_a_number"),
        ("Q1;2025-03-14;CMW;J26;500;€12;;", "past.two_currencies"),
        ("Q1;2025-03-14;CMW;J26;500;12;;250000", "past.unlikely_cost"),
        ("Q1;2025-03-14;;J26;500;12;;", "past.empty"),
    ],
)
def test_a_doubtful_row_is_a_problem_with_its_cause(row, code):
    assert problems(quotations(f"{HEAD};Unit;Cost", row)) == [(2, code)]


def test_a_quotation_with_a_problem_in_any_row_is_left_out_whole():
    preview = quotations(
        HEAD,
        "Q1;2025-03-14;CMW;J26;500;12",
        "Q1;2025-03-14;CMW;P7;500;tbc",
        "Q2;2025-03-15;CMW;J26;500;12",
        "Q2;2025-03-15;CMW;J26;500;13",
        "Q3;2025-03-16;Corvo;J26;500;12",
    )
    assert problems(preview) == [(3, "tables.not_a_number"), (5, "past.two_prices")]
    [entry] = preview.entries
    assert (entry.quotation.number, entry.client_id, entry.like) == ("Q3", None, "Corvo Menswear Ltd")


def test_a_heading_that_only_resembles_a_price_waits_for_a_person():
    lines = (
        "Date;Client;Style;Qty;Target price;Final;Term;Currency",
        "2025-03-14;CMW;J26;500;9;12;CNF Oslo;EUR",
    )
    assert [fault.args for fault in quotations(*lines).reading.faults] == [{"field": "price"}]
    read = only(quotations(*lines, columns={"Final": "price"}))
    assert (read.lines[0].prices, read.incoterm, read.named_place) == ({500: 12}, "CFR", "Oslo")


def test_a_workbook_with_merged_headings_tiers_in_pairs_and_a_currency_in_its_format():
    book = Workbook()
    sheet = book.active
    sheet.append(["Date", "Client", "Style", "Qty", "FOB", "Qty", "FOB"])
    sheet.append([None, None, None, 1, 1, 2, 2])
    sheet.append([date(2025, 3, 4), "CMW", "J26", 500, 14.125, 1000, 12])
    for column in "ABC":
        sheet.merge_cells(f"{column}1:{column}2")
    sheet["E3"].number_format = sheet["G3"].number_format = "[$€-407] #,##0.00"
    book.create_sheet("Notes").append(["Ask Mai about", "2024"])
    book.save(content := BytesIO())

    preview = read_quotations(
        read_tables("log.xlsx", content.getvalue()), SheetChoices(), known(), Recorded()
    )
    read = only(preview)
    assert (read.currency, read.lines[0].prices) == ("EUR", {500: Decimal("14.125"), 1000: 12})
    assert [note.args for note in preview.reading.notes] == [{"sheet": "Notes"}]


def test_a_client_list_gathers_contacts_and_only_adds_to_a_known_client():
    new, old = clients(
        "DANH SÁCH KHÁCH HÀNG",
        "Tên khách hàng;Tên viết tắt;Người liên hệ;Email;Địa chỉ;Nội địa",
        "Công ty May Sen;Sen;Lan;Lan@Sen.example;Huế;Có",
        ";;Minh;minh@gmail.com;;",
        "CORVO MENSWEAR;CMW;Anna;anna@corvo.example;Bergen;",
    ).entries
    assert (new.status, new.aliases, new.domains, new.domestic) == ("new", ["Sen"], ["sen.example"], True)
    assert [(each.name, each.address) for each in new.contacts] == [
        ("Lan", "lan@sen.example"),
        ("Minh", "minh@gmail.com"),
    ]
    assert (old.status, old.aliases, old.domains, old.address, len(old.contacts)) == (
        "changed",
        [],
        [],
        "",
        1,
    )


def test_an_agents_domain_goes_to_neither_client():
    preview = clients("Client,Email", "Alder,a@agent.example", "Birch,b@agent.example")
    assert [entry.domains for entry in preview.entries] == [[], []]


def test_a_client_row_that_would_misdirect_mail_is_a_problem():
    preview = clients("Client;Alias;Website;Email", "Alder;CMW;;", "Birch;;gmail.com;", "Cedar;;;not known")
    assert problems(preview) == [(2, "past.alias_taken"), (3, "book.free_domain"), (4, "book.not_an_address")]
