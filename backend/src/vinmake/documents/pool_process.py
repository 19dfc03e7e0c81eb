"""Starts a child of the pool. In its own group it gets no Ctrl-C, and can be killed with all it started."""

import os
import signal
import subprocess
import sys
from multiprocessing.connection import Connection
from typing import IO, Protocol

from vinmake.documents.pool_worker import serve


class Process(Protocol):
    @property
    def pid(self) -> int: ...

    def poll(self) -> int | None: ...

    def kill(self) -> None: ...

    def communicate(self) -> object:
        """Closes its standard input, which ends whatever programs it had started, and waits for it."""


def spawned(channel: Connection, output: IO[bytes], variables: dict[str, str]) -> Process:
    program = f"from vinmake.documents.pool_worker import serve; serve({channel.fileno()})"
    # In a session of its own, Linux would give it an equal share of the processor whatever its priority.
    return subprocess.Popen(
        [sys.executable, "-P", "-X", "faulthandler", "-c", program],
        stdin=subprocess.PIPE,
        stdout=output,
        stderr=output,
        env=variables,
        pass_fds=[channel.fileno()],
        process_group=0,
    )


class Forked:
    """A copy of this process, which need not load Python and the contracts again. Unsafe beside threads."""

    def __init__(self, channel: Connection, output: IO[bytes]) -> None:
        far_input, self._input = os.pipe()
        self._status: int | None = None
        self.pid = os.fork()
        if self.pid == 0:
            try:
                os.setpgid(0, 0)
                os.close(self._input)
                for source, target in ((far_input, 0), (output.fileno(), 1), (output.fileno(), 2)):
                    os.dup2(source, target)
                serve(channel.fileno())
            finally:
                os._exit(1)
        os.close(far_input)

    def poll(self) -> int | None:
        return self._wait(os.WNOHANG)

    def kill(self) -> None:
        if self.poll() is None:
            os.kill(self.pid, signal.SIGKILL)

    def communicate(self) -> None:
        os.close(self._input)
        self._wait(0)

    def _wait(self, options: int) -> int | None:
        if self._status is None:
            ended, status = os.waitpid(self.pid, options)
            self._status = status if ended else None
        return self._status
