"""One person's side of the HTTP API."""

import ssl
import time

import httpx

PATIENCE_SECONDS = 90

# Left to itself, each client would load every public certificate, which plain HTTP never needs.
_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def a_moment():
    time.sleep(0.05)


def eventually(look, what="it", pause=a_moment):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        pause()
    return found


def codes(findings):
    return [finding["message"]["code"] for finding in findings]


def blockers(card):
    return codes(card["findings"]["blockers"])


def warnings(card):
    return codes(card["findings"]["warnings"])


def refusal(response):
    assert not response.is_success, f"Not refused: {response.status_code}"
    return response.status_code, response.json()["message"]["code"]


def ok(response):
    assert response.is_success, f"{response.status_code} {response.text[:600]}"
    return response.json() if response.content else None


class Desk:
    pause = staticmethod(a_moment)

    def __init__(self, url, cookies=None):
        self.http = httpx.Client(
            base_url=f"{url}/api/brain",
            cookies=cookies,
            timeout=PATIENCE_SECONDS,
            trust_env=False,
            verify=_NO_CERTIFICATES,
        )
        if cookies is None:
            self.get("/auth/status")
        self.http.headers["X-CSRF-Token"] = self.http.cookies["csrf_token"]

    def get(self, path, **params):
        return ok(self.http.get(path, params=params))

    def post(self, path, /, **body):
        return ok(self.http.post(path, json=body))

    def put(self, path, /, **body):
        return ok(self.http.put(path, json=body))

    def download(self, file):
        response = self.http.get(f"/files/{file['sha256']}", params={"name": file["name"]})
        assert response.is_success, response.text
        return response.content

    def upload(self, name, content):
        upload = self.post("/uploads", name=name, size=len(content))
        for offset in range(0, len(content), upload["piece_bytes"]):
            piece = content[offset : offset + upload["piece_bytes"]]
            headers = {"Content-Type": "application/octet-stream"}
            ok(self.http.put(f"/uploads/{upload['id']}?offset={offset}", content=piece, headers=headers))
        return self.post(f"/uploads/{upload['id']}/finish")

    def drop_mail(self, eml):
        return self.post("/mails", file=self.upload("mail.eml", eml))

    def start(self, workflow, **parameters):
        return self.post(f"/workflows/{workflow}/runs", parameters=parameters)

    def waiting(self, kind=None):
        return [card for card in self.get("/cards") if kind in (None, card["kind"])]

    def idle(self):
        """Waits until no card is being worked on."""
        eventually(
            lambda: all(card["status"] != "working" for card in self.waiting()), "the worker", self.pause
        )

    def card(self, kind, title="", status="open"):
        """Waits for the card, and for its PDF where it has one."""

        def look():
            for summary in self.waiting(kind):
                assert status == "failed" or summary["status"] != "failed", summary["problem"]
                if title in summary["title"] and summary["status"] == status:
                    card = self.fresh(summary)
                    return (
                        card["status"] == status and "engine.preview_pending" not in blockers(card) and card
                    )
            return None

        return eventually(look, f"a {kind} card", self.pause)

    def fresh(self, card):
        return self.get(f"/cards/{card['id']}")

    def try_edit(self, card, op, **fields):
        body = {"version": card["version"], "edit": {"op": op, **fields}}
        return self.http.post(f"/cards/{card['id']}/edits", json=body)

    def edit(self, card, op, **fields):
        return ok(self.try_edit(card, op, **fields))

    def try_decide(self, card, action="approve", **payload):
        body = {"version": card["version"], "action": action, "payload": payload}
        body["preview_sha256"] = card["preview"] and card["preview"]["sha256"]
        return self.http.post(f"/cards/{card['id']}/decisions", json=body)

    def decide(self, card, action="approve", **payload):
        return ok(self.try_decide(card, action, **payload))
