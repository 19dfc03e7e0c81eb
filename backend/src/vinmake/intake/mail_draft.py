"""Drafts the intake card from a stored mail."""

from dataclasses import dataclass, replace
from typing import cast, get_args

from sqlalchemy.orm import Session

from brain_contracts.bom_agent import BomAgent, PackSummary
from brain_contracts.knowledge import StoredMail
from brain_contracts.mail import Mail, MailReading, StyleRequest
from brain_contracts.messages import Language, Message, say
from brain_contracts.questions import Question, asked_again
from vinmake.cutmake.history import refs_of
from vinmake.cutmake.price_book import supplier_domains
from vinmake.cutmake.specs import RequestedTerms
from vinmake.intake.clients import ClientChoice, certain_client
from vinmake.intake.guessing.kinds import second_opinion
from vinmake.intake.guessing.request import fill_gaps
from vinmake.intake.mail_card import IntakeDraft, ReadAgain
from vinmake.intake.packs import same_ref, with_refs_from_packs
from vinmake.intake.reading.reader import read_request
from vinmake.llm.door import Ask
from vinmake.mail.forwards import is_colleague
from vinmake.mail.senders import domains_of
from vinmake.runtime.settings import Company

# The style card asks for these itself, with a field to answer in.
_ASKED_LATER = {"mail.no_quantity", "mail.no_tech_pack", "mail.no_colour_split", "mail.no_style_ref"}


@dataclass(frozen=True)
class Background:
    """What the factory already knows of a mail's sender."""

    own_domain: str
    client: ClientChoice | None
    refs: list[str]
    is_supplier: bool = False

    def read(self, mail: Mail, as_rfq: bool) -> MailReading:
        reading = read_request(
            mail,
            own_domain=self.own_domain,
            known_refs=self.refs,
            from_client=bool(self.client),
            as_rfq=as_rfq,
        )
        if as_rfq or not self.is_supplier or reading.kind == "supplier":
            return reading
        # Whatever it looks like, it may hold prices.
        return MailReading(
            kind="supplier", confidence=0.9, reasons=[say("mail.why_supplier")], language=reading.language
        )

    def knowing(self, refs: list[str | None]) -> "Background":
        return replace(self, refs=[*self.refs, *filter(None, refs)])

    def is_own(self, mail: Mail) -> bool:
        return is_colleague(mail.sender, mail, self.own_domain)


def background_of(db: Session, mail: Mail) -> Background:
    client = certain_client(db, mail.sender)
    refs = refs_of(db, client.client_id) if client and client.client_id else []
    is_supplier = bool(mail.sender and not client and {*domains_of(mail.sender)} & {*supplier_domains(db)})
    return Background(Company.load(db).mail_domain, client, refs, is_supplier)


def language_of(reading: MailReading) -> Language:
    return cast("Language", reading.language) if reading.language in get_args(Language) else "en"


def draft_intake(
    stored: StoredMail,
    background: Background,
    agent: BomAgent,
    earlier: IntakeDraft | None,
    correction: ReadAgain | None,
    ask: Ask,
) -> IntakeDraft:
    mail = stored.mail
    typed = stored.original is None
    kind = correction.kind if correction else "rfq" if typed else None
    reading = background.read(mail, as_rfq=kind == "rfq") if kind else classified(mail, background, ask)
    styles = reading.styles if (kind or reading.kind) == "rfq" else []
    if earlier and earlier.styles_edited_by:
        styles = earlier.styles
    terms = earlier.terms if earlier and earlier.terms_edited_by else terms_of(reading)
    questions = reading.questions if styles else []
    if correction and correction.note.strip() and styles:
        note = background.read(Mail(text=correction.note, sent_at=mail.sent_at), as_rfq=True)
        styles = corrected(styles, note.styles)
        terms = terms.model_copy(update=terms_of(note).model_dump(exclude_none=True))
        questions = questions + [question for question in note.questions if question not in questions]

    packs = summaries(mail, styles, agent)
    questions = [question for question in questions if question.code not in _ASKED_LATER]
    draft = IntakeDraft(
        mail_id=stored.id,
        sender=mail.sender,
        sender_verified=not mail.authentication_failed,
        subject=mail.subject,
        kind=kind or reading.kind,
        confidence=1 if kind else reading.confidence,
        reasons=[] if kind else reading.reasons,
        language=language_of(reading),
        company=reading.company,
        client=background.client,
        styles=with_refs_from_packs(styles, packs),
        terms=terms,
        packs=packs,
        questions=asked_again(
            [question for question in questions if "style_ref" not in question.args],
            earlier.questions if earlier else [],
        ),
        style_questions=[question for question in questions if "style_ref" in question.args],
        problems=mail.problems,
        styles_edited_by=earlier.styles_edited_by if earlier else None,
        terms_edited_by=earlier.terms_edited_by if earlier else None,
    )
    if draft.kind == "rfq":
        _add_guesses(draft, fill_gaps(ask, draft, mail), earlier.questions if earlier else [])
    return draft


def classified(mail: Mail, background: Background, ask: Ask) -> MailReading:
    reading = background.read(mail, as_rfq=False)
    verdict = second_opinion(ask, mail, reading, background.own_domain)
    if verdict is None:
        return reading
    if verdict.kind == "rfq" and reading.kind != "rfq":
        reading = background.read(mail, as_rfq=True)
    return reading.model_copy(update=vars(verdict))


def _add_guesses(draft: IntakeDraft, guesses: list[Message], earlier: list[Question]) -> None:
    """Edited styles and terms are kept as they stood, so the guesses in them keep their questions too."""
    kept = [
        *(("style_ref", "quantities", "colours") if draft.styles_edited_by else ()),
        *(RequestedTerms.model_fields if draft.terms_edited_by else ()),
    ]
    codes = {f"guess.{name}" for name in kept}
    draft.questions += [question for question in earlier if question.message.code in codes]
    draft.questions += asked_again(guesses, earlier)


def summaries(mail: Mail, styles: list[StyleRequest], agent: BomAgent) -> list[PackSummary]:
    """The files of a mail that asks for nothing are listed, but not opened."""
    refs = [style.style_ref for style in styles if style.style_ref]
    return [
        agent.summarize(file, refs)
        if styles and _may_be_a_pack(file.kind, file.name)
        else PackSummary(file=file)
        for file in mail.attachments
    ]


def _may_be_a_pack(kind: str, name: str) -> bool:
    """One that is named as a pack and is not one is opened too, so that the card says what is wrong."""
    return kind in ("pdf", "xlsx", "xls", "image") or name.lower().endswith((".pdf", ".xlsx", ".xls"))


def terms_of(reading: MailReading) -> RequestedTerms:
    return RequestedTerms.model_validate(reading.model_dump(include=set(RequestedTerms.model_fields)))


def corrected(styles: list[StyleRequest], corrections: list[StyleRequest]) -> list[StyleRequest]:
    """A correction goes to the style that it names. With one style it goes there, and with no ref, to all."""
    result = list(styles)
    for correction in corrections:
        facts = correction.model_dump(exclude_defaults=True, exclude={"text", "description"})
        named = [
            index for index, style in enumerate(styles) if same_ref(style.style_ref, correction.style_ref)
        ]
        if not named and correction.style_ref and (len(styles) > 1 or len(corrections) > 1):
            result.append(correction)
            continue
        for index in named or range(len(styles)):
            result[index] = result[index].model_copy(update=facts)
    return result
