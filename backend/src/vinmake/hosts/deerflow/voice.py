"""Stands in for the host's model, since only a model's words are streamed and kept in its history."""

import json
from collections.abc import AsyncIterator, Sequence
from typing import Any, Self

from langchain_core.language_models.chat_models import BaseChatModel, agenerate_from_stream
from langchain_core.messages import AIMessageChunk
from langchain_core.messages.tool import tool_call_chunk
from langchain_core.outputs import ChatGenerationChunk, ChatResult
from pydantic import InstanceOf

from vinmake.hosts.deerflow.reply import Piece
from vinmake.hosts.deerflow.turn import AUTHOR


class Voice(BaseChatModel):
    pieces: InstanceOf[AsyncIterator[Piece]]

    @property
    def _llm_type(self) -> str:
        return AUTHOR

    def bind_tools(self, tools: Sequence[Any], **_: Any) -> Self:
        return self

    def _generate(self, *_: Any, **__: Any) -> ChatResult:
        raise NotImplementedError("The host's Gateway calls its model asynchronously")

    async def _agenerate(self, *_: Any, **__: Any) -> ChatResult:
        return await agenerate_from_stream(self._astream())

    async def _astream(self, *_: Any, **__: Any) -> AsyncIterator[ChatGenerationChunk]:
        yield ChatGenerationChunk(message=AIMessageChunk(content="", response_metadata={"author": AUTHOR}))
        async for piece in self.pieces:
            yield ChatGenerationChunk(message=_chunk(piece))


def _chunk(piece: Piece) -> AIMessageChunk:
    if card := piece.card:
        call = tool_call_chunk(name=card["name"], args=json.dumps(card["args"]), id=card["id"], index=0)
        return AIMessageChunk(content="", tool_call_chunks=[call])
    if piece.progress:
        return AIMessageChunk(content="", additional_kwargs={"reasoning_content": f"{piece.progress}\n\n"})
    return AIMessageChunk(content=f"{piece.text}\n\n")
