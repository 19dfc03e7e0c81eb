"""The BOM agent of another process, over HTTP. Files go by their hashes, through the shared store."""

from collections.abc import Iterator
from contextlib import contextmanager

import httpx
from pydantic import BaseModel, ValidationError

from brain_contracts.bom_agent import (
    BomGenerationRequest,
    BomGenerationResponse,
    BomStreamLine,
    PackSummary,
    SummaryRequest,
)
from brain_contracts.messages import BrainError, ConflictError, Message, TooLargeError, UnavailableError, say
from brain_contracts.provenance import FileRef
from vinmake.bom.reading import READING_SECONDS, Progress
from vinmake.runtime.sessions import session_header

STREAMED = "application/x-ndjson"

_TIMEOUT = httpx.Timeout(2 * READING_SECONDS, connect=10)
_ERRORS = {error.status: error for error in (ConflictError, UnavailableError)}


class _Refusal(BaseModel):
    message: Message


class RemoteBomAgent:
    def __init__(self, url: str, token: str) -> None:
        self._url, self._token = url.rstrip("/"), token

    def summarize(self, file: FileRef, refs: list[str]) -> PackSummary:
        with self._post("summarize", SummaryRequest(file=file, refs=refs)) as answer:
            return PackSummary.model_validate_json(answer.read())

    def generate(self, request: BomGenerationRequest, progress: Progress) -> BomGenerationResponse:
        with self._post("generate-bom", request) as answer:
            # Not `iter_lines`, which also breaks at the Unicode separators that a pack's text may hold.
            for line in map(BomStreamLine.model_validate_json, _lines(answer)):
                if line.response:
                    return line.response
                if line.problem:
                    raise _ERRORS.get(line.status, BrainError)(line.problem)
                if line.progress:
                    progress(line.progress)
        raise UnavailableError(self._is_down())

    @contextmanager
    def _post(self, path: str, body: BaseModel) -> Iterator[httpx.Response]:
        headers = {"Authorization": f"Bearer {self._token}", "Accept": STREAMED} | session_header()
        url, sent = f"{self._url}/v0/{path}", body.model_dump(mode="json")
        try:
            with httpx.stream(
                "POST", url, json=sent, headers=headers, timeout=_TIMEOUT, trust_env=False
            ) as answer:
                if answer.status_code == httpx.codes.UNAUTHORIZED:
                    raise UnavailableError(say("config.service_token"))
                if answer.status_code in (TooLargeError.status, BrainError.status):
                    raise BrainError(_Refusal.model_validate_json(answer.read()).message)
                yield answer.raise_for_status()
        except (httpx.HTTPError, ValidationError) as error:
            raise UnavailableError(self._is_down()) from error

    def _is_down(self) -> Message:
        return say("bom.service_down", url=self._url)


def _lines(answer: httpx.Response) -> Iterator[bytes]:
    rest = b""
    for piece in answer.iter_bytes():
        *whole, rest = (rest + piece).split(b"\n")
        yield from whole
