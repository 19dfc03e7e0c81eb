"""Marker costs are planted everywhere, and then looked for wherever they must not be."""

import hashlib
from email import message_from_bytes, policy
from itertools import product
from uuid import uuid4

from tests.desk import refusal
from tests.factory import COMPANY
from tests.mails import pdf_text
from tests.markers import (
    LISTED,
    MARGIN,
    MILL,
    PRICE_LIST,
    SUPPLIER_MAIL,
    everything_seen_by,
    found,
    plant_markers,
)


def every_answer_to(factory, desk):
    """Every workflow that answers at once, with every record and kind of question that it could take."""
    tables = {
        "item_id": "items",
        "rfq_id": "rfqs",
        "revision_id": "revisions",
        "client_id": "clients",
        "mail_id": "mails",
    }
    values = {
        name: [str(row[0]) for row in factory.sql(f"SELECT id FROM {table}")]
        for name, table in tables.items()
    }
    values["words"] = ["", "Northfield", "what is stuck with the manager", "what came in", "news from Marker"]
    values["words"].append("What is the price of poplin fabric?")
    values["style_ref"] = [None, "NF-2041"]
    answers = {}
    for workflow in (each for each in factory.services.registry.workflows if each.flow is None):
        names = list(workflow.parameters.model_fields)
        every_way = (
            dict(zip(names, chosen, strict=True)) for chosen in product(*(values[name] for name in names))
        )
        answers[workflow.name] = "\n".join(
            desk.http.post(f"/workflows/{workflow.name}/runs", json={"parameters": given}).text
            for given in every_way
        )
    return answers


def test_a_time_of_day_is_not_taken_for_a_marker():
    assert found(["17.152"], '{"ts": "2026-03-02T09:41:17.152803+00:00"}') == []
    assert found(["17.152"], '{"ts": "2026-03-02T09:41:03.5Z","unit_cost":17.1528}') == ["17.152"]


def test_no_marker_reaches_a_merchandiser_an_admin_or_the_buyer(factory):
    markers = plant_markers(factory)
    factory.index()

    by_manager = everything_seen_by(factory, factory.zean)
    assert found(markers, by_manager) == markers
    for desk in (factory.mai, factory.admin):
        seen = everything_seen_by(factory, desk)
        assert "NF-2041" in seen
        assert found(markers, seen) == []

    # A merchandiser chooses whom to ask for prices, and so knows the names and no more.
    assert factory.mai.get("/supplier-names") == [MILL]
    assert factory.admin.http.get("/supplier-names").status_code == 403

    # An answer rounds what it prints, so it is searched for the figures as the manager is shown them too.
    told_manager = every_answer_to(factory, factory.zean)
    printed = [f"{float(MARGIN):.1%}", markers[-1][:5]]
    assert [marker for marker in printed if marker not in told_manager["summarize-style"]] == []
    assert MILL in told_manager["ask-pipeline"]
    assert LISTED in told_manager["ask-documents"]
    for desk in (factory.mai, factory.admin):
        answers = every_answer_to(factory, desk)
        assert all(
            "NF-2041" in answers[name] for name in ("ask-pipeline", "summarize-style", "find-duplicates")
        )
        for name, told in answers.items():
            assert found(markers + printed, told) == [], name

    eml = factory.mai.http.get(f"/revisions/{factory.rfq()['revisions'][0]['id']}/reply.eml").content
    reply = message_from_bytes(eml, policy=policy.default)
    for_buyer = str(reply.items()) + reply.get_body().get_content()
    for_buyer += "".join(pdf_text(part.get_content()) for part in reply.iter_attachments())
    assert "NF-2041" in for_buyer
    assert found(markers, for_buyer) == []
    checkpoints = str(
        factory.sql("SELECT checkpoint FROM checkpoints")
        + factory.sql("SELECT encode(blob, 'escape') FROM checkpoint_writes")
    )
    assert found(markers, checkpoints) == []


def test_a_setting_lets_merchandisers_see_costs_but_not_approve_them(factory):
    cost = factory.card_at("cost")
    assert refusal(factory.mai.http.get(f"/cards/{cost['id']}")) == (404, "engine.no_such_card")

    factory.admin.put("/settings/company", **COMPANY, merchandisers_see_costs=True)

    assert factory.mai.fresh(cost)["draft"] == cost["draft"]
    assert refusal(factory.mai.try_edit(cost, "accept", waste=True)) == (403, "access.needs_role")
    assert factory.admin.http.get(f"/cards/{cost['id']}").status_code == 404


def test_a_suppliers_mail_goes_to_the_manager_yet_its_addressee_can_read_it(factory):
    arrival = factory.zean.drop_mail(SUPPLIER_MAIL.replace(b"To: zean@", b"To: mai@"))
    card = factory.zean.card("supplier_prices")

    assert (card["role"], factory.mai.waiting()) == ("manager", [])
    assert LISTED in factory.mai.get(f"/mails/{arrival['mail_id']}")["mail"]["text"]
    assert factory.admin.http.get(f"/mails/{arrival['mail_id']}").status_code == 404


def test_a_file_that_bears_costs_cannot_be_put_on_a_card_by_its_hash(factory):
    factory.zean.drop_mail(SUPPLIER_MAIL)
    factory.zean.card("supplier_prices")
    file = {"sha256": hashlib.sha256(PRICE_LIST).hexdigest(), "name": "x.pdf", "kind": "pdf", "size": 1}

    assert refusal(factory.mai.http.post("/requests", json={"files": [file]})) == (404, "files.not_found")
    revise = {"parameters": {"rfq_id": str(uuid4()), "files": [file]}}
    assert refusal(factory.mai.http.post("/workflows/revise-quote/runs", json=revise)) == (
        404,
        "files.not_found",
    )
    factory.mai.decide(factory.card_at("style"), "add_files", files=[file])
    assert factory.mai.card("style", status="failed")["problem"]["code"] == "files.not_found"
    assert factory.mai.http.get(f"/files/{file['sha256']}").status_code == 404
