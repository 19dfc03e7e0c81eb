"""All that Brain reads from inside the host, whose extension API offers none of it."""

from pathlib import Path

SKILLS_PROVIDER = "brain"


def current_user() -> object:
    from deerflow.runtime.user_context import get_current_user

    return get_current_user()


def uploads_folder(thread_id: str, user_id: str) -> Path:
    """The agent's state names this folder too, but a client can write to that."""
    from deerflow.config.paths import get_paths

    return Path(get_paths().sandbox_uploads_dir(thread_id, user_id=user_id))


def skills_folder() -> Path:
    from deerflow.config.paths import get_paths

    return Path(get_paths().integration_skills_dir(), SKILLS_PROVIDER)
