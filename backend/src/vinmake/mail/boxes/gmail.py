"""A Gmail mailbox, through Google's API."""

import base64
import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from http.client import HTTPException
from io import BytesIO
from itertools import islice, takewhile
from typing import Any

import httplib2
import httpx
from google.auth.exceptions import GoogleAuthError, RefreshError
from google.oauth2.credentials import Credentials
from google_auth_httplib2 import AuthorizedHttp
from googleapiclient.discovery import build_from_document
from googleapiclient.discovery_cache import get_static_doc
from googleapiclient.errors import HttpError
from googleapiclient.http import MediaIoBaseUpload

from brain_contracts.messages import say
from vinmake.mail.boxes.google_sign_in import GoogleUrls
from vinmake.mail.boxes.server import (
    MOST_IN_FIRST_SYNC,
    SECONDS,
    Cursor,
    Fetched,
    Listing,
    MailboxError,
    Parcel,
    RefusedError,
    Remote,
)
from vinmake.mail.decoding import decode
from vinmake.mail.sent_copies import content_digest

_PAGE = 500
_HIDING = {"DRAFT", "SPAM", "TRASH", "CHAT"}
_AN_HOUR = 3600
_NEWEST_DRAFTS = 10

Json = dict[str, Any]


class GmailServer:
    # Google's quota allows about 100 messages a minute.
    per_round = 50
    pause_seconds = 30

    def __init__(self, urls: GoogleUrls, client_id: str, client_secret: str, refresh_token: str) -> None:
        self._root = urls.api.rstrip("/")
        self._credentials = _credentials(urls.token, client_id, client_secret, refresh_token)
        self._http = AuthorizedHttp(self._credentials, httplib2.Http(timeout=SECONDS))
        # An endpoint given as an option would not hold for uploads.
        document = json.loads(get_static_doc("gmail", "v1")) | {"rootUrl": f"{self._root}/"}
        self._users = build_from_document(document, http=self._http).users()
        self._messages = self._users.messages()

    def address(self) -> str:
        return str(self._profile()["emailAddress"]).lower()

    def check(self) -> None:
        self._profile()

    def changes(self, cursor: Cursor | None, since: datetime) -> Iterator[Listing]:
        if cursor is None:
            yield from self._everything(since, MOST_IN_FIRST_SYNC)
            return
        kinds, token = ["messageAdded", "labelAdded", "labelRemoved"], None
        while True:
            asked = {"startHistoryId": cursor["history_id"], "historyTypes": kinds, "pageToken": token}
            page = _found(self._users.history().list(userId="me", maxResults=_PAGE, **asked))
            if page is None:
                yield from self._everything(since, None)
                return
            token = page.get("nextPageToken")
            ids = [id for record in page.get("history", []) for id in _arrived(record)]
            yield Listing(ids, None if token else {"history_id": page["historyId"]})
            if not token:
                return

    def fetch(self, remote_id: str) -> Fetched | None:
        message = self._message(remote_id)
        labels = {*(message or {}).get("labelIds", [])}
        if message is None or labels & _HIDING:
            return None
        is_sent = "SENT" in labels and "INBOX" not in labels
        return Fetched(_bytes_of(message), _time_of(message), is_sent, message["threadId"])

    def has_sent(self, parcel: Parcel) -> bool:
        """By content and in the thread, since Gmail replaces the Message-ID and its search lags."""
        thread_id = parcel.remote.get("thread")
        thread = (
            _found(self._users.threads().get(userId="me", id=thread_id, format="minimal"))
            if thread_id
            else None
        )
        for message in (thread or {}).get("messages", []):
            is_recent = "SENT" in message.get("labelIds", []) and _time_of(message) >= parcel.not_before
            if is_recent and self._holds(message["id"], parcel):
                return True
        return False

    def send(self, parcel: Parcel, commit: Callable[[Remote], None]) -> None:
        """As a draft, which can be sent only once. Google's own client repeats a dropped request."""
        message = {"threadId": parcel.remote["thread"]} if "thread" in parcel.remote else {}
        upload = MediaIoBaseUpload(BytesIO(parcel.raw), "message/rfc822")
        drafts = self._users.drafts()
        draft = _found(drafts.create(userId="me", body={"message": message}, media_body=upload))
        # The thread has been deleted here. The headers still thread the mail for the buyer.
        draft = draft or _answer(drafts.create(userId="me", body={}, media_body=upload))
        try:
            commit({"draft": draft["id"], "thread": draft["message"]["threadId"]})
        except Exception:
            with suppress(MailboxError):
                self._delete_draft(draft["id"])
            raise
        url, signed = (
            f"{self._root}/gmail/v1/users/me/drafts/send",
            {"Authorization": f"Bearer {self._credentials.token}"},
        )
        try:
            answer = httpx.post(url, json={"id": draft["id"]}, headers=signed, timeout=SECONDS)
        except (httpx.ConnectError, httpx.ConnectTimeout):
            raise RefusedError(say("mailbox.gmail_away")) from None
        except httpx.HTTPError:
            raise MailboxError(say("mailbox.gmail_away")) from None
        if not answer.is_success:
            fault = _fault(answer.status_code, answer.text, "")
            # Someone may have sent a missing draft from Gmail itself.
            is_sure = answer.is_client_error and answer.status_code not in (404, 408)
            raise RefusedError(fault.message) if is_sure else fault

    def take_back(self, parcel: Parcel) -> None:
        """A crash or a repeated request leaves a draft whose id nobody knows, and staff might send it."""
        if "draft" in parcel.remote:
            self._delete_draft(parcel.remote["draft"])
        newest = _answer(self._users.drafts().list(userId="me", maxResults=_NEWEST_DRAFTS))
        for draft in newest.get("drafts", []):
            if self._holds(draft["message"]["id"], parcel):
                self._delete_draft(draft["id"])

    def keep_sent_copy(self, parcel: Parcel) -> None:
        """Gmail keeps its own."""

    def close(self) -> None:
        self._http.close()

    def _message(self, remote_id: str) -> Json | None:
        return _found(self._messages.get(userId="me", id=remote_id, format="raw"))

    def _holds(self, remote_id: str, parcel: Parcel) -> bool:
        message = self._message(remote_id)
        if message is None or _time_of(message) < parcel.not_before:
            return False
        return content_digest(_bytes_of(message)) == parcel.digest

    def _delete_draft(self, draft_id: str) -> None:
        _found(self._users.drafts().delete(userId="me", id=draft_id))

    def _profile(self) -> Json:
        return _answer(self._users.getProfile(userId="me"))

    def _everything(self, since: datetime, most: int | None) -> Iterator[Listing]:
        """The cursor is read first, so that history gives whatever comes during the listing."""
        cursor = {"history_id": self._profile()["historyId"]}
        found = list(islice(self._newest_first(f"after:{int(since.timestamp())}"), most))
        # Search lags, so the mail is listed again without it, as far back as the oldest that it found.
        newer = takewhile(lambda each: [each] != found[-1:], self._newest_first(None))
        unsearched = islice(newer, len(found) + (_PAGE if found else self.per_round))
        yield Listing([*dict.fromkeys([*unsearched, *found])][::-1], cursor)

    def _newest_first(self, query: str | None) -> Iterator[str]:
        token = None
        while True:
            page = _answer(self._messages.list(userId="me", q=query, maxResults=_PAGE, pageToken=token))
            yield from (message["id"] for message in page.get("messages", []))
            if not (token := page.get("nextPageToken")):
                return


@lru_cache(maxsize=100)
def _credentials(token_url: str, client_id: str, client_secret: str, refresh_token: str) -> Any:
    """Kept, so that an access token serves for its whole hour."""
    return Credentials(  # type: ignore[no-untyped-call]
        None,
        refresh_token=refresh_token,
        token_uri=token_url,
        client_id=client_id,
        client_secret=client_secret,
    )


def _arrived(record: Json) -> list[str]:
    """New mail, and mail that someone has rescued from the spam or the bin."""
    rescued = [each for each in record.get("labelsRemoved", []) if _HIDING & {*each["labelIds"]}]
    rescued += [each for each in record.get("labelsAdded", []) if "INBOX" in each["labelIds"]]
    added = [
        each for each in record.get("messagesAdded", []) if "DRAFT" not in each["message"].get("labelIds", [])
    ]
    return [each["message"]["id"] for each in added + rescued]


def _bytes_of(message: Json) -> bytes:
    return base64.urlsafe_b64decode(message["raw"] + "==")


def _time_of(message: Json) -> datetime:
    return datetime.fromtimestamp(int(message["internalDate"]) / 1000, UTC)


def _answer(request: Any) -> Json:
    found = _found(request)
    if found is None:
        raise MailboxError(say("mailbox.gmail_away"))
    return found


def _found(request: Any) -> Json | None:
    try:
        return request.execute() or {}
    except HttpError as error:
        if error.status_code == 404:
            return None
        raise _fault(
            error.status_code, decode(error.content, None), error.resp.get("retry-after", "")
        ) from None
    except RefreshError as error:
        if error.retryable:
            raise MailboxError(say("mailbox.gmail_away")) from None
        raise MailboxError(say("mailbox.reconnect"), needs_reconnect=True) from None
    except (OSError, ValueError, HTTPException, httplib2.HttpLib2Error, GoogleAuthError):
        raise MailboxError(say("mailbox.gmail_away")) from None


def _fault(status: int, body: str, retry_after: str) -> MailboxError:
    if "dailyLimitExceeded" in body or "domainPolicy" in body:
        return MailboxError(say("mailbox.gmail_barred"), wait_seconds=_AN_HOUR)
    if status == 429 or "ratelimitexceeded" in body.lower():
        wait = min(int(retry_after), _AN_HOUR) if retry_after.isdecimal() else 0
        wait = max(wait, GmailServer.pause_seconds)
        return MailboxError(say("mailbox.gmail_busy"), wait_seconds=wait)
    if status == 401 or "insufficientPermissions" in body:
        return MailboxError(say("mailbox.reconnect"), needs_reconnect=True)
    if "accessNotConfigured" in body or "SERVICE_DISABLED" in body:
        return MailboxError(say("mailbox.gmail_api_off"))
    return MailboxError(
        say("mailbox.gmail_away") if status >= 500 else say("mailbox.gmail_refused", status=status)
    )
