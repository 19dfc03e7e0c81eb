"""Google's consent page, token endpoint and Gmail API, on loopback, for the real client to talk to."""

import base64
import hashlib
import json
import re
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit
from uuid import uuid4

from tests.post.gmail_account import DroppedError, GmailAccount, GoogleError

CLIENT = {"client_id": "brain.apps.googleusercontent.com", "client_secret": "the client's secret"}

_CALLS = {
    "GET /gmail/v1/users/me/profile": "get_profile",
    "GET /gmail/v1/users/me/history": "list_history",
    "GET /gmail/v1/users/me/messages": "list_messages",
    r"GET /gmail/v1/users/me/messages/(\w+)": "get_message",
    r"GET /gmail/v1/users/me/threads/(\w+)": "get_thread",
    "GET /gmail/v1/users/me/drafts": "list_drafts",
    "POST /upload/gmail/v1/users/me/drafts": "create_draft",
    "POST /gmail/v1/users/me/drafts/send": "send_draft",
    r"DELETE /gmail/v1/users/me/drafts/(\w+)": "delete_draft",
}


class Google(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        url = f"http://127.0.0.1:{self.server_port}"
        self.config = {
            "gmail_api_url": url,
            "google_consent_url": f"{url}/consent",
            "google_token_url": f"{url}/token",
        }
        self.unticked_scope = None
        self._accounts, self._codes, self._refresh_tokens, self._access_tokens = {}, {}, {}, {}

    def account(self, address):
        return self._accounts.setdefault(address, GmailAccount(address))

    def revoke_tokens(self):
        self._refresh_tokens.clear()
        self._access_tokens.clear()

    def consent(self, asked):
        """Whoever `login_hint` names agrees, and is sent back."""
        assert (asked["client_id"], asked["access_type"]) == (CLIENT["client_id"], "offline")
        self._codes[code := uuid4().hex] = asked
        return f"{asked['redirect_uri']}?{urlencode({'code': code, 'state': asked['state']})}"

    def token(self, form):
        if any(form.get(name) != value for name, value in CLIENT.items()):
            return 401, {"error": "invalid_client"}
        granted = {"access_token": uuid4().hex, "expires_in": 3599}
        if form["grant_type"] == "refresh_token":
            address = self._refresh_tokens.get(form["refresh_token"])
        elif address := self._redeem(asked := self._codes.pop(form["code"], None), form):
            scopes = [scope for scope in asked["scope"].split() if scope != self.unticked_scope]
            granted |= {"refresh_token": uuid4().hex, "scope": " ".join(scopes)}
            self._refresh_tokens[granted["refresh_token"]] = address
        if not address:
            return 400, {"error": "invalid_grant", "error_description": "Token has been expired or revoked."}
        self._access_tokens[granted["access_token"]] = address
        return 200, granted

    def account_for(self, authorization):
        if address := self._access_tokens.get(authorization.removeprefix("Bearer ")):
            return self.account(address)
        raise GoogleError(401, "authError")

    def _redeem(self, asked, form):
        digest = hashlib.sha256(form["code_verifier"].encode()).digest()
        proof = (form["redirect_uri"], base64.urlsafe_b64encode(digest).decode().rstrip("="))
        address = asked and asked.get("login_hint", "mai@factory.example")
        return asked and proof == (asked["redirect_uri"], asked["code_challenge"]) and address


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        # A killed worker is not there for its answer.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        url, body = urlsplit(self.path), self.rfile.read(int(self.headers.get("Content-Length", 0)))
        asked = dict(parse_qsl(url.query))
        try:
            if url.path == "/consent":
                self._answer(302, None, {"Location": self.server.consent(asked)})
            elif url.path == "/token":
                self._answer(*self.server.token(dict(parse_qsl(body.decode()))))
            else:
                answer = self._call(url.path, asked, body)
                self._answer(204 if answer is None else 200, answer)
        except GoogleError as error:
            details = {"code": error.status, "message": error.reason, "errors": [{"reason": error.reason}]}
            self._answer(error.status, {"error": details}, error.headers)
        except DroppedError:
            self.close_connection = True

    def do_POST(self):
        self.do_GET()

    def do_DELETE(self):
        self.do_GET()

    def log_message(self, *_):
        pass

    def _call(self, path, asked, body):
        account = self.server.account_for(self.headers.get("Authorization", ""))
        asked.pop("alt", None)
        if upload := asked.pop("uploadType", None):
            asked = self._upload(body) if upload == "multipart" else {"raw": body}
        elif body:
            asked = json.loads(body)
        for pattern, call in _CALLS.items():
            if found := re.fullmatch(pattern, f"{self.command} {path}"):
                return account.answer(call, *found.groups(), **asked)
        raise GoogleError(400, f"The stand-in lacks {self.command} {path}")

    def _upload(self, body):
        parts = (b"\n" + body).split(f"\n--{self.headers.get_boundary()}".encode())[1:3]
        facts, raw = (part.partition(b"\n\n")[2] for part in parts)
        return json.loads(facts) | {"raw": raw}

    def _answer(self, status, answer, headers=None):
        content = b"" if answer is None else json.dumps(answer).encode()
        self.send_response(status)
        usual = {"Content-Type": "application/json", "Content-Length": len(content)}
        for name, value in (usual | (headers or {})).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)


@contextmanager
def google_stand_in():
    with Google() as google:
        thread = threading.Thread(target=google.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield google
        finally:
            google.shutdown()
            thread.join()
