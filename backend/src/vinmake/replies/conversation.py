"""The part of a thread that a reply may draw on: only what its recipient wrote, or was sent."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from brain_contracts.base import Contract
from brain_contracts.knowledge import StoredMail
from brain_contracts.mail import Address, Mail
from brain_contracts.provenance import FileRef
from vinmake.mail.senders import is_free_mail
from vinmake.replies.words import finder, word_lists

_SENTENCE = re.compile(r"[^\n.!?]+[.!?]?")
_LONGEST_TEXT, _LONGEST_QUOTE = 20_000, 200


class Discussed(Contract):
    """Something besides the quotation that the buyer asked for, or was promised."""

    topic: str
    words: str
    file: FileRef | None
    """The factory's own, which it has already sent to this buyer."""


@dataclass(frozen=True)
class Conversation:
    theirs: list[StoredMail]
    """The request, and the buyer's later mails."""
    ours: list[StoredMail]

    @property
    def latest(self) -> StoredMail:
        """Of the request's own thread, since that is where the buyer looks for the answer."""
        return next(each for each in reversed(self.theirs) if each.thread_id == self.theirs[0].thread_id)

    @property
    def files(self) -> list[FileRef]:
        return [file for each in self.theirs + self.ours for file in each.mail.attachments]

    def since(self, moment: datetime | None) -> list[Mail]:
        return [each.mail for each in self.theirs if moment is None or each.received_at > moment]

    def as_one_mail(self) -> Mail:
        """The newest words come first, where a reader stops early."""
        text = "\n\n".join(each.mail.text for each in reversed(self.theirs))
        return self.latest.mail.model_copy(update={"text": text})

    def discussed(self, since: datetime | None) -> list[Discussed]:
        theirs = [(mail, "requests") for mail in self.since(since)]
        ours = [(each.mail, "promises") for each in self.ours if since is None or each.received_at > since]
        found: dict[str, Discussed] = {}
        for mail, signs in theirs + ours:
            for sentence in _SENTENCE.findall(mail.text[:_LONGEST_TEXT]):
                if finder("addenda", signs).search(sentence) and not finder("addenda", "handing_over").search(
                    sentence
                ):
                    for topic in _topics(sentence):
                        quote = " ".join(sentence.split())[:_LONGEST_QUOTE]
                        found.setdefault(
                            topic, Discussed(topic=topic, words=quote, file=self._sent_before(topic))
                        )
        return list(found.values())

    def _sent_before(self, topic: str) -> FileRef | None:
        files = (file for each in reversed(self.ours) for file in each.mail.attachments)
        return next((file for file in files if topic in _topics(re.sub(r"[-_.]", " ", file.name))), None)


def conversation_about(
    request: StoredMail, others: list[StoredMail], not_its_own: Collection[UUID], own_domain: str
) -> Conversation:
    """Colleagues' notes share a thread with the buyer's mail, and may hold costs."""
    buyer = request.mail.sender
    later = [each for each in others if each.received_at > request.received_at and each.id not in not_its_own]
    later = sorted({each.id: each for each in later}.values(), key=lambda each: each.received_at)
    if buyer is None:
        return Conversation([request], [])
    trusted = [each for each in later if not each.mail.automatic and not each.mail.authentication_failed]
    theirs = [each for each in trusted if _is_with(each.mail.sender, buyer) and not each.mail.forwarded_by]
    from_us = [each for each in trusted if each.mail.sender and each.mail.sender.domain == own_domain]
    ours = [
        each for each in from_us if any(one.address == buyer.address for one in each.mail.to + each.mail.cc)
    ]
    return Conversation([request, *theirs], ours)


def _is_with(person: Address | None, buyer: Address) -> bool:
    if person is None:
        return False
    return person.address == buyer.address or (
        person.domain == buyer.domain and not is_free_mail(buyer.domain)
    )


def _topics(text: str) -> list[str]:
    return [topic for topic in word_lists("addenda")["topics"] if finder("addenda", topic).search(text)]
