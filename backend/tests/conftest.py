import gc
import os
from contextlib import closing
from itertools import count

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from tests.factory import running_factory
from tests.folders import reachable_folder
from tests.model_server import model_server
from vinmake.db.database import Database
from vinmake.db.migrate import migrate
from vinmake.toolchain.postgres import embedded_postgres

_numbers = count(1)
# These go first, so that no worker is left alone with one of them at the end.
_SLOWEST = ("sample/test_demo", "cli/test_serve", "hosts/test_studio", "browser/", "workflows/")


def pytest_configure():
    """A developer's own key would turn a paid model on, here and in every process that a test starts."""
    for name in list(os.environ):
        if name.startswith(("ANTHROPIC_", "OPENAI_")):
            del os.environ[name]
    # Every core has a test to run, so a library's extra threads would only spin beside them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(50_000)


def pytest_collection_finish():
    """Spares each full garbage collection a walk through every module and test."""
    gc.freeze()


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.nodeid.removeprefix("backend/tests/").startswith(_SLOWEST))


@pytest.fixture
def home():
    with reachable_folder() as folder:
        yield folder


@pytest.fixture(scope="session")
def postgres_home():
    with reachable_folder() as folder:
        yield folder


@pytest.fixture(scope="session")
def migrated_postgres(postgres_home):
    with embedded_postgres(postgres_home) as conninfo:
        with closing(Database(conninfo)) as database:
            migrate(database)
        with psycopg.connect(conninfo, autocommit=True) as server:
            # This server's data need not last. Tests that kill Brain or Postgres have servers of their own.
            for setting in ("fsync", "synchronous_commit", "full_page_writes", "autovacuum"):
                server.execute(f"ALTER SYSTEM SET {setting} = off")
            server.execute("SELECT pg_reload_conf()")
        yield conninfo


@pytest.fixture
def new_database(migrated_postgres):
    """Makes a database with Brain's schema and nothing in it."""
    names, template = [], conninfo_to_dict(migrated_postgres)["dbname"]
    with psycopg.connect(migrated_postgres, dbname="postgres", autocommit=True) as server:

        def made():
            names.append(f"test_{next(_numbers)}")
            server.execute(f"CREATE DATABASE {names[-1]} TEMPLATE {template}")
            return make_conninfo(migrated_postgres, dbname=names[-1])

        yield made
        for name in names:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def database_url(new_database):
    return new_database()


@pytest.fixture
def factory(request, tmp_path, database_url):
    """Brain on a real port, with its worker, one person in each role and an empty price book."""
    # A patch can change what a stage does, and leaves no trace in the database.
    unpatched = "monkeypatch" not in request.fixturenames
    with running_factory(tmp_path, database_url, copies_stages=unpatched) as running:
        yield running


@pytest.fixture
def stand_in():
    with model_server() as server:
        yield server


@pytest.fixture
def model(factory, stand_in):
    """A scripted model, which the factory is set to use through Anthropic's SDK."""
    factory.admin.put("/settings/model", **stand_in.settings())
    return stand_in
