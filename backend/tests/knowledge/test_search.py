from brain_contracts.access import STAFF, Reader
from brain_contracts.knowledge import Origin
from tests.knowledge.library import LUIS, NORTHFIELD, SOLANO

TEXTS = {
    "ref": "Style NF-2041 has a yoke.",
    "longer ref": "Style NF-20415 has a yoke.",
    "near ref": "Style NF-2042 has a yoke.",
    "run-on ref": "J26WGW153 is cancelled.",
    "two refs": "Hold KL-77/KM-88 for now.",
    "vietnamese": "Đơn hàng áo sơ mi cần giao trước Tết.",
    "other vietnamese": "Vải lót đã về kho.",
    "thai": "กรุณาส่งตัวอย่างกระดุมสีดำภายในวันศุกร์",
    "other thai": "ราคาผ้าซับในสูงเกินไป",
    "meaning": "The container leaves Haiphong port on Friday.",
    "ligature": "The cuﬀ is ﬁnished with piping.",
}
QUESTIONS = {
    "NF-2041": "ref",
    "what about nf2041?": "ref",
    "NF 2041": "ref",
    "NF\u20112041": "ref",
    "ＮＦ-2042": "near ref",
    "NF-20415": "longer ref",
    "WGW153": "run-on ref",
    "km88": "two refs",
    "don hang ao so mi": "vietnamese",
    "VẢI LÓT": "other vietnamese",
    "กระดุม": "thai",
    "สีดํา": "thai",
    "ผ้าซับในราคาเท่าไร": "other thai",
    "When does the shipment sail?": "meaning",
    "finishing of cuffs": "ligature",
}


def test_refs_vietnamese_thai_and_meaning_are_found_however_they_are_typed(library):
    names = {library.mail(text, subject="Note").id: name for name, text in TEXTS.items()}
    library.index()
    assert {question: names[library.search(question)[0].mail_id] for question in QUESTIONS} == QUESTIONS

    many_terms = " ".join(TEXTS.values()) + " AB-1001 AB-1002"
    for odd in ("the", "?!", "100% a_b \\ 'x' & (y | !z):*", "🙂", many_terms):
        scores = [each.score for each in library.search(odd, max_results=3)]
        assert len(scores) == 3
        assert 1 >= scores[0] >= scores[1] >= scores[2] >= 0


def test_a_search_for_one_client_shows_nothing_of_another_with_the_same_ref_and_file(library):
    pack = b"NF-2041 is cut from poplin."
    library.knowledge.set_clients([NORTHFIELD, SOLANO])
    north = library.mail("NF-2041 at 7.10", files={"Northfield.txt": pack, "target.txt": b"NF-2041: 7.10"})
    sol = library.mail("NF-2041 at 9.90", files={"Solano.txt": pack}, sender=LUIS)
    by_contact = library.mail("NF-2041 in red", sender="luis.solano@gmail.com")
    both = library.mail("NF-2041 for you both", files={"both.txt": b"NF-2041 shared"}, Cc=LUIS)
    nobody = library.mail("NF-2041 for me", sender="someone.else@gmail.com")
    forged = library.mail(
        "NF-2041 free", sender=LUIS, Authentication_Results="mx.factory.example; dmarc=fail"
    )
    library.document("loose.txt", b"NF-2041 loose")
    styles = [library.style(mail, "NF-2041", client) for mail, client in ((north, NORTHFIELD), (sol, SOLANO))]
    library.index()

    assert [both.client_id, nobody.client_id, forged.client_id] == [None] * 3
    for scope in ({"client_id": NORTHFIELD.id}, {"style_id": styles[0]}):
        assert library.sources("NF-2041", **scope) == {north.id, "Northfield.txt", "target.txt"}
    for scope in ({"client_id": SOLANO.id}, {"style_id": styles[1]}):
        assert library.sources("NF-2041", **scope) == {sol.id, by_contact.id, "Solano.txt"}
        assert "Northfield" not in str(library.search("NF-2041", **scope))
    assert library.sources("NF-2041", client_id=SOLANO.id, style_id=styles[0]) == set()
    assert library.sources("NF-2041", client_id=SOLANO.id, thread_id=north.thread_id) == set()
    assert {both.id, nobody.id, "loose.txt"} < library.sources("NF-2041")


def test_a_mail_follows_the_clients_as_they_change(library):
    first, shared = library.mail("NF-2041 please"), library.mail("NF-2041 for us both", Cc=LUIS)
    library.index()
    style = library.style(first, "NF-2041", NORTHFIELD)
    found = []
    for clients in ([NORTHFIELD], [NORTHFIELD, SOLANO], [SOLANO]):
        library.knowledge.set_clients(clients)
        found.append(library.sources(client_id=NORTHFIELD.id))
        assert library.sources(style_id=style) == found[-1]
    assert found == [{first.id, shared.id}, {first.id}, set()]


def test_a_confirmed_style_gives_an_agents_mail_its_client(library):
    library.knowledge.set_clients([NORTHFIELD])
    mail = library.mail(sender="agent@sourcing.example")
    library.style(mail, "NF-2041", NORTHFIELD)
    library.index()
    assert library.sources(client_id=NORTHFIELD.id) == {mail.id}


def test_a_thread_is_searched_alone_and_spam_not_at_all(library):
    first, other = (
        library.mail(Message_ID="<1@n.example>"),
        library.mail("Quote hats", files={"hat.txt": b"Hat"}),
    )
    answer = library.mail("Our quote", Origin(beside=first.id), subject="Another subject")
    library.document("late pack.txt", b"Sizes", beside=first.id)
    library.index()
    assert library.sources(thread_id=first.thread_id) == {first.id, answer.id, "late pack.txt"}

    for state in ("filed", "muted", "open"):
        library.knowledge.set_thread_state(first.thread_id, state)
        assert library.knowledge.thread(first.thread_id, Reader(audiences={"costs"}))[0].thread_state == state
        assert (library.sources() == {other.id, "hat.txt"}) == (state == "muted")


def test_staff_find_only_what_is_released_or_was_sent_to_them(library):
    chart = b"Size chart"
    costs = library.mail(
        "Margin 31%", To="zean@factory.example", files={"mill.txt": b"2.10", "31 per cent.txt": chart}
    )
    released = library.mail("For all", To="zean@factory.example", files={"chart.txt": chart})
    hers = library.mail("For Mai", files={"hers.txt": b"Hers"})
    library.document("upload.txt", b"Uploaded", holders=["mai@factory.example"])
    library.knowledge.release(released.id)
    library.index()

    mai = Reader(audiences={"staff"}, address="mai@factory.example")
    assert library.sources("margin", STAFF) == {released.id, "chart.txt"}
    assert library.sources("margin", mai) == {released.id, "chart.txt", hers.id, "hers.txt", "upload.txt"}
    ids = [costs.provenance_id, *(file.provenance_id for file in costs.mail.attachments)]
    assert [(each.title, each.file.name) for each in library.knowledge.look_up(ids, mai)] == [
        ("chart.txt",) * 2
    ]
    assert library.links(costs.id, mai) == library.links(costs.thread_id, mai) == set()
    assert ("HAS", "chart.txt", "rule") in library.links(released.id, mai)
