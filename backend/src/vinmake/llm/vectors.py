"""Vectors for search: from the local model, or from OpenAI's within the day's budget."""

import hashlib
import logging
from collections.abc import Sequence
from typing import Literal
from uuid import uuid4

from sqlalchemy.orm import Session

from brain_contracts.base import Contract
from brain_contracts.messages import BrainError, say
from vinmake.db.database import Database
from vinmake.llm import ledger
from vinmake.llm.embedding import MODEL, local_embedder
from vinmake.llm.prices import cost_of
from vinmake.llm.settings import Address, ModelSetting, Word
from vinmake.runtime.secrets import Secrets
from vinmake.runtime.settings import Setting

log = logging.getLogger(__name__)

EmbeddingModel = Literal["local", "text-embedding-3-large", "text-embedding-3-small"]

_FAULTS = {400: "rejected", 401: "key_refused", 404: "unknown_model", 429: "busy"}


class EmbeddingChange(Contract):
    model: EmbeddingModel
    base_url: Address = None
    """None takes OpenAI's own."""
    api_key: Word = None
    """None keeps the stored key, as long as the address stays the same."""


class EmbeddingSetting(Setting):
    """A key variable alone never turns OpenAI on, since every mail and document would be sent there."""

    key = "embeddings"

    model: EmbeddingModel = "local"
    base_url: Address = None
    sealed_key: str | None = None

    @property
    def name(self) -> str:
        return MODEL if self.model == "local" else self.model

    @property
    def digest(self) -> str:
        return hashlib.sha256(f"{self.name} {self.base_url} {self.sealed_key}".encode()).hexdigest()

    @property
    def has_key(self) -> bool:
        return bool(self.sealed_key or self.at_openai.key_variable)

    @property
    def at_openai(self) -> ModelSetting:
        return ModelSetting(
            provider="openai", model=self.model, base_url=self.base_url, sealed_key=self.sealed_key
        )


def choose_embeddings(db: Session, secrets: Secrets, change: EmbeddingChange) -> None:
    old, setting = EmbeddingSetting.load(db), EmbeddingSetting(model=change.model)
    if change.model != "local":
        setting.base_url = change.base_url
        if change.api_key:
            setting.sealed_key = secrets.seal(change.api_key)
        elif change.base_url == old.base_url:
            setting.sealed_key = old.sealed_key
        if not setting.has_key:
            raise BrainError(say("models.key_again" if old.sealed_key else "models.needs_key"))
    setting.save(db)


class Vectors:
    def __init__(self, database: Database, secrets: Secrets) -> None:
        self._database, self._secrets = database, secrets

    def embed(
        self, setting: EmbeddingSetting, texts: Sequence[str], seconds: float = 30
    ) -> list[list[float]]:
        """Each has length 1. Raises a `BrainError` where the model cannot be had."""
        if setting.model != "local":
            return self._from_openai(setting, texts, seconds)
        embedder = local_embedder()
        if embedder is None:
            raise BrainError(say("knowledge.no_local_model", model=MODEL))
        vectors: list[list[float]] = embedder.embed(texts).tolist()
        return vectors

    def _from_openai(
        self, setting: EmbeddingSetting, texts: Sequence[str], seconds: float
    ) -> list[list[float]]:
        import openai

        priced = setting.at_openai
        endpoint = priced.endpoint(self._secrets)
        call = ledger.ModelCall(
            prompt="embeddings",
            prompt_version=1,
            model=setting.model,
            question_hash="",
            trace_id=uuid4(),
            audience="costs",
        )
        with self._database.transaction() as db:
            # No token is shorter than a byte.
            most = cost_of(priced, sum(len(text.encode()) for text in texts), 0)
            ledger.reserve(db, ModelSetting.in_force(db), call, most)
        try:
            with openai.OpenAI(
                api_key=endpoint.key, base_url=endpoint.url, max_retries=0, timeout=seconds
            ) as client:
                answer = client.embeddings.create(model=setting.model, input=list(texts))
            vectors = {each.index: list(map(float, each.embedding)) for each in answer.data}
            ordered = [vectors[index] for index in range(len(texts))]
            call.input_tokens, call.outcome = answer.usage.prompt_tokens, "answered"
            call.cost = cost_of(priced, answer.usage.prompt_tokens, 0)
            return ordered
        # The SDK passes on whatever comes with a 200, even a proxy's own page.
        except (openai.OpenAIError, AttributeError, KeyError, TypeError, ValueError) as error:
            status = error.status_code if isinstance(error, openai.APIStatusError) else 0
            log.warning("An embedding call failed: %s, status %s", type(error).__name__, status)
            if isinstance(error, openai.APITimeoutError):
                fault = "timeout"
            elif isinstance(error, openai.APIStatusError | openai.APIConnectionError):
                fault = "no_credit" if error.code == "insufficient_quota" else _FAULTS.get(status, "outage")
                call.cost = cost_of(priced, 0, 0)
            else:
                fault = "malformed"
            call.outcome, call.problem = "failed", say("knowledge.no_vectors", fault=fault)
            raise BrainError(call.problem) from None
        finally:
            with self._database.transaction() as db:
                db.add(call)
