from vinmake.workflows.create_client import CARD

from tests.desk import blockers, eventually, refusal, warnings
from tests.mails import rfq_mail
from tests.reading_aloud import aloud, lines_of
from vinmake.intake.client_card import ClientDraft


def drafted(factory, words="", **parameters):
    started = factory.mai.start("create-client", words=words, **parameters)
    assert started["answer"] == {"code": "engine.sent_for_approval", "args": {"role": "manager"}}
    return factory.zean.card("client")


def decide(factory, card, action="approve"):
    factory.zean.decide(card, action)
    eventually(lambda: factory.zean.fresh(card)["carried_out"])


def clients(factory):
    return factory.sql(
        "SELECT name, aliases, domains, address, staged_by, confirmed_by FROM clients ORDER BY 1"
    )


def test_anyone_drafts_a_client_and_only_the_manager_approves(factory):
    zean = factory.zean
    card = drafted(factory, "new buyer, contact Jo jo@rook.example, pays TT 30 days")

    assert blockers(card) == ["client.no_name"]
    assert "pays TT 30 days" in aloud(card["findings"]["warnings"][0]["message"])
    assert refusal(zean.try_edit(card, "set", values={"domain": "gmail.com"})) == (
        422,
        "style.free_mail_domain",
    )
    card = zean.edit(card, "set", values={"name": "Hai Van Garment Ltd", "domain": "factory.example"})
    assert blockers(card) == ["client.own_name", "client.own_domain"]
    card = zean.edit(card, "set", values={"name": "Rook GmbH", "domain": "rook.example"})
    beside_fields = {each["target"]: aloud(each["message"]) for each in card["findings"]["warnings"]}
    assert beside_fields["name"] == "Name: given by Zean"
    assert beside_fields["contact"] == "Contact: from the message"
    assert refusal(factory.mai.try_decide(card)) == (403, "access.needs_role")
    decide(factory, card)
    decide(factory, drafted(factory, "add client Oriel"), "discard")

    assert clients(factory) == [("Rook GmbH", [], ["rook.example"], "", "Mai", "Zean")]
    assert factory.sql("SELECT address, name, confirmed_by FROM contacts") == [
        ("jo@rook.example", "Jo", "Zean")
    ]


def test_a_likely_duplicate_blocks_until_it_is_settled(factory):
    zean = factory.zean
    factory.add_client("Corvo Menswear", "corvo.example", address="Milan")
    card = drafted(factory, "add client Corvo, Rome, www.corvo-group.example")
    assert blockers(card) == ["client.like"]
    draft = ClientDraft.model_validate(card["draft"])
    assert "Address | Rome | From the message" in lines_of(CARD.brief(draft, "en"))
    same = CARD.shortcuts(draft)[0]
    assert aloud(same.label) == "It is Corvo Menswear"
    decide(factory, zean.edit(card, **same.edit.model_dump()))
    merged = ("Corvo Menswear", ["Corvo"], ["corvo.example", "corvo-group.example"], "Milan", "Mai", "Zean")
    assert clients(factory) == [merged]

    card = zean.edit(
        drafted(factory, "add Vela, ann@corvo.example"), "set", values={"like_client": "different"}
    )
    assert blockers(card) == []
    factory.add_client("Vela SA")
    assert blockers(zean.fresh(card)) == ["client.like"]
    decide(factory, zean.edit(card, "set", values={"like_client": "different"}))
    assert [client.name for client in clients(factory)] == ["Corvo Menswear", "Vela", "Vela SA"]


def test_a_staged_client_is_confirmed_from_a_document_and_not_doubled(factory):
    factory.add_client("Northfield Outfitters", address="Leeds")
    factory.sql("UPDATE clients SET confirmed_by = NULL")
    card = drafted(factory, files=[factory.mai.upload("hello.eml", rfq_mail(files={}))])

    assert (card["title"], blockers(card)) == ("Northfield Outfitters Ltd", [])
    assert "client.confirms" in warnings(card)
    assert factory.mai.http.get(f"/cards/{card['id']}").status_code == 404
    decide(factory, card)
    assert clients(factory) == [
        (
            "Northfield Outfitters Ltd",
            ["Northfield Outfitters"],
            ["northfield.example"],
            "Leeds",
            "Mai",
            "Zean",
        )
    ]

    picture = {"parameters": {"files": [factory.mai.upload("card.png", b"\x89PNG\r\n\x1a\n" + bytes(40))]}}
    assert refusal(factory.mai.http.post("/workflows/create-client/runs", json=picture)) == (
        422,
        "client.picture",
    )
