from email import message_from_bytes, policy

import pytest

from tests.desk import blockers, refusal, warnings
from tests.mails import ASK, SHIRT, rfq_mail, tech_pack

FIRST = "<first@buyer.example>"
VAGUE = "Please quote style NF-2041, a men's shirt, FOB Da Nang."


def request(ask=VAGUE, **more):
    return rfq_mail(ask, **({"files": {}, "Message_ID": FIRST} | more))


def answer(words, **more):
    usual = {"files": {}, "subject": "Re: RFQ for spring", "In_Reply_To": FIRST, "References": FIRST}
    return rfq_mail(words, **(usual | more))


def send_by_hand(factory):
    factory.mai.decide(factory.mai.card("letter"))
    card = factory.mai.card("delivery")
    saved = factory.mai.http.get(f"/outbox/{card['draft']['outgoing_id']}/mail.eml").content
    factory.mai.decide(card, "was_sent")
    factory.at_rest()
    return message_from_bytes(saved, policy=policy.default)


def actions(card):
    return {action["name"] for action in card["actions"]}


def test_the_buyer_is_asked_for_what_is_missing_and_the_answer_joins_the_card(factory):
    factory.mai.decide(factory.card_at("intake", request()), "ask_buyer")

    mail = send_by_hand(factory)

    assert (mail["To"], mail["Subject"], mail["In-Reply-To"]) == (
        "Anna Berg <anna@northfield.example>",
        "Re: RFQ for spring",
        FIRST,
    )
    assert [line for line in mail.get_content().splitlines() if line.startswith("- ")] == [
        "- Please send the tech pack for NF-2041.",
        "- What quantity should we quote for NF-2041?",
        "- In which colours would you like NF-2041?",
    ]
    assert "letter.awaiting_answer" in warnings(factory.mai.card("intake"))

    reply = answer("1,200 pcs in Navy, pack attached.", files={"NF-2041.pdf": tech_pack()})
    assert [factory.mai.drop_mail(reply)["outcome"] for _ in range(2)] == ["joined", "duplicate"]

    card = factory.mai.card("intake")
    [style] = card["draft"]["styles"]
    assert (style["quantities"], style["colours"], len(card["draft"]["packs"])) == ([1200], {"Navy": 1200}, 1)
    assert (blockers(card), warnings(card), len(factory.mai.waiting())) == (["answer.came_with_files"], [], 1)


def test_the_questions_of_several_styles_go_in_one_letter_and_an_answer_changes_only_its_own_style(factory):
    factory.card_at("style", request("Please quote FOB:\nStyle NF-3001, shirt\nStyle NF-3002, shirt"))
    for ref in ("NF-3001", "NF-3002"):
        factory.mai.decide(factory.mai.card("style", ref), "ask_buyer")
        factory.mai.idle()
    [letter] = factory.mai.waiting("letter")
    assert factory.mai.fresh(letter)["draft"]["body"].count("tech pack for NF-300") == 2

    factory.mai.drop_mail(answer("NF-3002 is 900 pcs."))

    factory.mai.idle()
    tiers = [
        factory.mai.card("style", ref)["draft"]["spec"]["order"]["tiers"] for ref in ("NF-3001", "NF-3002")
    ]
    assert tiers == [[], [900]]


def test_a_pack_that_follows_outside_the_thread_is_read_into_the_waiting_bom(factory):
    factory.card_at("bom", request(ASK))

    sent = factory.mai.drop_mail(rfq_mail("Here is the tech pack for NF-2041.", subject="Pack"))

    card = factory.mai.card("bom")
    assert (sent["outcome"], card["draft"]["bom"]["lines"][0]["code"]) == ("joined", "CP-1204")
    assert "answer.came_with_files" in blockers(card)


def test_a_revised_pack_replaces_the_old_one_and_keeps_an_added_line(factory):
    card = factory.card_at("bom", rfq_mail(Message_ID=FIRST))
    factory.mai.edit(
        card, "add", material={"component": "Tissue", "kind": "packaging", "consumption": "1", "unit": "pc"}
    )
    revised = tech_pack(rows=((*SHIRT[0][:3], "1.7", "m"), *SHIRT[1:]))

    factory.mai.drop_mail(answer("Revised pack attached.", files={"NF-2041 rev2.pdf": revised}))

    draft = factory.mai.card("bom")["draft"]
    assert [file["name"] for file in draft["files"]] == ["NF-2041 rev2.pdf"]
    assert (draft["bom"]["lines"][0]["consumption"], draft["bom"]["lines"][-1]["component"]) == (
        "1.7",
        "Tissue",
    )


@pytest.mark.parametrize(
    "later",
    [
        answer("Make it 9,000 pcs.", sender="eve@elsewhere.example"),
        answer("Make it 9,000 pcs.", Authentication_Results="mx; dmarc=fail"),
        answer("Please also quote style NF-7777, 500 pcs."),
        answer("Please also quote a fleece hoodie, 500 pcs in Black."),
    ],
    ids=["a stranger", "a forgery", "a new style", "another garment"],
)
def test_what_is_no_answer_gets_a_card_of_its_own(factory, later):
    first = factory.card_at("intake", request())
    assert factory.mai.drop_mail(later)["outcome"] == "new"
    assert factory.mai.fresh(first)["version"] == first["version"]


def test_a_revised_pack_and_new_terms_outlast_a_change_to_the_style(factory):
    card = factory.card_at("bom", rfq_mail(Message_ID=FIRST))
    revised = {"NF-2041 rev2.pdf": tech_pack(rows=((*SHIRT[0][:3], "1.7", "m"), *SHIRT[1:]))}
    factory.mai.drop_mail(answer("New pack attached. Please quote CIF Hamburg.", files=revised))
    assert "answer.new_terms" in blockers(factory.mai.card("bom"))

    for values in ({"notes": "Soft hand"}, {"category": "jacket"}):
        factory.mai.start("create-style", item_id=card["subject_id"])
        factory.mai.edit(factory.mai.card("style"), "set_fields", values=values)
        factory.approve("style")
        assert factory.mai.card("bom")["draft"]["bom"]["lines"][0]["consumption"] == "1.7"
    assert factory.rfq()["terms"].items() >= {"incoterm": "CIF", "named_place": "Hamburg"}.items()


def test_a_mail_that_also_changes_a_style_which_has_moved_on_gets_its_own_card(factory):
    factory.card_at("style", request("Please quote:\nStyle NF-3001, shirt, 900 pcs\nStyle NF-3002, shirt"))
    factory.approve("style", "bom", title="NF-3001")
    assert factory.mai.drop_mail(answer("NF-3002 is 900 pcs.\nNF-3001 is now 300 pcs."))["outcome"] == "new"


def test_one_styles_pack_does_not_replace_anothers_of_the_same_name(factory):
    ask = "Please quote:\nStyle NF-3001, 900 pcs\nStyle NF-3002, 900 pcs"
    factory.card_at("intake", request(ask, files={"Techpack.pdf": tech_pack("NF-3001")}))
    factory.mai.drop_mail(answer("The other pack.", files={"Techpack.pdf": tech_pack("NF-3002")}))
    assert [pack["style_ref"] for pack in factory.mai.card("intake")["draft"]["packs"]] == [
        "NF-3001",
        "NF-3002",
    ]


def test_declining_drafts_a_letter_without_the_reason_and_withdraws_a_question(factory):
    factory.mai.decide(factory.card_at("intake"), "ask_buyer")
    factory.mai.idle()
    factory.mai.decide(factory.mai.card("intake"), "decline", reason="They never pay")
    factory.at_rest()

    text = send_by_hand(factory).get_content()

    assert ("- NF-2041" in text, "cannot quote" in text, "pay" in text) == (True, True, False)
    assert (factory.rfq()["stage"], factory.mai.waiting()) == ("declined", [])


def test_taking_a_style_back_withdraws_the_letter_that_declined_it(factory):
    style = factory.card_at("style")
    factory.mai.decide(style, "decline")
    letter = factory.mai.card("letter")

    factory.mai.start("create-style", item_id=style["subject_id"])
    factory.approve("style")

    assert factory.mai.fresh(letter)["status"] == "withdrawn"


def test_a_letter_with_nothing_to_ask_blocks_until_written_in_and_can_be_dropped(factory):
    factory.mai.decide(factory.card_at("style"), "ask_buyer")
    letter = factory.mai.card("letter")
    assert blockers(letter) == ["letter.write_the_question"]
    letter = factory.mai.edit(letter, "set_language", language="vi")
    assert letter["draft"]["body"].startswith("Kính gửi")
    letter = factory.mai.edit(letter, "set_words", body="Is a tonal button fine?")
    assert blockers(letter) == []

    factory.mai.decide(letter, "discard")

    factory.at_rest()
    assert (warnings(factory.mai.card("style")), factory.count("outbox")) == ([], 0)


def test_a_known_suppliers_mail_stays_with_the_manager_whatever_it_says(factory):
    factory.sql(
        "INSERT INTO suppliers (id, created_at, name, domains) "
        "VALUES (gen_random_uuid(), now(), 'Mill', '{mekong.example}')"
    )
    factory.mai.drop_mail(rfq_mail(sender="sales@mekong.example"))

    card = factory.zean.card("intake")

    assert (card["draft"]["kind"], factory.mai.waiting()) == ("supplier", [])
    assert not {"ask_buyer", "decline", "release"} & actions(card)
    assert refusal(factory.zean.try_decide(card, "ask_buyer")) == (422, "engine.no_such_action")


def test_spam_in_a_requests_thread_does_not_silence_the_buyer(factory):
    factory.card_at("style", request(ASK))
    factory.mai.drop_mail(answer("I am out of the office.", Auto_Submitted="auto-replied"))
    factory.mai.decide(factory.mai.card("intake"), "spam")
    factory.at_rest()

    assert factory.mai.drop_mail(answer("Please also quote style NF-7777, 500 pcs."))["outcome"] == "new"
