import logging
import selectors
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import psycopg

from vinmake.runtime.events import CHANNEL

log = logging.getLogger(__name__)


class Doorbell:
    """Wakes this process's event streams after any process commits an event, over one connection.

    A ring only says "look again". The events table is the truth, so a missed ring loses nothing.
    """

    def __init__(self, conninfo: str) -> None:
        self._conninfo = conninfo
        self._listeners: set[Callable[[], object]] = set()
        self._closed = threading.Event()
        self._alarm, self._alarm_switch = socket.socketpair()
        self._thread = threading.Thread(target=self._listen, name="brain-doorbell", daemon=True)
        self._thread.start()

    @contextmanager
    def ringing(self, listener: Callable[[], object]) -> Iterator[None]:
        self._listeners.add(listener)
        try:
            yield
        finally:
            self._listeners.discard(listener)

    def close(self) -> None:
        self._closed.set()
        self._alarm_switch.close()
        self._thread.join()
        self._alarm.close()

    def _listen(self) -> None:
        while not self._closed.is_set():
            try:
                with (
                    psycopg.connect(self._conninfo, autocommit=True) as connection,
                    selectors.DefaultSelector() as news,
                ):
                    news.register(connection, selectors.EVENT_READ)
                    news.register(self._alarm, selectors.EVENT_READ)
                    connection.execute(f"LISTEN {CHANNEL}")
                    self._ring()
                    while not self._closed.is_set():
                        for _ in connection.notifies(timeout=0):
                            self._ring()
                        news.select()
            except psycopg.OperationalError as error:
                log.warning("Lost the database while listening for events: %s", error)
                self._closed.wait(1)

    def _ring(self) -> None:
        for listener in self._listeners.copy():
            listener()
