from tests.post.boxes import GmailBox
from tests.post.office import days_ago, enquiry, parsed, subjects_with_cards


def forward(raw, note, **headers):
    first = parsed(raw)
    heading = "\n".join(f"{name}: {first[name]}" for name in ("From", "Date", "Subject", "To"))
    body = f"{note}\n\n---------- Forwarded message ---------\n{heading}\n\n{first.get_body().get_content()}"
    return enquiry(f"Fwd: {first['Subject']}", body=body, **headers)


def test_a_colleagues_note_on_a_clients_mail_stays_in_the_managers_mailbox(factory, google):
    client_id = factory.add_client("Northfield", "northfield.example")
    factory.sql("INSERT INTO contacts VALUES (:id, 'anna@northfield.example', '', 'Mai')", id=client_id)
    box = GmailBox(factory, google, "zean@factory.example").connect()

    box.receive(
        forward(enquiry(To=box.address), "Our cost is 4.1234.", sender="boss@factory.example", To=box.address)
    )
    box.poll()

    card = factory.zean.card("intake")
    assert (factory.mai.waiting(), factory.mai.http.get(f"/mails/{card['subject_id']}").status_code) == (
        [],
        404,
    )


def test_forwarding_an_old_request_to_the_mailbox_raises_its_card(factory, google):
    box = GmailBox(factory, google, "sales@factory.example")
    box.receive(raw := enquiry(To=box.address), at=days_ago(1))
    box.connect().poll()

    box.receive(forward(raw, "Please quote this one.", sender="mai@factory.example", To=box.address))
    box.poll()

    factory.at_rest()
    assert subjects_with_cards(factory) == ["RFQ for spring"]
