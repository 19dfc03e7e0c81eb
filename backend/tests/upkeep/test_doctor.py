import json
import shutil
import socket
from collections import namedtuple

from tests.commands import brain
from tests.desk import eventually
from tests.model_server import Status
from tests.post.conftest import authority, dovecot, google, idle_factory, imap, smtp  # noqa: F401
from vinmake import bootstrap
from vinmake.toolchain import programs

# ruff: noqa: F811


def troubles(home, database_url, **variables):
    result = brain(home, database_url, "doctor", "--json", **variables)
    found = {row["code"]: row["verdict"] for row in map(json.loads, result.stdout.splitlines())}
    assert result.exit_code == ("fault" in found.values())
    return {code for code, verdict in found.items() if verdict != "ok"}


def closed_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def test_a_sound_factory_has_no_fault_and_each_common_one_is_found(
    idle_factory, imap, stand_in, tmp_path, database_url
):
    idle_factory.admin.put("/settings/model", **stand_in.settings())
    stand_in.otherwise({"ready": True})
    file = idle_factory.mai.upload("note.txt", b"Keep this")
    imap.connect()
    with bootstrap.worker(idle_factory.services):
        eventually(lambda: idle_factory.count("procrastinate_workers"))
        assert troubles(tmp_path, database_url) == set()

    stand_in.otherwise(Status(401))
    imap.outlet.refuse("AUTH", "535 Wrong password")
    next((tmp_path / "files").rglob(file["sha256"])).unlink()
    idle_factory.sql("UPDATE mailboxes SET listed_at = now() - interval '1 hour'")
    service = {"BRAIN_BOM_URL": f"http://127.0.0.1:{closed_port()}", "BRAIN_SERVICE_TOKEN": "x" * 16}
    faults = ("no_workers", "model_fault", "mailbox_fault", "mailbox_late", "files_lost", "service_away")
    assert troubles(tmp_path, database_url, **service) == {f"doctor.{name}" for name in faults}

    (tmp_path / "secret.key").unlink()
    assert "doctor.key_lost" in troubles(tmp_path, database_url)


def test_faults_that_keep_brain_from_starting_are_found_too(tmp_path, monkeypatch):
    away = f"postgresql://127.0.0.1:{closed_port()}/brain"
    monkeypatch.setattr(shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(10**6))
    monkeypatch.setattr(programs, "ensure", lambda group: tmp_path / group)
    assert troubles(tmp_path, away) == {"doctor.disk_low", "doctor.program_broken", "config.no_database"}

    (tmp_path / "config.yaml").write_text("databse_url: x")
    assert troubles(tmp_path, away) == {"doctor.disk_low", "config.unknown_key"}
