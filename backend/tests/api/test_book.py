from decimal import Decimal

from tests.desk import ok, refusal
from vinmake.cutmake.rates import FOB_CHARGES, CostingRates, DutyRates, QuotingRates

OFFER = {"amount": "3.2", "currency": "USD", "per": "m"}
ROWS = {
    "exchange-rates": (
        {"one": "USD", "equals": "25400", "of": "VND", "as_of": "2025-03-14"},
        "equals",
        "26000",
    ),
    "efficiency": ({"from_quantity": 1500, "efficiency": "0.55"}, "from_quantity", 2000),
    "waste": ({"kind": "lining", "waste": "0.04"}, "waste", "0.05"),
    "overheads": (
        {"name": "Trucking", "basis": "order", "amount": "300", "currency": "USD"},
        "fob_charges",
        True,
    ),
    "freight": (
        {"place": "Oslo", "country": "no", "mode": "lcl", "rate": "80", "currency": "USD"},
        "minimum",
        "90",
    ),
    "duty": (
        {"hs_code": "6203.33", "country": "DE", "rate": "0.12", "base": "CIF", "valid_from": "2025-01-01"},
        "rate",
        "0.1",
    ),
    "margins": ({"margin": "0.2"}, "category", "blazer"),
}


def change(desk, path, seen, **changes):
    return desk.http.put(f"/book/{path}", json={"seen": seen, "wanted": seen | changes})


def test_each_list_of_rates_is_added_to_changed_and_emptied(factory):
    desk = factory.zean
    for table, (values, name, value) in ROWS.items():
        desk.post(f"/book/{table}", **values)
        assert refusal(desk.http.post(f"/book/{table}", json=values)) == (409, "book.already_listed")
        [row] = desk.get(f"/book/{table}")
        ok(change(desk, f"{table}/{row['id']}", row["values"], **{name: value}))
        [changed] = desk.get(f"/book/{table}")
        assert (changed["values"], changed["stamp"]["by"]) == (row["values"] | {name: value}, "Zean")

    with factory.services.database.transaction() as db:
        assert CostingRates.load(db).efficiency_for(2000).value == Decimal("0.55")
        assert list(CostingRates.load(db).overheads) == [FOB_CHARGES]
        assert DutyRates.load(db).rates[0].hs_code == "620333"

    for table in ROWS:
        ok(desk.http.delete(f"/book/{table}/{desk.get(f'/book/{table}')[0]['id']}"))
        assert desk.get(f"/book/{table}") == []


def test_two_managers_keep_each_others_figures_and_one_who_only_sees_costs_changes_none(factory):
    binh = factory.hire("Binh", "manager")
    seen = binh.get("/book/figures")["values"]
    ok(change(factory.zean, "figures", seen, cost_per_minute="0.08", days=60, vat="0.08"))
    ok(change(binh, "figures", seen, efficiency="0.6", fob_place="Hai Phong"))
    assert refusal(change(binh, "figures", seen, vat="0.1")) == (409, "book.changed_meanwhile")

    assert {name: stamp["by"] for name, stamp in binh.get("/book/figures")["stamps"].items()} == {
        **dict.fromkeys(["cost_per_minute", "days", "vat"], "Zean"),
        **dict.fromkeys(["efficiency", "fob_place"], "Binh"),
    }
    with factory.services.database.transaction() as db:
        assert (QuotingRates.load(db).vat, QuotingRates.load(db).own_places) == (
            Decimal("0.08"),
            {"FOB": "Hai Phong"},
        )

    company = factory.admin.get("/settings/company")
    factory.admin.put("/settings/company", **company | {"merchandisers_see_costs": True})
    assert factory.mai.get("/book/figures")["values"]["days"] == 60
    assert refusal(change(factory.mai, "figures", seen, defect="0.02")) == (403, "access.needs_role")


def test_a_material_is_found_repriced_corrected_and_retired(factory):
    desk = factory.zean

    def found(**query):
        return [entry["article"]["name"] for entry in desk.get("/book/materials", **query)["entries"]]

    article = {"name": "Vải lót đen", "kind": "lining", "composition": "100% polyester"}
    material = desk.post(
        "/book/materials", article=article, supplier="An Khuê", offer=OFFER | {"valid_until": "2020-01-01"}
    )
    desk.post("/book/materials", article={"name": "Zip 1000", "kind": "zip"}, supplier=None, offer=OFFER)
    assert (
        found(q="DEN vai khue")
        == found(q="lót 100%")
        == found(q="100%")
        == found(show="expired")
        == ["Vải lót đen"]
    )

    path = f"/book/materials/{material}"
    entry = desk.get(path)["entry"]
    breaks = [{"minimum": "3000", "price": "2.8"}, {"minimum": "1000", "price": "3"}]
    price = {"after": entry["price_id"], "offer": OFFER | {"breaks": breaks}}
    desk.post(f"{path}/prices", **price)
    assert refusal(desk.http.post(f"{path}/prices", json=price)) == (409, "book.priced_meanwhile")
    assert [each["offer"]["breaks"] for each in desk.get(path)["prices"]] == [breaks[::-1], []]
    assert found(show="expired") == []

    ok(change(desk, f"materials/{material}", entry["article"], name="Taffeta"))
    desk.put(f"{path}/retired", retired=True)
    assert (found(), found(show="retired"), desk.get("/materials", q="taffeta")) == (
        ["Zip 1000"],
        ["Taffeta"],
        [],
    )


def test_suppliers_and_clients_are_edited_but_take_no_name_or_domain_that_is_not_theirs(factory):
    desk = factory.zean
    desk.post("/book/suppliers", name="An Khuê", domains=["@AnKhue.example"], email="Sales@ankhue.example")
    [supplier] = desk.get("/book/suppliers")
    assert (supplier["values"]["domains"], supplier["values"]["email"]) == (
        ["ankhue.example"],
        "sales@ankhue.example",
    )
    refused = change(desk, f"suppliers/{supplier['id']}", supplier["values"], domains=["gmail.com"])
    assert refusal(refused) == (422, "book.free_domain")

    desk.post("/book/clients", name="Corvo", aliases=["CMW"], contacts=["a@corvo.example", "b@corvo.example"])
    assert refusal(desk.http.post("/book/clients", json={"name": "CMW Ltd"})) == (409, "book.name_taken")
    [client] = desk.get("/book/clients")
    ok(change(desk, f"clients/{client['id']}", client["values"], contacts=["Anna <A@corvo.example>"]))
    assert desk.get("/book/clients")[0]["values"]["contacts"] == ["Anna <a@corvo.example>"]


def test_clients_and_past_quotations_import_whole_and_only_once(factory):
    desk = factory.zean
    clients = desk.upload("clients.csv", b"Client,Alias,Email\nCorvo Menswear,CMW,anna@corvo.example\n")
    assert desk.post("/book/clients/import", file=clients) == {"new": 1, "changed": 0, "known": 0}
    assert desk.post("/book/clients/import", file=clients) == {"new": 0, "changed": 0, "known": 1}

    rows = [
        "Q1,2025-03-14,CMW,J26,500,12",
        ",2025-03-15,Alder,P7,800,9",
        ",2025-03-16,ALDER,P8,800,9",
        "Q4,?,CMW,S1,5,9",
    ]
    log = desk.upload("log.csv", "\n".join(["Quote no,Date,Client,Style,Qty,FOB USD", *rows]).encode())
    assert refusal(desk.http.post("/book/past-quotations/import", json={"file": log})) == (
        422,
        "past.has_problems",
    )
    assert (factory.count("rfqs"), factory.count("clients")) == (0, 1)

    for new in (3, 0):
        statuses = [
            entry["status"] for entry in desk.post("/book/past-quotations/preview", file=log)["entries"]
        ]
        done = desk.post("/book/past-quotations/import", file=log, leave_out_problems=True)
        assert statuses.count("new") == done["new"] == new
        assert (factory.count("rfqs"), factory.count("clients")) == (3, 2)
