from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from openai import AsyncOpenAI
from pydantic_ai.models import Model
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers.openai import OpenAIProvider

from vinmake.llm.settings import Endpoint

# Many compatible servers ignore the newer name for the limit, and would write without one.
_COMPATIBLE = OpenAIModelProfile(openai_chat_supports_max_completion_tokens=False)


@asynccontextmanager
async def connect(endpoint: Endpoint) -> AsyncIterator[Model]:
    """With the SDK's own retries off, since no budget would be reserved for them."""
    # Given no key, the SDK would send OPENAI_API_KEY to this server.
    async with AsyncOpenAI(api_key=endpoint.key or "none", base_url=endpoint.url, max_retries=0) as client:
        yield OpenAIChatModel(
            endpoint.model,
            provider=OpenAIProvider(openai_client=client),
            profile=_COMPATIBLE if endpoint.provider == "compatible" else None,
        )
