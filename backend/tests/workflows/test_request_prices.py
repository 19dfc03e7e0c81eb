import json
from pathlib import Path

from sqlalchemy import select

from tests.desk import blockers, eventually, warnings
from tests.mails import rfq_mail
from vinmake.cutmake.records import CostVersion
from vinmake.quoting.cost.equivalents import equivalents

AN_KHUE = Path(__file__).parents[3] / "evals/prices/phu-lieu-an-khue.xlsx"
POPLIN = {"name": "Poplin", "kind": "main_fabric", "composition": "100% cotton", "gsm": 120, "width_cm": 145}
MILL = "Hoa <hoa.lotus@gmail.com>"


def suppliers_mail(body, sender=MILL, files=None, **headers):
    return rfq_mail(
        body=body, sender=sender, subject="Prices", files=files or {}, To="buying@factory.example", **headers
    )


def line_of(card, component):
    return next(line for line in card["draft"]["lines"] if line["material"]["component"] == component)


def test_a_missing_price_goes_through_request_answer_and_approval_into_the_book(factory):
    mai, zean, cost = factory.mai, factory.zean, factory.card_at("cost")
    factory.keep_price(
        POPLIN | {"code": "CP-1204"}, "Lotus", amount="2.1717", per="m", valid_until="2020-01-01"
    )
    factory.sql("UPDATE suppliers SET email = 'hoa.lotus@gmail.com', language = 'vi'")

    mai.start("request-prices", rfq_id=cost["rfq_id"])
    card = mai.card("price_request")
    assert "2.1717" not in json.dumps(card)
    assert set(blockers(card)) == {"price_request.no_supplier"}
    for need in card["draft"]["needs"][1:]:
        is_button = need["article"]["name"] == "Button"
        card = mai.edit(card, "set_need", id=need["id"], suppliers=["lotus"], dropped=not is_button)
    [mail] = card["draft"]["mails"]
    poplin, button = mail["listed"].splitlines()
    assert poplin == "1. Vải chính: CP-1204, Poplin, 100% cotton, 120 gsm, 145 cm (khoảng 1.600 m)"

    def typed(card, body):
        return mai.edit(card, "edit_mail", supplier="Lotus", edit={"op": "set_words", "body": body})

    card = typed(card, f"{mail['body']}For Northfield.")
    assert blockers(card) == ["price_request.names_buyer"]
    factory.wait_for_commit(mai.decide(typed(card, mail["body"])))
    mai.decide(mai.card("delivery"), "was_sent")
    [(message_ids, answers)] = factory.sql("SELECT message_ids, answers FROM outbox")
    assert answers is None

    mai.start("request-prices", words="ask again")
    again = mai.card("price_request")
    assert warnings(again) == ["price_request.asked_already"] * 2
    mai.decide(again, "discard")

    answer = f"Chào em,\n\n> {poplin} 2.4343 USD/m\n> {button}\n0.0212\n"
    arrival = mai.drop_mail(suppliers_mail(answer, In_Reply_To=message_ids[0], References=message_ids[0]))
    card = zean.card("supplier_prices")
    assert zean.waiting("intake") == mai.waiting("supplier_prices") == []
    assert mai.http.get(f"/mails/{arrival['mail_id']}").status_code == 404
    first, second = card["draft"]["proposals"]
    assert (first["options"][0]["old"]["amount"], first["amount"]) == ("2.1717", "2.4343")
    assert blockers(card) == ["proposal.no_per"]
    factory.wait_for_commit(zean.decide(zean.edit(card, "set_proposal", id=second["id"], per="pc")))

    eventually(lambda: zean.fresh(cost)["version"] > cost["version"], "the cost to be drafted again")
    prices = [line_of(zean.card("cost"), name)["price"] for name in ("Shell", "Button")]
    assert [(each["offer"]["amount"], each["supplier"], each["confidence"]) for each in prices] == [
        ("2.4343", "Lotus", "HIGH"),
        ("0.0212", "Lotus", "HIGH"),
    ]
    assert factory.count("materials") == 2
    assert factory.sql("SELECT bool_and(answered) FROM price_requests") == [(True,)]


def test_prices_that_nobody_asked_for_are_proposed_and_a_mail_without_any_keeps_its_intake_card(factory):
    zean = factory.zean
    kate = {"name": "Vải kate 65/35, khổ 1m5", "kind": "main_fabric", "code": "VK-065"}
    factory.keep_price(kate, "An Khuê", "VND", amount="27000", per="m")
    factory.sql("UPDATE suppliers SET email = 'hoa.lotus@gmail.com'")

    zean.drop_mail(suppliers_mail("Gửi anh bảng giá mới.", files={AN_KHUE.name: AN_KHUE.read_bytes()}))
    card = zean.card("supplier_prices")
    [unpriced] = card["findings"]["blockers"]
    factory.wait_for_commit(zean.decide(zean.edit(card, "drop_proposal", id=unpriced["target"])))
    assert (factory.count("materials"), factory.count("prices")) == (9, 10)

    zean.drop_mail(suppliers_mail("Vải kate bên em còn 29.000đ/m ạ."))
    card = zean.card("supplier_prices")
    assert blockers(card) == ["proposal.which"]
    zean.decide(card, "not_prices")
    zean.decide(zean.card("intake"), "file")

    zean.drop_mail(suppliers_mail("Bên em nghỉ Tết từ ngày 5/2."))
    assert zean.card("intake")["draft"]["kind"] == "supplier"
    assert zean.waiting("supplier_prices") == factory.mai.waiting() == []


def test_an_equivalent_is_surely_the_same_unexpired_and_in_a_known_currency(factory):
    factory.card_at("quotation")
    factory.keep_price(POPLIN, "Same", amount="3.5", per="m")
    factory.keep_price(POPLIN | {"gsm": 130}, "Heavier", amount="1", per="m")
    factory.keep_price(POPLIN | {"width_cm": None}, "Of no width", amount="1", per="m")
    factory.keep_price(POPLIN, "Expired", amount="1", per="m", valid_until="2020-01-01")
    factory.keep_price(POPLIN, "Of no rate", "THB", amount="1", per="m")

    with factory.services.database.transaction() as db:
        found = equivalents(db, db.scalar(select(CostVersion)))

    assert [(each.index, each.entry.supplier, str(each.line.price)) for each in found] == [(0, "Same", "3.5")]


def test_whoever_asks_signs_the_request_even_if_a_colleague_has_the_same_name(factory):
    cost, namesake = factory.card_at("cost"), factory.hire("Thu", "merchandiser")
    factory.sql("UPDATE users SET name = 'Mai' WHERE name = 'Thu'")

    namesake.start("request-prices", rfq_id=cost["rfq_id"])

    assert namesake.card("price_request")["draft"]["signer"]["address"] == "thu@factory.example"
