import subprocess

from brain_contracts.access import EVERYTHING, STAFF
from brain_contracts.knowledge import Scope
from tests.commands import BRAIN, environment
from tests.factory import running_factory
from tests.knowledge.library import configure
from tests.mails import rfq_mail


def ingest(home, files, *more):
    for name, content in files.items():
        (home / name).write_bytes(content)
    command = [BRAIN, "ingest", *files, *more]
    return subprocess.run(command, cwd=home, env=environment(home), capture_output=True, text=True)


def test_a_mail_gets_its_card_and_each_bad_file_one_line(tmp_path, database_url):
    configure(tmp_path, database_url=database_url)
    files = {"cut.pdf": b"%PDF-1.4", "words.eml": b"Just words", "empty.txt": b"", "rfq.eml": rfq_mail()}
    with running_factory(tmp_path, database_url) as factory:
        done = ingest(tmp_path, files | {"terms.txt": b"Deposit of 30%"}, "missing.pdf", "files")
        knowledge = factory.services.knowledge

        named = [line.split(": ")[1] for line in done.stderr.splitlines()]
        assert (done.returncode, named) == (1, ["words.eml", "empty.txt", "missing.pdf", "files", "cut.pdf"])
        assert "rfq.eml: NF-2041.pdf can be searched, as pdf:sha256-" in done.stdout
        assert (knowledge.status().waiting, knowledge.status().without_vector) == (0, 0)
        assert knowledge.retrieve("deposit", Scope(), EVERYTHING)[0].title == "terms.txt"
        assert "terms.txt" not in str(knowledge.retrieve("deposit", Scope(), STAFF))
        assert factory.mai.card("intake")["status"] == "open"


def test_it_waits_for_the_service_and_needs_no_set_up(remote):
    done = ingest(remote.home, {"rfq.eml": rfq_mail(files={}), "terms.txt": b"Deposit of 30%"}, "--for-staff")
    assert (done.returncode, done.stderr) == (0, "")
    assert "rfq.eml gets no card, since Brain has not been set up" in done.stdout
    assert (len(remote.sources()), remote.sources(reader=STAFF)) == (2, {"terms.txt"})
