from datetime import timedelta
from decimal import Decimal

from sqlalchemy import select

from brain_contracts.mail import Address
from tests.desk import blockers, refusal, warnings
from tests.mails import rfq_mail
from vinmake.accounts.users import User, as_person
from vinmake.cutmake.clients import confirm_contact, get_client
from vinmake.cutmake.past_quotations import PastLine, PastQuotation
from vinmake.db.base import today
from vinmake.engine.reminders import remind
from vinmake.imports.past_work.recording import record_past_quotation


def from_before(factory, days_ago, number="OLD-17", ref="NF-1900"):
    client_id = factory.sql("SELECT id FROM clients")
    client_id = (
        client_id[0][0] if client_id else factory.add_client("Northfield Outfitters", "northfield.example")
    )
    line = PastLine(
        style_ref=ref, description="Oxford shirt", category="shirt", prices={1000: Decimal("7.00")}
    )
    quoted_on = today() - timedelta(days=days_ago)
    past = PastQuotation(
        number=number, quoted_on=quoted_on, valid_until=None, currency="USD", incoterm="FOB", lines=[line]
    )
    with factory.services.database.transaction() as db:
        confirm_contact(db, client_id, Address(address="anna@northfield.example", name="Anna Berg"), "Zean")
        person = as_person(db, db.scalars(select(User).filter_by(name="Zean")).one())
        return record_past_quotation(db, get_client(db, client_id), past, person)


def test_a_loss_needs_its_reason_withdraws_the_revision_and_can_be_taken_back(factory, buyer):
    buyer.writes("That is too expensive.")
    rfq = factory.rfq()
    item = {"id": rfq["items"][0]["id"]}
    factory.mai.start("record-outcome", rfq_id=rfq["id"])
    card = factory.mai.card("outcome")
    assert blockers(card) == ["outcome.choose_one"]
    card = factory.mai.edit(card, "set_outcome", outcome="lost", **item)
    assert blockers(card) == ["outcome.why_lost"]
    factory.mai.edit(card, "set_outcome", reason="Price", **item)

    factory.approve("outcome")

    assert (factory.rfq()["stage"], factory.rfq()["items"][0]["outcome_reason"], factory.zean.waiting()) == (
        "lost",
        "Price",
        [],
    )
    factory.mai.start("record-outcome", rfq_id=rfq["id"])
    factory.mai.edit(factory.mai.card("outcome"), "set_outcome", outcome=None, **item)
    factory.approve("outcome")
    assert factory.rfq()["stage"] == "quoted"


def test_a_near_deadline_raises_one_card_that_goes_when_the_quotation_does(factory):
    factory.card_at("reply")
    factory.sql(
        """UPDATE rfqs SET quote_by = :day,
        request = jsonb_set(request::jsonb, '{terms,quote_by}', to_jsonb(CAST(:day AS date)))::json""",
        day=today() + timedelta(days=1),
    )
    remind(factory.services)
    remind(factory.services)
    card = factory.mai.card("deadline")
    assert len(factory.mai.waiting("deadline")) == 1

    factory.mai.post(f"/revisions/{factory.approve('reply')['subject_id']}/sent")

    assert factory.mai.fresh(card)["status"] == "withdrawn"


def test_a_quiet_buyer_of_an_imported_quotation_gets_one_draft_until_they_answer(factory):
    assert [from_before(factory, 10), from_before(factory, 10)] == [True, False]
    from_before(factory, 2, "OLD-18", "NF-1901")
    from_before(factory, 45, "OLD-16", "NF-1899")
    assert [rfq["stage"] for rfq in factory.mai.get("/rfqs")] == ["expired", "quoted", "quoted"]

    remind(factory.services)
    letter = factory.mai.card("letter")
    remind(factory.services)

    assert "NF-1900" in letter["draft"]["body"]
    assert [each["address"] for each in letter["draft"]["to"]] == ["anna@northfield.example"]
    assert (len(factory.mai.waiting()), factory.count("outbox")) == (1, 0)
    factory.mai.drop_mail(rfq_mail("We accept OLD-17.", files={}))
    assert factory.mai.fresh(letter)["status"] == "withdrawn"
    factory.approve("outcome")
    factory.mai.drop_mail(rfq_mail("We accept OLD-16.", files={}))
    assert warnings(factory.mai.card("outcome")) == ["outcome.had_expired"]
    assert [rfq["stage"] for rfq in factory.mai.get("/rfqs")] == ["expired", "quoted", "won"]


def test_imported_prices_check_a_new_quotation_and_can_be_revised(factory):
    factory.card_at("cost")
    too_soon = {"parameters": {"rfq_id": factory.rfq()["id"]}}
    assert refusal(factory.mai.http.post("/workflows/revise-quote/runs", json=too_soon)) == (
        409,
        "chat.quotation_first",
    )
    from_before(factory, 20)
    factory.approve("cost")
    assert "quote.above_usual" in warnings(factory.settled(factory.zean.card("quotation")))
    factory.approve("quotation", "reply")

    factory.mai.drop_mail(
        rfq_mail("Can you do 6.50 on OLD-17?", files={}, subject="Oxford", Message_ID="<old@buyer.example>")
    )
    factory.approve("revision", "bom", "cost", "quotation")

    draft = factory.mai.card("reply")["draft"]
    assert (draft["quotation"]["number"], draft["quotation"]["revision"]) == ("OLD-17", 2)
    assert Decimal(draft["quotation"]["items"][0]["tiers"][0]["unit_price"]) == 7
    assert draft["request"]["message_id"] == "<old@buyer.example>"
