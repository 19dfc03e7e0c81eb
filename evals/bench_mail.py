"""Times 1,000 text mails from a real IMAP server to their open cards. It needs Dovecot: `make test-programs`.

Usage: python evals/bench_mail.py [COUNT]
"""

import os
import sys
import tempfile
import time
from email.message import EmailMessage
from email.utils import format_datetime, localtime
from itertools import cycle
from pathlib import Path

import trustme
from sqlalchemy import func, select

from brain_contracts.mail import Mail
from vinmake import bootstrap
from vinmake.engine.tables import Card
from vinmake.mail.boxes.connecting import ImapChoice, connect_imap
from vinmake.mail.parsing import parse_mail
from vinmake.runtime.config import Config
from vinmake.runtime.settings import Company

EVALS = Path(__file__).parent
sys.path.append(str(EVALS.parent / "backend"))

from tests.post.dovecot import PASSWORD, dovecot_in  # noqa: E402
from tests.post.smtp_server import smtp_server  # noqa: E402

SECONDS_FOR_A_THOUSAND = 60
COMPANY = Company(name="Factory", address="", mail_domain="factory.example", currency="USD")


def text_mail(like: Mail, number: int) -> bytes:
    mail = EmailMessage()
    mail["From"] = like.sender.address if like.sender else "someone@buyer.example"
    mail["To"], mail["Subject"] = "sales@factory.example", like.subject
    mail["Date"], mail["Message-ID"] = format_datetime(localtime()), f"<{number}@bench.example>"
    mail.set_content(like.text)
    return mail.as_bytes()


def measure(home: Path, count: int) -> float:
    authority = trustme.CA()
    models = [parse_mail(path.read_bytes()).mail for path in sorted(EVALS.glob("*mail/*.eml"))]
    with (
        dovecot_in(home, authority) as dovecot,
        smtp_server(authority.issue_cert("127.0.0.1")) as smtp,
        bootstrap.open_brain(home, Config.model_construct()) as services,
    ):
        with services.database.transaction() as db:
            COMPANY.save(db)
        user = dovecot.new_user()
        servers = {
            name: {"host": "127.0.0.1", "port": server.ports["tls"], "security": "tls"}
            for name, server in (("imap", dovecot), ("smtp", smtp))
        }
        account = {"address": "sales@factory.example", "username": user.name, "password": PASSWORD}
        choice = ImapChoice(**account, **servers, certificate=authority.cert_pem.bytes().decode())
        connect_imap(services.mail_servers, choice)
        with user.client() as imap:
            for number, like in zip(range(count), cycle(models)):
                imap.append("INBOX", text_mail(like, number))

        started, opened = time.monotonic(), 0
        with bootstrap.worker(services, indexes=True):
            while opened < count:
                time.sleep(0.5)
                with services.database.transaction() as db:
                    assert not db.scalar(select(Card.problem).filter_by(status="failed").limit(1))
                    opened = db.scalar(select(func.count()).where(Card.status == "open")) or 0
            return time.monotonic() - started


if __name__ == "__main__":
    mails = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        seconds = measure(Path(folder), mails)
    print(f"{mails:,} mails stored and classified in {seconds:.1f} s, at a load of {os.getloadavg()[0]:.1f}")
    sys.exit(seconds > SECONDS_FOR_A_THOUSAND * mails / 1000)
