"""`brain demo`, run as a person runs it. The tests share one sample home, since making it takes a while."""

import os
import re
import subprocess
from email import message_from_bytes, policy

import pytest

from tests.commands import BRAIN
from tests.desk import Desk, eventually, warnings
from tests.factory import STAGES
from tests.folders import reachable_folder
from tests.mails import pdf_text
from vinmake.sample.story import history, mails

PRICE = re.compile(r"USD\s([\d,.]+\d)")


def start(home, *options):
    # The real home's settings are all unusable, so a demo that read any of them would fail.
    (home / "config.yaml").write_text("not: [valid")
    variables = {
        "BRAIN_HOME": str(home),
        "BRAIN_DATABASE_URL": f"host={home / 'no-database-here'}",
        "BRAIN_FILES_FOLDER": str(home / "real-files"),
    }
    return subprocess.Popen(
        [BRAIN, "demo", *options],
        env=os.environ | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def headless(home, out):
    process = start(home, "--headless", "--out", out)
    told, errors = process.communicate()
    assert process.returncode == 0, errors
    reply = message_from_bytes((out / "reply.eml").read_bytes(), policy=policy.default)
    return " ".join(told.split()), (out / "quotation.pdf").read_bytes(), reply


@pytest.fixture(scope="module")
def demo_home():
    with reachable_folder() as folder:
        yield folder


@pytest.fixture(scope="module")
def first_run(demo_home):
    """It follows a run that was killed while it wrote the history."""
    killed = start(demo_home, "--headless", "--out", demo_home / "killed")

    def has_stored_the_past_mails():
        stored = list((demo_home / "sample/files").glob("*/*"))
        return len(stored) >= 2 * len(history().rfqs) or killed.poll() is not None

    eventually(has_stored_the_past_mails)
    killed.kill()
    killed.communicate()
    return headless(demo_home, demo_home / "first")


@pytest.fixture(scope="module")
def desks(demo_home, first_run):
    server, links = start(demo_home, "--port", "0"), []
    try:
        while len(links) < 3:
            line = server.stdout.readline()
            assert line, server.stderr.read()
            links += re.findall(r"http\S+token=\S+", line)
        yield [signed_in(link) for link in links]
    finally:
        server.terminate()
        server.communicate()


def signed_in(link):
    desk = Desk(link.partition("/api/")[0])
    assert desk.http.get(link).status_code == 303
    return desk


def test_the_reply_answers_the_buyer_in_their_thread_with_the_quotation(first_run):
    told, pdf, reply = first_run
    body = reply.get_body(("plain",)).get_content()
    buyer = mails().tour.sender
    assert [attachment.get_content() for attachment in reply.iter_attachments()] == [pdf]
    assert reply["To"].addresses[0].addr_spec == buyer.address
    assert reply["Subject"] == f"Re: {mails().tour.subject}"
    assert reply["In-Reply-To"].endswith(f"@{buyer.domain}>")
    assert reply["In-Reply-To"] in reply["References"]
    assert re.search(r"Q-\d{4}-\d{4}", body)[0] in pdf_text(pdf)
    assert "Freja blazer" in pdf_text(pdf)
    prices = PRICE.findall(body)
    assert len(prices) == 2
    assert all(price in pdf_text(pdf) and price in told for price in prices)


def test_it_tells_who_settled_each_guess(first_run):
    told = first_run[0]
    assert re.search(r"Guess: Sewing thread, \d+ m\. Mai Tran confirmed it", told)
    assert told.count("Approved by") == len(STAGES)


def test_the_real_home_is_left_alone(demo_home, first_run):
    assert (demo_home / "sample/postgres").is_dir()
    assert not {"postgres", "files", "real-files"} & {path.name for path in demo_home.iterdir()}


def test_an_interrupted_seeding_leaves_each_past_rfq_once(desks):
    rfqs = sorted(desks[1].get("/rfqs"), key=lambda rfq: rfq["number"])
    past = rfqs[: len(history().rfqs)]
    assert [rfq["styles"][0].split()[0] for rfq in past] == [each.style.ref for each in history().rfqs]
    assert {rfq["stage"] for rfq in past} - {"quoted", "expired"} == {"won", "lost", "declined"}
    assert past[0]["created_at"][:7] < past[-1]["created_at"][:7]
    assert rfqs[len(past)]["title"] == mails().tour.subject


def test_each_link_signs_in_one_role(desks):
    assert [desk.get("/me")["roles"] for desk in desks] == [["merchandiser"], ["manager"], ["admin"]]


def test_a_card_of_each_kind_is_waiting_for_the_role_that_decides_it(desks):
    merchandiser, manager, _ = desks
    # Reminders come when the server has run for five minutes.
    own, every = (
        {card["kind"] for card in desk.waiting()} - {"deadline", "letter"} for desk in (merchandiser, manager)
    )
    assert (own, every) == ({"intake", "style", "bom", "reply"}, {*STAGES, "supplier_prices"})
    assert {card["status"] for card in manager.waiting()} == {"open"}


def test_the_history_raises_flags_on_waiting_cards(desks):
    manager = desks[1]
    assert "cost.flag_high" in warnings(manager.card("cost", "MF-2324"))
    assert "quote.above_usual" in warnings(manager.card("quotation", "MF-2310"))


def test_a_later_run_beside_the_server_quotes_the_known_style_again(demo_home, first_run, desks):
    manager = desks[1]
    waiting = {card["id"] for card in manager.waiting()}
    told, pdf, reply = headless(demo_home, demo_home / "again")
    _, first_pdf, first_reply = first_run
    assert reply["In-Reply-To"] != first_reply["In-Reply-To"]
    assert [attachment.get_content() for attachment in reply.iter_attachments()] == [pdf] != [first_pdf]
    prices, first_prices = (
        PRICE.findall(each.get_body(("plain",)).get_content()) for each in (reply, first_reply)
    )
    assert prices == first_prices
    assert "Guess" not in told
    assert {card["id"] for card in manager.waiting()} == waiting


def test_headless_needs_a_folder_that_it_can_write_in(home):
    (home / "taken").write_text("")
    for options, cause in [([], "--out"), (["--out", home / "taken"], "cannot write")]:
        process = start(home, "--headless", *options)
        _, errors = process.communicate()
        assert (process.returncode, errors.count("\n")) == (1, 1)
        assert cause in errors
    assert not (home / "sample").exists()
