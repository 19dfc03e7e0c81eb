"""Which model Brain asks, with which key, and how much it may spend."""

import os
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl
from sqlalchemy.orm import Session

from brain_contracts.base import Amount, Contract
from brain_contracts.messages import BrainError, say
from vinmake.runtime.secrets import Secrets
from vinmake.runtime.settings import Setting, SettingRow

Provider = Literal["anthropic", "openai", "compatible"]


@dataclass(frozen=True)
class Vendor:
    key_variable: str
    url_variable: str
    url: str
    model: str


VENDORS: dict[Provider, Vendor] = {
    "anthropic": Vendor(
        "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL", "https://api.anthropic.com", "claude-sonnet-4-6"
    ),
    "openai": Vendor("OPENAI_API_KEY", "OPENAI_BASE_URL", "https://api.openai.com/v1", "gpt-4.1"),
}


def _trimmed(typed: object) -> object:
    return typed.strip() or None if isinstance(typed, str) else typed


def _server_address(typed: str | None) -> str | None:
    if typed is None:
        return None
    try:
        url = HttpUrl(typed)
    except ValueError:
        url = None
    # A password in the address would be stored and shown in the clear.
    if url is None or url.username or url.password or url.query or url.fragment:
        raise BrainError(say("models.bad_address"))
    return str(url).rstrip("/")


Word = Annotated[
    Annotated[str, Field(max_length=1000, pattern=r"^[!-~]+$")] | None, BeforeValidator(_trimmed)
]
Address = Annotated[str | None, BeforeValidator(_trimmed), AfterValidator(_server_address)]


class ModelChoice(Contract):
    """Money is in US dollars, and prices are for a million tokens."""

    provider: Provider | None = None
    """None turns models off, even where a key variable is set."""
    model: Word = None
    """None takes the vendor's default."""
    judge_model: Word = None
    """Another of the same provider's, which grades drafts."""
    base_url: Address = None
    """None takes the vendor's own. A compatible server needs one."""
    input_price: Amount | None = None
    output_price: Amount | None = None
    """Both are typed for a compatible server only. A vendor's come from its price list."""
    request_budget: Amount = Decimal(2)
    day_budget: Amount = Decimal(20)
    timeout_seconds: Annotated[int, Field(ge=1, le=50)] = 40
    """For an answer with its second attempt. Postgres ends a caller's transaction that idles for 60."""


class ModelSetting(Setting, ModelChoice):
    key = "model"

    sealed_key: str | None = None

    @classmethod
    def in_force(cls, db: Session) -> Self:
        """Until an admin saves a choice, a vendor's key variable makes it."""
        if db.get(SettingRow, cls.key):
            return cls.load(db)
        keyed = (name for name, vendor in VENDORS.items() if _variable(vendor.key_variable))
        return cls(provider=next(keyed, None))

    @property
    def vendor(self) -> Vendor | None:
        return VENDORS.get(self.provider) if self.provider else None

    @property
    def model_name(self) -> str:
        return self.model or (self.vendor.model if self.vendor else "")

    @property
    def has_judge(self) -> bool:
        """A model favours its own answers, so it never grades them."""
        return self.judge_model not in (None, self.model_name)

    @property
    def key_variable(self) -> str | None:
        """The variable whose key is used. That key never goes to an address that was typed in the app."""
        if self.vendor and not self.sealed_key and not self.base_url and _variable(self.vendor.key_variable):
            return self.vendor.key_variable
        return None

    def endpoint(self, secrets: Secrets) -> "Endpoint":
        assert self.provider is not None
        url = self.base_url or VENDORS[self.provider].url
        if self.key_variable:
            url = _variable(VENDORS[self.provider].url_variable) or url
            key = _variable(self.key_variable)
        else:
            key = self.sealed_key and secrets.unseal(self.sealed_key)
        if not key and (self.vendor or self.sealed_key):
            raise BrainError(say("models.key_lost" if self.sealed_key else "models.no_key"))
        return Endpoint(self.provider, self.model_name, url, key)


@dataclass(frozen=True)
class Endpoint:
    provider: Provider
    model: str
    url: str
    key: str | None = field(repr=False)


def _variable(name: str) -> str | None:
    return os.environ.get(name, "").strip() or None
