from brain_contracts.base import Contract
from brain_contracts.messages import Message


class Finding(Contract):
    message: Message
    target: str | None = None
    """The id of the line, or the name of the field, that it concerns."""


class Findings(Contract):
    """What a card has to say about its draft. Blockers stop approval; warnings do not."""

    blockers: list[Finding] = []
    warnings: list[Finding] = []

    def block(self, message: Message, target: str | None = None) -> None:
        self.blockers.append(Finding(message=message, target=target))

    def warn(self, message: Message, target: str | None = None) -> None:
        self.warnings.append(Finding(message=message, target=target))
