import socket

from tests.desk import ok, refusal
from tests.post.dovecot import PASSWORD
from tests.post.office import days_ago, enquiry, subjects_with_cards
from tests.post.smtp_server import smtp_server
from vinmake.mail.boxes.google_sign_in import SCOPES


def cause(response):
    return refusal(response)[1]


def test_what_keeps_brain_out_of_a_mailbox_is_named_and_nothing_is_saved(idle_factory, imap, smtp, authority):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        closed = {"host": "127.0.0.1", "port": deaf.getsockname()[1], "security": "tls"}
        assert cause(imap.try_connect(imap=closed)) == "mailbox.unreachable"
    for security in ("tls", "starttls"):
        assert cause(imap.try_connect(security, certificate="")) == "mailbox.untrusted"
    with smtp_server(authority.issue_cert("another.example")) as misnamed:
        for security, port in misnamed.ports.items():
            assert (
                cause(imap.try_connect(smtp=closed | {"port": port, "security": security}))
                == "mailbox.untrusted"
            )
    assert cause(imap.try_connect(certificate="ours")) == "mailbox.bad_certificate"
    assert cause(imap.try_connect(password="a guess")) == "mailbox.password_refused"
    assert cause(imap.try_connect(password="mật khẩu")) == "mailbox.plain_password"
    smtp.refuse("AUTH", "535 5.7.8 Not accepted")
    assert cause(imap.try_connect()) == "mailbox.password_refused"
    smtp.refuse("AUTH", "454 4.7.0 Try again later")
    assert cause(imap.try_connect()) == "mailbox.server_fault"
    assert idle_factory.count("mailboxes") == 0


def test_a_password_is_never_shown_and_is_kept_only_for_the_same_servers(idle_factory, imap):
    imap.connect(security="tls")

    assert idle_factory.admin.post(f"/settings/mailboxes/{imap.id}/test")["works"]
    assert PASSWORD not in f"{imap.view()} {idle_factory.sql('SELECT * FROM mailboxes')}"
    assert not ok(imap.try_connect("tls", password="", copy_to_sent=False))["account"]["copy_to_sent"]
    assert cause(imap.try_connect("starttls", password="")) == "mailbox.needs_password"


def test_mail_is_not_lost_to_the_old_servers_ids_when_a_mailbox_moves(idle_factory, imap, dovecot):
    imap.connect().receive(enquiry("Before the move"))
    imap.poll()
    moved = dovecot.new_user()
    moved.receive(enquiry("After the move"))
    moved.share_uid_validity_with(imap.user)

    imap.connect(username=moved.name).poll()

    assert subjects_with_cards(idle_factory) == ["After the move", "Before the move"]


def test_a_disconnected_mailbox_is_left_alone(idle_factory, imap):
    imap.connect().receive(enquiry("First"))
    imap.poll()
    ok(idle_factory.admin.http.delete(f"/settings/mailboxes/{imap.id}"))
    imap.receive(enquiry("Meanwhile"), at=days_ago(0.01))

    assert idle_factory.mai.get("/mailboxes") == []
    assert idle_factory.sql("SELECT sealed_secret, due_at FROM mailboxes") == [(None, None)]
    imap.connect().poll()
    assert (subjects_with_cards(idle_factory), idle_factory.count("mails")) == (["First"], 2)


def test_googles_answer_serves_once_for_the_admin_who_asked_and_only_with_both_scopes(
    idle_factory, gmail, google
):
    def finish(desk, granted):
        return desk.http.post("/settings/gmail/finish", json=granted)

    assert cause(gmail.try_connect(client_secret="mistyped")) == "mailbox.google_client_refused"
    google.unticked_scope = SCOPES[1]
    assert cause(gmail.try_connect()) == "mailbox.scopes_missing"
    google.unticked_scope, granted = None, gmail.consent()
    assert cause(finish(idle_factory.hire("Binh", "admin"), granted)) == "mailbox.consent_stale"
    assert cause(finish(idle_factory.admin, granted | {"state": "other"})) == "mailbox.consent_stale"
    assert ok(finish(idle_factory.admin, granted))["address"] == gmail.address
    assert cause(finish(idle_factory.admin, granted)) == "mailbox.consent_stale"
