from typing import ClassVar, Literal

from brain_contracts.base import Contract

Language = Literal["en", "vi", "th"]


class Message(Contract):
    """Something to tell a person, kept as a code so that each reader gets it in their own language."""

    code: str
    args: dict[str, str] = {}


def say(code: str, /, **args: object) -> Message:
    return Message(code=code, args={name: str(value) for name, value in args.items()})


class BrainError(Exception):
    """A fault that a person can understand and mend. Anything else that is raised is a bug."""

    status: ClassVar[int] = 422

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class NotSignedInError(BrainError):
    status = 401


class ForbiddenError(BrainError):
    status = 403


class NotFoundError(BrainError):
    status = 404


class ConflictError(BrainError):
    status = 409


class TooLargeError(BrainError):
    status = 413


class TooManyError(BrainError):
    status = 429


class UnavailableError(BrainError):
    status = 503
