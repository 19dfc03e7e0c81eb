"""Works a buyer's later mail into a waiting card, which then blocks until a person has checked it."""

import re
import textwrap
from dataclasses import dataclass
from pathlib import PurePosixPath
from uuid import UUID

from brain_contracts.bom_agent import BomAgent, PackSummary
from brain_contracts.knowledge import StoredMail
from brain_contracts.mail import MailReading, StyleRequest
from brain_contracts.messages import Message, say
from brain_contracts.provenance import FileRef
from brain_contracts.questions import Question, asked_again
from vinmake.cutmake.orders import tidy_order
from vinmake.cutmake.records import Rfq
from vinmake.cutmake.specs import Colourway, ItemSpec, Order
from vinmake.intake.mail_card import IntakeDraft
from vinmake.intake.mail_draft import Background, corrected, summaries, terms_of
from vinmake.intake.packs import packs_naming, same_ref, with_refs_from_packs
from vinmake.intake.style_card import StyleDraft
from vinmake.intake.style_draft import fill_from_packs

_LONGEST_QUOTE = 400
_REVISION_MARK = re.compile(
    r"(?i)[\W_]*(?:(?<![a-z])(?:rev(?:ised)?|ver|v|updated?|new|final)[\W_]?(?:\d+|[a-z])?|\(\d+\))$"
)


@dataclass(frozen=True)
class ReadAnswer:
    mail_id: UUID
    reading: MailReading
    packs: list[PackSummary]
    notices: list[Message]

    def style(self, ref: str | None) -> StyleRequest:
        styles = self.reading.styles
        own = [style for style in styles if same_ref(style.style_ref, ref)]
        return next(iter(own + [style for style in styles if not (style.style_ref and ref)]), StyleRequest())

    def packs_for(self, ref: str | None, sisters: list[str | None]) -> list[PackSummary]:
        return packs_naming(self.packs, ref, len(sisters))

    def files_for(self, spec: ItemSpec, before: list[FileRef], sisters: list[str | None]) -> list[FileRef]:
        return with_newer(
            before, [pack.file for pack in self.packs_for(spec.style_ref, sisters) if not pack.problem]
        )

    def doubts_about(self, spec: ItemSpec) -> list[Message]:
        """For a style that is already approved, whose order only its own card can change."""
        style = self.style(spec.style_ref)
        differs = style.quantities and style.quantities != spec.order.tiers
        quantities = ", ".join(map(str, style.quantities))
        return [*self.notices, *([say("answer.other_quantity", quantities=quantities)] if differs else [])]


def read_answer(
    stored: StoredMail, background: Background, refs: list[str | None], agent: BomAgent
) -> ReadAnswer:
    mail = stored.mail
    assert mail.sender is not None
    # Its subject repeats the first mail's figures, which a person may have corrected since.
    reading = background.knowing(refs).read(mail.model_copy(update={"subject": ""}), as_rfq=True)
    packs = summaries(mail, [StyleRequest(style_ref=ref) for ref in refs], agent)
    told = {"name": mail.sender.name or mail.sender.address, "date": stored.received_at.astimezone().date()}
    told |= {"words": textwrap.shorten(mail.text, _LONGEST_QUOTE, placeholder=" …")}
    files = ", ".join(file.name for file in mail.attachments)
    notice = say("answer.came_with_files", files=files, **told) if files else say("answer.came", **told)
    return ReadAnswer(stored.id, reading, packs, [notice, *mail.problems])


def take_terms(rfq: Rfq, answer: ReadAnswer) -> None:
    """The RFQ's terms are only where the quotation starts from, and its card shows them again."""
    before, told = rfq.request.terms, terms_of(answer.reading).model_dump(exclude_none=True)
    if told.get("incoterm", before.incoterm) != before.incoterm:
        told.setdefault("named_place", None)
    if changed := [str(value) for name, value in told.items() if value and value != getattr(before, name)]:
        rfq.request = rfq.request.model_copy(update={"terms": before.model_copy(update=told)})
        answer.notices.append(say("answer.new_terms", terms=", ".join(changed)))


def with_newer(files: list[FileRef], newer: list[FileRef]) -> list[FileRef]:
    """A file replaces the one of its name, whatever mark of a revision either has. Any other is added."""
    replaced = {_bare_name(file) for file in newer}
    hashes = {file.sha256 for file in newer}
    return [file for file in files if _bare_name(file) not in replaced and file.sha256 not in hashes] + newer


def add_to_intake(draft: IntakeDraft, answer: ReadAnswer, earlier: IntakeDraft | None) -> None:
    """What a person has edited since seeing this answer stands."""
    seen = earlier if earlier and answer.mail_id in earlier.answers else None
    files = with_newer([pack.file for pack in draft.packs], [pack.file for pack in answer.packs])
    # Buyers give every style's pack the same name.
    sent_for = [pack.style_ref for pack in answer.packs]
    if all(sent_for):
        files += [
            pack.file
            for pack in draft.packs
            if pack.style_ref and not any(same_ref(pack.style_ref, ref) for ref in sent_for)
        ]
    draft.packs = list(
        {pack.file.sha256: pack for pack in draft.packs + answer.packs if pack.file in files}.values()
    )
    if draft.styles and not (seen and seen.styles_edited_by):
        draft.styles = with_refs_from_packs(corrected(draft.styles, answer.reading.styles), draft.packs)
    for style in draft.styles:
        if (words := answer.style(style.style_ref).text) not in style.text:
            style.text = f"{style.text}\n\n{words}"
    if not (seen and seen.terms_edited_by):
        draft.terms = draft.terms.model_copy(update=terms_of(answer.reading).model_dump(exclude_none=True))
    draft.questions += asked_again(answer.notices, seen.questions if seen else [])
    draft.answers.append(answer.mail_id)


def add_to_style(draft: StyleDraft, answer: ReadAnswer, sisters: list[str | None]) -> None:
    spec, source = draft.spec, say("source.answer")
    style, packs = answer.style(spec.style_ref), answer.packs_for(spec.style_ref, sisters)
    colourways = [Colourway(name=name, quantity=count or None) for name, count in style.colours.items()]
    order = Order(tiers=style.quantities or spec.order.tiers, colourways=colourways or spec.order.colourways)
    told = {
        "style_ref": spec.style_ref or style.style_ref,
        "order": tidy_order(order),
        "quantity_assumed": spec.quantity_assumed and not style.quantities,
        "size_ratio": {size: share for size, share in style.size_ratio.items() if share} or spec.size_ratio,
        "target_price": style.target_price or spec.target_price,
        "target_currency": style.currency or spec.target_currency,
        "files": answer.files_for(spec, spec.files, sisters),
    }
    for name, value in told.items():
        if value != getattr(spec, name):
            setattr(spec, name, value)
            draft.sources[name] = source
    spec.notes = f"{spec.notes}\n\n{style.text}".strip()[:50_000]
    new = {pack.file.sha256 for pack in answer.packs}
    draft.packs = [pack for pack in draft.packs if pack.file.sha256 not in new] + answer.packs
    fill_from_packs(draft, packs)
    draft.questions += [Question(message=notice) for notice in answer.notices]
    draft.answers.append(answer.mail_id)


def _bare_name(file: FileRef) -> str:
    return _REVISION_MARK.sub("", PurePosixPath(file.name).stem).casefold() + file.kind
