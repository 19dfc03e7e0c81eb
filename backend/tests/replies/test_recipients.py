import pytest

from brain_contracts.mail import Address
from vinmake.mail.parsing import parse_mail
from vinmake.replies.recipients import doubt, propose_recipients

KNOWN = {
    "contacts": ["imogen@northwind.example", "imogen.hale.home@gmail.com"],
    "client_domains": ["northwind.example"],
    "own_domain": "songlam.example",
    "supplier_domains": ["truezip.example"],
}


def received(*headers):
    lines = [*headers, "Subject: RFQ NW-4120", "Message-ID: <rfq@mail.example>", "", "Please quote 600 pcs."]
    return parse_mail("\r\n".join(lines).encode(), KNOWN["own_domain"]).mail


def proposed(mail):
    return [[each.address for each in group] for group in propose_recipients(mail, KNOWN["own_domain"])]


def doubts(mail, **known):
    to, cc = propose_recipients(mail, KNOWN["own_domain"])
    reasons = {each.address: doubt(each, mail=mail, **KNOWN | known) for each in to + cc}
    return {address: reason.code.removeprefix("replies.") for address, reason in reasons.items() if reason}


def test_the_reply_goes_to_the_sender_and_copies_everyone_else_once():
    mail = received(
        "From: Imogen <Imogen@Northwind.example>",
        "To: mai@songlam.example, tom@northwind.example",
        "Cc: tom@northwind.example, zean@songlam.example, imogen@northwind.example, noreply@portal.example",
    )
    assert proposed(mail) == [["imogen@northwind.example"], ["tom@northwind.example", "zean@songlam.example"]]
    assert doubts(mail) == {"tom@northwind.example": "new_contact"}


def test_a_colleagues_own_mail_proposes_nobody():
    assert proposed(received("From: zean@songlam.example", "To: mai@songlam.example")) == [[], []]


def test_a_forged_from_is_doubted_even_for_a_confirmed_contact():
    mail = received(
        "Authentication-Results: mx.songlam.example; dmarc=fail header.from=northwind.example",
        "From: imogen@northwind.example",
        "Cc: zean@songlam.example",
    )
    assert doubts(mail) == {"imogen@northwind.example": "authentication_failed"}


@pytest.mark.parametrize(
    "address",
    [
        "imogen@northwlnd.example",
        "imogen@nortwhind.example",
        "imogen@north-wind.example",
        "imogen@northvvind.example",
        "imogen@northwind.co.example",
        "imogen@northwind-sourcing.example",
        "imogen@northwind.example.mailer.example",
        "imogen@" + "nоrthwind.example".encode("idna").decode(),
        "zean@songlarn.example",
        "imogen.hale.home1@gmail.com",
    ],
)
def test_a_look_alike_is_named_as_one(address):
    assert doubts(received(f"From: Imogen Hale <{address}>")) == {address: "look_alike"}


def test_a_reply_to_that_differs_from_the_sender_is_proposed_but_doubted():
    mail = received("From: imogen@northwind.example", "Reply-To: orders@elsewhere.example")
    assert proposed(mail) == [["orders@elsewhere.example"], ["imogen@northwind.example"]]
    assert doubts(mail) == {"orders@elsewhere.example": "reply_to_differs"}


def test_a_supplier_or_a_stranger_on_cc_is_doubted():
    mail = received(
        "From: imogen@northwind.example",
        "Cc: des@truezip.example, emre@agency.example, al@uk.northwind.example",
    )
    assert doubts(mail) == {
        "des@truezip.example": "supplier_address",
        "emre@agency.example": "outside_client",
        "al@uk.northwind.example": "new_contact",
    }


@pytest.mark.parametrize("mistake", [{"client_domains": ["gmail.com"]}, {"own_domain": "gmail.com"}])
def test_gmail_taken_as_a_companys_domain_vouches_for_nobody(mistake):
    mail = received("From: imogen.hale.home@gmail.com", "Cc: somebody.else.entirely@gmail.com")
    assert doubts(mail, **mistake) == {"somebody.else.entirely@gmail.com": "personal_address"}


def test_another_clients_contact_typed_by_hand_is_doubted():
    mail = received("From: imogen@northwind.example")
    assert (
        doubt(Address(address="anouk@tamarack.example"), mail=mail, **KNOWN).code == "replies.outside_client"
    )
