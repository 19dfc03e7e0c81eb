"""Takes many RFQs from a real mailbox to their sent replies, while everything around them fails.

The seed fixes the RFQs and the order of the faults, but not the instant at which each strikes.

Usage: python evals/soak.py [COUNT] [SEED]
"""

import logging
import random
import shutil
import socket
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import psycopg
import trustme
from bench import new_home
from soak_faults import Faults, Line, Process
from soak_staff import MARKERS, Person

from tests.desk import eventually
from tests.factory import PASSWORD, Staff
from tests.mails import SHIRT, pdf_text, rfq_mail, tech_pack
from tests.markers import found
from tests.model_server import KEY, model_server
from tests.post import dovecot
from tests.post.office import parsed
from tests.post.smtp_server import smtp_server
from vinmake.toolchain.postgres import embedded_postgres

BUYERS = ("Northfield", "Oriel", "Kestrel", "Marlowe", "Wattle", "Cedar", "Juniper", "Halden")
GARMENTS = ("Men's shirt", "Blouse", "Midi dress", "Trousers", "Jacket")
COLOURS = ("White", "Navy", "Black", "Olive")
SECONDS_INTO_THE_WORK = (1, 8)
MOST_UNDER_WAY = 20
# The mail is shared out over this many faults: one of each kind, and some for those that miss.
ROUNDS = 14


def request(number, chance):
    ref, buyer, garment = f"SK-{5000 + number}", chance.choice(BUYERS), chance.choice(GARMENTS)
    quantities = " or ".join(
        f"{each * 100:,}" for each in sorted(chance.sample(range(5, 60), chance.choice((1, 2))))
    )
    colour = chance.choice(COLOURS)
    ask = f"Please quote style {ref}, {garment.lower()}: {quantities} pcs in {colour}, FOB Da Nang."
    rows = ((*SHIRT[0][:3], f"{chance.uniform(1.1, 2.4):.2f}", "m"), *SHIRT[1:])
    return rfq_mail(
        sender=f"Anna Berg <anna@{buyer.lower()}.example>",
        subject=f"RFQ {ref}",
        body=f"Dear Mai,\n\n{ask}\n\nBest regards,\nAnna Berg\n{buyer} Ltd\n",
        files={f"{ref}.pdf": tech_pack(ref, garment, rows)} if chance.random() < 0.8 else {},
    )


def answers(url):
    with suppress(httpx.HTTPError):
        return httpx.get(f"{url}/api/brain/auth/status", trust_env=False).is_success
    return False


class Soak:
    def __init__(self, stack, count, seed):
        self.count, self._seed = count, seed
        self.is_calm, self.is_over = threading.Event(), threading.Event()
        self.home, authority = stack.enter_context(new_home()), trustme.CA()
        self.conninfo = stack.enter_context(embedded_postgres(self.home))
        imap = stack.enter_context(dovecot.dovecot_in(stack.enter_context(new_home()), authority))
        self.smtp = stack.enter_context(smtp_server(authority.issue_cert("127.0.0.1")))
        self.model = stack.enter_context(model_server())
        self.lines = {"imap": Line(imap.ports["tls"]), "smtp": Line(self.smtp.ports["tls"])}
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}"
        self.server = Process("server", self.home, "serve", "--port", str(port))
        self.workers = [Process(f"worker-{number}", self.home, "worker") for number in (1, 2)]
        self.processes = [self.server, *self.workers]
        for process in self.processes:
            stack.callback(process.kill)
        eventually(lambda: answers(self.url), "the server")

        self._staff, self._mailbox = Staff(self.url), imap.new_user()
        servers = {
            name: {"host": "127.0.0.1", "port": line.port, "security": "tls"}
            for name, line in self.lines.items()
        }
        account = {
            "address": "sales@factory.example",
            "username": self._mailbox.name,
            "password": dovecot.PASSWORD,
        }
        self._staff.admin.post(
            "/settings/mailboxes", **servers, **account, certificate=authority.cert_pem.bytes().decode()
        )
        self._staff.admin.put("/settings/model", **self.model.settings(timeout_seconds=3, day_budget=1000))
        self._posted = self._rounds = 0

    def run(self):
        chance, staff = random.Random(self._seed), self._staff
        desks = [(staff.mai, "merchandiser"), (staff.hire("Binh", "merchandiser"), "merchandiser")]
        desks += [(staff.zean, "manager"), (staff.hire("Chi", "manager"), "manager")]
        people = [Person(desk, role, random.Random(chance.random()), self) for desk, role in desks]
        mails = [request(number, chance) for number in range(self.count)]
        started, bound = time.monotonic(), 900 + 20 * self.count
        for thread in (*people, threading.Thread(target=self._post, args=(mails,), daemon=True)):
            thread.start()

        struck, spared = self._strike(
            Faults(self, chance), chance, lambda: time.monotonic() - started < bound - 300
        )
        self.is_calm.set()
        while time.monotonic() - started < bound and not self._is_finished():
            time.sleep(2)
        # A late twin would come from a job that is tried again.
        time.sleep(15)
        self.is_over.set()
        print(f"{self.count} RFQs in {time.monotonic() - started:.0f} s. Faults: {dict(struck)}")
        return self._problems(people) | ({"faults that never struck": spared} if spared else {})

    def _post(self, mails):
        for mail in mails:
            while not (self.is_calm.is_set() or self._may_post()):
                time.sleep(0.5)
            self._mailbox.receive(mail)
            self._posted += 1

    def _may_post(self):
        """Some mail is kept back, or the RFQs would all be quoted before the last kind of fault came."""
        is_due = self._posted < self.count * (self._rounds + 2) / (ROUNDS + 2)
        return is_due and self._posted - len(self.smtp.accepted) < MOST_UNDER_WAY

    def _strike(self, faults, chance, has_time):
        """Every kind until it has struck, and then the brief ones for as long as mail is coming."""
        freezes = [
            faults.freeze_a_worker_mid_resume,
            faults.freeze_a_worker_before_its_mail_is_accepted,
            faults.freeze_a_worker_after_its_mail_is_accepted,
        ]
        due, struck = chance.sample(faults.brief, len(faults.brief)), Counter()
        due[2:2] = freezes
        while has_time() and (self._posted < self.count or (due and not self._is_finished())):
            self._rounds += 1
            faults.wait_for_work()
            time.sleep(chance.uniform(*SECONDS_INTO_THE_WORK))
            fault = due.pop(0) if due else chance.choice(faults.brief)
            try:
                outcome = "missed" if fault() is False else "struck"
            except psycopg.OperationalError:
                outcome = "missed"
            if outcome == "missed":
                due.append(fault)
            struck[f"{fault.__name__} {outcome}"] += 1
            print(f"{fault.__name__}: {outcome}; {len(self.smtp.accepted)} replies so far", flush=True)
            self._revive()
        return struck, [fault.__name__ for fault in due if not struck[f"{fault.__name__} struck"]]

    def _revive(self):
        """As a service manager would, for one that was starting while Postgres was away."""
        for process in self.processes:
            if process.running.poll() is not None:
                print(f"{process.name} had ended, and is started again", flush=True)
                process.start()

    def _is_finished(self):
        self._revive()
        with suppress(AssertionError, httpx.HTTPError):
            return self._staff.zean.get("/pipeline", stage="quoted", limit=1)["total"] >= self.count
        return False

    def _problems(self, people):
        zean, replies = self._staff.zean, [parsed(raw) for raw in self.smtp.delivered]
        stages = {
            "all": zean.get("/pipeline")["total"],
            "quoted": zean.get("/pipeline", stage="quoted")["total"],
        }
        times = Counter(reply["Subject"] for reply in replies)
        subjects = {f"Re: RFQ SK-{5000 + number}" for number in range(self.count)} | set(times)
        for_buyers = "".join(
            reply.get_body().get_content()
            + "".join(pdf_text(part.get_content()) for part in reply.iter_attachments())
            for reply in replies
        )
        logs = "".join(path.read_text(errors="replace") for path in self.home.glob("**/*.log"))
        problems = {
            "RFQs that were lost, doubled or not quoted": set(stages.values()) != {self.count} and stages,
            "replies not delivered exactly once": {
                each: times[each] for each in subjects if times[each] != 1
            },
            "cards left waiting": [(each["kind"], each["status"], each["title"]) for each in zean.waiting()],
            "markers that reached a buyer": [marker for marker in MARKERS if marker in for_buyers],
            "markers that reached a merchandiser": [leak for person in people for leak in person.leaks],
            "markers or secrets in a log": found((*MARKERS, PASSWORD, dovecot.PASSWORD, KEY), logs),
            "requests answered with 500": [path for person in people for path in person.server_errors],
        }
        return {name: cases for name, cases in problems.items() if cases}


def main(count=100, seed=1):
    # aiosmtpd warns of its own deprecations at each sign-in.
    logging.getLogger("mail.log").setLevel(logging.ERROR)
    with ExitStack() as stack:
        soak = Soak(stack, count, seed)
        problems = soak.run()
        if problems:
            kept = Path(tempfile.mkdtemp(prefix="brain-soak-"))
            for log in soak.home.glob("**/*.log"):
                shutil.copy(log, kept)
            sys.exit(
                "\n".join(
                    [*(f"{name}: {cases}" for name, cases in problems.items()), f"The logs are in {kept}"]
                )
            )
    print("Each was quoted, with exactly one reply, and no marker leaked.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
