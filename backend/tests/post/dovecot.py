"""A real Dovecot on loopback, with its configuration and mail in one folder."""

import grp
import os
import pwd
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from itertools import count

from imapclient import IMAPClient

from tests.desk import eventually

PASSWORD = "the mailbox's password"

_CONFIG = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
ssl = required
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
auth_failure_delay = 0
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
first_valid_gid = 0
mail_location = maildir:~/Maildir
mail_fsync = never
passdb {{
  driver = passwd-file
  args = {folder}/passwords/%u
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail/%u
}}
namespace inbox {{
  inbox = yes
  separator = /
  mailbox Posted {{
    special_use = \\Sent
  }}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  service_count = 0
  inet_listener imap {{
    port = {starttls}
  }}
  inet_listener imaps {{
    port = {tls}
  }}
}}
"""


class ImapUser:
    """The mailbox as its owner's own mail program sees it."""

    def __init__(self, dovecot, name):
        self._dovecot, self.name = dovecot, name

    @contextmanager
    def client(self):
        dovecot = self._dovecot
        with IMAPClient("127.0.0.1", dovecot.ports["tls"], ssl_context=dovecot.trust) as imap:
            imap.login(self.name, PASSWORD)
            yield imap

    def receive(self, raw, folder="INBOX", at=None):
        with self.client() as imap:
            if not imap.folder_exists(folder):
                imap.create_folder(folder)
            imap.append(folder, raw, msg_time=at)

    def messages(self, folder):
        """Each one's bytes, and whether it is marked as read."""
        with self.client() as imap:
            if not imap.folder_exists(folder):
                return []
            imap.select_folder(folder, readonly=True)
            found = imap.fetch(imap.search(), ["BODY.PEEK[]", "FLAGS"]).values()
        return [(each[b"BODY[]"], b"\\Seen" in each[b"FLAGS"]) for each in found]

    def renumber_inbox(self):
        """As after a server's restore: the same mail, under a new UIDVALIDITY and UIDs from 1."""
        self._renumber(self.uid_validity() + 1)

    def share_uid_validity_with(self, other):
        self._renumber(other.uid_validity())

    def set_password(self, password):
        (self._dovecot.folder / "passwords" / self.name).write_text(f"{self.name}:{{PLAIN}}{password}\n")

    def uid_validity(self):
        with self.client() as imap:
            return imap.folder_status("INBOX", ["UIDVALIDITY"])[b"UIDVALIDITY"]

    def _renumber(self, validity):
        maildir = self._dovecot.folder / "mail" / self.name / "Maildir"
        for index in maildir.glob("dovecot*index*"):
            index.unlink()
        (maildir / "dovecot-uidlist").write_text(f"3 V{validity} N1\n")
        assert self.uid_validity() == validity


class Dovecot:
    def __init__(self, folder, authority):
        self.folder, self._numbers = folder, count(1)
        self.trust = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        authority.configure_trust(self.trust)
        with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
            self.ports = {"tls": one.getsockname()[1], "starttls": other.getsockname()[1]}

    def new_user(self):
        user = ImapUser(self, f"user{next(self._numbers)}")
        user.set_password(PASSWORD)
        return user

    def is_listening(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.ports["starttls"])):
            return True
        return False


@contextmanager
def dovecot_in(folder, authority):
    program = shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "The mailbox tests need Dovecot: run make test-programs"
    # Dovecot will not touch mail as root.
    user = pwd.getpwuid(os.getuid()) if os.getuid() else pwd.getpwnam("nobody")
    dovecot, config = Dovecot(folder, authority), folder / "dovecot.conf"
    for name in ("mail", "passwords"):
        (folder / name).mkdir()
        os.chown(folder / name, user.pw_uid, user.pw_gid)
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "server.pem")
    group = grp.getgrgid(user.pw_gid).gr_name
    config.write_text(_CONFIG.format(folder=folder, user=user.pw_name, group=group, **dovecot.ports))
    # In a group of its own, since it signals its whole group when it stops.
    process = subprocess.Popen([program, "-F", "-c", config], start_new_session=True)
    try:
        eventually(lambda: dovecot.is_listening() or process.poll() is not None, "Dovecot")
        assert process.poll() is None, "Dovecot did not start"
        yield dovecot
    finally:
        process.terminate()
        process.wait()
