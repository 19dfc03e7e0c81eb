"""The child's side of `pool`: takes one call after another from its channel and answers each."""

import os
import pickle
import resource
import subprocess
import sys
import threading
from dataclasses import dataclass
from multiprocessing.connection import Connection

from brain_contracts.messages import BrainError, Message
from vinmake.runtime.faults import described

MEMORY_LIMIT_GB = 2


@dataclass(frozen=True)
class Returned:
    value: object


@dataclass(frozen=True)
class Failed:
    traceback: str


Outcome = Returned | Failed | BrainError | MemoryError

_channel: Connection | None = None
_sending = threading.Lock()


def serve(descriptor: int) -> None:
    global _channel
    os.set_inheritable(descriptor, False)
    _channel = Connection(descriptor)
    _end_with_parent()
    _set_limits()
    while True:
        _send(_answer(_channel.recv_bytes()))


def send_progress(message: Message) -> None:
    _send(pickle.dumps(message))


def _send(payload: bytes) -> None:
    if _channel is not None:
        with _sending:
            _channel.send_bytes(payload)


def _answer(call: bytes) -> bytes:
    try:
        function, args = pickle.loads(call)
        return pickle.dumps(Returned(function(*args)))
    except BrainError as error:
        return pickle.dumps(error)
    except MemoryError:
        pass  # Answered below, once the traceback has let go of what filled the memory.
    except Exception as error:
        return pickle.dumps(Failed(described(error)))
    return pickle.dumps(MemoryError())


def _end_with_parent() -> None:
    """Standard input closes when the parent ends, however it ends; a shell then kills this process group.

    A thread could not keep this watch, because a library stuck in native code never lets it run.
    """
    subprocess.Popen(["/bin/sh", "-c", f"read line; kill -s KILL -- -{os.getpid()}"])
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)


def _set_limits() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # Only Linux counts mapped memory towards this limit.
    if sys.platform == "linux":
        _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
        limit = MEMORY_LIMIT_GB * 2**30
        if ceiling == resource.RLIM_INFINITY or ceiling > limit:
            resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))
