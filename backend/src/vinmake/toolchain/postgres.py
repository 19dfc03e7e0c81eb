import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from .account import account_for
from .cluster import DATABASE, PATIENCE_SECONDS, PORT, USER, Cluster
from .errors import ToolchainError
from .folders import make_folder
from .locks import is_held, locked, release
from .programs import ensure


@contextmanager
def embedded_postgres(home: Path) -> Iterator[str]:
    """Connection settings for this home's database, which runs until the last process using it leaves."""
    cluster = cluster_of(home)
    door = cluster.folder / "door.lock"
    users = cluster.folder / "users.lock"

    def leave(membership: int) -> None:
        with locked(door):
            release(membership)
            if not is_held(users):
                cluster.stop()

    with ExitStack() as stack:
        with locked(door):
            stack.callback(leave, stack.enter_context(locked(users, shared=True)))
            sockets = _join_or_start(cluster)
        yield f"host={sockets} port={PORT} user={USER} dbname={DATABASE}"


def cluster_of(home: Path) -> Cluster:
    folder = home.resolve() / "postgres"
    make_folder(folder)
    account = account_for(folder)
    account.take(folder)
    return Cluster(folder, ensure("postgres") / "bin", account)


def _join_or_start(cluster: Cluster) -> Path:
    # A killed Brain may have left its server on the way up or down.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        if sockets := cluster.answering_at():
            return sockets
        if not cluster.has_processes():
            return cluster.start()
        time.sleep(0.1)
    raise ToolchainError(f"The Postgres of {cluster.folder} runs but does not answer: end it and try again.")
