import errno
import os

import pytest

from tests.desk import refusal
from tests.mails import rfq_mail
from tests.post.conftest import authority, dovecot, google, idle_factory, imap, smtp  # noqa: F401
from tests.post.office import enquiry, stored_subjects

# ruff: noqa: F811


@pytest.fixture
def fill_the_disk(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    return lambda: monkeypatch.setattr(os, "fsync", full)


def test_an_upload_and_a_mail_wait_for_space_and_leave_no_half_file(
    idle_factory, imap, tmp_path, fill_the_disk, monkeypatch
):
    mai, content = idle_factory.mai, rfq_mail()
    imap.connect().receive(enquiry())
    upload = f"/uploads/{mai.post('/uploads', name='rfq.eml', size=len(content))['id']}"
    mai.http.put(f"{upload}?offset=0", content=content, headers={"Content-Type": "application/octet-stream"})
    fill_the_disk()

    assert refusal(mai.http.post(f"{upload}/finish")) == (503, "files.cannot_store")
    for _ in range(6):
        assert imap.poll()["problem"]["code"] == "files.cannot_store"
    assert [path for path in (tmp_path / "files").rglob("*") if path.is_file()] == []

    monkeypatch.undo()
    assert mai.download(mai.post(f"{upload}/finish")) == content
    assert (imap.poll()["problem"], stored_subjects(idle_factory)) == (None, ["RFQ for spring"])


def fill_the_table(factory, table):
    full = "BEGIN RAISE EXCEPTION USING ERRCODE = 'disk_full'; END"
    factory.sql(f"CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $${full}$$")
    factory.sql(f"CREATE TRIGGER no_room BEFORE INSERT ON {table} EXECUTE FUNCTION no_room()")


def test_a_full_database_is_not_called_an_absent_one(idle_factory):
    fill_the_table(idle_factory, "uploads")
    answer = idle_factory.mai.http.post("/uploads", json={"name": "a.pdf", "size": 1})
    assert refusal(answer) == (503, "api.disk_full")


def test_an_approval_that_finds_no_room_says_so_and_goes_on_later(factory):
    card = factory.card_at("intake")
    fill_the_table(factory, "rfqs")
    factory.mai.decide(card)
    assert factory.mai.card("intake", status="failed")["problem"]["code"] == "api.disk_full"

    factory.sql("DROP TRIGGER no_room ON rfqs")
    factory.mai.post(f"/cards/{card['id']}/retry")
    assert factory.mai.card("style")["draft"]["spec"]["style_ref"] == "NF-2041"
