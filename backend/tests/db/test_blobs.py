"""One suite for the file store: in a folder, and in Supabase Storage through its own client."""

import hashlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from brain_contracts.messages import BrainError, NotFoundError, TooLargeError, UnavailableError
from tests.db.storage_server import KEY, LARGEST_FILE, storage_server
from vinmake.bootstrap import open_brain
from vinmake.db.blobs import FolderBlobs
from vinmake.db.supabase import SupabaseBlobs
from vinmake.runtime.config import Config


@pytest.fixture
def storage():
    with storage_server() as server:
        yield server


@pytest.fixture
def supabase(storage):
    with closing(SupabaseBlobs(storage.url, KEY, "brain")) as blobs:
        yield blobs


@pytest.fixture(params=["folder", "supabase"])
def blobs(request, tmp_path):
    return (
        FolderBlobs(tmp_path / "files") if request.param == "folder" else request.getfixturevalue("supabase")
    )


def test_bytes_come_back_unchanged_under_their_hash(blobs):
    for content in (b"", b"a\r\nb\n", bytes(range(256)) * 4000):
        assert blobs.put(content) == hashlib.sha256(content).hexdigest()
        assert blobs.get(hashlib.sha256(content).hexdigest()) == content


def test_the_same_bytes_may_be_stored_again_and_at_once(blobs):
    with ThreadPoolExecutor(4) as pool:
        [sha256] = set(pool.map(blobs.put, [b"pack"] * 8))
    assert blobs.get(sha256) == b"pack"


def test_a_missing_file_is_said_to_be_lost(blobs):
    with pytest.raises(NotFoundError) as raised:
        blobs.get("0" * 64)
    assert raised.value.message.code == "files.lost"


def test_the_configuration_puts_files_in_a_new_private_bucket(storage, tmp_path, database_url):
    config = Config(database_url=database_url, supabase_url=storage.url, supabase_key=KEY)
    with open_brain(tmp_path, config) as services:
        services.blobs.put(b"pack")
    assert (storage.is_public, list(storage.objects.values())) == ({"brain": False}, [b"pack"])


@pytest.mark.parametrize(("key", "code"), [(KEY, "files.public_bucket"), ("another", "files.store_refused")])
def test_a_public_bucket_or_a_wrong_key_is_refused(storage, key, code):
    storage.is_public["brain"] = True
    with pytest.raises(BrainError) as raised:
        SupabaseBlobs(storage.url, key, "brain")
    assert raised.value.message.code == code


def test_a_file_over_the_plans_limit_is_too_large(supabase):
    with pytest.raises(TooLargeError):
        supabase.put(bytes(LARGEST_FILE + 1))


@pytest.mark.parametrize("page", [(502, b"Bad gateway"), (404, b"No such site"), (200, b"<h1>Sign in</h1>")])
def test_a_store_that_is_out_of_reach_has_not_lost_the_file(storage, supabase, page):
    sha256 = supabase.put(b"pack")
    storage.page = page
    attempts = (
        lambda: supabase.get(sha256),
        lambda: supabase.put(b"another"),
        lambda: SupabaseBlobs(storage.url, KEY, "brain"),
    )
    for attempt in attempts:
        with pytest.raises(UnavailableError):
            attempt()
