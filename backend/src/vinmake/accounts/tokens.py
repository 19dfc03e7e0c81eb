import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest(token: str) -> str:
    """Only this is stored, so that a copy of the database signs nobody in."""
    return hashlib.sha256(token.encode()).hexdigest()
