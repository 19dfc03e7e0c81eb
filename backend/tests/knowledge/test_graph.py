from brain_contracts.knowledge import Origin, style_link
from tests.knowledge.library import NORTHFIELD, SOLANO
from tests.model_server import Status


def test_rules_link_people_threads_files_styles_and_clients_in_whatever_order_they_are_learnt(library):
    answer = library.mail("And nf2041 in navy?", In_Reply_To="<1@n.example>")
    asked = library.mail(
        Message_ID="<1@n.example>", files={"sizes.txt": b"S M L"}, Cc="Bo <bo@eu.northfield.example>"
    )
    by_file, longer = (
        library.mail("Attached", files={"NF-2041-techpack.txt": b"Pack"}),
        library.mail("NF-20415"),
    )
    library.index()
    library.knowledge.set_clients([NORTHFIELD])
    style = library.style(asked, "NF-2041", NORTHFIELD)
    later = library.mail("Hold NF-2040/NF-2041", sender="Cy <cy@northfield.example>")
    library.index()

    assert library.links(asked.id) == {
        ("FROM", "Anna Berg", "rule"),
        ("TO", "mai@factory.example", "rule"),
        ("TO", "Bo", "rule"),
        ("IN", asked.thread_id, "rule"),
        ("HAS", "sizes.txt", "rule"),
        ("REPLY_TO", answer.id, "rule"),
        ("ABOUT", "NF-2041", "person"),
    }
    assert library.links(style) == {
        ("FOR", "Northfield", "person"),
        ("ABOUT", asked.id, "person"),
        *(("ABOUT", mail.id, "rule") for mail in (answer, by_file, later)),
    }
    staff = {("WORKS_FOR", name, "rule") for name in ("Anna Berg", "Bo", "Cy")}
    assert library.links(NORTHFIELD.id) == {("FOR", "NF-2041", "person"), *staff}

    library.knowledge.put_edges(style_link(asked.id, style, "NF-20415", NORTHFIELD.id))
    assert ("ABOUT", "NF-20415", "rule") in library.links(longer.id)


def test_a_model_adds_the_names_that_a_mail_holds_and_scopes_no_search(library, stand_in):
    library.use_model(stand_in.settings())
    library.knowledge.set_clients([NORTHFIELD, SOLANO])
    found = {"people": ["Erik Lund", "Nobody Here"], "companies": ["Solano"], "styles": ["ZX-9"]}
    stand_in.answer("Entities", found)
    mail = library.mail("Erik Lund says that ZX-9 is for Solano.")
    library.mail("From before the mailbox was connected", Origin(is_old=True))
    library.index()

    mentions = {link for link in library.links(mail.id) if link[2] == "model"}
    assert mentions == {("MENTIONS", name, "model") for name in ("Erik Lund", "Solano", "ZX-9")}
    assert library.links(SOLANO.id) == {("MENTIONS", mail.id, "model")}
    assert library.sources(client_id=SOLANO.id) == set()
    assert len(stand_in.asked("Entities")) == 1

    stand_in.answer("Entities", Status(401))
    unhelped = library.mail("The model is down")
    assert library.index().failed == 0
    assert ("FROM", "Anna Berg", "rule") in library.links(unhelped.id)
