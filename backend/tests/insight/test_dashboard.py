from tests.factory import STAGES
from tests.negotiation.buyer import Buyer


def test_the_totals_follow_an_rfq_from_its_mail_to_its_win(factory):
    def stages():
        factory.zean.idle()
        return [
            (each["stage"], each["fresh"], each["stale"]) for each in factory.mai.get("/dashboard")["stages"]
        ]

    card = factory.card_at("intake")
    factory.mai.edit(card, "set_terms", terms=card["draft"]["terms"] | {"ship_by": "2031-04-03"})
    for stage in STAGES[:-1]:
        factory.zean.card(stage)
        assert stages() == [(stage, 1, 0)]
        factory.approve(stage)
    Buyer(factory).gets_the_reply()
    factory.sql("UPDATE rfqs SET created_at = now() - interval '9 days'")
    factory.sql("UPDATE runs SET created_at = now() - interval '10 days'")
    assert stages() == [(factory.rfq()["stage"], 0, 1)] == [("quoted", 0, 1)]
    factory.sql("UPDATE items SET outcome = 'won', outcome_at = now()")

    totals = factory.mai.get("/dashboard")
    assert (totals["stages"], totals["outcomes"][-1]) == ([], {"period": None, "won": 1, "lost": 0})
    assert round(totals["quoting"][-1]["median_hours"]) == 240
    corrected = {each["kind"]: each["corrected"] for each in totals["corrected"]}
    assert (corrected["intake"], corrected["style"], corrected["bom"], "cost" in corrected) == (
        1,
        0,
        0,
        False,
    )
    assert round(float(factory.zean.get("/dashboard/margins")[-1]["margin"]), 2) == 0.2


def test_a_run_that_bears_costs_is_the_managers(factory):
    card = factory.card_at("cost")
    assert factory.zean.get(f"/runs/{card['run_id']}")["steps"]
    assert factory.mai.http.get(f"/runs/{card['run_id']}").status_code == 404
    listed = factory.mai.get("/runs", trace_id=card["trace_id"])
    assert [run["workflow"] for run in listed] == ["generate-bom", "create-style", "intake-email"]
