"""Brain's processes, and the harm that a soak does to them. It touches only what it started."""

import signal
import socket
import subprocess
import threading
import time
from contextlib import suppress

import psycopg
from bench import BRAIN, environment

from tests.model_server import HangUp, Page, Silence, Status
from vinmake.toolchain.postgres import cluster_of, embedded_postgres

# Past a worker's lease of 12 s, and the 60 s after which Postgres frees a silent transaction's locks.
FROZEN_SECONDS = 70
_LOOKING_SECONDS = 90

_AT_A_STEP = "SELECT 1 FROM brain.procrastinate_jobs WHERE task_name = 'advance_run' AND status = 'doing'"
_HOLDS_A_RUN = """SELECT DISTINCT application_name FROM pg_stat_activity JOIN pg_locks USING (pid)
    WHERE application_name LIKE 'worker%'
    AND relation = 'brain.runs'::regclass AND mode = 'RowExclusiveLock'"""


class Process:
    def __init__(self, name, home, *command):
        self.name, self._home, self._command = name, home, command
        self.start()

    def start(self):
        with (self._home / f"{self.name}.log").open("ab") as log:
            variables = environment(self._home) | {"PGAPPNAME": self.name}
            self.running = subprocess.Popen([BRAIN, *self._command], env=variables, stdout=log, stderr=log)

    def kill(self):
        self.running.kill()
        self.running.wait()

    def freeze(self):
        self.running.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.running.send_signal(signal.SIGCONT)


class Line:
    """A TCP line to a port on loopback, which can be cut."""

    def __init__(self, port):
        self._listener, self._far_port, self._open = socket.create_server(("127.0.0.1", 0)), port, []
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        ends, self._open = self._open, []
        for end in ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        while True:
            near, _ = self._listener.accept()
            far = socket.create_connection(("127.0.0.1", self._far_port))
            self._open += [near, far]
            for ends in ((near, far), (far, near)):
                threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target):
        with suppress(OSError), source:
            while piece := source.recv(65536):
                target.sendall(piece)
            target.shutdown(socket.SHUT_WR)


class Faults:
    """Each returns False where it found no moment to strike."""

    def __init__(self, soak, chance):
        self._soak, self._chance = soak, chance
        self.brief = [
            self.kill_a_worker,
            self.kill_the_server,
            self.restart_postgres,
            self.crash_postgres,
            self.drop_database_connections,
            self.drop_mail_connections,
            self.break_the_model,
        ]

    def wait_for_work(self):
        """A fault that strikes an idle Brain shows little."""
        deadline = time.monotonic() + _LOOKING_SECONDS
        while time.monotonic() < deadline:
            with suppress(psycopg.OperationalError), self._database() as db:
                if db.execute(_AT_A_STEP).fetchone():
                    return
            time.sleep(0.2)

    def kill_a_worker(self):
        self._kill(self._chance.choice(self._soak.workers))

    def kill_the_server(self):
        self._kill(self._soak.server)

    def restart_postgres(self):
        cluster_of(self._soak.home).stop()
        time.sleep(2)
        # A worker that is just starting may have started it already. The soak's own use keeps it up.
        with embedded_postgres(self._soak.home):
            pass

    def crash_postgres(self):
        """Postgres answers the death of one of its processes by ending them all, and replaying its log."""
        with suppress(psycopg.OperationalError), self._database() as db:
            db.execute(f"COPY (SELECT 1) TO PROGRAM 'kill -9 {db.info.backend_pid}'")

    def drop_database_connections(self):
        with self._database() as db:
            db.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                " WHERE application_name ~ '^(worker|server)'"
            )

    def drop_mail_connections(self):
        self._soak.smtp.drop_after_accepting()
        for _ in range(25):
            time.sleep(0.2)
            for line in self._soak.lines.values():
                line.cut()

    def break_the_model(self):
        self._soak.model.otherwise(
            *self._chance.sample([Status(529), HangUp(), Silence(), Page("<p>"), "{"], 5), Status(503)
        )

    def freeze_a_worker_mid_resume(self):
        workers = {worker.name: worker for worker in self._soak.workers}
        deadline = time.monotonic() + _LOOKING_SECONDS
        with self._database() as db:
            while time.monotonic() < deadline:
                for (name,) in db.execute(_HOLDS_A_RUN).fetchall():
                    workers[name].freeze()
                    time.sleep(0.05)
                    if (name,) in db.execute(_HOLDS_A_RUN).fetchall():
                        return self._thaw_later(workers[name])
                    workers[name].thaw()
                time.sleep(0.01)
        return False

    def freeze_a_worker_before_its_mail_is_accepted(self):
        return self._freeze_the_sender(self._soak.smtp.hold_before_sending())

    def freeze_a_worker_after_its_mail_is_accepted(self):
        return self._freeze_the_sender(self._soak.smtp.hold_after_accepting())

    def _freeze_the_sender(self, hold):
        try:
            hold.wait()
            port = f":{self._soak.lines['smtp'].port}"
            sockets = subprocess.run(
                ["ss", "-Htnp", "dport", "=", port], capture_output=True, text=True, check=True
            ).stdout
            sender = next(each for each in self._soak.processes if f"pid={each.running.pid}," in sockets)
            sender.freeze()
        except (AssertionError, StopIteration):
            return False
        finally:
            hold.release()
        return self._thaw_later(sender)

    def _thaw_later(self, process):
        time.sleep(FROZEN_SECONDS)
        process.thaw()

    def _kill(self, process):
        process.kill()
        process.start()

    def _database(self):
        return psycopg.connect(self._soak.conninfo, autocommit=True)
