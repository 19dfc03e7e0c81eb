"""As much of deer-flow as Brain touches: its plugin registry, its signed-in user, and a langchain agent."""

import asyncio
import sys
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import repeat
from types import SimpleNamespace
from typing import NotRequired
from uuid import uuid4

import httpx
from fastapi import FastAPI
from langchain.agents import AgentState, create_agent
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from langchain_core.messages import AIMessage, AIMessageChunk, HumanMessage
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver

from tests.desk import PATIENCE_SECONDS, Desk
from tests.factory import COMPANY, serving
from vinmake.hosts.deerflow import install
from vinmake.hosts.deerflow.middleware import BrainMiddleware

HOSTS_ANSWER = "The host's own answer"

_user = ContextVar("user")


class State(AgentState):
    title: NotRequired[str]
    uploaded_files: NotRequired[list]


class HostsModel(GenericFakeChatModel):
    def bind_tools(self, tools, **_):
        return self


@tool(return_direct=True)
def ask_clarification(question: str, clarification_type: str, context: str | None, options: list[str]) -> str:
    """Shows a card."""
    return question


@tool
def look_up() -> str:
    """One of the host's own tools."""
    return "found"


@dataclass
class Reply:
    text: str
    card: dict | None
    streamed: str
    title: str | None

    @property
    def options(self):
        return self.card["args"]["options"]


class Visitor(Desk):
    """Someone who is signed in to the host, with one chat thread."""

    def __init__(self, host, email, role="user"):
        self.host, self.thread = host, str(uuid4())
        self.user = host.users[email] = SimpleNamespace(id=uuid4(), email=email, system_role=role)
        self.http = httpx.Client(
            base_url=f"{host.url}/api/brain",
            headers={"X-User": email, "X-CSRF-Token": "token"},
            cookies={"csrf_token": "token"},
            timeout=PATIENCE_SECONDS,
            trust_env=False,
        )

    @property
    def uploads(self):
        return self.host.uploads(self.thread, str(self.user.id))

    def say(self, text, files=None, **context):
        for name, content in (files or {}).items():
            if content is not None:
                (self.uploads / name).write_bytes(content)
        message = HumanMessage(text)
        if files:
            message = HumanMessage(
                f"<current_uploads>{text}", additional_kwargs={"original_user_content": text}
            )
        return asyncio.run(self._turn(message, list(files or {}), context))

    def click(self, reply, label):
        number = next(number for number, option in enumerate(reply.options, 1) if option.startswith(label))
        return self.answer(reply.card["id"], option_id=f"option-{number}", value=label)

    def answer(self, card_id, **answer):
        response = {"request_id": f"clarification:{card_id}", **answer}
        extras = {"hide_from_ui": True, "human_input_response": response}
        return asyncio.run(self._turn(HumanMessage("For your question…", additional_kwargs=extras), [], {}))

    async def _turn(self, message, files, context):
        _user.set(self.user)
        config = {"configurable": {"thread_id": self.thread}}
        reminder = HumanMessage("Today is Monday", additional_kwargs={"hide_from_ui": True})
        start = {"messages": [message, reminder], "uploaded_files": [{"filename": name} for name in files]}
        context = {"thread_id": self.thread, "user_id": str(self.user.id), "run_id": str(uuid4())} | context
        stream = self.host.agent.astream(
            start, config, context=context, stream_mode="messages", subgraphs=True
        )
        streamed = "".join(
            [chunk.text async for _, (chunk, _) in stream if isinstance(chunk, AIMessageChunk)]
        )
        state = (await self.host.agent.aget_state(config)).values
        last = max(index for index, each in enumerate(state["messages"]) if each.type == "human")
        replies = [each for each in state["messages"][last:] if each.type == "ai"]
        card = next(iter(replies[-1].tool_calls), None)
        return Reply("".join(each.text for each in replies), card, streamed, state.get("title"))


class DeerFlow:
    def __init__(self, folder):
        self.folder, self.users, self.model_calls, self.script = folder, {}, 0, []
        self.app = FastAPI()
        self.app.middleware("http")(self._sign_in)
        self.agent = create_agent(
            HostsModel(messages=map(self._answer, repeat(None)), disable_streaming=True),
            [ask_clarification, look_up],
            middleware=[BrainMiddleware()],
            state_schema=State,
            checkpointer=InMemorySaver(),
        )

    def routers(self, routers):
        for router in routers:
            self.app.include_router(router)

    def service(self, service):
        self.plugin = service

    def uploads(self, thread_id, user_id):
        folder = self.folder / "users" / user_id / thread_id
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def set_up(self):
        self.admin = Visitor(self, "lan@factory.example", "admin")
        self.admin.post("/host/set-up", name="Lan", company=COMPANY)

    def hire(self, name, *roles):
        visitor = Visitor(self, f"{name}@factory.example")
        visitor.http.get("/me")
        user = next(user for user in self.admin.get("/users") if user["email"] == visitor.user.email)
        self.admin.put(f"/users/{user['id']}/access", roles=roles, disabled=False)
        return visitor

    def _answer(self, _):
        self.model_calls += 1
        return self.script.pop(0) if self.script else AIMessage(HOSTS_ANSWER)

    async def _sign_in(self, request, call_next):
        request.state.user = self.users[request.headers["X-User"]]
        return await call_next(request)


@contextmanager
def running_host(folder, monkeypatch, **config):
    host = DeerFlow(folder)
    paths = SimpleNamespace(
        sandbox_uploads_dir=host.uploads, integration_skills_dir=lambda: folder / "skills"
    )
    monkeypatch.setitem(sys.modules, "deerflow.config.paths", SimpleNamespace(get_paths=lambda: paths))
    monkeypatch.setitem(
        sys.modules, "deerflow.runtime.user_context", SimpleNamespace(get_current_user=_user.get)
    )
    install(host, {"home": str(folder / "brain"), **config})
    asyncio.run(host.plugin.start(None))
    try:
        with serving(host.app) as host.url:
            yield host
    finally:
        asyncio.run(host.plugin.stop())
