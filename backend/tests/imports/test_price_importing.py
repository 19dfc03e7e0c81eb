import json
import subprocess
import sys
from pathlib import Path

import pytest
from sqlalchemy import select

from brain_contracts.messages import UnavailableError
from tests.desk import refusal, warnings
from vinmake.cutmake.locks import BOOK_LOCK
from vinmake.cutmake.price_book import get_entry, has_newer_prices, search_book
from vinmake.db.database import Database, lock
from vinmake.imports.prices import Choices
from vinmake.imports.prices.files import ListFile, preview_file

IMPORTS = "/book/price-imports"
SPRING = "Code;Name;Unit;Hinta\nKV-101;Kavo poplin;m;3,00\nKV-102;Kavo twill;m;4,00\nKV-103;Kavo lace;m;ask"
AUTUMN = "Code;Name;Unit;Hinta\nKV-101;Kavo poplin 40s;m;3,30\nKV-102;Kavo twill;m;4\nKV-104;Kavo rib;kg;6"
CHOICES = {"columns": {"hinta": "price"}, "currency": "EUR"}


def book(factory):
    with factory.services.database.transaction() as db:
        return {entry.article.code: entry for entry in search_book(db, "kavo", None, 10)}


def prices(factory):
    return {code: float(entry.offer.amount) for code, entry in book(factory).items()}


def test_a_list_is_previewed_imported_once_and_undone(factory):
    zean = factory.zean
    spring, autumn = zean.upload("spring.csv", SPRING.encode()), zean.upload("autumn.csv", AUTUMN.encode())
    unmapped = zean.http.post(IMPORTS, json={"file": spring, "supplier": "Kavo"})
    assert refusal(unmapped) == (422, "prices.nothing_read")
    spoilt = zean.http.post(
        IMPORTS, json={"file": spring, "supplier": "Kavo", "choices": CHOICES, "email": "x"}
    )
    assert (spoilt.status_code, prices(factory), zean.get(IMPORTS)) == (422, {}, [])

    first = zean.post(IMPORTS, file=spring, supplier="Kavo", choices=CHOICES, email="sales@kavo.example")
    assert (first["new"], first["problems"]) == (2, 1)
    assert zean.post(IMPORTS, file=spring, supplier=" kavo") is None
    [supplier] = [row["values"] for row in zean.get("/book/suppliers") if row["values"]["name"] == "Kavo"]
    assert (supplier["email"], supplier["domains"]) == ("sales@kavo.example", ["kavo.example"])

    preview = zean.post(f"{IMPORTS}/preview", file=autumn, supplier="Kavo")
    shown = [(each["status"], each["article"]["code"], each["rise"]) for each in preview["changes"]]
    assert shown == [
        ("new", "KV-104", None),
        ("changed", "KV-101", "0.1000"),
        ("unchanged", "KV-102", "0.0000"),
    ]
    assert prices(factory) == {"KV-101": 3, "KV-102": 4}

    second = zean.post(IMPORTS, file=autumn, supplier="Kavo")
    assert prices(factory) == {"KV-101": 3.3, "KV-102": 4, "KV-104": 6}
    rib = book(factory)["KV-104"]

    zean.post(f"{IMPORTS}/{second['id']}/undo")
    assert prices(factory) == {"KV-101": 3, "KV-102": 4}
    assert [bool(each["undone_by"]) for each in zean.get(IMPORTS)] == [True, False]
    with factory.services.database.transaction() as db:
        assert get_entry(db, rib.material_id).withdrawn
        assert has_newer_prices(db, [rib.price_id])

    assert zean.post(IMPORTS, file=autumn, supplier="Kavo")["new"] == 1
    assert book(factory)["KV-104"].material_id == rib.material_id


def test_a_long_list_is_previewed_refused_and_imported_as_a_short_one_is(factory):
    zean, rows = (
        factory.zean,
        "".join(f"\nZP-{row};Zip {row}, nylon coil;pc;0,25" for row in range(1000, 4000)),
    )
    asked = {
        "file": zean.upload("long.csv", f"{SPRING}{rows}".encode()),
        "supplier": "Kavo",
        "choices": CHOICES,
    }

    preview = zean.post(f"{IMPORTS}/preview", **asked)
    assert (preview["new"], len(preview["changes"]), len(preview["problems"])) == (3002, 500, 1)
    spoilt = zean.http.post(IMPORTS, json=asked | {"email": "x"})
    assert (spoilt.status_code, factory.count("prices")) == (422, 0)

    assert zean.post(IMPORTS, **asked)["new"] == factory.count("prices") == 3002
    assert prices(factory)["KV-102"] == 4


def test_a_long_list_names_a_database_that_is_away(tmp_path):
    file = ListFile("long.csv", b"Code;Name;USD/m" + b"\nA-1;Poplin;3" * 7000, "Kavo", Choices())
    with pytest.raises(UnavailableError) as raised:
        preview_file(Database(f"host={tmp_path} dbname=none"), file)
    assert raised.value.message.code == "api.database_away"


def test_a_quotation_is_approved_while_an_import_holds_the_book(factory):
    factory.card_at("quotation")
    with factory.services.database.transaction() as importing:
        lock(importing, BOOK_LOCK)
        factory.approve("quotation")
        assert factory.mai.card("reply")
        # Postgres ends a transaction that idles for a minute, and the approval would then have gone through.
        assert importing.scalar(select(1)) == 1


def test_an_open_cost_warns_when_the_import_of_its_price_is_undone(factory):
    zean, card = factory.zean, factory.card_at("cost")
    file = zean.upload("spring.csv", SPRING.encode())
    imported = zean.post(IMPORTS, file=file, supplier="Kavo", choices=CHOICES)
    poplin = book(factory)["KV-101"]
    card = zean.edit(
        card, "pick_price", id=card["draft"]["lines"][0]["id"], material_id=str(poplin.material_id)
    )
    assert "cost.price_withdrawn" not in warnings(card)

    zean.post(f"{IMPORTS}/{imported['id']}/undo")

    assert "cost.price_withdrawn" in warnings(zean.fresh(card))


@pytest.mark.parametrize(
    ("options", "rows"), [([], 0), (["--currency", "usd", "--price-column", "oct 2026"], 1)]
)
def test_the_command_prints_rows_and_problems(tmp_path: Path, options, rows):
    path = tmp_path / "list.csv"
    path.write_text("Code,Name,Unit,Sep 2026,Oct 2026\n007,Poplin,yd,3,3.20\n008,Lace,yd,2,TBA")

    brain = Path(sys.executable).with_name("brain")
    printed = json.loads(subprocess.check_output([brain, "prices", "check", path, "--json", *options]))

    expected = {
        "code": "007",
        "name": "Poplin",
        "price": "3.20",
        "currency": "USD",
        "unit": "yd",
        "moq": None,
    }
    assert [{key: row[key] for key in expected} for row in printed["rows"]] == [expected] * rows
    assert (printed["problems"][-1]["row"], printed["problems"][-1]["code"]) == (3, "008")
