from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest

from tests.desk import refusal
from tests.mails import everyday_mail, rfq_mail


def titles(desk, **narrowing):
    return [card["title"] for card in desk.get("/inbox", **narrowing)["cards"]]


def assign(desk, card, to):
    return desk.http.put(f"/cards/{card['id']}/assignee", json={"user_id": to and to.get("/me")["id"]})


def snooze(desk, card, **ahead):
    until = (datetime.now(UTC) + timedelta(**ahead)).isoformat()
    return desk.http.put(f"/cards/{card['id']}/snooze", json={"until": until})


def note(subject, **headers):
    return everyday_mail("The canteen is closed.", subject, sender="Lan <lan@factory.example>", **headers)


def test_cards_come_by_deadline_and_are_narrowed_by_words_or_kind(factory):
    for subject, day in (("Áo sơ mi Đông", "20"), ("Spring NF-2041", "10")):
        ask = f"Please quote style NF-2041: 1,000 pcs. We need your price by {day} March 2031."
        factory.mai.drop_mail(rfq_mail(ask, files={}, subject=subject))
    factory.mai.drop_mail(note("Canteen"))
    factory.at_rest()
    mai = factory.mai

    assert titles(mai) == ["Spring NF-2041", "Áo sơ mi Đông", "Canteen"]
    assert titles(mai, q="dong AO") == ["Áo sơ mi Đông"]
    assert titles(mai, q="nf2041") == ["Spring NF-2041"]
    assert titles(mai, q="%") == []
    assert titles(mai, kind="other_mail") == ["Canteen"]
    page = mai.get("/inbox", limit=2)
    assert (page["has_more"], page["counts"]["mine"]) == (True, {"intake": 2, "other_mail": 1})
    assert (titles(factory.zean), len(titles(factory.zean, shelf="everyone"))) == ([], 3)


def test_an_assignment_follows_the_rfq_and_ends_when_its_person_leaves(factory):
    card, binh = factory.card_at("intake"), factory.hire("Binh", "merchandiser")
    assert refusal(assign(factory.mai, card, factory.zean)) == (422, "inbox.lacks_the_role")
    assert refusal(assign(factory.admin, card, binh)) == (403, "access.needs_role")

    assert assign(factory.zean, card, binh).is_success
    assert (titles(factory.mai), len(titles(binh))) == ([], 1)
    factory.approve("intake")
    assert factory.mai.card("style")["assignee"]["name"] == "Binh"

    factory.admin.put(f"/users/{binh.get('/me')['id']}/access", roles=["merchandiser"], disabled=True)
    assert len(titles(factory.mai)) == 1


def test_a_snooze_is_one_persons_and_ends_on_time(factory):
    card, binh = factory.card_at("intake"), factory.hire("Binh", "merchandiser")
    for ahead in (-1, 400):
        assert refusal(snooze(factory.mai, card, days=ahead)) == (422, "inbox.snooze_when")

    assert snooze(factory.mai, card, days=2).is_success
    assert (titles(factory.mai), titles(factory.mai, shelf="snoozed")) == ([], [card["title"]])
    assert titles(binh) == [card["title"]]

    factory.sql("UPDATE snoozes SET until = now()")
    assert titles(factory.mai) == [card["title"]]


def test_the_buyers_answer_wakes_a_snoozed_card(factory):
    factory.mai.drop_mail(rfq_mail(files={}, Message_ID="<first@buyer.example>"))
    snooze(factory.mai, factory.mai.card("intake"), days=5)

    factory.mai.drop_mail(
        rfq_mail(
            "Make it 2,000 pcs.", files={}, subject="Re: RFQ for spring", In_Reply_To="<first@buyer.example>"
        )
    )
    factory.at_rest()

    assert (titles(factory.mai), titles(factory.mai, shelf="snoozed")) == (["RFQ for spring"], [])


def test_comments_follow_the_rfq_and_those_on_a_cost_stay_with_the_manager(factory):
    bom, same = factory.card_at("bom"), str(uuid4())
    for _ in range(2):
        factory.mai.post(f"/cards/{bom['id']}/comments", id=same, text="Checks: allow more cloth")
    factory.approve("bom")
    cost = factory.zean.card("cost")
    factory.zean.post(f"/cards/{cost['id']}/comments", id=str(uuid4()), text="The mill gives 3.10")

    def read(desk):
        return [(each["by"], each["kind"]) for each in desk.get(f"/cards/{bom['id']}/comments")]

    assert (read(factory.zean), read(factory.mai)) == ([("Mai", "bom"), ("Zean", "cost")], [("Mai", "bom")])
    assert (factory.zean.fresh(bom)["comments"], factory.mai.fresh(bom)["comments"]) == (2, 1)


@pytest.mark.parametrize("waits", [True, False])
def test_a_mail_that_was_filed_by_mistake_comes_back_with_its_edits(factory, waits):
    card = factory.card_at("intake")
    card = factory.mai.edit(card, "set_terms", terms=card["draft"]["terms"] | {"season": "SS31"})
    factory.mai.decide(card, "file")
    if waits:
        factory.at_rest()

    assert refusal(factory.zean.http.post(f"/cards/{card['id']}/undo")) == (403, "access.needs_role")
    back = factory.mai.post(f"/cards/{card['id']}/undo")
    factory.at_rest()

    again = factory.mai.card("intake")
    assert (again["id"], again["draft"]["terms"]["season"]) == (back["card_id"], "SS31")
    assert (factory.sql("SELECT state FROM threads"), titles(factory.mai, shelf="done")) == ([("open",)], [])
    assert refusal(factory.mai.http.post(f"/cards/{card['id']}/undo")) == (409, "inbox.nothing_to_undo")


def test_undoing_spam_also_brings_back_what_came_meanwhile(factory):
    factory.mai.drop_mail(everyday_mail(subject="Hello", Message_ID="<first@buyer.example>"))
    card = factory.mai.decide(factory.mai.card("intake"), "spam")
    factory.at_rest()
    later = everyday_mail("Did you get my mail?", "Re: Hello", In_Reply_To="<first@buyer.example>")
    assert factory.mai.drop_mail(later)["outcome"] == "muted"

    factory.mai.post(f"/cards/{card['id']}/undo")
    factory.at_rest()

    drafts = [factory.mai.fresh(each)["draft"] for each in factory.mai.waiting()]
    assert sum(1 + len(draft["answers"]) for draft in drafts) == 2


def test_an_approval_cannot_be_undone(factory):
    card = factory.card_at("intake")
    factory.approve("intake")
    assert refusal(factory.mai.http.post(f"/cards/{card['id']}/undo")) == (409, "inbox.nothing_to_undo")
