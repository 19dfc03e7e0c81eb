import hashlib
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from brain_contracts.access import EVERYTHING, STAFF, Reader
from brain_contracts.knowledge import Origin
from brain_contracts.mail import Mail
from brain_contracts.messages import BrainError, NotFoundError
from tests.desk import eventually
from tests.knowledge.library import NORTHFIELD
from tests.mails import BUYER, rfq_mail


def test_one_mail_in_two_mailboxes_is_kept_once_and_found_by_each_id(library):
    raw = rfq_mail(files={})
    copies = [(b"Received: by one\n" + raw, "a1"), (b"Received: by two\n" + raw, "b2")]
    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(lambda copy: library.raw_mail(copy[0], Origin(gmail_id=copy[1])), copies)

    ids = [
        "email:gmail-msg-a1",
        "email:gmail-msg-b2",
        f"email:sha256-{hashlib.sha256(copies[0][0]).hexdigest()}",
    ]
    unknown = [f"pdf:sha256-{number:064}" for number in range(300)]
    found = library.knowledge.look_up([*unknown, "", "email:", *ids], EVERYTHING)
    assert one == other == library.knowledge.mail(one.id, EVERYTHING)
    assert [(each.provenance_id, each.mail_id) for each in found] == [(id, one.id) for id in ids]


def test_two_mailboxes_may_give_one_gmail_id_to_two_mails(library):
    mails = [library.mail(text, Origin(gmail_id="a1")) for text in ("Shirts", "Skirts")]
    assert [library.look_up(each.provenance_id).mail_id for each in mails] == [each.id for each in mails]


def _forward():
    date = "Mon, 2 Nov 2026 09:00:00 +0000"
    quoted = f"From: {BUYER}\nDate: {date}\nSubject: RFQ for spring\nTo: sales@factory.example"
    body = f"See below.\n\n---------- Forwarded message ---------\n{quoted}\n\nPlease quote shirts."
    return rfq_mail(body=body, sender="zean@factory.example", subject="Fwd: RFQ for spring", files={})


def test_the_buyers_own_copy_replaces_a_forward_and_shows_who_else_was_on_it(library):
    library.knowledge.set_clients(
        [NORTHFIELD, NORTHFIELD.model_copy(update={"id": uuid4(), "known_by": ["b.example"]})]
    )
    forward = library.raw_mail(_forward())
    own = library.mail("Please quote shirts.", Date="Mon, 2 Nov 2026 09:00:00 +0000", Cc="bo@b.example")
    assert (forward.client_id, forward.mail.forwarded_by.address) == (NORTHFIELD.id, "zean@factory.example")
    assert (own.id, own.client_id, own.mail.forwarded_by) == (forward.id, None, None)


def test_the_same_bytes_are_one_mail_after_the_company_changes_its_domain(library):
    file = library.file("mail.eml", _forward())
    assert (
        len({library.knowledge.ingest(file, own).id for own in ("factory.example", "new.example", "")}) == 1
    )


def test_the_cursor_gives_each_mail_once_and_again_when_staff_may_see_it(library):
    knowledge, mails = library.knowledge, [library.mail(f"Mail {number}") for number in range(3)]
    first = knowledge.mails(0, EVERYTHING, limit=2)
    rest = knowledge.mails(first.cursor, EVERYTHING)
    assert first.emails + rest.emails == mails
    assert knowledge.mails(rest.cursor, EVERYTHING).emails == knowledge.mails(0, STAFF).emails == []

    knowledge.release(mails[0].id)
    assert [each.id for each in knowledge.mails(rest.cursor, STAFF).emails] == [mails[0].id]


def test_the_lag_is_the_wait_of_the_oldest_that_is_not_indexed(library):
    with library.indexing_held():
        library.mail()
        eventually(lambda: library.knowledge.mails(0, STAFF).indexing_lag_seconds, "a lag")
        assert library.knowledge.status().waiting == 1
    assert library.index().lag_seconds == library.knowledge.mails(0, STAFF).indexing_lag_seconds == 0


def test_a_thread_holds_its_mails_whichever_came_first_and_only_for_those_who_may_see_them(library):
    answer = library.mail("And in navy?", In_Reply_To="<1@n.example>", To="zean@factory.example")
    asked, apart = library.mail(Message_ID="<1@n.example>"), library.mail("Another matter")
    mai = Reader(audiences={"staff"}, address="mai@factory.example")

    assert library.knowledge.thread(asked.thread_id, EVERYTHING) == [answer, asked]
    assert library.knowledge.thread(asked.thread_id, mai) == [asked]
    assert apart.thread_id != asked.thread_id
    with pytest.raises(NotFoundError):
        library.knowledge.mail(answer.id, mai)


def test_a_typed_request_is_kept_once_with_its_documents(library):
    sizes = library.file("sizes.txt", b"Chest 52 cm")
    request = Mail(subject="Polo\x00s", text="500 polos\x00", full_text="500 polos\x00", attachments=[sizes])
    stored = library.knowledge.add_typed(request)
    assert library.knowledge.add_typed(request) == stored
    assert (stored.original, stored.mail.excerpts) == (None, {sizes.sha256: "Chest 52 cm"})
    assert library.index().failed == 0
    assert library.search("polos")[0].mail_id == stored.id


def test_a_document_is_listed_by_its_name_and_deleted(library):
    file = library.file("Bảng size.txt", b"Chest 52 cm")
    library.knowledge.ingest_document(file)
    library.index()
    [listed] = library.knowledge.documents(EVERYTHING, "bang")
    assert (listed.file, listed.chunks, library.knowledge.documents(EVERYTHING, "other")) == (file, 1, [])

    library.knowledge.delete_document(file.sha256)
    assert (library.knowledge.documents(EVERYTHING), library.search("chest")) == ([], [])


def test_what_cannot_be_done_is_refused_with_its_cause(library):
    knowledge, never_stored = (
        library.knowledge,
        library.file("a.txt", b"a").model_copy(update={"sha256": "0" * 64}),
    )
    attempts = {
        "knowledge.no_such_mail": lambda: knowledge.release(uuid4()),
        "knowledge.no_such_thread": lambda: knowledge.set_thread_state(uuid4(), "muted"),
        "knowledge.empty_question": lambda: library.search(" \x00"),
        "knowledge.long_question": lambda: library.search("why " * 20_000),
        "mail.not_a_mail": lambda: library.raw_mail(b"Just words"),
        "files.lost": lambda: knowledge.ingest_document(never_stored),
    }
    for code, attempt in attempts.items():
        with pytest.raises(BrainError) as raised:
            attempt()
        assert raised.value.message.code == code
