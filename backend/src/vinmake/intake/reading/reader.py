"""Reads what a mail is and what it asks for, by rules alone."""

from collections.abc import Collection, Iterator

from brain_contracts.mail import Mail, MailReading
from brain_contracts.messages import Message, say
from vinmake.intake.reading.company import find_company
from vinmake.intake.reading.documents import read_documents
from vinmake.intake.reading.facts import Setting, find_facts
from vinmake.intake.reading.kinds import Verdict, classify, find_bait
from vinmake.intake.reading.layout import plain_signs, readable, split_signature
from vinmake.intake.reading.refs import ref_key, refs_in_file_names
from vinmake.intake.reading.request import add_request
from vinmake.intake.reading.words import Words, detect_language, words_for

LONGEST_TEXT = 50_000


def read_request(
    mail: Mail,
    *,
    own_domain: str | None,
    known_refs: Collection[str] = (),
    from_client: bool = False,
    as_rfq: bool = False,
) -> MailReading:
    """`known_refs` are the client's past styles; `as_rfq` is a person's word that this is a request."""
    text = plain_signs(mail.text[:LONGEST_TEXT])
    subject = plain_signs(mail.subject)
    words = words_for(f"{subject}\n{text}")
    message, signature = split_signature(text, words)
    in_file_names = refs_in_file_names((file.name for file in mail.attachments), words)
    setting = Setting(
        words=words,
        language=detect_language(f"{subject}\n{message}"),
        today=mail.sent_at.date() if mail.sent_at else None,
        known_refs={ref_key(ref) for ref in (*known_refs, *in_file_names)} - {""},
        sender=f"{mail.sender.name} {mail.sender.address}" if mail.sender else "",
    )
    body = find_facts(readable(message, words), setting)
    heading = find_facts(subject, setting)
    documents = read_documents(mail, setting)
    if as_rfq:
        verdict = Verdict("rfq", 1.0, [say("mail.why_person")])
    else:
        facts = [body, heading, *documents.values()]
        verdict = classify(mail, text, facts, own_domain=own_domain, from_client=from_client)
    reading = MailReading(
        kind=verdict.kind,
        confidence=verdict.confidence,
        reasons=verdict.reasons,
        language=setting.language,
        company=find_company(message, signature, mail.sender, words),
    )
    if reading.kind == "rfq":
        add_request(reading, mail, setting, body, heading, documents)
        reading.questions += _doubts_about_the_mail(mail, text, words)
    return reading


def _doubts_about_the_mail(mail: Mail, text: str, words: Words) -> Iterator[Message]:
    if bait := find_bait(text, words):
        yield say("mail.maybe_phishing", phrase=bait[0][:80])
    if len(mail.text) > LONGEST_TEXT:
        yield say("mail.partly_read", limit=f"{LONGEST_TEXT:,}")
    if mail.sender is None:
        if mail.forwarded_by:
            yield say("mail.no_original_sender")
        return
    if mail.authentication_failed:
        yield say("mail.maybe_forged", address=mail.sender.address)
    for other in mail.reply_to[:1]:
        if other.domain != mail.sender.domain:
            yield say("mail.replies_elsewhere", address=mail.sender.address, other=other.address)
