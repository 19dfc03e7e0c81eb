"""Faults as they may be logged. An exception's words often quote a value, which may be a cost or a key."""

import traceback

from pydantic import ValidationError

from brain_contracts.messages import BrainError


class DescribedError(RuntimeError):
    """Its words are those of `described`."""


def described(error: BaseException) -> str:
    """Where it happened and of what type it is, with what led to it."""
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    before = f"{described(cause)}\nwhich led to\n" if cause else ""
    place = "".join(traceback.format_tb(error.__traceback__))
    return f"{before}{place}{type(error).__name__} {_harmless(error)}"


def _harmless(error: BaseException) -> str:
    if isinstance(error, BrainError):
        return error.message.code
    if isinstance(error, ValidationError):
        return f"{error.title}: {', '.join(sorted({each['type'] for each in error.errors()}))}"
    if isinstance(error, OSError):
        return error.strerror or ""
    return str(
        error if isinstance(error, DescribedError | ImportError) else getattr(error, "sqlstate", None) or ""
    )
