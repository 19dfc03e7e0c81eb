"""Brain's answer to one of the host's turns, in the pieces that the host's chat can draw."""

import asyncio
import contextvars
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from dataclasses import dataclass

from langchain_core.messages import ToolCall
from pydantic import ValidationError

from brain_contracts.chat import LONGEST_MESSAGE, CardLink, Part, Progress, Question, Table, Text
from brain_contracts.messages import BrainError, Message, say
from vinmake.accounts.users import admit
from vinmake.aggregator.conversation import converse
from vinmake.aggregator.routing import slash_command
from vinmake.engine.faults import explain
from vinmake.hosts.deerflow.markdown import Writer
from vinmake.hosts.deerflow.people import member
from vinmake.hosts.deerflow.plugin import Plugin
from vinmake.hosts.deerflow.turn import AUTHOR, HostTurn, said_in
from vinmake.wording import catalogue

_REFUSALS = ("chat.out_of_scope", "chat.no_such_command")


@dataclass(frozen=True)
class Piece:
    text: str = ""
    progress: str = ""
    card: ToolCall | None = None
    is_refusal: bool = False
    """The message is not for Brain, so the host's own agent might answer it instead."""


async def reply_to(plugin: Plugin, turn: HostTurn, has_buttons: bool) -> AsyncIterator[Piece]:
    """The turn runs to its end in a thread, even if the host stops listening."""
    loop = asyncio.get_running_loop()
    queue: asyncio.Queue[Piece | None] = asyncio.Queue()

    def hand_over(piece: Piece | None) -> None:
        # The loop is closed once the host has stopped.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(queue.put_nowait, piece)

    def work() -> None:
        try:
            for piece in _pieces(plugin, turn, has_buttons):
                hand_over(piece)
        finally:
            hand_over(None)

    # With the host's context, Brain's graphs would count as part of the host's run and stream into its chat.
    threading.Thread(target=contextvars.Context().run, args=[work], name="brain-turn", daemon=True).start()
    while piece := await queue.get():
        yield piece


def _pieces(plugin: Plugin, turn: HostTurn, has_buttons: bool) -> Iterator[Piece]:
    writer = Writer(catalogue("en"))
    try:
        services = plugin.services()
        with services.database.transaction() as db:
            person = admit(db, member(db, turn.user))
    except Exception as error:
        yield _turned_away(plugin, turn, writer, explain(error))
        return
    try:
        writer = Writer(services.registry.phrases(person.language))
        if turn.answered_by:
            yield Piece(f"{writer.line(say('deerflow.nothing_more'))} {writer.app_link()}")
            return
        try:
            said = said_in(turn, services, person)
        except ValidationError:
            raise BrainError(say("deerflow.unusable_message", characters=LONGEST_MESSAGE)) from None
        link, part = None, None
        for part in converse(services, person, turn.thread_id, said, draws_cards=False):
            # A question that follows a card is about it.
            link = part if isinstance(part, CardLink) else link
            yield (
                _card(writer, part, link)
                if isinstance(part, Question) and has_buttons
                else _words(writer, part)
            )
        # A blocked card that has no choices to offer would end the reply with no way forward.
        if link and isinstance(part, Table) and part.columns == [say("chat.blockers")]:
            yield Piece(f"{writer.line(say('deerflow.settle_in_inbox'))} {writer.part(link)}")
    except Exception as error:
        yield Piece(writer.paragraph(explain(error)))


def _turned_away(plugin: Plugin, turn: HostTurn, writer: Writer, reason: Message) -> Piece:
    services, command = plugin.host.services, slash_command(turn.text)
    is_for_brain = turn.card_id or (command and services and command[0] in services.registry)
    return Piece(f"{writer.line(reason)} {writer.app_link()}", is_refusal=not is_for_brain)


def _words(writer: Writer, part: Part) -> Piece:
    if isinstance(part, Progress):
        return Piece(progress=writer.line(part.message))
    return Piece(writer.part(part), is_refusal=isinstance(part, Text) and part.message.code in _REFUSALS)


def _card(writer: Writer, question: Question, link: CardLink | None) -> Piece:
    args = {
        "question": writer.paragraph(question.message),
        "clarification_type": "approach_choice" if question.choices else "missing_info",
        "context": link and writer.part(link),
        "options": writer.options(question),
    }
    return Piece(card=ToolCall(name="ask_clarification", args=args, id=f"{AUTHOR}-{question.id}"))
