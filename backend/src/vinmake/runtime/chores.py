"""Work that is found by looking, so that a crash leaves nothing to be queued again."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from vinmake.runtime.faults import described

log = logging.getLogger(__name__)

_SECONDS_AFTER_A_FAULT = 10


@contextmanager
def repeating(name: str, chore: Callable[[], object], seconds: float) -> Iterator[None]:
    """Calls it again at once when it returns True, and otherwise after a rest."""
    stopping = threading.Event()

    def repeat() -> None:
        rest = seconds
        while not stopping.wait(rest):
            try:
                rest = 0 if chore() is True else seconds
            except Exception as error:
                log.warning("%s failed, and will be tried again:\n%s", name, described(error))
                rest = _SECONDS_AFTER_A_FAULT

    thread = threading.Thread(target=repeat, name=f"brain: {name}", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
