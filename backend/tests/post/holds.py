import threading

from tests.desk import PATIENCE_SECONDS


class Hold:
    """Keeps a server from answering, so that a test can act at exactly that point."""

    def __init__(self):
        self._reached, self._released = threading.Event(), threading.Event()

    def stand(self):
        self._reached.set()
        self._released.wait(PATIENCE_SECONDS)

    def wait(self):
        assert self._reached.wait(PATIENCE_SECONDS), "Nothing came as far as the hold"

    def release(self):
        self._released.set()
