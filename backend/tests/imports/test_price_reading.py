from datetime import date
from decimal import Decimal
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font

from brain_contracts.messages import BrainError
from vinmake.imports.prices import Choices, read_price_list

EVALS = Path(__file__).parents[3] / "evals"


def read(text, **choices):
    return read_price_list("list.csv", text.encode(), Choices(**choices))


def shown(found):
    """Each row as `price currency/unit moq`, then each problem's cause."""
    offers = [row.offer for row in found.rows]
    rows = [
        f"{o.amount.normalize():f} {o.currency}/{o.per} {f'{o.moq:f}' if o.moq else ''}".strip()
        for o in offers
    ]
    return rows + [problem.message.code.partition(".")[2] for problem in found.problems]


LISTS = [
    ("Ref.;Artigo;€/mt;Qtd. mín.\nA-1;Sarja;4,45;300 mts", ["4.45 EUR/m 300"]),
    ("Prices in pence per metre (GBP)\nCode;Name;Price\nA-1;Tape;35", ["0.35 GBP/m"]),
    ("Currency;USD;\nUnit;yard;\nCode;Name;Price\nA-1;Rib;3.5", ["3.5 USD/yd"]),
    ("Code;Name;Unit;Price\nPrices in USD\nA-1;Zip;pc;4\nTAPES\nA-2;Tape;m;2", ["4 USD/pc", "2 USD/m"]),
    ("Code;Name;Price USD/m\nA-1;Poplin;1.250", ["two_numbers"]),
    ("Code;Name;Price USD/m\nA-1;Poplin;1.250\nA-2;Twill;2.5", ["1.25 USD/m", "2.5 USD/m"]),
    ("Code;Name;Price USD/m\nA-1;Poplin;1,250\nA-2;Twill;2.50", ["2.5 USD/m", "two_numbers"]),
    ("Code;Name;Price USD/m\nA-1;Poplin;1.20-1.40\nA-2;Twill;from 2\nA-3;Voile;-2", ["not_a_price"] * 3),
    ("Code,Name,Unit,Price EUR,MOQ\nA-1,Poplin,m,3,85,\nA-2,Twill,m,4,100", ["4 EUR/m 100", "shifted"]),
    ("Code;Name;Unit;Price\nA-1;Poplin;m;3.10", ["no_currency"]),
    ("Code;Name;Unit;Price\nA-1;Poplin;m;¥31", ["shared_sign"]),
    ("Lau Trims, Hong Kong\nCode;Name;Unit;Price\nA-1;Zip;pc;$3", ["shared_sign"]),
    ("Prices in HKD\nCode;Name;Unit;Price\nA-1;Zip;pc;$3", ["3 HKD/pc"]),
    ("Code;Name;Unit;Price\nA-1;Zip;pc;3\nSurcharge USD 150 per colour", ["no_currency"]),
    ("Code;Name;Unit;Price (USD)\nA-1;Zip;pc;€3", ["two_currencies"]),
    ("Code;Name;Unit;Price USD/m\nA-1;Rib;kg;3", ["two_units"]),
    ("Code;Name;Price\nA-1;Woven label;$12/M\nA-2;Yarn;$3/lb", ["metre_or_thousand", "unusable_unit"]),
    (
        "Code;Name;Price USD/m;MOQ\nA-1;Rib;3;100 kg\nA-2;Rib 2;3;500-800",
        ["moq_in_other_unit", "unclear_moq"],
    ),
    ("Code;Name;Price USD/m\nA-1;Rib;3\nA-1;Rib;4", ["listed_twice"] * 2),
    (
        "Code;Name;Price USD/m;Notes\nA-1;Rib;3;price per kg\nA-2;Net;3;discontinued",
        ["two_units", "withdrawn"],
    ),
    ("Code;Name;Price USD/m\nA-1;Rib*;3\nA-2;Net;4\n* priced per kg", ["4 USD/m", "two_units"]),
    ("Code;Name;USD/m\nA-1;Cotton fabric;3\nA-2;Twill;4", ["3 USD/m", "4 USD/m"]),
    ("Name;Price USD/m;MOQ\nLining fabric;1.20;500\nTwill;4;300", ["1.2 USD/m 500", "4 USD/m 300"]),
    ("Name;Unit;Price;MOQ\nCotton fabric;m;$3;500 m\nTwill;m;$4;300 m", ["3 USD/m 500", "4 USD/m 300"]),
    ("Name;USD/m\nFabric;3\nTwill;4", ["3 USD/m", "4 USD/m"]),
    ("Code;Name;USD/m\nA-1;Cotton fabric;on request\nA-2;Twill;4", ["4 USD/m", "not_a_price"]),
    ("Code;Name;Price USD/m\nA-1;Poplin;3\nTotal;;3", ["3 USD/m"]),
    ("Code;Name;USD\nWovens (per metre)\nA-1;Poplin;3\nKnits (per kg)\nA-2;Rib;5", ["3 USD/m", "5 USD/kg"]),
    ("Code;Name;USD\nWovens (per metre)\nA-1;Poplin;3\nKnits\nA-2;Rib;5", ["3 USD/m", "no_unit"]),
    ("Item;USD/m;;Item;USD/m\nPoplin;3;;Twill;4", ["3 USD/m", "4 USD/m"]),
    ("Code;Name;USD/m\nA-1;Poplin;3\nPage 1 of 2\nCode;Name;USD/m\nA-2;Twill;4", ["3 USD/m", "4 USD/m"]),
    ("Code;Name;USD/m;USD/kg\nA-1;Poplin;3;\nA-2;Rib;;5", ["3 USD/m", "5 USD/kg"]),
    ("Code;Name;Unit;USD\nA-1;Poplin;m;3\nA-2;Twill;do;4", ["3 USD/m", "4 USD/m"]),
    ("Code;Name;Unit;Packing;USD;MOQ\nA-1;Tape;m;50 m/roll;3;4 rolls", ["3 USD/m 200"]),
    ("Code;Name;Price USD/yd\nA-1;Poplin;3\nMOQ: 1,000 yds per colour", ["3 USD/yd 1000"]),
    ("Code;Name;Unit;Unit cost;Cur.;Qty;Amount\nA-1;Poplin;m;3;GBP;10;30", ["3 GBP/m"]),
    ("Code;Name;Price per 100 pcs (USD);MOQ\nA-1;Rivet;4.50;2000", ["0.045 USD/pc 2000"]),
    ("Code;Name;Price;MOQ\nA-1;Snap;USD 4.50 per 1,000 sets;5,000 sets", ["0.0045 USD/set 5000"]),
    ("Code;Name;Price;Per;MOQ;Unit\nA-1;Button;£4.50;gross;1440;pcs", ["4.5 GBP/gross 10"]),
    ("Code;Name;Unit;USD\nA-1;Thread;5000m cone;2\nA-2;Pin;box of 500;3", ["2 USD/cone", "3 USD/carton"]),
    ("Art.-Nr.;Bezeichnung;ME;PE;Preis €;Mindestmenge\nK-1;Knopf;Stk;100;4,50;500", ["0.045 EUR/pc 500"]),
    ("Artikel;Bezeichnung;€ je 1.000 Stück;Mindestabnahme\nK-1;Etikett;14,50;5.000", ["14.5 EUR/thousand 5"]),
    ("Mã;Tên hàng;ĐVT;Đơn giá (nghìn đồng)\nV-1;Vải kate;mét;28,5", ["28500 VND/m"]),
    ("ĐVT: 1.000 đồng/mét\nMã;Tên hàng;Đơn giá\nV-1;Vải kate;28", ["28000 VND/m"]),
    ("MA HANG;TEN HANG;DVT;DON GIA (VND)\nV-1;VAI KATE;MET;28k", ["28000 VND/m"]),
    ("รหัส;รายการ;ราคา\nT-1;ผ้าทวิล;หลาละ 72 บาท", ["72 THB/yd"]),
    ("รหัส;รายการ;ราคา (บ./ม.)\nT-1;ผ้าทวิล;72.-", ["72 THB/m"]),
    ("货号;品名;含税单价(元/米);起订量(米)\nC-1;府绸;12.5;3千", ["12.5 CNY/m 3000"]),
    ("品番;品名;単位;単価;最小ロット\nJ-1;ブロード;m;¥1,250;50m", ["1250 JPY/m 50"]),
    ("(단위: 원/yd)\n품번;품명;단가\nK-1;원단;2,850", ["2850 KRW/yd"]),
    ("Réf.;Désignation;Unité;P.U. HT;Qté mini\nF-1;Popeline;ml;1 204,50 €;1 000", ["1204.5 EUR/m 1000"]),
    ("Prix en euros HT le mètre\nRéférence;Libellé;Tarif\nF-1;Popeline;4,50", ["4.5 EUR/m"]),
    ("Código;Descrição;Un.;Preço (R$);Pedido mínimo\nB-1;Botão;milheiro;45,00;5 mil", ["45 BRL/thousand 5"]),
    ("Precios en MXN\nClave;Descripción;Unidad;Precio\nM-1;Botón;gruesa;$45.00", ["45 MXN/gross"]),
    ("Codice;Descrizione;U.M.;Prezzo €;Minimo\nI-1;Bottone;PZ;0,12;1.000", ["0.12 EUR/pc 1000"]),
    ("KOD;ÜRÜN ADI;BİRİM;FİYAT (TL);ASGARİ SİPARİŞ\nT-1;DÜĞME;DÜZİNE;12,5;10", ["12.5 TRY/dozen 10"]),
    ("Name;Unit;Old price;New price;Change %\nPoplin;m;$3;$3.30;10%", ["3.3 USD/m"]),
    ("Code;Name;Unit;Price;VAT\nA-1;Poplin;m;€3;23", ["3 EUR/m"]),
    ("Code;Name;Unit;Price excl. VAT;Price incl. 7% VAT\nA-1;Poplin;m;฿100;฿107", ["several_prices"]),
    ("Mã;Tên;ĐVT;Giá trước thuế (VND);Giá sau thuế (VND)\nA-1;Kate;m;30000;33000", ["several_prices"]),
    ("Indeks;Nazwa;J.m.;Cena (PLN);Min. zamówienie\nA-1;Taśma;mb;1,20;od 100 mb", ["1.2 PLN/m 100"]),
    ("Artikelnr.;Omschrijving;Eenheid;Prijs\nA-1;Knoop;per 100 stuks;€ 3,50", ["0.035 EUR/pc"]),
    ("कोड;विवरण;इकाई;दर (₹)\nA-1;कपड़ा;मीटर;120", ["120 INR/m"]),
    ("Artikel;Bezeichnung;ME;Preis € ‰\nA-1;Etikett;Stk;30", ["30 EUR/thousand"]),
    ("Code;Name;Unit;USD\nA-1;Label;pcs;30\nPrices are for 1,000 pieces", ["30 USD/thousand"]),
    ("Code;Name;Unit;Price USD (1,000 pcs)\nA-1;Label;pcs;30", ["lot_or_band"]),
    ("Code;Name;Unit;Price USD/C\nA-1;Label;pcs;30", ["unknown_unit"]),
    ("Code;Name;Unit;Price USD per card\nA-1;Button;pcs;30", ["unknown_unit"]),
    ("Name;USD/m\nPoplin;3\nSum;3\nVAT 10%;0.3\nFreight;20\nDiscount;2", ["3 USD/m", *["a_charge"] * 3]),
]


@pytest.mark.parametrize(("text", "expected"), LISTS)
def test_a_row_is_read_or_has_its_cause(text, expected):
    assert shown(read(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Code;Name;Price USD/m;;\n;;< 500 m;500-1,999 m;2,000 m +\nA-1;Poplin;3;2.8;2.5",
        ";;Price (USD/m);;\nCode;Name;1-499;500-1999;≥2000\nA-1;Poplin;3;2.8;2.5",
        "Product;;Price (USD/m);;\nCode;Name;100;500;2000\nA-1;Poplin;3;2.8;2.5",
        "Art.;Qualität;Preis/m in EUR;ab 500 m;ab 2.000 m\nA-1;Twill;3;2,8;2,5",
        "Ref.;Artigo;€/m até 499;€/m a partir de 500;€/m mais de 2.000\nA-1;Sarja;3;2,8;2,5",
        "Indeks;Nazwa;zł/mb do 499 mb;zł/mb od 500 mb;zł/mb powyżej 2000 mb\nA-1;Taśma;3;2,8;2,5",
        "USD per metre\nCode;Name;100;500;2000\nA-1;Poplin;3;2.8;2.5",
        "Code;Name;MOQ;USD/m at MOQ;USD/m 5 x MOQ;USD/m 20 x MOQ\nA-1;Poplin;100;3;2.8;2.5",
        "Code;Name;Quantity;USD/m\nA-1;Poplin;100;3\n;;500;2.8\n;;2000;2.5",
    ],
)
def test_quantity_bands_become_breaks(text):
    [row] = read(text).rows

    assert row.offer.amount == 3
    assert [(each.minimum, str(each.price)) for each in row.offer.breaks] == [(500, "2.8"), (2000, "2.5")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Code;Name;USD/m;Discount %\nA-1;Poplin;3;10", ["discount"]),
        ("Code;Name;USD/m;Discount %\nA-1;Poplin;3;0", []),
        ("Code;Name;USD/m\nA-1;Poplin;3\nLess 5% discount. Prices include VAT.", ["discount", "tax"]),
        ("Code;Name;USD/m\nA-1;Poplin;3\nPrices do not include VAT.", []),
        ("Mã;Tên hàng;USD/m\nA-1;Kate;3\nGiá chưa bao gồm VAT", []),
        ("货号;品名;含税单价(元/米)\nC-1;府绸;3", ["tax"]),
        ("Code;Name;USD/m\nA-1;Poplin;3\nA-1;Twill;4", ["shared_code"]),
        ("Code;Name;USD/m;Lead time\nA-1;Poplin;3;after Tet\nA-2;Twill;4;14 days", ["lead_time"]),
        ("Code;Name;USD/m;Lead time\nA-1;Poplin;3;-\nA-2;Twill;4;2-3 weeks\nA-3;Rib;5;", []),
    ],
)
def test_what_is_not_applied_to_the_prices_is_a_notice(text, expected):
    found = read(text)

    assert found.rows[0].offer.amount == 3
    assert [notice.code.removeprefix("prices.notice_") for notice in found.notices] == expected


def test_what_a_list_leaves_open_is_asked_once_and_never_overrides_a_row():
    text = "Code;Name;Sep 2026;Oct 2026\nA-1;Poplin;3;3.2\nA-2;Twill;4;€4.4/kg"
    [months] = read(text).questions
    october = Choices().answered("price_column", months.options[1].value).price_columns

    assert [option.label for option in months.options] == ["Sep 2026", "Oct 2026"]
    assert [each.topic for each in read(text, price_columns=october).questions][1:] == ["unit", "currency"]
    assert shown(read(text, price_columns=october, currency="USD", unit="m")) == ["3.2 USD/m", "4.4 EUR/kg"]
    assert shown(read(text.replace("Sep", "Nov"), price_columns=october)) == ["several_prices"] * 2


def test_unknown_headings_can_be_mapped_by_hand():
    text = "Tuote;Hinta\nPopliini;3,50"

    assert shown(read(text)) == ["no_price_column"]
    assert shown(read(text, columns={"hinta": "price"}, currency="EUR", unit="m")) == ["3.5 EUR/m"]


def test_a_row_keeps_its_terms_and_cloth():
    poplin, thread = read(
        "Date: 1 October 2026\nCode;Name;Width;Weight;Price;MOQ;Lead time\n"
        'A-1;Poplin 100% cotton;57/58";120 gsm;$2/m;3,000 m/order, 1,000 m/colour;3-4 weeks\n'
        "A-2;Sewing thread 5,000 m;;;$1.5/cone;;5\nValid for 30 days."
    ).rows

    cloth, offer = poplin.article, poplin.offer
    assert (cloth.kind, cloth.composition, cloth.gsm) == ("main_fabric", "100% cotton", 120)
    assert cloth.width_cm == Decimal("144.78")
    assert (offer.moq, offer.per_colour, offer.order_moq, offer.lead_time_days) == (1000, True, 3000, 28)
    assert offer.valid_until == date(2026, 10, 31)
    assert (thread.article.kind, thread.offer.pack, thread.offer.pack_unit) == ("thread", 5000, "m")


def test_an_ambiguous_end_date_is_asked_and_a_thai_year_converted():
    text = "Valid until 03/04/2027\nCode;Name;USD/m\nA-1;Poplin;3"

    assert (read(text).rows[0].offer.valid_until, read(text).questions[0].topic) == (None, "date_order")
    assert read(text, date_order="month_first").rows[0].offer.valid_until == date(2027, 3, 4)
    thai = read("ยืนราคาถึง 31 ธ.ค. 2569\nรหัส;รายการ;บาท/หลา\nT-1;ผ้า;72")
    assert thai.rows[0].offer.valid_until == date(2026, 12, 31)


def test_a_workbooks_struck_hidden_uncalculated_and_shrunken_prices_are_problems():
    book, content = openpyxl.Workbook(), BytesIO()
    sheet = book.active
    for row in [
        ["Tên hàng", "Giá (đ/m)"],
        ["Kate", 28500],
        ["Kaki", 1],
        ["Lụa", 1],
        ["Ren", "=B2"],
        ["Lót", 28.5],
    ]:
        sheet.append(row)
    sheet["B3"].font = Font(strike=True)
    sheet.row_dimensions[4].hidden = True
    book.save(content)

    found = read_price_list("list.xlsx", content.getvalue())

    assert shown(found) == ["28500 VND/m", "struck", "hidden", "unsaved_formula", "two_numbers"]
    assert [problem.row for problem in found.problems] == [3, 4, 5, 6]


@pytest.mark.parametrize(
    "content", [b"", b"%PDF-1.7 x", b"PK\x03\x04broken", b"Dear Mai,\nthank you", bytes(range(256))]
)
def test_a_file_that_is_no_list_is_refused_by_name(content):
    with pytest.raises(BrainError) as refusal:
        read_price_list("list.csv", content)

    assert refusal.value.message.args["name"] == "list.csv"


@pytest.mark.parametrize(
    ("text", "encoding", "name", "price"),
    [
        ("Code,Name,Price\nA-1,Zip,£0.35/m", "cp1252", "Zip", "0.35 GBP/m"),
        ("Code;Name;Price\nA-1;Mélange;€3/m", "utf-8", "Mélange", "3 EUR/m"),
        ("รหัส;รายการ;ราคา\nT-1;ผ้าทวิล;หลาละ 72 บาท", "cp874", "ผ้าทวิล", "72 THB/yd"),
        ("Mã\tTên hàng\tUSD/m\nV-1\tVải kate\t3", "utf-16", "Vải kate", "3 USD/m"),
        ("品番,品名,単位,単価(円)\nJ-1,ブロード,m,1250", "cp932", "ブロード", "1250 JPY/m"),
        ("货号,品名,单价(USD/米)\nC-1,全棉府绸,2.5", "gb18030", "全棉府绸", "2.5 USD/m"),
        ("Kod;Ürün;Fiyat (USD/m)\nK-1;Pamuklu kumaş;3", "cp1254", "Pamuklu kumaş", "3 USD/m"),
    ],
)
def test_text_is_read_as_a_spreadsheet_or_an_export_saved_it(text, encoding, name, price):
    found = read_price_list("list.csv", text.encode(encoding))

    assert (found.rows[0].article.name, shown(found)) == (name, [price])


def test_a_number_in_scientific_format_is_that_number():
    found = read("Code;Name;USD/m;MOQ;Lead time\nA-1;Poplin;3,85E+00;1E+03;2.1E+01")

    assert (shown(found), found.rows[0].offer.lead_time_days) == (["3.85 USD/m 1000"], 21)


@pytest.mark.parametrize(
    ("written", "days"),
    [
        ("10.0", 10),
        ("21,00", 21),
        ("1.5 weeks", 11),
        ("1-1,5 months", 45),
        ("10 days - 2 weeks", 14),
        ("15 working days (3 weeks)", 21),
        ("15.10.26", None),
    ],
)
def test_a_lead_time_keeps_its_decimals_and_each_number_its_own_unit(written, days):
    [row] = read(f"Code;Name;USD/m;Lead time\nA-1;Poplin;3;{written}").rows

    assert row.offer.lead_time_days == days


@pytest.mark.parametrize(
    ("heading", "written"),
    [
        ("Width (mm)", "1500"),
        ("Width (mm)", "1,500"),
        ("Width", "1500 mm"),
        ("Width", "1500"),
        ("Width", "1.500"),
    ],
)
def test_a_width_or_weight_of_four_digits_is_read_whole(heading, written):
    [row] = read(f"Code;Name;USD/m;GSM;{heading}\nA-1;Melton fabric;3;1100;{written}").rows

    assert (row.article.gsm, row.article.width_cm) == (1100, 150)
