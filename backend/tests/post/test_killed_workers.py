import json
import subprocess

import pytest

from tests.commands import BRAIN, environment
from tests.post.boxes import GmailBox
from tests.post.office import deliveries, enquiry, stored_subjects, subjects_with_cards
from vinmake import bootstrap


def kill_a_worker_at(holds, home, config):
    (home / "config.yaml").write_text(json.dumps(config))
    with subprocess.Popen([BRAIN, "worker"], env=environment(home), stdout=subprocess.DEVNULL) as worker:
        try:
            for hold in holds:
                hold.wait()
        finally:
            worker.kill()
    for hold in holds:
        hold.release()


@pytest.fixture
def kill_at(idle_factory, tmp_path, database_url, google):
    def kill(*holds):
        kill_a_worker_at(holds, tmp_path, {"database_url": database_url, **google.config})
        # A killed worker keeps its jobs until it has been silent for some seconds.
        idle_factory.sql("UPDATE procrastinate_workers SET last_heartbeat = now() - interval '1 minute'")

    return kill


@pytest.fixture
def both(idle_factory, imap, google):
    """An approved letter for each kind of mailbox, so that one death serves for the two."""
    boxes = [imap, GmailBox(idle_factory, google, "sales@factory.example")]
    with bootstrap.worker(idle_factory.services):
        for box in boxes:
            box.connect().receive(enquiry(box.address))
            box.poll()
        idle_factory.at_rest()
        for card in idle_factory.mai.waiting("intake"):
            idle_factory.mai.decide(idle_factory.mai.fresh(card), "ask_buyer")
        idle_factory.at_rest()
    for card in idle_factory.mai.waiting("letter"):
        idle_factory.mai.decide(idle_factory.mai.fresh(card))
    return boxes


def test_a_worker_killed_before_the_commit_has_sent_nothing_and_the_next_sends_once(
    idle_factory, both, kill_at
):
    kill_at(*(box.outlet.hold_before_sending() for box in both))
    assert [box.outlet.delivered for box in both] == [[], []]

    with bootstrap.worker(idle_factory.services):
        assert deliveries(idle_factory) == ["sent", "sent"]

    assert [len(box.outlet.delivered) for box in both] == [1, 1]
    assert both[1].account.drafts == {}


def test_a_worker_killed_after_the_server_accepted_is_not_followed_by_a_second_mail(
    idle_factory, both, kill_at
):
    kill_at(*(box.outlet.hold_after_accepting() for box in both))

    with bootstrap.worker(idle_factory.services):
        assert sorted(deliveries(idle_factory)) == ["sent", "unknown"]
        draft = idle_factory.mai.card("delivery")["draft"]

    assert (draft["mailbox"], draft["cause"]["code"]) == (both[0].address, "delivery.interrupted")
    assert [len(box.outlet.delivered) for box in both] == [1, 1]


def test_a_worker_killed_between_pages_or_messages_loses_no_mail(idle_factory, google, kill_at):
    names, subjects = ("paging", "resyncing", "fetching"), []
    boxes = [GmailBox(idle_factory, google, f"{name}@factory.example").connect() for name in names]
    for box in boxes:
        box.poll()
        for number in range(4):
            subjects.append(f"{box.address} {number}")
            box.receive(enquiry(subjects[-1]))
        idle_factory.admin.post(f"/settings/mailboxes/{box.id}/check")
    paging, resyncing, fetching = (box.account for box in boxes)
    resyncing.expire_cursors()

    kill_at(
        paging.hold_after("list_history", skipping=1),
        resyncing.hold_after("list_messages", skipping=2),
        fetching.hold_after("get_message", skipping=2),
    )
    assert len(stored_subjects(idle_factory)) == 2
    fetching.expire_cursors()
    with bootstrap.worker(idle_factory.services):
        idle_factory.at_rest()

    assert stored_subjects(idle_factory) == subjects_with_cards(idle_factory) == sorted(subjects)
