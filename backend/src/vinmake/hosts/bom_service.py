"""The BOM agent alone, at `/v0`."""

import logging
from collections.abc import Iterator
from queue import SimpleQueue
from threading import Thread
from typing import Annotated

from fastapi import FastAPI, Header, Response
from fastapi.responses import StreamingResponse

from brain_contracts.bom_agent import (
    BomAgent,
    BomGenerationRequest,
    BomGenerationResponse,
    BomStreamLine,
    PackSummary,
    SummaryRequest,
)
from brain_contracts.messages import BrainError
from vinmake.bom.remote import STREAMED
from vinmake.hosts.service import guarded_service
from vinmake.runtime.faults import described
from vinmake.runtime.tracing import Tracer

_log = logging.getLogger(__name__)


def create_service(agent: BomAgent, token: str, tracer: Tracer | None = None) -> FastAPI:
    app = guarded_service("Brain's BOM agent", token, tracer)

    @app.post("/v0/summarize")
    def summarize(body: SummaryRequest) -> PackSummary:
        return agent.summarize(body.file, body.refs)

    @app.post("/v0/generate-bom", response_model=BomGenerationResponse)
    def generate_bom(
        body: BomGenerationRequest, accept: Annotated[str, Header()] = ""
    ) -> BomGenerationResponse | Response:
        if STREAMED in accept:
            return StreamingResponse(_streamed(agent, body), media_type=STREAMED)
        return agent.generate(body, lambda _: None)

    return app


def _streamed(agent: BomAgent, request: BomGenerationRequest) -> Iterator[str]:
    """The work goes on if the caller hangs up, so that its next try finds the response stored."""
    lines: SimpleQueue[BomStreamLine | None] = SimpleQueue()

    def work() -> None:
        try:
            response = agent.generate(request, lambda message: lines.put(BomStreamLine(progress=message)))
            lines.put(BomStreamLine(response=response))
        except BrainError as error:
            lines.put(BomStreamLine(problem=error.message, status=error.status))
        except Exception as error:
            _log.error("The request %s failed:\n%s", request.request_id, described(error))
        finally:
            lines.put(None)

    Thread(target=work, daemon=True).start()
    while line := lines.get():
        yield f"{line.model_dump_json()}\n"
