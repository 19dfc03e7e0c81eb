"""The sample's mails, as the `.eml` files that a mail program would save."""

from datetime import datetime, timedelta

from babel.dates import format_date
from jinja2 import StrictUndefined, Template
from sqlalchemy import select

from brain_contracts.messages import Language
from brain_contracts.provenance import FileRef
from vinmake.documents.kinds import describe_file
from vinmake.engine.services import Services
from vinmake.knowledge.tables import MailRow
from vinmake.mail.compose import compose_mail
from vinmake.runtime.files import store_file
from vinmake.sample.packs import tech_pack
from vinmake.sample.story import Letter, factory

_BUDDHIST_ERA = 543


def saved_mail(services: Services, letter: Letter, key: str, sent_at: datetime, **facts: object) -> FileRef:
    """A key is written once, so that a seeding which was interrupted carries on with the same mails."""
    message_id = f"<{key}@{letter.sender.domain}>"
    with services.database.transaction() as db:
        if known := db.scalar(select(MailRow.original).where(MailRow.message_id == message_id)):
            return known
    content = _write(letter, message_id, sent_at, facts)
    file = describe_file(f"{key}.eml", content)
    with services.database.transaction() as db:
        store_file(db, services.blobs, file, content, [factory().staff["merchandiser"].address])
    return file


def _write(letter: Letter, message_id: str, sent_at: datetime, facts: dict[str, object]) -> bytes:
    def day(days_on: int) -> str:
        return _written_date(sent_at + timedelta(days=days_on), letter.language)

    def filled(text: str) -> str:
        template: Template = Template(text, undefined=StrictUndefined)
        return template.render(facts, day=day, sender=letter.sender)

    packs = [tech_pack(letter.brand, style, sent_at.date(), letter.packs_as) for style in letter.styles]
    return compose_mail(
        sender=letter.sender,
        to=[factory().staff["merchandiser"]],
        cc=letter.cc,
        subject=filled(letter.subject),
        body=filled(letter.body),
        in_reply_to=None,
        references=[],
        attachments=[(describe_file(name, content), content) for name, content in packs],
        message_id=message_id,
        date=sent_at,
    )


def _written_date(moment: datetime, language: Language) -> str:
    if language == "vi":
        return f"{moment:%d/%m/%Y}"
    year = moment.year + (_BUDDHIST_ERA if language == "th" else 0)
    return f"{format_date(moment, 'd MMMM', locale=language)} {year}"
