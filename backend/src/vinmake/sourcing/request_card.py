"""The card on which a merchandiser approves one mail for each supplier."""

from typing import Annotated, Literal

from pydantic import Field
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.base import Contract, Line, Name
from brain_contracts.chat import Content, Shortcut, Text, verbatim
from brain_contracts.findings import Findings
from brain_contracts.mail import Address
from brain_contracts.messages import Language, NotFoundError, say
from vinmake.cutmake.price_book import find_supplier
from vinmake.cutmake.records import Item
from vinmake.db.base import day_of
from vinmake.quoting.cost.draft import CostDraft
from vinmake.quoting.rows import row_with_id
from vinmake.replies.brief import envelope_brief
from vinmake.replies.envelope import EnvelopeEdit, check_envelope, edit_envelope
from vinmake.replies.letters import SetLanguage
from vinmake.runtime.settings import Company
from vinmake.sourcing.asked import awaited
from vinmake.sourcing.discretion import names_in, private_names
from vinmake.sourcing.needs import Need, needs_of
from vinmake.sourcing.request_mail import SupplierMail, doubt_buyers, frame, new_mail, subject_of, write


class RequestsDraft(Contract):
    needs: list[Need]
    mails: list[SupplierMail] = []
    signer: Address
    company: str
    private_names: list[str]
    """What no supplier may read."""

    def needs_for(self, mail: SupplierMail) -> list[Need]:
        return [need for need in self.needs if not need.dropped and mail.supplier in need.suppliers]


class SetNeed(Contract):
    op: Literal["set_need"]
    id: str
    specification: Line | None = None
    suppliers: Annotated[list[Name], Field(max_length=10)] | None = None
    dropped: bool | None = None


class AskSupplier(Contract):
    """For every material that has no supplier yet."""

    op: Literal["ask_supplier"]
    supplier: Name


class EditMail(Contract):
    op: Literal["edit_mail"]
    supplier: str
    edit: Annotated[EnvelopeEdit | SetLanguage, Field(discriminator="op")]


RequestsEdit = Annotated[SetNeed | AskSupplier | EditMail, Field(discriminator="op")]


def draft_requests(db: Session, costs: list[tuple[Item, CostDraft]], signer: Address) -> RequestsDraft:
    names = sorted({name for item, _ in costs for name in private_names(item.rfq)})
    draft = RequestsDraft(
        needs=needs_of(db, costs, names), signer=signer, company=Company.load(db).name, private_names=names
    )
    _one_mail_each(db, draft)
    return draft


def recalculate(draft: RequestsDraft) -> None:
    for mail in draft.mails:
        write(mail, draft.needs_for(mail), draft.company)


def apply_edit(db: Session, draft: RequestsDraft, edit: RequestsEdit, person: Person) -> None:
    match edit:
        case EditMail():
            _edit_mail(db, draft, edit, person)
        case AskSupplier():
            for need in draft.needs:
                need.suppliers = need.suppliers or [_as_known(db, draft, edit.supplier)]
        case SetNeed():
            _set_need(db, draft, edit)
    _one_mail_each(db, draft)


def check(db: Session, draft: RequestsDraft) -> Findings:
    found = Findings()
    wanted = [need for need in draft.needs if not need.dropped]
    if not wanted:
        found.block(say("price_request.nothing_to_ask"))
    asked = awaited(db, [need.key for need in wanted])
    for need in wanted:
        if not need.suppliers:
            found.block(say("price_request.no_supplier", material=need.article.name), need.id)
        for each in {each.supplier: each for each in asked if each.key == need.key}.values():
            names = {
                "material": need.article.name,
                "supplier": each.supplier,
                "date": day_of(each.created_at),
            }
            found.warn(say("price_request.asked_already", **names), need.id)
    for mail in draft.mails:
        _check_mail(db, draft, mail, found)
    return found


def brief(draft: RequestsDraft, language: Language) -> list[Content]:
    return [
        part
        for mail in draft.mails
        for part in (Text(message=verbatim(mail.supplier)), *envelope_brief(mail, language))
    ]


def shortcuts(draft: RequestsDraft) -> list[Shortcut]:
    return [
        Shortcut(
            say("price_request.leave_out", material=need.article.name),
            SetNeed(op="set_need", id=need.id, dropped=True),
        )
        for need in draft.needs
        if not need.dropped and not need.suppliers
    ]


def _check_mail(db: Session, draft: RequestsDraft, mail: SupplierMail, found: Findings) -> None:
    own, target = Findings(), f"mail:{mail.supplier}"
    check_envelope(db, mail, own)
    for blocker in own.blockers:
        no_address = say("price_request.no_address", supplier=mail.supplier)
        found.block(no_address if blocker.target == "to" else blocker.message, target)
    for warning in own.warnings:
        found.warn(warning.message, target)
    # A buyer may share a word with the factory's name, or with the mail's fixed sentences.
    ours = names_in(
        f"{subject_of(mail, draft.company)} {frame(mail, '', draft.company)}", draft.private_names
    )
    named = [
        name for name in names_in(f"{mail.subject}\n{mail.body}", draft.private_names) if name not in ours
    ]
    if named:
        found.block(
            say("price_request.names_buyer", supplier=mail.supplier, name=max(named, key=len)), target
        )


def _set_need(db: Session, draft: RequestsDraft, edit: SetNeed) -> None:
    need = row_with_id(draft.needs, edit.id)
    if edit.specification is not None:
        need.specification = edit.specification
    if edit.suppliers is not None:
        need.suppliers = list(dict.fromkeys(_as_known(db, draft, name) for name in edit.suppliers))
    if edit.dropped is not None:
        need.dropped = edit.dropped


def _edit_mail(db: Session, draft: RequestsDraft, edit: EditMail, person: Person) -> None:
    mail = next((each for each in draft.mails if each.supplier == edit.supplier), None)
    if mail is None:
        raise NotFoundError(say("engine.no_such_line"))
    if isinstance(edit.edit, SetLanguage):
        mail.language, mail.body_edited_by = edit.edit.language, None
        mail.subject = subject_of(mail, draft.company)
    else:
        edit_envelope(db, mail, edit.edit, person)
        doubt_buyers(db, mail)


def _as_known(db: Session, draft: RequestsDraft, typed: str) -> str:
    known, typed = find_supplier(db, typed.strip()), typed.strip()
    on_card = (mail.supplier for mail in draft.mails if mail.supplier.casefold() == typed.casefold())
    return known.name if known else next(on_card, typed)


def _one_mail_each(db: Session, draft: RequestsDraft) -> None:
    written = {mail.supplier: mail for mail in draft.mails}
    suppliers = dict.fromkeys(name for need in draft.needs if not need.dropped for name in need.suppliers)
    draft.mails = [written.get(name) or new_mail(db, name, draft.signer, draft.company) for name in suppliers]
