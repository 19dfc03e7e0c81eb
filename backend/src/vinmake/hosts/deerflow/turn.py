"""Reads what a person said, attached or clicked out of the host's agent state."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage

from brain_contracts.access import Person
from brain_contracts.chat import Answer, Said
from brain_contracts.messages import BrainError, say
from brain_contracts.provenance import FileRef
from vinmake.documents.kinds import describe_file
from vinmake.engine.services import Services
from vinmake.hosts.deerflow import gateway
from vinmake.hosts.deerflow.people import HostUser
from vinmake.runtime.files import store_file
from vinmake.runtime.uploads import begin_upload

AUTHOR = "brain"
"""In the metadata of Brain's messages, and at the start of its cards' ids."""

_OWN_CARD = f"clarification:{AUTHOR}-"
_CARD_ANSWER = "human_input_response"


@dataclass(frozen=True)
class HostTurn:
    user: HostUser
    thread_id: str
    run_id: str
    text: str
    file_names: list[str]
    card_id: str | None
    """The host's id of the card that this answers, by a click or in words."""
    option_id: str | None
    answered_by: str | None
    """The host calls its model again after each tool, all within one turn."""

    @property
    def answers_hosts_card(self) -> bool:
        return self.card_id is not None and not self.card_id.startswith(_OWN_CARD)


def read_turn(state: Mapping[str, Any], context: Mapping[str, Any]) -> HostTurn | None:
    messages: list[BaseMessage] = state["messages"]
    index = next((index for index in reversed(range(len(messages))) if _is_persons(messages[index])), None)
    if index is None:
        return None
    extras = messages[index].additional_kwargs
    card = extras[_CARD_ANSWER] if isinstance(extras.get(_CARD_ANSWER), Mapping) else {}
    reply = next((message for message in messages[index:] if isinstance(message, AIMessage)), None)
    user, user_id = HostUser.of(gateway.current_user()), str(context.get("user_id"))
    return HostTurn(
        user=user if user.id == user_id else HostUser(user_id),
        thread_id=str(context.get("thread_id")),
        run_id=str(context.get("run_id") or uuid4()),
        text=str(card.get("value", extras.get("original_user_content", messages[index].text))),
        file_names=[file["filename"] for file in state.get("uploaded_files") or []],
        card_id=str(card.get("request_id")) if card else None,
        option_id=str(card["option_id"]) if card.get("option_id") else None,
        answered_by=reply.response_metadata.get("author", "host") if reply else None,
    )


def _is_persons(message: BaseMessage) -> bool:
    extras = message.additional_kwargs
    return isinstance(message, HumanMessage) and (_CARD_ANSWER in extras or not extras.get("hide_from_ui"))


def said_in(turn: HostTurn, services: Services, person: Person) -> Said:
    if turn.card_id and turn.option_id:
        # The host numbers a card's options from 1, as the aggregator does its choices.
        answer = Answer(
            question_id=turn.card_id.removeprefix(_OWN_CARD), choice_id=turn.option_id.removeprefix("option-")
        )
        return Said(key=turn.run_id, answer=answer)
    files = [_store(turn, name, services, person) for name in turn.file_names]
    return Said(key=turn.run_id, text=turn.text, files=files)


def _store(turn: HostTurn, name: str, services: Services, person: Person) -> FileRef:
    folder = gateway.uploads_folder(turn.thread_id, turn.user.id).resolve()
    path = (folder / name).resolve()
    if path.parent != folder or not path.is_file():
        raise BrainError(say("uploads.incomplete", file=name))
    with services.database.transaction() as db:
        upload = begin_upload(db, person, name, path.stat().st_size)
        content = path.read_bytes()
        file = describe_file(name, content)
        store_file(db, services.blobs, file, content, holders=[person.email])
        upload.sha256 = file.sha256
    return file
