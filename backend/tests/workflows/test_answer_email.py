import pytest

from tests.chats import Chat
from tests.desk import blockers, codes, ok, refusal, warnings
from tests.mails import everyday_mail
from tests.negotiation.buyer import Buyer
from tests.post.office import action_names, parsed
from vinmake.answering import reviewing

ANALYSED = {"summary": "Anna wants papers.", "intent": "documents", "urgency": "high", "action_items": []}


def answer(factory, eml=None, status="open", **parameters):
    arrival = factory.mai.drop_mail(eml or everyday_mail())
    factory.zean.idle()
    factory.mai.start("answer-email", mail_id=arrival["mail_id"], **parameters)
    return factory.mai.card("answer", status=status)


def steps(factory, card):
    return factory.mai.get(f"/runs/{card['run_id']}")["steps"]


def written(first_answer):
    answers = [{"number": 1, "text": first_answer}]
    return {"opening": "Thank you for writing.", "answers": answers, "closing": "Kind wishes from us all."}


def test_with_no_key_a_mail_gets_its_tasks_and_a_threaded_reply(factory):
    eml = everyday_mail()
    card = answer(factory, eml)
    assert [step["node"] for step in steps(factory, card)] == [
        "analysis_agent", "task_agent", "reply_agent", "reviewer_agent",
    ]  # fmt: skip
    assert all(step["given"] and step["made"] for step in steps(factory, card))
    assert codes(card["draft"]["review"]["reasons"]) == ["answering.held"]
    certificate, dips = factory.mai.get("/tasks")
    assert (certificate["title"], dips["due"]) == ("Do you hold a GOTS certificate?", "2031-03-15")
    assert (certificate["due_is_guessed"], dips["due_is_guessed"]) == (True, False)
    assert (dips["owner_id"], dips["mail_id"]) == (factory.mai.get("/me")["id"], card["draft"]["mail_id"])

    factory.mai.decide(factory.mai.edit(card, "answer", index=0, answer="Yes, since 2019."))
    factory.wait_for_commit(card)

    assert factory.mai.waiting("intake") == []
    [(outgoing,)] = factory.sql("SELECT id FROM outbox")
    reply = parsed(factory.mai.http.get(f"/outbox/{outgoing}/mail.eml").content)
    assert (reply["In-Reply-To"], reply["To"]) == (parsed(eml)["Message-ID"], parsed(eml)["From"])
    assert "> Do you hold a GOTS certificate?\nYes, since 2019." in reply.get_body().get_content().replace(
        "\r", ""
    )


def test_analysis_alone_makes_no_task_until_asked_and_never_twice(factory):
    card = answer(factory, mode="analysis")
    assert (factory.mai.get("/tasks"), "approve" in action_names(card)) == ([], False)

    factory.mai.decide(card, "make_tasks")
    first = factory.mai.card("answer") and factory.mai.get("/tasks")[0]
    ok(factory.mai.http.patch(f"/tasks/{first['id']}", json={"title": "Find the certificate"}))
    factory.mai.decide(factory.mai.card("answer"), "write")

    assert factory.mai.card("answer")["draft"]["round"] == 1
    assert [each["title"][:8] for each in factory.mai.get("/tasks")] == ["Find the", "Please s"]


def test_a_task_is_handed_over_and_done(factory):
    answer(factory, mode="tasks")
    task, zean = factory.mai.get("/tasks")[0], factory.zean.get("/me")["id"]
    ok(factory.mai.http.patch(f"/tasks/{task['id']}", json={"owner_id": zean, "due": "2020-01-01"}))
    assert {"owner": "Zean", "open": 1, "overdue": 1} in factory.mai.get("/dashboard")["tasks"]

    ok(factory.zean.http.patch(f"/tasks/{task['id']}", json={"done": True}))
    [done] = factory.mai.get("/tasks", done=True)
    assert (done["done_by"], done["due"], len(factory.mai.get("/tasks"))) == ("Zean", "2020-01-01", 1)
    nobody = factory.mai.http.patch(f"/tasks/{task['id']}", json={"owner_id": task["id"]})
    assert refusal(nobody)[1] == "tasks.not_for_them"


def test_a_question_on_the_sent_quotation_is_answered_from_it(factory):
    buyer = Buyer(factory)
    factory.card_at("reply")
    buyer.gets_the_reply()
    card = answer(factory, buyer.answer("What is the lead time?"))
    [point] = card["draft"]["answers"]
    assert (point["origin"], "60 days" in point["text"]) == ("quotation", True)
    assert blockers(card) == ["answering.confirm_earlier"]

    factory.mai.decide(card, "discard")
    others = "When does the L/C expire? What is the lead time for NF-9900? What is the lead time for NF-2041?"
    card = answer(factory, buyer.answer(others))
    assert [each["origin"] for each in card["draft"]["answers"]] == ["holding", "holding", "quotation"]


def test_what_we_told_them_before_is_offered_and_must_be_confirmed(factory):
    question, ours = everyday_mail(), "We hold a GOTS certificate for all our knitting lines."
    thread = {"In_Reply_To": parsed(question)["Message-ID"], "References": parsed(question)["Message-ID"]}
    sent = everyday_mail(body=ours, sender="mai@factory.example", To="anna@northfield.example", **thread)
    arrival = factory.mai.drop_mail(sent)
    factory.zean.idle()
    factory.services.knowledge.release(arrival["mail_id"])
    arrival = factory.mai.drop_mail(question)
    factory.zean.idle()
    factory.index()
    card = answer(factory, question)

    assert (card["draft"]["answers"][0]["text"], blockers(card)) == (ours, ["answering.confirm_earlier"])
    assert blockers(factory.mai.edit(card, "confirm_answer", index=0)) == []


def test_the_reviewers_checks_follow_a_persons_edits(factory):
    card = answer(factory)
    card = factory.mai.edit(
        card, "set_words", body="Dear Anna,\n\nOur margin allows USD 4.20 for the lot.\n\nMai"
    )
    assert (blockers(card), warnings(card)) == (
        ["answering.figure", "answering.overstep"],
        ["answering.not_addressed"] * 2,
    )
    assert factory.mai.try_decide(card).is_client_error

    card = factory.mai.edit(card, "set_language", language="th")
    card = factory.mai.edit(card, "set_recipients", to=[{"address": "tom@northfield.example"}], cc=[])
    assert {"answering.other_language", "answering.other_recipient"} <= {*warnings(card)}


@pytest.mark.parametrize(
    ("body", "greeting"),
    [
        ("Em ơi, gửi giúp chị bảng màu của mã này nhé. Cảm ơn em!", "Chào"),
        ("สวัสดีค่ะ รบกวนส่งตัวอย่างผ้าให้หน่อยนะคะ", "คุณ"),
    ],
)
def test_it_answers_in_their_language(factory, body, greeting):
    card = answer(factory, everyday_mail(body=body, subject="NF-2041"))
    assert greeting in card["draft"]["body"].splitlines()[0]
    assert (len(card["draft"]["answers"]), warnings(card)) == (1, [])


def test_a_models_invented_figure_goes_round_again_with_the_objection(factory, model):
    model.answer("Analysed", ANALYSED | {"action_items": ["Wire us the money"]})
    model.answer("WrittenAnswer", written("It ships in 12 days."), written("I am asking our office."))
    model.answer("Reviewed", {"score": 0.9, "reasons": ["Polite."]})
    card = answer(factory)

    draft = card["draft"]
    assert (draft["round"], draft["analysis"]["urgency"], len(draft["analysis"]["items"])) == (2, "high", 2)
    assert "I am asking our office." in draft["body"]
    assert "12 days" in str(model.asked("WrittenAnswer")[1].given["objections"])
    calls = {step["node"]: step["calls"] for step in steps(factory, card)}
    assert calls.pop("task_agent") == []
    assert all(call["input_tokens"] == 200 and float(call["cost"]) > 0 for [call] in calls.values())


def test_a_model_that_never_satisfies_the_reviewer_gives_way_to_the_template(factory, model):
    model.answer("WrittenAnswer", written("We guarantee it."), written("We promise a discount."))
    model.answer("Reviewed", {"score": 0.1, "reasons": ["Poor."]})
    draft = answer(factory)["draft"]
    assert (draft["round"], len(model.asked("WrittenAnswer")), draft["passages"]) == (3, 2, None)
    assert "will come back to you" in draft["body"]


def test_a_failed_agent_leaves_a_card_to_retry(factory, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(reviewing, "review", lambda *_: 1 / 0)
        card = answer(factory, status="failed")
    assert steps(factory, card)[-1]["error"]
    assert [run["id"] for run in factory.mai.get("/runs", failed=True)] == [card["run_id"]]

    factory.mai.post(f"/cards/{card['id']}/retry")
    assert factory.mai.card("answer")["draft"]["review"]
    assert factory.count("tasks") == 2
    assert factory.mai.get("/dashboard")["failures"][0]["workflow"] == "answer-email"


def test_the_chat_asks_which_mail(factory):
    factory.mai.drop_mail(everyday_mail())
    factory.zean.idle()
    chat = Chat(factory.mai)
    card = chat.card(chat.pick(chat.say("write back to Anna about the certificate"), "lab dips"))
    assert (card["kind"], card["title"]) == ("answer", "Certificate and lab dips")


def test_a_mail_attached_in_the_chat_is_answered_at_once(factory):
    chat = Chat(factory.mai)
    card = chat.card(chat.say("/answer-email", files={"anna.eml": everyday_mail()}))
    assert (card["kind"], len(card["draft"]["answers"])) == ("answer", 2)


def test_a_second_answer_to_one_mail_must_be_meant_and_a_discarded_one_leaves_the_mail(factory):
    first = answer(factory, words="Say that we have none")
    assert warnings(first) == ["answering.instruction_unused"]
    factory.mai.decide(first, "discard")
    factory.at_rest()
    assert factory.mai.waiting("intake")

    for expected in ([], ["answering.answered_before"]):
        factory.mai.start("answer-email", mail_id=first["draft"]["mail_id"])
        card = factory.mai.card("answer")
        assert blockers(card) == expected
        for blocker in card["findings"]["blockers"]:
            card = factory.mai.edit(card, "confirm_figure", text=blocker["message"]["args"]["words"])
        factory.mai.decide(card)
        factory.at_rest()
    assert factory.count("outbox") == 2


def test_the_one_who_asked_signs_even_beside_a_namesake(factory):
    other = factory.hire("Binh", "merchandiser")
    factory.sql("UPDATE users SET name = 'Mai' WHERE name = 'Binh'")
    arrival = factory.mai.drop_mail(everyday_mail())
    factory.zean.idle()
    other.start("answer-email", mail_id=arrival["mail_id"])
    assert other.card("answer")["draft"]["sender"]["address"] == "binh@factory.example"


def test_an_automatic_mail_asks_for_nothing(factory):
    away = everyday_mail("I am away. Please write to Tom today.", Auto_Submitted="auto-replied")
    assert answer(factory, away, mode="tasks")["draft"]["analysis"]["items"] == []
