import json
import re
import socket
import subprocess
from contextlib import contextmanager
from datetime import UTC, datetime

import psycopg
import pytest

from tests.commands import BRAIN, environment
from tests.desk import eventually
from tests.factory import STAGES, Staff
from tests.mails import rfq_mail
from vinmake.toolchain.postgres import embedded_postgres


class Server:
    def __init__(self, home):
        self._home, self.port = home, 0
        self.start()

    def start(self):
        command = [BRAIN, "serve", "--port", str(self.port)]
        self.process = subprocess.Popen(
            command, env=environment(self._home), stdout=subprocess.PIPE, text=True
        )
        self.url, self.port = re.search(r"(http://[\d.]+:(\d+))", self.process.stdout.readline()).groups()

    def kill_and_start(self):
        self.process.kill()
        self.process.communicate()
        killed_at = datetime.now(UTC)
        self.start()
        return killed_at


@contextmanager
def server_in(home):
    server = Server(home)
    try:
        yield server
    finally:
        server.process.terminate()
        server.process.communicate()


def skip_the_wait_for_dead_workers(home, killed_at):
    """A killed worker keeps its job until it has been silent for some seconds."""
    with embedded_postgres(home) as conninfo, psycopg.connect(conninfo) as database:
        database.execute(
            "UPDATE brain.procrastinate_workers SET last_heartbeat = last_heartbeat - interval '1 minute' "
            "WHERE last_heartbeat < %s",
            [killed_at],
        )


def test_killing_the_server_at_each_gate_loses_nothing(home):
    with server_in(home) as server:
        second = subprocess.run(
            [BRAIN, "serve", "--port", "0"], env=environment(home), capture_output=True, text=True
        )
        assert (second.returncode, second.stderr.startswith("brain: Brain is already serving")) == (1, True)

        # Each death leaves its lock files behind.
        staff = Staff(server.url)
        staff.mai.drop_mail(rfq_mail())
        for kind in STAGES:
            desk = staff.desk_for(kind)
            edited = staff.settled(desk.card(kind))
            skip_the_wait_for_dead_workers(home, server.kill_and_start())
            assert desk.fresh(edited) == edited
            desk.decide(edited)
        # The last approval is killed on its way to being written, and its wait is the real one.
        server.kill_and_start()
        eventually(lambda: staff.rfq()["stage"] == "to_send")
        assert len(staff.rfq()["revisions"]) == 1
    assert server.process.returncode == 0
    assert not list(home.rglob("postmaster.pid"))


def test_config_names_an_outside_database_and_another_worker_shares_it(home, database_url):
    (home / "config.yaml").write_text(f"database_url: {json.dumps(database_url)}\nfiles_folder: shared\n")
    with server_in(home) as server:
        worker = subprocess.Popen([BRAIN, "worker"], env=environment(home), stdout=subprocess.PIPE, text=True)
        try:
            assert "waiting for jobs" in worker.stdout.readline()
            assert Staff(server.url).card_at("style")["title"].startswith("NF-2041")
        finally:
            worker.terminate()
            worker.communicate()
    assert worker.returncode == 0
    assert {path.name for path in home.iterdir()} == {"config.yaml", "serve.lock", "shared"}


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ("databse_url: x", "databse_url"),
        ("[unclosed", "config.yaml cannot be used"),
        ("database_url: not a url", "The database cannot be used"),
        ("workflows_folder: missing", "missing does not exist"),
    ],
)
def test_a_faulty_config_gives_one_line(home, config, cause):
    (home / "config.yaml").write_text(config)
    done = subprocess.run(
        [BRAIN, "serve", "--port", "0"], env=environment(home), capture_output=True, text=True
    )
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    assert cause in line


def test_a_port_in_use_is_named(home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = subprocess.run(
            [BRAIN, "serve", "--port", port], env=environment(home), capture_output=True, text=True
        )
    assert done.returncode == 1
    assert f"port {port}" in done.stderr
