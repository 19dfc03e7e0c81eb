"""OAuth with Google, through the factory's own client."""

import base64
import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from urllib.parse import urlencode
from uuid import UUID

import httpx
from pydantic import BaseModel, ValidationError

from brain_contracts.messages import BrainError, say
from vinmake.db.base import now
from vinmake.mail.boxes.server import SECONDS, MailboxError
from vinmake.runtime.secrets import Secrets
from vinmake.runtime.settings import Setting

SCOPES = [f"https://www.googleapis.com/auth/gmail.{name}" for name in ("readonly", "compose")]
_TIME_TO_CONSENT = timedelta(minutes=30)


@dataclass(frozen=True)
class GoogleUrls:
    api: str
    consent: str
    token: str


class GoogleClient(Setting):
    key = "google"

    client_id: str | None = None
    sealed_secret: str | None = None

    def opened(self, sealer: Secrets) -> tuple[str, str]:
        secret = self.sealed_secret and sealer.unseal(self.sealed_secret)
        if not self.client_id or not secret:
            raise MailboxError(say("mailbox.no_google_client"))
        return self.client_id, secret


class _Visit(BaseModel):
    """Travels sealed, as `state`, so that only the admin who left for Google can come back with a code."""

    user_id: UUID
    back_to: str
    verifier: str
    until: datetime


class _Grant(BaseModel):
    refresh_token: str
    scope: str


def consent_url(
    urls: GoogleUrls, client: GoogleClient, sealer: Secrets, user_id: UUID, back_to: str, hint: str
) -> str:
    visit = _Visit(
        user_id=user_id, back_to=back_to, verifier=secrets.token_urlsafe(48), until=now() + _TIME_TO_CONSENT
    )
    challenge = base64.urlsafe_b64encode(hashlib.sha256(visit.verifier.encode()).digest()).rstrip(b"=")
    query = {
        "client_id": client.opened(sealer)[0],
        "redirect_uri": back_to,
        "response_type": "code",
        "scope": " ".join(SCOPES),
        "access_type": "offline",
        # Google gives a refresh token only when it has asked.
        "prompt": "select_account consent",
        "code_challenge": challenge.decode(),
        "code_challenge_method": "S256",
        "state": sealer.seal(visit.model_dump_json()),
    }
    return f"{urls.consent}?{urlencode(query | ({'login_hint': hint} if hint else {}))}"


def refresh_token(
    urls: GoogleUrls, client: GoogleClient, sealer: Secrets, user_id: UUID, code: str, state: str
) -> str:
    try:
        visit = _Visit.model_validate_json(sealer.unseal(state) or "")
    except ValidationError:
        raise BrainError(say("mailbox.consent_stale")) from None
    if visit.user_id != user_id or visit.until < now():
        raise BrainError(say("mailbox.consent_stale"))
    client_id, secret = client.opened(sealer)
    form = {"grant_type": "authorization_code", "code": code, "redirect_uri": visit.back_to}
    form |= {"client_id": client_id, "client_secret": secret, "code_verifier": visit.verifier}
    try:
        answer = httpx.post(urls.token, data=form, timeout=SECONDS)
        if answer.status_code == httpx.codes.UNAUTHORIZED:
            raise BrainError(say("mailbox.google_client_refused"))
        if answer.is_client_error:
            raise BrainError(say("mailbox.consent_stale"))
        grant = _Grant.model_validate_json(answer.raise_for_status().content)
    except (httpx.HTTPError, ValidationError):
        raise MailboxError(say("mailbox.gmail_away")) from None
    if not {*SCOPES} <= {*grant.scope.split()}:
        raise BrainError(say("mailbox.scopes_missing"))
    return grant.refresh_token
