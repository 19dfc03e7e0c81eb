import pytest

from tests.chats import Chat
from tests.mails import ASK, SHIRT, rfq_mail, tech_pack, three_style_mail


def started(factory, workflow):
    return factory.sql("SELECT count(*) FROM runs WHERE workflow = :name", name=workflow)[0][0]


def test_chat_slash_and_click_reach_the_one_run(factory):
    by_click = factory.card_at("bom")
    chat = Chat(factory.mai)

    for words in ("draft the BOM for nf2041", "/generate-bom NF-2041", "lap BOM cho ma NF-2041"):
        assert chat.card(chat.say(words))["id"] == by_click["id"], words
    assert started(factory, "generate-bom") == 1


def test_a_missing_style_is_asked_for_and_may_be_typed_clicked_or_numbered(factory):
    factory.mai.drop_mail(three_style_mail())
    factory.approve("intake")
    chat = Chat(factory.mai)

    asked = chat.say("/create-style")
    assert asked.codes == ["chat.which_style"]
    assert "NF-3002" in chat.card(chat.pick(asked, "NF-3002"))["title"]
    for typed, ref in (("Northfield NF-3003", "NF-3003"), ("the camp shirt", "NF-3002"), ("2", "NF-3001")):
        asked = chat.say("/create-style")
        assert ref in chat.card(chat.say(typed))["title"], typed


def test_a_new_wish_is_not_taken_for_the_answer_to_an_open_question(factory):
    factory.card_at("style")
    chat = Chat(factory.mai)
    chat.say("/create-style")

    reply = chat.say("what is the status of NF-2041?")

    assert reply.of("table") or reply.of("text")
    assert not reply.of("card")
    assert not reply.of("question")


def test_an_unknown_ref_is_never_swapped_for_one_like_it(factory):
    factory.card_at("bom")
    chat = Chat(factory.mai)

    asked = chat.say("/generate-bom NF-2047")

    assert asked.codes == ["chat.no_such_ref"]
    assert "NF-2041" in asked.labels[0]
    assert chat.pick(asked, "chat.cancel").codes == ["chat.cancelled"]


def test_it_means_the_style_that_the_thread_was_last_about(factory):
    factory.card_at("cost")
    chat = Chat(factory.zean)
    chat.say("/summarize-style NF-2041")

    assert chat.card(chat.say("/draft-true-cost it"))["kind"] == "cost"
    assert Chat(factory.zean, "other").say("/draft-true-cost it").codes == ["chat.which_style"]


def test_without_the_right_to_approve_the_draft_goes_to_the_manager_unseen(factory):
    factory.card_at("quotation")

    for command in ("/draft-true-cost NF-2041", "/draft-quote NF-2041"):
        reply = Chat(factory.mai).say(command)
        assert (reply.codes, reply.of("card")) == (["engine.sent_for_approval"], [])
    assert factory.zean.card("cost")


def test_a_stage_that_cannot_start_yet_says_why_and_shows_the_card_in_its_way(factory):
    factory.card_at("style")
    chat = Chat(factory.mai)

    reply = chat.say("/draft-true-cost NF-2041")

    assert (reply.codes[0], chat.card(reply)["kind"]) == ("records.bom_first", "style")
    assert chat.say("/draft-email NF-2041").codes[0] == "chat.quotation_first"


def test_the_reply_is_found_by_its_quotations_number(factory):
    card = factory.card_at("reply")
    chat = Chat(factory.mai)
    assert chat.card(chat.say(f"/draft-email {card['draft']['quotation']['number']}"))["id"] == card["id"]


def test_each_attached_mail_is_taken_in_with_no_words_at_all(factory):
    reply = Chat(factory.mai).say(files={"a.eml": rfq_mail(), "b.eml": three_style_mail()})
    assert len(reply.of("card")) == len(factory.mai.waiting("intake")) == 2


def test_a_request_can_be_pasted_when_asked_for(factory):
    chat = Chat(factory.mai)
    assert chat.say("/intake-email").codes == ["chat.ask_mail_id"]

    [style] = chat.card(chat.say(ASK))["draft"]["styles"]

    assert (style["style_ref"], style["quantities"]) == ("NF-2041", [1000])


def test_a_pack_of_an_unknown_style_starts_as_a_request(factory):
    chat = Chat(factory.mai)

    reply = chat.say("/generate-bom 600 pcs in Navy", {"pack.pdf": tech_pack()})

    [style] = chat.card(reply)["draft"]["styles"]
    assert (reply.codes[0], style["style_ref"], style["quantities"]) == ("chat.arrival_new", "NF-2041", [600])


def test_a_pack_of_a_known_style_is_read_onto_its_card(factory):
    factory.card_at("bom")
    chat = Chat(factory.mai)
    revised = tech_pack(rows=(*SHIRT, ("Zip", "ZP-5", "Metal zip", "1", "pc")))

    card = chat.card(chat.say("/generate-bom", {"revised.pdf": revised}))

    assert "Zip" in [line["component"] for line in card["draft"]["bom"]["lines"]]


def test_a_file_that_a_workflow_cannot_use_is_said_to_be_unused_and_stays_private(factory):
    factory.card_at("bom")

    reply = Chat(factory.zean).say("/draft-true-cost NF-2041", {"prices.csv": b"Code,Price\nCP-1204,4"})

    assert "chat.file_unused" in reply.codes
    assert factory.sql("SELECT audience FROM files WHERE kind = 'other'") == [("costs",)]


def test_a_choice_among_workflows_is_carried_out_and_logged(factory):
    factory.card_at("bom")
    chat = Chat(factory.mai)

    asked = chat.say("/generate-bum NF-2041")

    assert chat.card(chat.pick(asked, "generate-bom"))["kind"] == "bom"
    [(edit, changes)] = factory.sql("SELECT edit, changes FROM corrections WHERE card_id IS NULL")
    assert (edit["op"], changes[0]["after"]) == ("route", "generate-bom")
    [case] = factory.zean.get("/eval-cases")
    assert (case["kind"], case["lessons"][0]["args"]) == ("routing", {"name": "generate-bom"})


@pytest.mark.parametrize(
    ("words", "code"),
    [("who won the football last night?", "chat.out_of_scope"), ("/xyzzy", "chat.no_such_command")],
)
def test_the_rest_is_refused(factory, words, code):
    assert (Chat(factory.mai).say(words).codes, factory.count("runs")) == ([code], 0)


def test_a_call_for_help_lists_the_commands_and_thanks_are_not_refused(factory):
    chat = Chat(factory.mai)
    for words in ("Help!", "/help", "xin chao"):
        assert "/generate-bom" in str(chat.say(words).of("table")), words
    assert chat.say("ขอบคุณค่ะ").codes == ["chat.welcome"]


def test_a_turn_that_is_sent_again_gets_its_first_reply_and_starts_nothing(factory):
    chat = Chat(factory.mai)
    first = chat.say(f"/create-style {ASK}", key="once")
    factory.mai.decide(chat.card(first), "file")
    factory.mai.idle()

    assert chat.say(f"/create-style {ASK}", key="once") == first
    assert factory.count("runs") == 1


def test_a_thread_is_one_persons_for_a_day(factory):
    factory.card_at("bom")
    chat = Chat(factory.mai)
    asked = chat.say("/generate-bom")

    assert [turn["said"]["text"] for turn in factory.mai.get("/chat/first")] == ["/generate-bom"]
    assert factory.zean.get("/chat/first") == []
    assert Chat(factory.zean).pick(asked, "NF-2041").codes == ["chat.question_gone"]

    factory.sql("UPDATE chat_turns SET created_at = created_at - interval '25 hours'")
    assert chat.pick(asked, "NF-2041").codes == ["chat.question_gone"]
    assert factory.count("chat_turns") == 1


def test_what_a_manager_was_told_is_hidden_once_they_are_no_longer_one(factory):
    Chat(factory.zean).say("/ask-pipeline")
    factory.admin.put(
        f"/users/{factory.zean.get('/me')['id']}/access", roles=["merchandiser"], disabled=False
    )
    assert factory.zean.get("/chat/first") == []


def test_a_question_is_called_off_in_words_and_a_typed_approval_is_explained(factory):
    chat = Chat(factory.mai)
    for command, words in (("/intake-email", "Never mind"), ("/generate-bom", "huỷ")):
        chat.say(command)
        assert chat.say(words).codes == ["chat.cancelled"]
    assert (chat.say("Approve!").codes, factory.count("runs")) == (["chat.use_a_choice"], 0)


def test_plain_words_reopen_an_approved_step_only_when_that_is_confirmed(factory):
    factory.card_at("cost")
    chat = Chat(factory.mai)

    asked = chat.say("draft the BOM for NF-2041")

    assert (asked.codes, started(factory, "generate-bom")) == (
        ["chat.past_this_step", "chat.whether_again"],
        1,
    )
    assert chat.card(chat.say("yes"))["kind"] == "bom"
    assert started(factory, "generate-bom") == 2


def test_a_card_in_the_way_is_not_announced_as_the_draft_that_was_asked_for(factory):
    factory.card_at("cost")
    assert Chat(factory.mai).say("/draft-quote NF-2041").codes[1:] == ["chat.waits_with_role"]


def test_a_style_of_an_unconfirmed_request_is_not_taken_in_twice(factory):
    intake = factory.card_at("intake")
    chat = Chat(factory.mai)

    for words in ("/create-style nf2041", "/draft-true-cost NF-2041"):
        reply = chat.say(words)
        assert (reply.codes[0], chat.card(reply)["id"]) == ("chat.request_first", intake["id"])
    assert factory.count("runs") == 1


def test_a_client_is_not_drafted_before_it_is_named(factory):
    chat = Chat(factory.mai)

    assert (chat.say("/create-client a new one").codes, factory.count("runs")) == (["client.no_name"], 0)

    assert chat.card(chat.say("Kestrel Outfitters"))["draft"]["name"] == "Kestrel Outfitters"
