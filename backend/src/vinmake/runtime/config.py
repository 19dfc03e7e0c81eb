"""How Brain is deployed. Whatever staff can change is a setting in the database instead."""

import os
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import Field, HttpUrl, SecretStr, ValidationError
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from brain_contracts.messages import BrainError, say


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="BRAIN_", extra="forbid")

    database_url: str | None = None
    """None starts the embedded Postgres."""
    files_folder: Path = Path("files")
    workflows_folder: Path | None = None
    bom_url: HttpUrl | None = None
    """Of `brain service bom`. None reads tech packs in this process."""
    knowledge_url: HttpUrl | None = None
    """Of `brain service knowledge`. None stores, indexes and searches mail in this process."""
    supabase_url: HttpUrl | None = None
    """With its key, files are kept in Supabase Storage instead of `files_folder`."""
    supabase_key: SecretStr | None = None
    supabase_bucket: str = "brain"
    gmail_api_url: HttpUrl = HttpUrl("https://gmail.googleapis.com")
    google_consent_url: HttpUrl = HttpUrl("https://accounts.google.com/o/oauth2/v2/auth")
    google_token_url: HttpUrl = HttpUrl("https://oauth2.googleapis.com/token")
    service_token: Annotated[SecretStr, Field(min_length=16)] | None = None
    otel_url: HttpUrl | None = None
    """Of an OTLP/HTTP endpoint for traces, with its path."""
    otel_headers: dict[str, SecretStr] = {}
    langsmith_key: SecretStr | None = None
    langsmith_url: HttpUrl = HttpUrl("https://api.smith.langchain.com")
    langsmith_project: str = "brain"
    trace_content: bool = False

    @classmethod
    def settings_customise_sources(
        cls, settings_cls: type[BaseSettings], *_: Any, **sources: PydanticBaseSettingsSource
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        """A variable wins over the file, as deployments expect."""
        return sources["env_settings"], sources["init_settings"]


def load_config(home: Path) -> Config:
    named = os.environ.get("BRAIN_CONFIG")
    path = Path(named) if named else home / "config.yaml"
    if not named and not path.exists():
        return Config()
    try:
        return Config(**(yaml.safe_load(path.read_bytes()) or {}))
    except ValidationError as error:
        first = error.errors()[0]
        if first["type"] == "extra_forbidden":
            known = ", ".join(Config.model_fields)
            raise BrainError(say("config.unknown_key", file=path, key=first["loc"][0], known=known)) from None
        raise BrainError(
            say("config.unusable", file=path, cause=f"{first['loc'][0]}: {first['msg']}")
        ) from None
    except (OSError, TypeError, yaml.YAMLError) as error:
        raise BrainError(say("config.unusable", file=path, cause=error)) from None
