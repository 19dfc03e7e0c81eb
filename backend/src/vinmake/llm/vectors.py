"""Vectors for search: from the local model, or from OpenAI's within the day's budget."""

import logging
import os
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
from vinmake.llm.settings import VENDORS, ModelSetting, Word
from vinmake.runtime.secrets import Secrets
from vinmake.runtime.settings import Setting

log = logging.getLogger(__name__)

EmbeddingModel = Literal["local", "text-embedding-3-large", "text-embedding-3-small"]

_OPENAI = VENDORS["openai"]
_SECONDS = 30
_FAULTS = {401: "key_refused", 404: "unknown_model", 429: "busy"}


class EmbeddingChange(Contract):
    model: EmbeddingModel
    api_key: Word = None
    """None keeps the stored key."""


class EmbeddingSetting(Setting):
    """A key variable alone never turns OpenAI on, since every mail and document would be sent there."""

    key = "embeddings"

    model: EmbeddingModel = "local"
    sealed_key: str | None = None

    @property
    def name(self) -> str:
        return MODEL if self.model == "local" else self.model

    @property
    def has_key(self) -> bool:
        return bool(self.sealed_key or os.environ.get(_OPENAI.key_variable))


def choose_embeddings(db: Session, secrets: Secrets, change: EmbeddingChange) -> None:
    setting = EmbeddingSetting(model=change.model)
    if change.model != "local":
        setting.sealed_key = (
            secrets.seal(change.api_key) if change.api_key else EmbeddingSetting.load(db).sealed_key
        )
        if not setting.has_key:
            raise BrainError(say("models.needs_key"))
    setting.save(db)


class Vectors:
    def __init__(self, database: Database, secrets: Secrets) -> None:
        self._database, self._secrets = database, secrets

    def embed(self, setting: EmbeddingSetting, texts: Sequence[str]) -> list[list[float]]:
        """Each has length 1. Raises a `BrainError` where the model cannot be had."""
        if setting.model != "local":
            return self._from_openai(setting, texts)
        embedder = local_embedder()
        if embedder is None:
            raise BrainError(say("knowledge.no_local_model", model=MODEL))
        vectors: list[list[float]] = embedder.embed(texts).tolist()
        return vectors

    def _from_openai(self, setting: EmbeddingSetting, texts: Sequence[str]) -> list[list[float]]:
        import openai

        key = (
            self._secrets.unseal(setting.sealed_key)
            if setting.sealed_key
            else os.environ.get(_OPENAI.key_variable)
        )
        if not key:
            raise BrainError(say("models.key_lost" if setting.sealed_key else "models.no_key"))
        priced = ModelSetting(provider="openai", model=setting.model)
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
            with openai.OpenAI(api_key=key, max_retries=0, timeout=_SECONDS) as client:
                answer = client.embeddings.create(model=setting.model, input=list(texts))
            call.input_tokens, call.outcome = answer.usage.prompt_tokens, "answered"
            call.cost = cost_of(priced, answer.usage.prompt_tokens, 0)
            return [each.embedding for each in sorted(answer.data, key=lambda each: each.index)]
        except openai.OpenAIError as error:
            status = error.status_code if isinstance(error, openai.APIStatusError) else 0
            log.warning("An embedding call failed: %s, status %s", type(error).__name__, status)
            call.outcome, call.problem = (
                "failed",
                say("knowledge.no_vectors", fault=_FAULTS.get(status, "outage")),
            )
            if not isinstance(error, openai.APITimeoutError):
                call.cost = cost_of(priced, 0, 0)
            raise BrainError(call.problem) from None
        finally:
            with self._database.transaction() as db:
                db.add(call)
