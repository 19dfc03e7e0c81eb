"""Workers that die, come back late or run twice, and steps that fail."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.desk import eventually, refusal
from tests.factory import factory_without_worker
from tests.mails import rfq_mail
from vinmake import bootstrap
from vinmake.engine.lease import Lease, RunLostError
from vinmake.engine.runner import Runner, advance_run


@pytest.fixture
def factory(tmp_path, database_url):
    """Its tests start the worker themselves."""
    with factory_without_worker(tmp_path, database_url, copies_stages=True) as idle:
        yield idle


def approved_but_not_written(factory, kind):
    with bootstrap.worker(factory.services):
        card = factory.settled(factory.card_at(kind))
    factory.desk_for(kind).decide(card)
    return factory.sql("SELECT run_id FROM cards WHERE id = :id", id=card["id"])[0][0]


def take_lease(factory, run_id):
    with factory.services.database.transaction() as db:
        return Lease.take(db, run_id)


def test_a_worker_that_has_lost_its_lease_writes_no_reply_and_no_checkpoint(factory):
    run_id = approved_but_not_written(factory, "reply")
    frozen = take_lease(factory, run_id)
    take_lease(factory, run_id)
    before = factory.count("checkpoints"), factory.count("checkpoint_writes"), factory.count("steps")

    with pytest.raises(RunLostError):
        Runner(factory.services, frozen).advance()

    assert (
        factory.count("checkpoints"),
        factory.count("checkpoint_writes"),
        factory.count("steps"),
    ) == before
    assert factory.count("outbox") == 0


def test_a_reply_is_recorded_once_however_often_its_job_runs(factory):
    run_id = approved_but_not_written(factory, "reply")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: advance_run(factory.services, run_id), range(8)))
    with bootstrap.worker(factory.services):
        eventually(lambda: factory.count("procrastinate_jobs") == 0)

    assert factory.count("outbox") == 1
    revision = factory.rfq()["revisions"][0]["id"]
    again = factory.mai.http.post(
        "/workflows/draft-email/runs", json={"parameters": {"revision_id": revision}}
    )
    assert refusal(again) == (409, "reply.already_approved")
    factory.mai.post(f"/revisions/{revision}/sent")
    factory.mai.post(f"/revisions/{revision}/sent")
    assert factory.sql("SELECT count(*) FROM events WHERE kind = 'QUOTE_SENT'") == [(1,)]


def test_a_step_whose_checkpoint_was_lost_is_not_done_again(factory):
    factory.mai.drop_mail(rfq_mail())
    [(run_id,)] = factory.sql("SELECT id FROM runs")
    advance_run(factory.services, run_id)
    version = factory.mai.card("intake")["version"]
    factory.sql("DELETE FROM checkpoints")
    factory.sql("UPDATE cards SET status = 'working', interrupt_id = NULL")

    advance_run(factory.services, run_id)

    assert factory.mai.card("intake")["version"] == version
    assert factory.count("steps") == 1


def test_a_change_that_lands_between_an_approval_and_its_writing_voids_the_approval(factory):
    run_id = approved_but_not_written(factory, "reply")
    factory.sql("UPDATE items SET outcome = 'dropped'")

    advance_run(factory.services, run_id)

    assert factory.count("outbox") == 0
    assert factory.sql("SELECT status FROM cards WHERE kind = 'reply'") == [("withdrawn",)]


def test_a_job_that_a_dead_worker_held_is_taken_up_by_another(factory):
    factory.mai.drop_mail(rfq_mail())
    [(dead,)] = factory.sql(
        "INSERT INTO procrastinate_workers (last_heartbeat) VALUES (now() - interval '1 hour') RETURNING id"
    )
    factory.sql("UPDATE procrastinate_jobs SET status = 'doing', worker_id = :dead", dead=dead)

    with bootstrap.worker(factory.services):
        assert factory.mai.card("intake")["draft"]["kind"] == "rfq"


def test_a_worker_can_be_stopped_at_any_moment_of_its_start(factory):
    for milliseconds in range(0, 60, 2):
        with bootstrap.worker(factory.services):
            time.sleep(milliseconds / 1000)


@pytest.mark.parametrize("from_start", [False, True])
def test_a_step_that_fails_leaves_a_card_with_the_cause_and_can_be_retried(factory, tmp_path, from_start):
    with bootstrap.worker(factory.services):
        reply = factory.settled(factory.card_at("reply"))
        [pdf] = tmp_path.rglob(reply["draft"]["pdf"]["sha256"])
        moved = pdf.rename(tmp_path / "moved")
        factory.mai.decide(reply)
        failed = factory.mai.card("reply", status="failed")
        assert failed["problem"]["code"] == "files.lost"

        moved.rename(pdf)
        factory.mai.post(f"/cards/{failed['id']}/retry", from_start=from_start)
        if from_start:
            factory.mai.decide(factory.mai.card("reply"))
        eventually(lambda: factory.count("outbox") == 1)

    steps = factory.mai.get(f"/cards/{failed['id']}/history")["steps"]
    assert [step["node"] for step in steps if step["error"]] == ["commit"]


def test_a_run_that_paused_in_another_version_of_its_flow_starts_over_with_its_edits(factory):
    with bootstrap.worker(factory.services):
        card = factory.card_at("intake")
    card = factory.mai.edit(card, "set_terms", terms=card["draft"]["terms"] | {"season": "SS31"})
    factory.sql("UPDATE runs SET graph_version = 0")

    factory.mai.decide(card)

    with bootstrap.worker(factory.services):
        assert factory.mai.card("intake", status="failed")["problem"]["code"] == "engine.other_flow"
        factory.mai.post(f"/cards/{card['id']}/retry", from_start=True)
        assert factory.mai.card("intake")["draft"]["terms"]["season"] == "SS31"


def test_a_card_that_a_person_started_is_still_theirs_after_starting_over(factory):
    zean = factory.zean
    card_id = zean.start("create-client", words="Add Alder & Pike as a client")["card_id"]
    factory.sql("UPDATE runs SET graph_version = 0")

    with bootstrap.worker(factory.services):
        zean.card("client", status="failed")
        zean.post(f"/cards/{card_id}/retry", from_start=True)
        assert zean.card("client")["can_be_put_away"]

    assert factory.sql("SELECT name FROM runs JOIN users ON users.id = starter_id") == [("Zean",)] * 2
