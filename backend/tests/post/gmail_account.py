"""One mailbox of the Gmail stand-in, with Gmail's bad habits."""

import base64
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from email import message_from_bytes, policy
from itertools import count
from uuid import uuid4

from tests.post.holds import Hold

_HIDDEN_FROM_LISTS = {"SPAM", "TRASH"}


class GoogleError(Exception):
    def __init__(self, status, reason, headers=None):
        self.status, self.reason, self.headers = status, reason, headers or {}


class DroppedError(Exception):
    """The connection is closed with no answer."""


@dataclass
class GmailMessage:
    id: str
    thread_id: str
    raw: bytes
    labels: set[str]
    at: datetime
    is_indexed: bool

    @property
    def ids(self):
        return {"id": self.id, "threadId": self.thread_id}

    @property
    def minimal(self):
        return self.ids | {"labelIds": [*self.labels], "internalDate": str(int(self.at.timestamp() * 1000))}


class GmailAccount:
    """Search finds only mail that came with a time in the past. Pages are far smaller than asked for."""

    page_size = 3

    def __init__(self, address):
        self.address, self.messages, self.drafts, self.delivered = address, {}, {}, []
        self._history, self._history_ids = [], count(1000, 7)
        self._history_id = self._oldest_cursor = next(self._history_ids)
        self._before, self._after = {}, {}

    def receive(self, raw, at=None, labels=("INBOX", "UNREAD"), thread_id=None):
        own_id = uuid4().hex[:16]
        message = GmailMessage(own_id, thread_id or own_id, raw, {*labels}, at or datetime.now(UTC), bool(at))
        self.messages[own_id] = message
        self._note("messagesAdded", message)
        return message

    def rescue(self, message):
        message.labels = {"INBOX"}
        self._note("labelsRemoved", message, labelIds=["SPAM"])
        self._note("labelsAdded", message, labelIds=["INBOX"])

    def expire_cursors(self):
        self._history_id = self._oldest_cursor = next(self._history_ids)

    def fail(self, call, error, times=1):
        self._before.setdefault(call, []).extend([error] * times)

    def drop_after(self, call):
        self._after.setdefault(call, []).append(DroppedError())

    def drop_after_accepting(self):
        self.drop_after("send_draft")

    def hold_after(self, call, skipping=0):
        self._after[call] = [*[None] * skipping, hold := Hold()]
        return hold

    def hold_before_sending(self):
        return self.hold_after("create_draft")

    def hold_after_accepting(self):
        return self.hold_after("send_draft")

    def answer(self, call, *ids, **asked):
        _misbehave(self._before.get(call))
        answer = getattr(self, f"_{call}")(*ids, **asked)
        _misbehave(self._after.get(call))
        return answer

    def _get_profile(self):
        return {"emailAddress": self.address, "historyId": str(self._history_id)}

    def _list_history(self, **asked):
        start = int(asked["startHistoryId"])
        if start < self._oldest_cursor:
            raise GoogleError(404, "notFound")
        records = [record for record in self._history if int(record["id"]) > start]
        return self._page("history", records, asked) | {"historyId": str(self._history_id)}

    def _list_messages(self, q=None, **asked):
        found = [each for each in self.messages.values() if not each.labels & _HIDDEN_FROM_LISTS]
        if q:
            after = int(q.removeprefix("after:"))
            found = [each for each in found if each.is_indexed and each.at.timestamp() > after]
        return self._page("messages", [each.ids for each in sorted(found, key=lambda m: m.at)[::-1]], asked)

    def _get_message(self, message_id, **asked):
        assert asked == {"format": "raw"}
        message = _existing(self.messages, message_id)
        return message.minimal | {"raw": base64.urlsafe_b64encode(message.raw).decode()}

    def _get_thread(self, thread_id, **asked):
        return {"id": thread_id, "messages": [each.minimal for each in self._thread(thread_id)]}

    def _list_drafts(self, **asked):
        drafts = [{"id": draft_id, "message": message.ids} for draft_id, message in self.drafts.items()]
        return self._page("drafts", drafts[::-1], asked)

    def _create_draft(self, raw, message=None):
        thread_id = (message or {}).get("threadId")
        if thread_id and not any(_answers(raw, each.raw) for each in self._thread(thread_id)):
            thread_id = None
        draft_id = f"r{uuid4().int % 10**18}"
        self.drafts[draft_id] = self.receive(raw, labels=["DRAFT"], thread_id=thread_id)
        return {"id": draft_id, "message": self.drafts[draft_id].ids}

    def _delete_draft(self, draft_id):
        del self.messages[_existing(self.drafts, draft_id).id], self.drafts[draft_id]

    def _send_draft(self, id):
        draft = _existing(self.drafts, id)
        self._delete_draft(id)
        head, gap, body = draft.raw.partition(b"\r\n\r\n")
        kept = [
            line for line in re.split(rb"\r\n(?![ \t])", head) if not re.match(rb"(?i)X-|Message-ID", line)
        ]
        raw = b"\r\n".join([*kept, f"Message-ID: <{uuid4().hex}@mail.gmail.com>".encode()]) + gap + body
        self.delivered.append(raw)
        return self.receive(raw, labels=["SENT"], thread_id=draft.thread_id).ids

    def _thread(self, thread_id):
        if found := [each for each in self.messages.values() if each.thread_id == thread_id]:
            return found
        raise GoogleError(404, "notFound")

    def _note(self, kind, message, **more):
        self._history_id = next(self._history_ids)
        change = {"message": message.ids | {"labelIds": [*message.labels]}} | more
        self._history.append({"id": str(self._history_id), "messages": [message.ids], kind: [change]})

    def _page(self, name, rows, asked):
        """An empty page lacks its key."""
        start = int(asked.get("pageToken", 0))
        end = start + min(self.page_size, int(asked["maxResults"]))
        page = {name: rows[start:end], "nextPageToken": str(end) if end < len(rows) else None}
        return {key: value for key, value in page.items() if value}


def _misbehave(faults):
    fault = faults.pop(0) if faults else None
    if isinstance(fault, Hold):
        fault.stand()
    elif fault:
        raise fault


def _existing(things, key):
    if key not in things:
        raise GoogleError(404, "notFound")
    return things[key]


def _answers(raw, earlier_raw):
    """Gmail threads a mail only where its headers and subject agree with the thread's id."""
    mail, earlier = (message_from_bytes(each, policy=policy.default) for each in (raw, earlier_raw))
    named = all(
        str(earlier["Message-ID"]) in mail.get(header, "") for header in ("In-Reply-To", "References")
    )
    return named and mail["Subject"].endswith(earlier["Subject"])
