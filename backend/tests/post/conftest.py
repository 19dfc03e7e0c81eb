import pytest
import trustme

from tests.factory import factory_without_worker
from tests.folders import reachable_folder
from tests.post.boxes import GmailBox, ImapBox
from tests.post.dovecot import dovecot_in
from tests.post.google import google_stand_in
from tests.post.smtp_server import smtp_server
from vinmake import bootstrap


@pytest.fixture(scope="session")
def authority():
    return trustme.CA()


@pytest.fixture(scope="session")
def dovecot(authority):
    with reachable_folder() as folder, dovecot_in(folder, authority) as server:
        yield server


@pytest.fixture
def smtp(authority):
    with smtp_server(authority.issue_cert("127.0.0.1")) as server:
        yield server


@pytest.fixture
def google():
    with google_stand_in() as server:
        yield server


@pytest.fixture
def idle_factory(tmp_path, database_url, google):
    """It has no worker, so nothing happens but what the test calls."""
    with factory_without_worker(tmp_path, database_url, copies_stages=True, **google.config) as factory:
        yield factory


@pytest.fixture
def factory(idle_factory):
    with bootstrap.worker(idle_factory.services):
        yield idle_factory


@pytest.fixture
def imap(idle_factory, dovecot, smtp, authority):
    return ImapBox(idle_factory, dovecot, smtp, authority)


@pytest.fixture
def gmail(idle_factory, google):
    return GmailBox(idle_factory, google)


@pytest.fixture(params=["imap", "gmail"])
def box(request):
    return request.getfixturevalue(request.param)
