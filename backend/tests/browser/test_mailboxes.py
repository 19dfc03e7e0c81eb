from playwright.sync_api import expect

from tests.clicks import listed, press
from tests.post.conftest import *  # noqa: F403
from tests.post.dovecot import PASSWORD
from tests.post.google import CLIENT
from tests.post.office import enquiry, parsed


def settings_of(page):
    page.get_by_role("link", name="Settings", exact=True).click()
    return page


def test_an_admin_connects_a_mailbox_and_a_question_goes_to_the_buyer_from_it(
    factory, sign_in, imap, dovecot, authority
):
    page = settings_of(sign_in("lan"))
    press(page, "Connect another mailbox")
    dialog = page.get_by_role("dialog")
    for label, value in {
        "Mailbox address": imap.address,
        "User name": imap.user.name,
        "Password": PASSWORD,
    }.items():
        dialog.get_by_label(label).fill(value)
    for name, server in (("IMAP server", dovecot), ("SMTP server", imap.outlet)):
        group = dialog.get_by_role("group", name=name)
        group.get_by_label(name).fill("127.0.0.1")
        group.get_by_label("Port").fill(str(server.ports["tls"]))
    press(page, "Test and connect")
    expect(dialog.get_by_role("alert")).to_contain_text("cannot be trusted")
    dialog.get_by_text("a certificate of its own").click()
    dialog.get_by_label("Certificate to trust").fill(authority.cert_pem.bytes().decode())
    press(page, "Test and connect")
    row = page.get_by_role("listitem", name=imap.address)
    row.wait_for()

    imap.receive(b"This is not a mail.\r\n")
    imap.receive(enquiry())
    row.get_by_role("button", name="Test").click()
    expect(row.get_by_role("button", name="Retry")).to_be_visible()

    page = sign_in("mai")
    expect(page.get_by_text("A message in mai@factory.example could not be read")).to_be_visible()
    listed(page, "RFQ for spring").click()
    press(page, "Ask the buyer")
    expect(page.get_by_label("Send from")).to_have_value(imap.address)
    imap.outlet.refuse("RCPT", "451 Try again later")
    press(page, "Approve and send")
    listed(page, "Delivery").click()
    expect(page.get_by_text("This mail did not go")).to_be_visible()
    press(page, "Send it now")
    expect(page.get_by_text("The buyer was asked on")).to_be_visible()
    [raw] = imap.outlet.delivered
    assert "tech pack for NF-2041" in parsed(raw).get_content()


def test_an_admin_connects_gmail_through_google_and_back(factory, sign_in, gmail):
    page = settings_of(sign_in("lan"))
    press(page, "Connect Gmail")
    page.get_by_label("Client ID").fill(CLIENT["client_id"])
    page.get_by_label("Client secret").fill(CLIENT["client_secret"])
    press(page, "Sign in with Google")

    expect(page.get_by_role("listitem", name=gmail.address)).to_contain_text("Gmail")
    assert page.url.endswith("/settings")
