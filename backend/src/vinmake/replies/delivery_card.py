"""The delivery card: an approved mail that needs a person, because it has not surely reached its readers."""

from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.base import Contract
from brain_contracts.chat import Content, Text, verbatim
from brain_contracts.findings import Findings
from brain_contracts.mail import Address
from brain_contracts.messages import Language, Message, say
from vinmake.mail.outbox import Delivery, OutgoingMail
from vinmake.wording.tables import facts


class DeliveryDraft(Contract):
    outgoing_id: UUID
    delivery: Delivery
    cause: Message | None
    mailbox: str | None
    to: list[Address]
    subject: str
    body: str
    approved_by: str
    still_holds: bool
    """False once what it was approved on has changed, after which it may not go."""


def needs_a_person(outgoing: OutgoingMail) -> bool:
    """A quotation that is to be sent by hand waits on its RFQ's page instead."""
    by_hand = outgoing.delivery == "not_sent" and outgoing.milestone != "QUOTE_SENT"
    return by_hand or outgoing.delivery in ("unknown", "refused", "bounced")


def draft_delivery(outgoing: OutgoingMail, still_holds: bool, cause: Message | None) -> DeliveryDraft:
    return DeliveryDraft(
        outgoing_id=outgoing.id,
        delivery=outgoing.delivery,
        cause=cause,
        mailbox=outgoing.mailbox.address if outgoing.mailbox else None,
        to=outgoing.to,
        subject=outgoing.subject,
        body=outgoing.body,
        approved_by=outgoing.approved_by,
        still_holds=still_holds,
    )


def check(db: Session, draft: DeliveryDraft) -> Findings:
    found = Findings()
    if not draft.still_holds:
        found.warn(say("delivery.overtaken"))
    return found


def brief(draft: DeliveryDraft, language: Language) -> list[Content]:
    is_stopped = draft.delivery == "not_sent" and not draft.still_holds
    told = [say("delivery.overtaken")] if is_stopped else [say(f"delivery.advice.{draft.delivery}")]
    told += [draft.cause] if draft.cause and draft.cause not in told else []
    envelope = facts(
        {"from": draft.mailbox, "to": ", ".join(each.address for each in draft.to), "subject": draft.subject}
    )
    return [*(Text(message=message) for message in told), envelope, Text(message=verbatim(draft.body))]
