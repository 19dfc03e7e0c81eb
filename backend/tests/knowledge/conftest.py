"""Every test that takes `library` runs in this process, and again through `brain service knowledge`."""

from contextlib import contextmanager

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from tests.knowledge.embedding_server import embedding_server
from tests.knowledge.library import TOKEN, Library, configure, running_service
from vinmake.bootstrap import open_brain
from vinmake.runtime.config import Config


@contextmanager
def _database(conninfo, name):
    with psycopg.connect(conninfo, dbname="postgres", autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name} TEMPLATE {conninfo_to_dict(conninfo)['dbname']}")
        yield make_conninfo(conninfo, dbname=name)
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="package")
def _local(migrated_postgres, tmp_path_factory):
    home = tmp_path_factory.mktemp("knowledge")
    with (
        _database(migrated_postgres, "knowledge") as url,
        open_brain(home, Config(database_url=url)) as services,
    ):
        yield Library(home, services, {"database_url": url})


@pytest.fixture(scope="package")
def _remote(migrated_postgres, tmp_path_factory):
    home = tmp_path_factory.mktemp("knowledge")
    with _database(migrated_postgres, "knowledge_service") as url:
        config = {"database_url": url, "service_token": TOKEN}
        configure(home, **config)
        with running_service(home) as address:
            config["knowledge_url"] = address
            configure(home, **config)
            with open_brain(home, Config(**config)) as services:
                yield Library(home, services, config)


@pytest.fixture
def local(_local):
    _local.empty()
    return _local


@pytest.fixture
def remote(_remote):
    _remote.empty()
    return _remote


@pytest.fixture(params=["local", "remote"])
def library(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def openai():
    with embedding_server() as server:
        yield server
