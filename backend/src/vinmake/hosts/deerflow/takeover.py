"""Decides whose turn it is, and speaks Brain's through a model that is swapped in for the host's."""

import logging
from collections.abc import AsyncIterator, Mapping
from typing import Any

from langchain.agents.middleware import ModelRequest, ModelResponse
from langchain_core.messages import AIMessage

from vinmake.engine.faults import explain
from vinmake.hosts.deerflow.markdown import escape
from vinmake.hosts.deerflow.middleware import Handler
from vinmake.hosts.deerflow.plugin import Plugin
from vinmake.hosts.deerflow.reply import Piece, reply_to
from vinmake.hosts.deerflow.turn import AUTHOR, HostTurn, read_turn
from vinmake.hosts.deerflow.voice import Voice
from vinmake.runtime.faults import described
from vinmake.wording import render

log = logging.getLogger(__name__)

_LONGEST_TITLE = 60


async def answer(plugin: Plugin, request: ModelRequest[Any], handler: Handler) -> ModelResponse[Any] | None:
    """None leaves the turn to the host."""
    try:
        return await _answer(plugin, request, handler)
    # The host would take it for an outage of its model, and stop calling that for everyone.
    except Exception as error:
        apology = AIMessage(escape(render(explain(error))), response_metadata={"author": AUTHOR})
        return ModelResponse([apology])


def title(state: Mapping[str, Any], context: Mapping[str, Any]) -> str | None:
    """For a new thread that Brain has answered."""
    if state.get("title") or state["messages"][-1].response_metadata.get("author") != AUTHOR:
        return None
    try:
        turn = read_turn(state, context)
    except Exception as error:
        log.error("Brain could not name the thread:\n%s", described(error))
        return None
    words = " ".join(turn.text.split() or turn.file_names) if turn else ""
    return words[:_LONGEST_TITLE] or "Brain"


async def _answer(plugin: Plugin, request: ModelRequest[Any], handler: Handler) -> ModelResponse[Any] | None:
    context: Mapping[str, Any] = request.runtime.context or {}
    if context.get("is_subagent"):
        return None
    turn = read_turn(request.state, context)
    passes = plugin.options.other_messages == "pass"
    if turn is None or (passes and _is_hosts(turn)):
        return None
    # Where nobody can click, the host would tell its model to decide a card by itself.
    rest = reply_to(plugin, turn, has_buttons=not context.get("disable_clarification"))
    first = await _opening(rest) if passes else []
    if first and first[-1].is_refusal:
        return None
    return await _speak(request, handler, _chain(first, rest))


def _is_hosts(turn: HostTurn) -> bool:
    return turn.answered_by != AUTHOR if turn.answered_by else turn.answers_hosts_card


async def _opening(pieces: AsyncIterator[Piece]) -> list[Piece]:
    """All that comes before the wait for a card, which is enough to tell a refusal."""
    opening = []
    async for piece in pieces:
        opening.append(piece)
        if piece.progress and len(opening) > 1:
            break
    return opening


async def _speak(
    request: ModelRequest[Any], handler: Handler, pieces: AsyncIterator[Piece]
) -> ModelResponse[Any]:
    """The card is a message of its own: the host folds away the words of a message that calls a tool."""
    cards: list[Piece] = []

    async def words() -> AsyncIterator[Piece]:
        async for piece in pieces:
            if piece.card:
                cards.append(piece)
            else:
                yield piece

    messages = []
    spoken = words()
    if first := await anext(spoken, None):
        messages += (await handler(request.override(model=Voice(pieces=_chain([first], spoken))))).result
    if cards:
        messages += (await handler(request.override(model=Voice(pieces=_chain(cards, spoken))))).result
    return ModelResponse(messages)


async def _chain(first: list[Piece], rest: AsyncIterator[Piece]) -> AsyncIterator[Piece]:
    for piece in first:
        yield piece
    async for piece in rest:
        yield piece
