"""Cards as a host's chat gets them: in words, with their actions as the choices of a question."""

import json

from tests.chats import TextChat
from tests.mails import rfq_mail


def test_a_mail_becomes_an_approved_bom_by_clicks_alone(factory):
    chat = TextChat(factory.services, factory.mai)

    reply = chat.say(files={"rfq.eml": rfq_mail()})
    reply = chat.pick(reply, "action.intake.approve")
    reply = chat.pick(reply, "action.style.approve")
    assert "CP-1204" in json.dumps(reply) or "Shell" in json.dumps(reply)
    assert not any("action.bom.approve" in label for label in reply.labels)
    reply = chat.pick(reply, reply.labels[0])
    reply = chat.pick(reply, "action.bom.approve")

    assert reply.codes == ["chat.decided", "engine.sent_for_approval"]
    assert factory.rfq()["items"][0]["stage"] == "cost"


def test_a_quotation_is_approved_with_the_pdf_that_was_linked(factory):
    card = factory.settled(factory.card_at("quotation"))
    chat = TextChat(factory.services, factory.zean)

    reply = chat.say("/draft-quote NF-2041")
    chat.pick(reply, "action.quotation.approve")

    assert reply.of("file")[0]["file"] == card["preview"] == factory.rfq()["revisions"][0]["pdf"]


def test_a_click_on_a_card_that_has_changed_since_approves_nothing(factory):
    card = factory.card_at("style")
    chat = TextChat(factory.services, factory.mai)
    seen = chat.say("/create-style NF-2041")
    factory.mai.edit(card, "set_fields", values={"description": "Ladies' blouse"})

    reply = chat.pick(seen, "action.style.approve")

    assert reply.codes[0] == "engine.changed_meanwhile"
    assert "blouse" in json.dumps(reply)
    assert factory.count("item_versions") == 0


def test_no_made_up_borrowed_or_typed_answer_decides_a_card(factory):
    factory.card_at("style")
    chat = TextChat(factory.services, factory.mai)
    real = chat.say("/create-style NF-2041").answer("action.style.approve")
    colleague = TextChat(factory.services, factory.hire("Binh", "merchandiser"))

    assert colleague.say(answer=real).codes == ["chat.question_gone"]
    assert chat.say(answer=real | {"question_id": "guessed"}).codes == ["chat.question_gone"]
    assert chat.say(answer=real | {"choice_id": "99"}).codes == ["chat.question_gone"]
    for typed in (real["choice_id"], "yes", "approve"):
        assert chat.say(typed).codes[0] == "chat.use_a_choice"
    assert factory.count("item_versions") == 0


def test_a_click_is_checked_against_the_roles_held_at_the_time(factory):
    factory.card_at("style")
    chat = TextChat(factory.services, factory.mai)
    seen = chat.say("/create-style NF-2041")
    factory.admin.put(f"/users/{factory.mai.get('/me')['id']}/access", roles=["manager"], disabled=False)

    assert chat.pick(seen, "action.style.approve").codes == ["access.needs_role"]
