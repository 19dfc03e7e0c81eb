"""Runs readers and renderers in subprocesses, so that no file can hang, crash or exhaust Brain itself."""

import atexit
import os
import pickle
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from multiprocessing.connection import Pipe
from typing import TypeVar, TypeVarTuple, cast

from brain_contracts.messages import BrainError, Message, TooLargeError, UnavailableError, say
from vinmake.documents.pool_process import Forked, spawned
from vinmake.documents.pool_worker import MEMORY_LIMIT_GB, Failed, Outcome, send_progress
from vinmake.runtime.faults import DescribedError
from vinmake.toolchain.errors import ToolchainError
from vinmake.toolchain.programs import Group, environment

Result = TypeVar("Result")
Args = TypeVarTuple("Args")

CHILDREN_PER_TOOLSET = min(max(os.cpu_count() or 1, 2), 4)
# Native libraries leak, and a later file must not be blamed for the memory that earlier ones kept.
_CALLS_PER_CHILD = 200
_NICENESS = 10

_forks, _gives_way = threading.Event(), threading.Event()
_places_apart = threading.Semaphore(CHILDREN_PER_TOOLSET)


class JobError(DescribedError):
    """A bug in the function that was called."""


def run_isolated(
    function: Callable[[*Args], Result],
    *args: *Args,
    name: str,
    seconds: float,
    tools: tuple[Group, ...] = (),
    progress: Callable[[Message], None] | None = None,
) -> Result:
    """Call a module-level function in a child process. `name` is the file to name if that goes wrong.

    Neither waiting for a free child nor fetching the tools counts towards `seconds`.
    """
    call = pickle.dumps((function, args))
    with _pools.setdefault(frozenset(tools), _Pool(tools)).borrow() as child:
        outcome = child.run(call, name, seconds, progress)
    return cast(Result, _value_of(outcome, name))


def run_apart(function: Callable[[*Args], Result], *args: *Args, name: str, seconds: float) -> Result:
    """As `run_isolated`, in a child that ends with the call, so that no reader inherits what it was given."""
    with _places_apart, closing(_Child(())) as child:
        return cast(Result, _value_of(child.run(pickle.dumps((function, args)), name, seconds, None), name))


def _value_of(outcome: Outcome, name: str) -> object:
    if isinstance(outcome, Failed):
        raise JobError(f"The work on {name} failed in its subprocess:\n{outcome.traceback}")
    if isinstance(outcome, Exception):
        raise outcome
    return outcome.value


def allow_forks() -> None:
    """For a short command that holds no connection or secret, and has no time to start a child."""
    if sys.platform == "linux":
        _forks.set()


def give_way() -> None:
    """For a server: its children get the processor only as far as people's requests leave it free."""
    _gives_way.set()


def report(message: Message) -> None:
    """Pass progress to the caller of `run_isolated`. Outside a child nobody listens."""
    send_progress(message)


class _Child:
    def __init__(self, tools: tuple[Group, ...]) -> None:
        variables = _variables(tools)
        self.calls = 0
        self._output = tempfile.TemporaryFile("a+b", buffering=0)  # noqa: SIM115 (closed by `close`)
        self._channel, far_end = Pipe()
        may_fork = _forks.is_set() and not tools and threading.active_count() == 1
        with far_end:
            self._process = (
                Forked(far_end, self._output) if may_fork else spawned(far_end, self._output, variables)
            )
        if _gives_way.is_set():
            own = os.getpriority(os.PRIO_PROCESS, 0)
            os.setpriority(os.PRIO_PROCESS, self._process.pid, own + _NICENESS)

    def run(
        self, call: bytes, name: str, seconds: float, progress: Callable[[Message], None] | None
    ) -> Outcome:
        self.calls += 1
        self._output.truncate(0)
        deadline = time.monotonic() + seconds
        with self._noticing_a_crash(name):
            self._channel.send_bytes(call)
        while (left := deadline - time.monotonic()) > 0 and self._channel.poll(left):
            with self._noticing_a_crash(name):
                answer: Outcome | Message = self._channel.recv()
            if isinstance(answer, MemoryError):
                raise TooLargeError(say("pool.out_of_memory", name=name, gigabytes=MEMORY_LIMIT_GB))
            if not isinstance(answer, Message):
                return answer
            if progress:
                progress(answer)
        raise BrainError(say("pool.too_slow", name=name, seconds=f"{seconds:g}"))

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()
        self._channel.close()
        self._output.close()

    @contextmanager
    def _noticing_a_crash(self, name: str) -> Iterator[None]:
        try:
            yield
        except (EOFError, OSError) as error:
            crash = BrainError(say("pool.crashed", name=name))
            self._output.seek(0)
            crash.add_note(self._output.read()[-4000:].decode(errors="replace"))
            raise crash from error


class _Pool:
    def __init__(self, tools: tuple[Group, ...]) -> None:
        self._tools = tools
        self._places = threading.Semaphore(CHILDREN_PER_TOOLSET)
        self._lock = threading.Lock()
        self._idle: list[_Child] = []

    @contextmanager
    def borrow(self) -> Iterator[_Child]:
        with self._places:
            child = self._take_idle() or _Child(self._tools)
            try:
                yield child
            except BaseException:
                child.close()
                raise
            if child.calls < _CALLS_PER_CHILD:
                self._idle.append(child)
            else:
                child.close()

    def close(self) -> None:
        while child := self._take_idle():
            child.close()

    def _take_idle(self) -> _Child | None:
        with self._lock:
            while self._idle:
                child = self._idle.pop()
                if child.is_alive():
                    return child
                child.close()
        return None


_pools: dict[frozenset[Group], _Pool] = {}


@atexit.register
def _close_pools() -> None:
    for pool in list(_pools.values()):
        pool.close()


def _variables(tools: tuple[Group, ...]) -> dict[str, str]:
    try:
        variables = environment(*tools)
    except ToolchainError as error:
        raise UnavailableError(say("pool.tools_missing", reason=error)) from error
    # The child must find every module that this process can, however the host set up its path.
    return variables | {"PYTHONPATH": os.pathsep.join(sys.path)}
