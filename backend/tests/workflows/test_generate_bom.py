from io import BytesIO

from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from brain_contracts.bom_agent import Material
from tests.desk import blockers
from tests.mails import ASK, SHIRT, rfq_mail, tech_pack


def lines(card):
    return {line["component"]: line for line in card["draft"]["bom"]["lines"]}


def guesses(card):
    return [line["id"] for line in lines(card).values() if line["confidence"] == "LOW"]


def correct(desk, card, name, **changes):
    line = lines(card)[name]
    return desk.edit(
        card, "correct", id=line["id"], material={key: line[key] for key in Material.model_fields} | changes
    )


def regenerate(desk, card, **hint):
    desk.decide(card, "regenerate", **hint)
    return desk.card("bom")


def test_printed_lines_have_their_place_and_each_template_line_blocks_until_it_is_settled(factory):
    card = factory.card_at("bom")
    shell = lines(card)["Shell"]
    assert (shell["confidence"], shell["consumption"], shell["provenance"]["page"]) == ("HIGH", "1.5", 1)
    assert sum("main label" in name.lower() for name in lines(card)) == 1
    first, *others = guesses(card)
    assert [blocker["target"] for blocker in card["findings"]["blockers"]] == [first, *others]

    card = factory.mai.edit(card, "confirm", ids=others)
    assert blockers(card) == ["bom_card.guess"]
    card = factory.mai.edit(card, "drop", ids=[first])
    assert blockers(card) == []
    assert blockers(factory.mai.edit(card, "restore", id=first)) == ["bom_card.guess"]


def test_a_bom_with_no_main_fabric_or_a_line_with_no_amount_blocks(factory):
    card = factory.settled(factory.card_at("bom"))
    card = factory.mai.edit(card, "drop", ids=[lines(card)["Shell"]["id"]])
    assert blockers(card) == ["bom_card.no_main_fabric"]

    card = factory.mai.edit(card, "add", material={"component": "Oxford", "kind": "main_fabric"})
    assert blockers(card) == ["bom_card.no_consumption"]
    assert blockers(correct(factory.mai, card, "Oxford", consumption="1.6", unit="m")) == []


def test_regenerating_with_a_category_keeps_peoples_edits_and_becomes_the_items_category(factory):
    card = correct(factory.mai, factory.card_at("bom"), "Button", consumption="12")
    card = factory.mai.edit(card, "drop", ids=["template:polybag"])
    card = factory.mai.edit(
        card, "add", material={"component": "Bow", "kind": "trim", "consumption": "1", "unit": "pc"}
    )

    card = regenerate(factory.mai, card, category="blazer")

    assert card["draft"]["bom"]["template_version"].startswith("blazer")
    assert (lines(card)["Button"]["consumption"], lines(card)["Button"]["confidence"]) == ("12", "HIGH")
    assert [line["id"] for line in card["draft"]["bom"]["dropped"]] == ["template:polybag"]
    assert "Bow" in lines(card)
    factory.approve("bom")
    assert (factory.rfq()["items"][0]["spec"]["category"], factory.rfq()["stage"]) == ("blazer", "cost")


def test_a_correction_is_kept_but_asked_about_where_a_revised_pack_changes_its_line(factory):
    card = correct(factory.mai, factory.card_at("bom"), "Shell", consumption="1.55")
    revised = tech_pack(rows=((*SHIRT[0][:3], "1.8", "m"), (*SHIRT[1][:3], "11", "pc"), SHIRT[2]))

    card = regenerate(factory.mai, card, files=[factory.mai.upload("rev B.pdf", revised)])

    shell = lines(card)["Shell"]
    assert (shell["consumption"], shell["confidence"], shell["doubt"]["code"]) == (
        "1.55",
        "LOW",
        "bom_card.edited_line_changed",
    )
    assert lines(card)["Button"]["consumption"] == "11"


def test_a_clients_settled_packaging_returns_for_their_next_style_and_for_nobody_else(factory):
    card = factory.mai.edit(factory.card_at("bom"), "drop", ids=["template:polybag"])
    factory.approve("bom")

    def next_bom(**mail):
        ask = "Please quote style NF-2099, 700 pcs in Navy."
        return factory.card_at("bom", rfq_mail(body=ask, files={"pack.pdf": tech_pack("NF-2099")}, **mail))

    card = next_bom()
    invisible = [line for line in lines(card).values() if line["origin"] == "template"]
    assert blockers(card) == []
    assert {(line["confidence"], line["settled_by"]) for line in invisible} == {("MEDIUM", "Mai")}
    assert "template:polybag" not in [line["id"] for line in invisible]
    factory.mai.decide(card, "decline")

    factory.mai.drop_mail(
        rfq_mail(sender="bo@southmoor.example", body="Please quote style SM-100, a shirt, 700 pcs.", files={})
    )
    factory.approve("intake", "style")
    assert "template:polybag" in guesses(factory.mai.card("bom"))


def test_packing_that_was_added_for_a_client_returns_in_any_category_until_it_is_dropped(factory):
    tissue = {"component": "Tissue paper", "kind": "packaging", "consumption": "2", "unit": "pc"}
    factory.mai.edit(factory.card_at("bom"), "add", material=tissue)
    factory.approve("bom")

    def next_bom(ref):
        pack = {"pack.pdf": tech_pack(ref, "Pleated skirt")}
        return factory.card_at(
            "bom", rfq_mail(body=f"Please quote style {ref}, 700 pcs in Navy.", files=pack)
        )

    card = next_bom("NF-2099")
    returned = lines(card)["Tissue paper"]
    assert card["draft"]["bom"]["category"] == "skirt"
    assert (returned["consumption"], returned["confidence"], returned["settled_by"]) == ("2", "MEDIUM", "Mai")
    factory.mai.edit(card, "drop", ids=[returned["id"]])
    factory.approve("bom")
    assert "Tissue paper" not in lines(next_bom("NF-2100"))


def test_pages_that_could_not_be_read_block_until_a_person_has_seen_to_them(factory):
    scan = BytesIO()
    canvas = Canvas(scan)
    canvas.drawInlineImage(Image.new("L", (600, 800), "grey"), 0, 0)
    canvas.save()

    card = factory.card_at("bom", rfq_mail(files={"NF-2041.pdf": scan.getvalue()}))

    card = factory.mai.edit(card, "confirm", ids=guesses(card))
    assert blockers(card) == ["bom.unread_pages"]
    factory.approve("bom", "cost")
    assumptions = factory.zean.card("quotation")["draft"]["items"][0]["assumptions"]
    assert [message["code"] for message in assumptions] == ["assumption.no_materials"]


def test_a_guess_is_settled_by_a_new_amount_and_not_by_a_new_colour(factory):
    card = factory.card_at("bom")
    name = next(name for name, line in lines(card).items() if line["confidence"] == "LOW")

    card = regenerate(factory.mai, correct(factory.mai, card, name, colour="Ecru"))
    assert (lines(card)[name]["colour"], lines(card)[name]["confidence"]) == ("Ecru", "LOW")
    assert lines(correct(factory.mai, card, name, consumption="777"))[name]["confidence"] == "HIGH"


def test_a_repeat_quotes_the_change_that_its_mail_asks_for_and_blocks_until_it_is_seen_to(factory):
    factory.card_at("quotation", rfq_mail(f"{ASK} It has embroidery on the chest."))
    factory.approve("quotation")
    ask = "Please quote a repeat of style NF-2041, 1,000 pcs in White. No embroidery this time."

    card = factory.card_at("bom", rfq_mail(ask, files={}))

    assert blockers(card) == ["bom_card.repeat_changed"]
    assert "No embroidery this time." in str(card["draft"]["questions"])
    [embroidery] = card["draft"]["bom"]["processes"]
    card = factory.mai.edit(card, "drop_process", name=embroidery["name"])
    assert blockers(factory.mai.edit(card, "settle_question", index=0)) == []
    factory.approve("bom")
    assert [extra for extra in factory.zean.card("cost")["draft"]["extras"] if extra["process"]] == []


def test_reading_the_old_pack_again_does_not_settle_a_repeats_change(factory):
    factory.card_at("cost")
    ask = "Please quote style NF-2041, 1,000 pcs in White. Same style but in 280 gsm fleece."
    card = factory.mai.edit(factory.card_at("bom", rfq_mail(ask, files={})), "settle_question", index=0)

    assert "bom_card.repeat_changed" in blockers(regenerate(factory.mai, card))
