"""One attempt at one model, through pydantic-ai and the vendor's SDK. Importing this takes seconds."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager
from functools import partial

from pydantic_ai import exceptions as errors
from pydantic_ai.direct import model_request
from pydantic_ai.messages import (
    BinaryContent,
    ModelMessage,
    ModelRequest,
    ModelResponse,
    TextPart,
    UserPromptPart,
)
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition

from vinmake.llm.answers import storable
from vinmake.llm.exchange import Fault, Question, Reply, Tokens
from vinmake.llm.settings import Endpoint
from vinmake.runtime.sessions import session_header

log = logging.getLogger(__name__)

Connect = Callable[[], AbstractAsyncContextManager[Model]]

_FAULTS: dict[type[Exception], Fault] = {
    TimeoutError: "timeout",
    errors.ModelTimeoutError: "timeout",
    errors.ModelAuthenticationError: "key_refused",
    errors.ModelQuotaExceededError: "no_credit",
    errors.ModelRateLimitError: "busy",
    errors.ModelOverloadedError: "busy",
    errors.ModelNotFoundError: "unknown_model",
    errors.ModelContextWindowExceededError: "too_long",
    errors.ModelRequestRejectedError: "rejected",
    errors.ContentFilterError: "refused",
    errors.UnexpectedModelBehavior: "malformed",
}
_UNFINISHED: dict[str | None, Fault] = {
    "length": "cut_off",
    "content_filter": "refused",
    "error": "malformed",
}


def sender(endpoint: Endpoint) -> Callable[[Question, float], Reply]:
    """Loads only the SDK that is in use."""
    if endpoint.provider == "anthropic":
        from vinmake.llm.anthropic_api import connect
    else:
        from vinmake.llm.openai_api import connect
    return partial(_send, partial(connect, endpoint))


def _send(connect: Connect, question: Question, seconds: float) -> Reply:
    # A thread of its own, because the caller's may already run an event loop.
    with ThreadPoolExecutor(1, "model") as thread:
        try:
            response = thread.submit(
                asyncio.run, _request(connect, question, seconds, session_header())
            ).result()
        except Exception as error:
            return _failure(error)
    used = response.usage
    # A server that counts nothing has not said that nothing was used.
    tokens = (
        Tokens(used.input_tokens, used.output_tokens, used.cache_read_tokens) if used.input_tokens else None
    )
    return Reply(storable(response.text or ""), tokens, _UNFINISHED.get(response.finish_reason))


async def _request(
    connect: Connect, question: Question, seconds: float, headers: dict[str, str]
) -> ModelResponse:
    pictures = [BinaryContent(picture, media_type="image/jpeg") for picture in question.pictures]
    opening = UserPromptPart([question.given, *pictures] if pictures else question.given)
    messages: list[ModelMessage] = [ModelRequest([opening], instructions=question.instructions)]
    if question.rejected:
        answer, complaint = question.rejected
        messages += [
            ModelResponse([TextPart(answer)]),
            ModelRequest.user_text_prompt(complaint, instructions=question.instructions),
        ]
    # The schema goes in the prompt: that needs no tool, and works on every model and compatible server.
    wanted = ModelRequestParameters(
        output_mode="prompted",
        output_object=OutputObjectDefinition(question.schema, question.schema.get("title")),
    )
    async with connect() as model, asyncio.timeout(seconds):
        return await model_request(
            model,
            messages,
            model_settings={"max_tokens": question.max_tokens, "timeout": seconds, "extra_headers": headers},
            model_request_parameters=wanted,
            instrument=False,
        )


def _failure(error: Exception) -> Reply:
    fault = next((fault for kind, fault in _FAULTS.items() if isinstance(error, kind)), None) or "outage"
    status = error.status_code if isinstance(error, errors.ModelHTTPError) else None
    # Not the error's own text, which can quote the key or the question.
    log.warning("A model call failed: %s, status %s", type(error).__name__, status)
    turned_away = status is not None and (400 <= status < 500 or status in (503, 529)) and status != 408
    never_sent = isinstance(error, errors.ModelConnectionError) and error.phase in ("connect", "pool")
    return Reply("", Tokens(0, 0) if turned_away or never_sent else None, fault)
