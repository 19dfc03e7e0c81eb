"""A scripted stand-in for Anthropic's and OpenAI's APIs, on loopback, for their real SDKs to call.

model.answer(MailKind, {"kind": "rfq"})             # every question with that output type, or its name
model.answer("MailKind", lambda given: {...})       # worked out from what Brain gave it
model.answer(MailKind, "not JSON", {"kind": "rfq"})  # in turn; the last one repeats
model.answer(MailKind, Status(529))                 # or CutOff(), Refusal(), Silence(), HangUp()
model.otherwise(Status(429))                        # for all other types, which get a 503 until then
model.asked(MailKind)[0].given                      # what it was sent
"""

import base64
import json
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from pydantic import BaseModel

KEY = "sk-stand-in-0123456789"
MODELS = {"anthropic": "claude-sonnet-4-6", "openai": "gpt-4.1", "compatible": "local-model"}
INPUT_TOKENS, OUTPUT_TOKENS = 200, 40
_ERROR_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    404: "not_found_error",
    429: "rate_limit_error",
    529: "overloaded_error",
}


@dataclass
class Status:
    code: int


@dataclass
class CutOff:
    text: str = '{"'


class Refusal:
    pass


class Silence:
    """No answer until the test is over."""


class HangUp:
    """Reads the request, and closes the connection."""


@dataclass
class Page:
    """A 200 that is not the vendor's format, as from a proxy or a wrong address."""

    body: str
    content_type: str = "text/html"


@dataclass
class Request:
    path: str
    headers: dict
    body: dict

    @property
    def from_anthropic(self):
        return "/messages" in self.path

    def _texts(self, *roles):
        messages = [{"role": "system", "content": self.body.get("system", "")}, *self.body["messages"]]
        contents = [message["content"] for message in messages if message["role"] in roles]
        return [
            each if isinstance(each, str) else "\n".join(part["text"] for part in each if "text" in part)
            for each in contents
        ]

    @property
    def pictures(self):
        contents = [message["content"] for message in self.body["messages"]]
        parts = [part for each in contents if isinstance(each, list) for part in each if "text" not in part]
        encoded = [part["source"]["data"] if "source" in part else part["image_url"]["url"] for part in parts]
        return [base64.b64decode(each.rpartition(",")[2]) for each in encoded]

    @property
    def instructions(self):
        return "\n".join(self._texts("system", "developer"))

    @property
    def given(self):
        return json.loads(self._texts("user")[0])

    @property
    def output(self):
        """The name of the type that is asked for, from the schema that ends the instructions."""
        schema = [line for line in self.instructions.splitlines() if line.startswith("{")][-1]
        return json.loads(schema)["title"]


class ModelServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.counts_tokens = True
        self.uses_every_token = False
        self.over = threading.Event()
        self._scripts = {None: [Status(503)]}

    def answer(self, output, *replies):
        self._scripts[_name(output)] = list(replies)

    def otherwise(self, *replies):
        self.answer(None, *replies)

    def asked(self, output):
        return [request for request in self.requests if request.output == _name(output)]

    def settings(self, provider="anthropic", **changes):
        """The body of `PUT /settings/model` that points Brain here."""
        prices = {"input_price": "1", "output_price": "2"} if provider == "compatible" else {}
        url = self.url if provider == "anthropic" else f"{self.url}/v1"
        chosen = {"provider": provider, "model": MODELS[provider], "base_url": url, "api_key": KEY}
        return chosen | prices | changes

    def reply_to(self, request):
        self.requests.append(request)
        script = self._scripts.get(request.output, self._scripts[None])
        reply = script.pop(0) if len(script) > 1 else script[0]
        return reply(request.given) if callable(reply) else reply


def _name(output):
    return getattr(output, "__name__", output)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = Request(self.path, {name.lower(): value for name, value in self.headers.items()}, body)
        match reply := self.server.reply_to(request):
            case Silence():
                self.server.over.wait()
            case HangUp():
                pass
            case Page():
                self._send(200, reply.body, reply.content_type)
            case Status():
                error = {"type": _ERROR_TYPES.get(reply.code, "api_error"), "message": "As scripted"}
                self._send(reply.code, json.dumps({"type": "error", "error": error}))
            case _:
                answer = (_anthropic if request.from_anthropic else _openai)(body["model"], reply)
                if not self.server.counts_tokens:
                    del answer["usage"]
                elif self.server.uses_every_token and request.from_anthropic:
                    answer["usage"]["output_tokens"] = body["max_tokens"]
                self._send(200, json.dumps(answer))

    def _send(self, status, text, content_type="application/json"):
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


def _text(reply):
    if isinstance(reply, BaseModel):
        return reply.model_dump_json()
    return reply.text if isinstance(reply, CutOff) else reply if isinstance(reply, str) else json.dumps(reply)


def _anthropic(model, reply):
    return {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": model,
        "content": [] if isinstance(reply, Refusal) else [{"type": "text", "text": _text(reply)}],
        "stop_reason": {CutOff: "max_tokens", Refusal: "refusal"}.get(type(reply), "end_turn"),
        "usage": {"input_tokens": INPUT_TOKENS, "output_tokens": OUTPUT_TOKENS},
    }


def _openai(model, reply):
    said = {"content": None, "refusal": "No."} if isinstance(reply, Refusal) else {"content": _text(reply)}
    finish = "length" if isinstance(reply, CutOff) else "stop"
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": 1,
        "model": model,
        "choices": [{"index": 0, "message": {"role": "assistant", **said}, "finish_reason": finish}],
        "usage": {
            "prompt_tokens": INPUT_TOKENS,
            "completion_tokens": OUTPUT_TOKENS,
            "total_tokens": INPUT_TOKENS + OUTPUT_TOKENS,
        },
    }


@contextmanager
def model_server():
    with ModelServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        try:
            yield server
        finally:
            server.over.set()
            server.shutdown()
