import os
import signal
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict

from tests.toolchain.processes import eventually, first_line, is_running, python_running
from vinmake.toolchain.errors import ToolchainError
from vinmake.toolchain.postgres import embedded_postgres

BRAIN = """
import signal, sys, psycopg
from pathlib import Path
from vinmake.toolchain.postgres import embedded_postgres

signal.signal(signal.SIGINT, signal.default_int_handler)
with embedded_postgres(Path(sys.argv[1])) as conninfo, psycopg.connect(conninfo) as connection:
    try:
        print(conninfo, flush=True)
        sys.stdin.read()
    except KeyboardInterrupt:
        print(connection.execute("select 'still here'").fetchone()[0])
"""


def ask(conninfo, query):
    with psycopg.connect(conninfo) as connection:
        return connection.execute(query).fetchone()[0]


def keep_a_quote(conninfo):
    with psycopg.connect(conninfo) as connection:
        connection.execute("create table quote as select 'Báo giá' as title")


def pid_file(home):
    return home / "postgres/data/postmaster.pid"


def server_pid(home):
    return int(pid_file(home).read_text().split()[0])


def test_a_new_home_has_the_extensions_and_keeps_its_data(home):
    with embedded_postgres(home) as conninfo, psycopg.connect(conninfo, autocommit=True) as connection:
        connection.execute("create extension vector; create extension pg_trgm; create extension unaccent")
        keep_a_quote(conninfo)
    with embedded_postgres(home) as conninfo:
        assert ask(conninfo, "select current_database()") == "brain"
        assert ask(conninfo, "select unaccent(title) from quote") == "Bao gia"
        assert ask(conninfo, "select '[0,3]'::vector <-> '[4,0]'") == 5
        assert ask(conninfo, "select show_trgm('ใบเสนอราคา')")


@pytest.mark.parametrize("name", ["short", "long" * 40, 'Nhà máy, "A" & $B\'s'])
def test_any_home_gets_a_private_socket_and_no_port(home, name):
    with embedded_postgres(home / name) as conninfo:
        sockets = Path(conninfo_to_dict(conninfo)["host"])
        assert ask(conninfo, "show listen_addresses") == ""
        assert stat.S_IMODE(sockets.stat().st_mode) == 0o700
        with embedded_postgres(home / name) as joined:
            assert joined == conninfo
    assert not pid_file(home / name).exists()
    assert sockets.is_relative_to(home) or not sockets.exists()


def test_settings_for_another_postgres_are_ignored(home, monkeypatch):
    monkeypatch.setenv("PGPORT", "6543")
    monkeypatch.setenv("PGDATA", str(home / "other"))
    monkeypatch.setenv("LC_ALL", "not_a_locale")
    with embedded_postgres(home) as conninfo:
        assert ask(conninfo, "show data_directory") == str(home.resolve() / "postgres/data")


def test_the_last_process_to_leave_stops_the_server(home):
    with python_running(BRAIN, home) as starter:
        first_line(starter)
        pid = server_pid(home)
        with embedded_postgres(home) as conninfo:
            starter.communicate()
            assert ask(conninfo, "select 1") == 1
            assert server_pid(home) == pid
    assert eventually(lambda: not is_running(pid))


def test_callers_racing_in_and_out_always_find_a_server(home):
    def visit(number):
        with embedded_postgres(home) as conninfo:
            return ask(conninfo, f"select {number}")

    with ThreadPoolExecutor(3) as callers:
        assert list(callers.map(visit, range(12))) == list(range(12))
    assert not pid_file(home).exists()


def test_the_server_of_a_killed_brain_is_reused(home):
    with python_running(BRAIN, home) as killed:
        first_line(killed)
    pid = server_pid(home)
    with embedded_postgres(home):
        assert server_pid(home) == pid
    assert eventually(lambda: not is_running(pid))


def test_after_a_power_cut_the_old_pid_is_no_obstacle_even_if_reused(home):
    with python_running(BRAIN, home) as killed:
        keep_a_quote(first_line(killed))
    dead = server_pid(home)
    os.kill(dead, signal.SIGKILL)
    with embedded_postgres(home / "neighbour"):
        stale = pid_file(home).read_text().replace(str(dead), str(server_pid(home / "neighbour")), 1)
        pid_file(home).write_text(stale)
        assert eventually(lambda: not is_running(dead))
        with embedded_postgres(home) as conninfo:
            assert ask(conninfo, "select title from quote") == "Báo giá"


def test_an_interrupted_first_start_is_done_again(home):
    (home / "postgres/data.partial/base").mkdir(parents=True)
    with embedded_postgres(home) as conninfo:
        assert ask(conninfo, "select 1") == 1


def test_ctrl_c_leaves_the_server_up_until_brain_has_shut_down(home):
    with python_running(BRAIN, home) as brain:
        first_line(brain)
        assert os.getsid(server_pid(home)) != os.getsid(brain.pid)
        os.killpg(brain.pid, signal.SIGINT)
        assert brain.communicate() == ("still here\n", "")
    assert not pid_file(home).exists()


def test_a_folder_that_shuts_postgres_out_is_named(home):
    closed = home / "closed"
    closed.mkdir(mode=0o600)
    with pytest.raises(ToolchainError, match=r"/closed:"), embedded_postgres(closed / "factory/brain"):
        pass


def test_a_server_that_cannot_start_gives_its_reason_in_one_line(home):
    with embedded_postgres(home):
        pass
    (home / "postgres/data/PG_VERSION").write_text("9\n")
    with pytest.raises(ToolchainError, match=r"^.*incompatible.*server\.log\.$"), embedded_postgres(home):
        pass
