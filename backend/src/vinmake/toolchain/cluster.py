"""One Postgres data folder and its server. The caller makes sure that one process at a time acts on it."""

import re
import shlex
import shutil
import socket
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from .account import Account
from .errors import ToolchainError
from .locks import is_held, locked

USER = DATABASE = "brain"
PORT = 5432
# Recovery after a power cut can take minutes on a slow disk.
PATIENCE_SECONDS = 300

_SOCKET = f".s.PGSQL.{PORT}"
# A socket's whole path holds about 100 bytes, and Postgres reads commas and quotes in it as syntax.
_FIT_FOR_A_SOCKET = re.compile(r"[A-Za-z0-9_./-]{1,80}")
# Under the plain C locale Thai text has no trigrams.
_LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
_SETTINGS = {
    "listen_addresses": "",
    "port": PORT,
    "unix_socket_permissions": "0700",
    "timezone": "UTC",
    "log_checkpoints": "off",
    "jit": "off",
    # The details of an error quote the row.
    "log_error_verbosity": "terse",
}


@dataclass(frozen=True)
class Cluster:
    folder: Path
    programs: Path
    account: Account

    @property
    def _data(self) -> Path:
        return self.folder / "data"

    @property
    def _log(self) -> Path:
        return self.folder / "server.log"

    @property
    def _alive(self) -> Path:
        """A lock that every Postgres process inherits. Unlike a pid, it cannot outlive them or be reused."""
        return self.folder / "server.lock"

    def has_processes(self) -> bool:
        return is_held(self._alive)

    def answering_at(self) -> Path | None:
        """The socket's folder, if the server takes connections."""
        match self._pid_file():
            case [_, _, _, _, sockets, _, _, "ready"] if _answers(Path(sockets)):
                return Path(sockets)
        return None

    def start(self) -> Path:
        self.account.check_way_to(self.folder)
        self.account.check_way_to(self.programs)
        with locked(self._alive) as alive:
            if not self._data.exists():
                self._create(alive)
            self._clear_leftovers()
            sockets = self._socket_folder()
            settings = _SETTINGS | {"unix_socket_directories": sockets}
            options = shlex.join(f"--{name}={value}" for name, value in settings.items())
            try:
                self._run("pg_ctl", "start", f"--timeout={PATIENCE_SECONDS}", "-o", options, alive=alive)
            except ToolchainError:
                self._remove_temporary(sockets)
                raise
        return sockets

    def stop(self) -> None:
        if sockets := self.answering_at():
            self._run("pg_ctl", "stop", "--mode=fast", f"--timeout={PATIENCE_SECONDS}")
            self._remove_temporary(sockets)

    def _create(self, alive: int) -> None:
        # Made aside and renamed, so that an interrupted first start leaves no half-made database.
        draft = self.folder / "data.partial"
        shutil.rmtree(draft, ignore_errors=True)
        options = [f"--username={USER}", "--auth=trust", "--encoding=UTF8", f"--locale={_LOCALE}"]
        self._run("initdb", *options, data=draft, alive=alive)
        single_user = ["--single", "--exit_on_error=on", "postgres"]
        self._run("postgres", *single_user, given=f"CREATE DATABASE {DATABASE}\n", data=draft, alive=alive)
        draft.rename(self._data)

    def _clear_leftovers(self) -> None:
        # After a restart of the machine these may name another program's pid, which Postgres would respect.
        (self._data / "postmaster.pid").unlink(missing_ok=True)
        (self.folder / f"{_SOCKET}.lock").unlink(missing_ok=True)

    def _socket_folder(self) -> Path:
        if _FIT_FOR_A_SOCKET.fullmatch(str(self.folder)):
            return self.folder
        # Not TMPDIR, which can be as long as the home, or closed to Postgres's account.
        temporary = Path(tempfile.mkdtemp(prefix="brain-socket-", dir="/tmp"))
        self.account.take(temporary)
        return temporary

    def _remove_temporary(self, sockets: Path) -> None:
        if sockets.match("/tmp/brain-socket-*"):
            shutil.rmtree(sockets, ignore_errors=True)

    def _pid_file(self) -> list[str]:
        try:
            text = (self._data / "postmaster.pid").read_text(errors="replace")
        except FileNotFoundError:
            return []
        return [line.strip() for line in text.splitlines()]

    def _run(
        self, program: str, *options: str, data: Path | None = None, given: str = "", alive: int | None = None
    ) -> None:
        with self._log.open("a+b") as log:
            begun = log.tell()
            # pg_ctl would pass a path given as an option through a shell.
            succeeded = self.account.run(
                [self.programs / program, *options],
                variables={"PGDATA": str(data or self._data)},
                output=log,
                given=given.encode(),
                inherit=[] if alive is None else [alive],
            )
            if not succeeded:
                log.seek(begun)
                cause = _cause(log.read().decode(errors="replace"))
                raise ToolchainError(f"Brain's database failed ({cause}); see {self._log}.")


def _answers(sockets: Path) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(str(sockets / _SOCKET)) == 0


def _cause(output: str) -> str:
    found = re.search(r"(?:FATAL|PANIC|error|pg_ctl|postgres): +(.+)", output)
    return found[1] if found else "it gave no reason"
