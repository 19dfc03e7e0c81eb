import shutil
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from uuid import UUID
from zipfile import ZipFile

import psycopg
import pytest

from brain_contracts.messages import BrainError
from tests.commands import brain
from tests.factory import reopened
from tests.mails import rfq_mail
from tests.post.conftest import authority, dovecot, google, idle_factory, imap, smtp  # noqa: F401
from tests.post.office import deliveries, reply_card
from tests.snapshots import Storage
from vinmake import bootstrap
from vinmake.cutmake.records import Rfq
from vinmake.cutmake.rfqs import number_quotation
from vinmake.db.base import today
from vinmake.db.database import Database
from vinmake.engine.post.polling import poll_mailbox
from vinmake.upkeep.backup import back_up
from vinmake.upkeep.restore import checked_backup, restore

# ruff: noqa: F811


@contextmanager
def refused(code):
    with pytest.raises(BrainError) as raised:
        yield
    assert raised.value.message.code == code


def put_back(factory, saved, **options):
    with checked_backup(saved) as backup:
        restore(factory.services, *backup, **options)
    factory.sign_in()


def test_every_row_and_file_comes_back_in_a_new_home_with_its_key(
    idle_factory, imap, tmp_path, database_url, new_database
):
    with bootstrap.worker(idle_factory.services):
        idle_factory.mai.decide(idle_factory.settled(idle_factory.card_at("reply")))
        idle_factory.at_rest()
    idle_factory.index()
    imap.connect()
    saved, new_home, new_url = tmp_path / "saved.zip", tmp_path / "new", new_database()

    assert "open your mailboxes" in brain(tmp_path, database_url, "backup", saved, "--with-key").stdout
    assert "key is now at" in brain(new_home, new_url, "restore", saved, "--nothing-sent-since").stdout

    assert stat.S_IMODE(saved.stat().st_mode) == 0o600
    with closing(Storage(Database(new_url).conninfo, new_home / "files")) as storage:
        assert storage.snapshot() == idle_factory.snapshot()
    with reopened(new_home, new_url) as restored:
        poll_mailbox(restored.services, UUID(imap.id))
        assert [each["problem"] for each in restored.admin.get("/settings/mailboxes")] == [None]


def test_without_its_key_a_restore_says_what_to_do(idle_factory, imap, tmp_path, database_url, new_database):
    imap.connect()
    assert "is not included" in brain(tmp_path, database_url, "backup", tmp_path / "saved.zip").stdout
    assert "secret.key" not in ZipFile(tmp_path / "saved.zip").namelist()
    said = brain(tmp_path / "new", new_database(), "restore", tmp_path / "saved.zip").stdout
    assert "Copy the old home's secret.key" in said


def test_a_restore_brings_back_no_session_that_may_have_been_revoked(idle_factory, tmp_path, database_url):
    brain(tmp_path, database_url, "backup", tmp_path / "saved.zip")
    brain(tmp_path, database_url, "restore", tmp_path / "saved.zip", "--replace")
    assert (idle_factory.mai.http.get("/me").status_code, idle_factory.count("users")) == (401, 3)


def test_a_backup_made_in_the_middle_of_work_goes_on_from_there(idle_factory, tmp_path):
    subjects = [f"RFQ {number}" for number in range(6)]
    with bootstrap.worker(idle_factory.services), ThreadPoolExecutor(1) as mailer:
        dropped = [mailer.submit(idle_factory.mai.drop_mail, rfq_mail(subject=each)) for each in subjects]
        dropped[2].result()
        back_up(idle_factory.services, tmp_path / "saved.zip")
        with refused("backup.still_running"):
            put_back(idle_factory, tmp_path / "saved.zip", replace=True)
    shutil.rmtree(tmp_path / "files")
    (tmp_path / "files").mkdir()

    put_back(idle_factory, tmp_path / "saved.zip", replace=True)

    with bootstrap.worker(idle_factory.services):
        idle_factory.at_rest()
    cards = idle_factory.mai.waiting()
    assert {card["status"] for card in cards} == {"open"}
    assert set(subjects[:3]) <= {card["title"] for card in cards}


@pytest.mark.parametrize("approved_before", [True, False])
def test_a_reply_that_went_after_the_backup_does_not_go_again(idle_factory, imap, tmp_path, approved_before):
    services, mai = idle_factory.services, idle_factory.mai
    with bootstrap.worker(services):
        card = reply_card(idle_factory, imap)
    # With no copy in Sent, only the restore itself can give cause for doubt.
    imap.connect(copy_to_sent=False)
    if approved_before:
        mai.decide(card)
    back_up(services, tmp_path / "saved.zip")

    for outcome in ("sent", "unknown"):
        if not approved_before:
            mai.decide(card)
        with bootstrap.worker(services):
            assert (deliveries(idle_factory), len(imap.outlet.delivered)) == ([outcome], 1)
        if outcome == "sent":
            put_back(idle_factory, tmp_path / "saved.zip", replace=True)

    assert mai.card("delivery")["draft"]["cause"]["code"] == "delivery.restored"


def test_a_reply_that_is_sent_by_hand_warns_after_a_restore(idle_factory, tmp_path):
    with bootstrap.worker(idle_factory.services):
        idle_factory.card_at("reply")
        idle_factory.approve("reply")
        idle_factory.at_rest()
    back_up(idle_factory.services, tmp_path / "saved.zip")
    assert idle_factory.rfq()["revisions"][0]["reply"]["problem"] is None

    put_back(idle_factory, tmp_path / "saved.zip", replace=True)

    reply = idle_factory.rfq()["revisions"][0]["reply"]
    assert (reply["delivery"], reply["problem"]["code"]) == ("not_sent", "delivery.restored")


def test_nothing_is_overwritten_by_accident_or_by_a_damaged_backup(idle_factory, tmp_path):
    idle_factory.mai.upload("note.txt", b"Keep this")
    saved, changed, cut = (tmp_path / f"{name}.zip" for name in ("saved", "changed", "cut"))
    [sha256] = back_up(idle_factory.services, saved).files
    before = idle_factory.snapshot()
    cut.write_bytes(saved.read_bytes()[:-200])
    with ZipFile(saved) as source, ZipFile(changed, "w") as target:
        for name in source.namelist():
            target.writestr(name, b"Lose this" if name.endswith(sha256) else source.read(name))

    with refused("backup.exists"):
        back_up(idle_factory.services, saved)
    with refused("backup.not_empty"):
        put_back(idle_factory, saved)
    for damaged in (changed, cut):
        with refused("backup.damaged"):
            put_back(idle_factory, damaged, replace=True)
    assert idle_factory.snapshot() == before


def test_a_damaged_file_is_named_and_a_restore_mends_it(idle_factory, tmp_path, database_url):
    file = idle_factory.mai.upload("note.txt", b"Keep this")
    back_up(idle_factory.services, tmp_path / "good.zip")
    next((tmp_path / "files").rglob(file["sha256"])).write_bytes(b"Keep thus")

    later = brain(tmp_path, database_url, "backup", tmp_path / "later.zip")
    assert (later.exception.message.args["first"], (tmp_path / "later.zip").exists()) == (
        file["sha256"],
        True,
    )
    put_back(idle_factory, tmp_path / "good.zip", replace=True)
    assert idle_factory.mai.download(file) == b"Keep this"


def test_an_empty_home_is_not_passed_off_as_saved(tmp_path, database_url):
    failed = brain(tmp_path, database_url, "backup", tmp_path / "saved.zip")
    assert (failed.exception.message.code, list(tmp_path.glob("saved*"))) == ("backup.nothing_there", [])


def test_a_database_or_backup_from_a_newer_brain_is_refused(idle_factory, tmp_path, database_url):
    with psycopg.connect(database_url) as connection:
        connection.execute("UPDATE brain.alembic_version SET version_num = '9999'")
    assert brain(tmp_path, database_url, "backup", tmp_path / "saved.zip").exit_code == 0

    with refused("config.newer_database"), reopened(tmp_path, database_url):
        pass
    with refused("config.newer_database"):
        put_back(idle_factory, tmp_path / "saved.zip", replace=True)


def test_a_restore_spares_other_programs_columns_and_skips_quotation_numbers(idle_factory, tmp_path):
    idle_factory.sql("CREATE TABLE public.theirs AS SELECT CAST('[1,2]' AS vector) AS place")
    back_up(idle_factory.services, tmp_path / "saved.zip")

    put_back(idle_factory, tmp_path / "saved.zip", replace=True)

    assert idle_factory.sql("SELECT place::text FROM public.theirs") == [("[1,2]",)]
    with idle_factory.services.database.transaction() as db:
        assert number_quotation(db, Rfq(), today().year).endswith("-0051")


def test_the_doctor_leaves_the_schema_of_an_older_brain_that_is_running(idle_factory, tmp_path, database_url):
    idle_factory.sql("UPDATE alembic_version SET version_num = '0011'")
    idle_factory.sql("INSERT INTO procrastinate_workers (last_heartbeat) VALUES (now() + interval '1 hour')")
    assert "backup.still_running" in brain(tmp_path, database_url, "doctor", "--json").stdout
    assert idle_factory.sql("SELECT version_num FROM alembic_version") == [("0011",)]
