"""Supabase Storage as the file store."""

import hashlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import httpx
from storage3.exceptions import StorageApiError
from supabase import ClientOptions, SupabaseException, create_client

from brain_contracts.messages import BrainError, NotFoundError, TooLargeError, UnavailableError, say

_SECONDS = 120
_NO_SUCH_FILE = ("not_found", "Not found", "NoSuchKey")


class SupabaseBlobs:
    def __init__(self, url: str, key: str, bucket: str) -> None:
        with ExitStack() as unless_usable, _explained():
            self._http = unless_usable.enter_context(httpx.Client(timeout=_SECONDS))
            storage = create_client(url, key, ClientOptions(httpx_client=self._http)).storage
            if all(each.id != bucket for each in storage.list_buckets()):
                with _unless_there():
                    storage.create_bucket(bucket, options={"public": False})
            if storage.get_bucket(bucket).public:
                raise BrainError(say("files.public_bucket", bucket=bucket))
            self._bucket = storage.from_(bucket)
            unless_usable.pop_all()

    def close(self) -> None:
        self._http.close()

    def put(self, content: bytes) -> str:
        sha256 = hashlib.sha256(content).hexdigest()
        with _explained(), _unless_there():
            self._bucket.upload(_key(sha256), content, {"content-type": "application/octet-stream"})
        return sha256

    def get(self, sha256: str) -> bytes:
        with _explained():
            try:
                content = self._bucket.download(_key(sha256))
            except StorageApiError as error:
                # A missing bucket, or a gateway's own page, is a 404 too, and says nothing of this file.
                if error.code not in _NO_SUCH_FILE:
                    raise
                raise NotFoundError(say("files.lost")) from None
        if hashlib.sha256(content).hexdigest() != sha256:
            raise UnavailableError(say("knowledge.other_bytes"))
        return content


def _key(sha256: str) -> str:
    return f"{sha256[:2]}/{sha256}"


@contextmanager
def _unless_there() -> Iterator[None]:
    try:
        yield
    except StorageApiError as error:
        if str(error.status) != "409":
            raise


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except StorageApiError as error:
        failure = TooLargeError if str(error.status) == "413" else UnavailableError
        raise failure(say("files.store_refused", cause=error.message[:200])) from None
    # The client takes any 200 for its own JSON.
    except (httpx.HTTPError, SupabaseException, KeyError, TypeError, ValueError) as error:
        raise UnavailableError(say("files.store_refused", cause=str(error)[:200])) from None
