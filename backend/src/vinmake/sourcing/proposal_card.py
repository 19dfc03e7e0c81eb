"""The card on which a manager lets a supplier's prices into the book."""

from collections import Counter
from datetime import date
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.base import Contract, Line, Name
from brain_contracts.chat import Content, Shortcut, Table
from brain_contracts.findings import Findings
from brain_contracts.garments import MaterialKind
from brain_contracts.messages import Language, NotFoundError, say
from brain_contracts.units import PurchaseUnit
from vinmake.costing.money import Currency
from vinmake.costing.sheet import PositiveFigure
from vinmake.cutmake.price_book import Offer, entries_by_id, find_supplier
from vinmake.db.base import today
from vinmake.imports.prices.model import Topic
from vinmake.quoting.rows import row_with_id
from vinmake.sourcing.asked import supplier_at
from vinmake.sourcing.proposals import Proposal, ProposalsDraft, find_targets
from vinmake.wording import render
from vinmake.wording.tables import headings, row, unit_cost

_LARGE_CHANGE = Decimal("0.3")


class SetProposal(Contract):
    """Only the fields that are sent change."""

    op: Literal["set_proposal"]
    id: str
    amount: PositiveFigure | None = None
    currency: Currency | None = None
    per: PurchaseUnit | None = None
    moq: PositiveFigure | None = None
    lead_time_days: Annotated[int, Field(ge=0, le=730)] | None = None
    valid_until: date | None = None
    target_id: str | None = None
    name: Name | None = None
    kind: MaterialKind | None = None


class DropProposal(Contract):
    op: Literal["drop_proposal"]
    id: str
    dropped: bool = True


class ConfirmProposal(Contract):
    op: Literal["confirm_proposal"]
    id: str


class SetSupplier(Contract):
    op: Literal["set_supplier"]
    name: Name


class ListAnswer(Contract):
    key: Line
    topic: Topic
    value: Line


ProposalsEdit = Annotated[
    SetProposal | DropProposal | ConfirmProposal | SetSupplier, Field(discriminator="op")
]


def apply_edit(db: Session, draft: ProposalsDraft, edit: ProposalsEdit, person: Person) -> None:
    if isinstance(edit, SetSupplier):
        known = find_supplier(db, edit.name.strip())
        draft.supplier = known.name if known else edit.name.strip()
        find_targets(db, draft)
        return
    proposal = row_with_id(draft.proposals, edit.id)
    if isinstance(edit, ConfirmProposal):
        proposal.doubts = []
    elif isinstance(edit, DropProposal):
        proposal.dropped = edit.dropped
    else:
        _correct(proposal, edit)


def _correct(proposal: Proposal, edit: SetProposal) -> None:
    if edit.target_id and all(each.id != edit.target_id for each in proposal.options):
        raise NotFoundError(say("records.no_such_material"))
    for field in edit.model_fields_set - {"op", "id", "name", "kind"}:
        setattr(proposal, field, getattr(edit, field))
    proposal.article = proposal.article.model_copy(
        update=edit.model_dump(include={"name", "kind"}, exclude_none=True)
    )
    settled = edit.model_fields_set | ({"target"} if edit.model_fields_set & {"target_id", "name"} else set())
    proposal.doubts = [each for each in proposal.doubts if each.about not in settled]


def recalculate(draft: ProposalsDraft) -> None:
    for each in draft.proposals:
        old = each.target.old if each.target else None
        is_comparable = old and (old.currency, old.per) == (each.currency, each.per)
        each.change = each.amount / old.amount - 1 if old and each.amount and is_comparable else None


def check(db: Session, draft: ProposalsDraft) -> Findings:
    found = Findings()
    _check_sender(db, draft, found)
    unanswered = [
        (each.key, question) for each in draft.lists for question in each.questions if not question.answer
    ]
    for key, question in unanswered:
        (found.warn if draft.kept else found.block)(question.message, key)
    if not draft.kept and not unanswered:
        found.block(say("proposal.none_left"))
    book = entries_by_id(
        db, [each.target.material_id for each in draft.kept if each.target and each.target.material_id]
    )
    times = Counter(map(_written_to, draft.kept))
    for proposal in draft.kept:
        _check_proposal(proposal, found)
        if times[_written_to(proposal)] > 1:
            found.block(say("proposal.twice", material=proposal.name), proposal.id)
        if (target := proposal.target) and target.material_id:
            if target.material_id not in book:
                found.block(say("records.no_such_material"), proposal.id)
            elif book[target.material_id].offer != target.old:
                found.warn(say("proposal.book_changed", material=proposal.name), proposal.id)
    for problem in draft.problems:
        found.warn(problem)
    return found


def brief(draft: ProposalsDraft, language: Language) -> list[Content]:
    def price(offer: Offer | Proposal | None) -> str:
        if not (offer and offer.amount and offer.currency and offer.per):
            return ""
        per = render(say(f"unit.{offer.per}"), language)
        return f"{unit_cost(offer.amount, offer.currency, language)}/{per}"

    rows = [
        row(
            each.id, each.name, price(each.target.old if each.target else None), price(each), each.quote.words
        )
        for each in draft.kept
    ]
    return [Table(columns=headings("number", "material", "price_in_book", "price", "source"), rows=rows)]


def shortcuts(draft: ProposalsDraft) -> list[Shortcut]:
    return [
        Shortcut(
            say("price_request.leave_out", material=each.name), DropProposal(op="drop_proposal", id=each.id)
        )
        for each in draft.kept
        if each.doubts or not (each.amount and each.currency and each.per)
    ]


def _check_sender(db: Session, draft: ProposalsDraft, found: Findings) -> None:
    sender = draft.headers.sender
    if draft.supplier is None:
        found.block(say("proposal.whose"), "supplier")
    elif sender and (supplier_at(db, draft.headers) or "").casefold() != draft.supplier.casefold():
        found.warn(say("proposal.other_address", address=sender.address, supplier=draft.supplier), "supplier")
    if draft.headers.authentication_failed:
        found.warn(say("proposal.unverified"), "supplier")


def _written_to(proposal: Proposal) -> str:
    return proposal.target_id or proposal.article.identity


def _check_proposal(proposal: Proposal, found: Findings) -> None:
    material = proposal.name
    for doubt in proposal.doubts:
        found.block(doubt.message, proposal.id)
    lacking = [name for name in ("amount", "currency", "per") if not getattr(proposal, name)]
    if lacking and not proposal.doubts:
        found.block(say(f"proposal.no_{lacking[0]}", material=material), proposal.id)
    if proposal.change is not None and abs(proposal.change) > _LARGE_CHANGE:
        found.warn(say("proposal.large_change", material=material), proposal.id)
    if proposal.valid_until and proposal.valid_until < today():
        found.warn(say("cost.price_expired", line=material, date=proposal.valid_until), proposal.id)
    old = proposal.target.old if proposal.target else None
    if old and old.breaks and not (proposal.quote.offer and proposal.quote.offer.breaks):
        found.warn(say("proposal.breaks_go", material=material), proposal.id)
