"""Supabase Storage as the file store."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager

import httpx
from storage3.exceptions import StorageApiError
from supabase import ClientOptions, SupabaseException, create_client

from brain_contracts.messages import BrainError, NotFoundError, TooLargeError, UnavailableError, say

_SECONDS = 120


class SupabaseBlobs:
    def __init__(self, url: str, key: str, bucket: str) -> None:
        self._http = httpx.Client(timeout=_SECONDS)
        with _explained():
            storage = create_client(url, key, ClientOptions(httpx_client=self._http)).storage
            found = next((each for each in storage.list_buckets() if each.id == bucket), None)
            if found is None:
                with _unless_there():
                    storage.create_bucket(bucket, options={"public": False})
            elif found.public:
                raise BrainError(say("files.public_bucket", bucket=bucket))
        self._bucket = storage.from_(bucket)

    def close(self) -> None:
        self._http.close()

    def put(self, content: bytes) -> str:
        sha256 = hashlib.sha256(content).hexdigest()
        with _explained(), _unless_there():
            self._bucket.upload(_key(sha256), content, {"content-type": "application/octet-stream"})
        return sha256

    def get(self, sha256: str) -> bytes:
        with _explained():
            return self._bucket.download(_key(sha256))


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
        if str(error.status) == "404":
            raise NotFoundError(say("files.lost")) from None
        failure = TooLargeError if str(error.status) == "413" else UnavailableError
        raise failure(say("files.store_refused", cause=error.message[:200])) from None
    except (httpx.HTTPError, SupabaseException) as error:
        raise UnavailableError(say("files.store_refused", cause=str(error)[:200])) from None
