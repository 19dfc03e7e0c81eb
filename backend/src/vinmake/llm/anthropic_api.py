from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from anthropic import AsyncAnthropic
from pydantic_ai.models import Model
from pydantic_ai.models.anthropic import AnthropicModel
from pydantic_ai.providers.anthropic import AnthropicProvider

from vinmake.llm.settings import Endpoint


@asynccontextmanager
async def connect(endpoint: Endpoint) -> AsyncIterator[Model]:
    """With the SDK's own retries off, since no budget would be reserved for them."""
    async with AsyncAnthropic(api_key=endpoint.key, base_url=endpoint.url, max_retries=0) as client:
        yield AnthropicModel(endpoint.model, provider=AnthropicProvider(anthropic_client=client))
