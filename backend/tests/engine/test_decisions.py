from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy.exc import DBAPIError

from tests.desk import refusal
from vinmake.engine.runner import advance_run


def test_twenty_clicks_at_once_are_one_decision_and_leave_the_next_gate_open(factory):
    card = factory.settled(factory.card_at("style"))
    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(lambda _: factory.mai.try_decide(card), range(20)))

    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 19
    assert factory.mai.card("bom")["status"] == "open"
    assert factory.sql("SELECT count(*) FROM decisions WHERE card_id = :id", id=card["id"]) == [(1,)]
    assert (factory.count("item_versions"), factory.count("bom_versions")) == (1, 0)


def test_a_second_click_on_a_looping_action_does_not_answer_the_reopened_gate(factory):
    card = factory.card_at("bom")
    factory.mai.decide(card, "regenerate")
    reopened = factory.mai.card("bom")

    assert reopened["id"] == card["id"]
    assert refusal(factory.mai.try_decide(card, "decline")) == (409, "engine.changed_meanwhile")


def test_a_repeated_job_does_not_answer_the_reopened_gate_with_the_old_decision(factory):
    factory.mai.decide(factory.card_at("bom"), "regenerate")
    reopened = factory.mai.card("bom")
    [(run_id,)] = factory.sql("SELECT run_id FROM cards WHERE id = :id", id=reopened["id"])
    steps = factory.count("steps")

    advance_run(factory.services, run_id)

    assert factory.count("steps") == steps
    assert factory.mai.fresh(reopened) == reopened


def test_an_edit_in_one_tab_refuses_the_approval_from_another(factory):
    seen_in_tab_a = factory.settled(factory.card_at("reply"))
    factory.mai.edit(seen_in_tab_a, "set_words", body="Dear Anna,\n\nThe quotation is attached.")

    answer = factory.mai.try_decide(seen_in_tab_a)

    assert refusal(answer) == (409, "engine.changed_meanwhile")
    assert answer.json()["card"]["draft"]["body"].endswith("The quotation is attached.")
    assert factory.count("outbox") == 0


def test_a_quotation_is_approved_only_with_the_pdf_of_its_newest_version(factory):
    before = factory.settled(factory.card_at("quotation"))
    edited = factory.zean.edit(before, "set_margin", margin="0.3")
    assert edited["preview"] is None
    after = factory.zean.card("quotation")

    assert refusal(factory.zean.try_decide(after | {"preview": before["preview"]})) == (
        409,
        "engine.other_preview",
    )
    assert refusal(factory.zean.try_decide(after | {"preview": None})) == (409, "engine.other_preview")
    factory.approve("quotation")
    assert factory.rfq()["revisions"][0]["pdf"] == after["preview"] != before["preview"]


def test_blockers_stop_approval_but_not_declining(factory):
    card = factory.card_at("bom")

    assert refusal(factory.mai.try_decide(card)) == (409, "bom_card.guess")
    assert refusal(factory.mai.try_decide(card, "redraft")) == (422, "engine.no_such_action")
    assert factory.mai.decide(card, "decline", reason="No capacity")["status"] == "decided"


def test_a_refused_edit_names_its_field_and_changes_nothing(factory):
    card = factory.card_at("bom")
    material = {"component": "Zip", "kind": "zip", "consumption": "-1", "unit": "pc"}

    answer = factory.mai.try_edit(card, "add", material=material)

    assert (answer.status_code, answer.json()["text"]) == (422, "Consumption: this is too small.")
    assert factory.mai.fresh(card) == card


def test_each_edit_is_logged_with_its_author_and_what_it_changed(factory):
    card = factory.card_at("style")
    edited = factory.mai.edit(card, "set_fields", values={"season": "SS28"})

    [correction] = factory.mai.get(f"/cards/{card['id']}/history")["corrections"]
    assert (correction["user_name"], correction["version"]) == ("Mai", edited["version"])
    assert {
        "path": ["spec", "season"],
        "before": card["draft"]["spec"]["season"],
        "after": "SS28",
    } in correction["changes"]


def test_starting_a_live_run_again_returns_its_card(factory):
    card = factory.card_at("bom")
    assert factory.zean.start("generate-bom", item_id=card["subject_id"])["card_id"] == card["id"]
    early = factory.mai.http.post(
        "/workflows/draft-true-cost/runs", json={"parameters": {"item_id": card["subject_id"]}}
    )
    assert refusal(early) == (409, "records.bom_first")


def test_anyone_may_start_a_workflow_and_its_card_goes_to_who_approves_it(factory):
    factory.card_at("reply")

    started = factory.mai.start("draft-quote", rfq_id=factory.rfq()["id"])

    assert started == {
        "answer": {"code": "engine.sent_for_approval", "args": {"role": "manager"}},
        "parts": [],
        "card_id": None,
    }
    card = factory.zean.card("quotation")
    assert factory.zean.post(f"/cards/{card['id']}/put-away")["status"] == "withdrawn"
    reply = factory.mai.card("reply")
    assert refusal(factory.mai.http.post(f"/cards/{reply['id']}/put-away")) == (
        409,
        "engine.needs_a_decision",
    )


def test_the_database_refuses_to_change_an_approved_version(factory):
    factory.card_at("reply")
    for table in ("item_versions", "bom_versions", "cost_versions", "revisions", "quotation_lines"):
        with pytest.raises(DBAPIError, match="never changes"):
            factory.sql(f"UPDATE {table} SET created_at = now()")
