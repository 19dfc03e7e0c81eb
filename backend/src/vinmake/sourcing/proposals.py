"""The prices of a supplier's mail as proposals, and how approved ones enter the book."""

from collections.abc import Callable
from datetime import date
from typing import Any
from uuid import UUID

from sqlalchemy import update
from sqlalchemy.orm import Session

from brain_contracts.base import Contract, Number
from brain_contracts.knowledge import StoredMail
from brain_contracts.mail import Mail
from brain_contracts.messages import Message, say
from brain_contracts.units import PurchaseUnit
from vinmake.costing.units import PACKS, convert
from vinmake.cutmake.price_book import (
    Article,
    BookEntry,
    Offer,
    find_supplier,
    get_entry,
    keep_price,
    supplier_named,
)
from vinmake.imports.prices import Choices
from vinmake.sourcing.asked import (
    PriceRequest,
    awaited_from,
    in_thread_of,
    supplier_at,
    supplier_of,
)
from vinmake.sourcing.quotes import Doubt, Quote
from vinmake.sourcing.reading import OpenList, Reading, read_prices
from vinmake.sourcing.targets import Target, article_in, place
from vinmake.sourcing.vocabulary import listed


class Proposal(Contract):
    id: str
    quote: Quote
    """As it was read. The fields below are what approval writes."""
    article: Article
    """For a material that is new to the book."""
    options: list[Target] = []
    target_id: str | None = None
    amount: Number | None
    currency: str | None
    per: PurchaseUnit | None
    moq: Number | None
    lead_time_days: int | None
    valid_until: date | None
    doubts: list[Doubt]
    dropped: bool = False
    change: Number | None = None
    """From the old price, as a share of it. None where the currency or the unit is another."""

    @property
    def target(self) -> Target | None:
        return next((each for each in self.options if each.id == self.target_id), None)

    @property
    def name(self) -> str:
        return (self.target.article if self.target else self.article).name


class ProposalsDraft(Contract):
    mail_id: UUID
    headers: Mail
    supplier: str | None
    """None until the manager says whose mail it is."""
    proposals: list[Proposal]
    lists: list[OpenList]
    choices: dict[str, Choices] = {}
    problems: list[Message]

    @property
    def kept(self) -> list[Proposal]:
        return [each for each in self.proposals if not each.dropped]


def reader_for(
    db: Session, mail: Mail, content_of: Callable[[str], bytes], choices: dict[str, Choices]
) -> Callable[[], Reading]:
    """What it returns needs no database, so that it can run as slow work."""
    name, asked = supplier_of(db, mail), in_thread_of(db, mail)
    supplier = find_supplier(db, name) if name else None
    remembered = Choices.model_validate(supplier.list_choices) if supplier and supplier.list_choices else None
    ours = {each.number: each.wording for each in asked if each.number}
    # Further down a thread, the quoted copy of our lines holds the supplier's earlier prices.
    if asked and mail.references[-1] not in asked[0].outgoing.message_ids:
        mail = mail.model_copy(update={"full_text": mail.text})
    return lambda: read_prices(mail, content_of, ours, lambda key: choices.get(key, remembered))


def draft_proposals(
    db: Session,
    stored: StoredMail,
    reading: Reading,
    choices: dict[str, Choices],
    earlier: ProposalsDraft | None,
) -> ProposalsDraft:
    mail = stored.mail
    draft = ProposalsDraft(
        mail_id=stored.id,
        headers=Mail(**mail.model_dump(include={"sender", "subject", "references", "authentication_failed"})),
        supplier=earlier.supplier if earlier else supplier_of(db, mail),
        proposals=[_proposal(str(number), quote) for number, quote in enumerate(reading.quotes, 1)],
        lists=reading.lists,
        choices=choices,
        problems=reading.problems,
    )
    find_targets(db, draft)
    edited = {each.quote.model_dump_json(): each for each in (earlier.proposals if earlier else [])}
    draft.proposals = [
        edited.get(each.quote.model_dump_json(), each).model_copy(update={"id": each.id})
        for each in draft.proposals
    ]
    return draft


def find_targets(db: Session, draft: ProposalsDraft) -> None:
    supplier = (draft.supplier or "").casefold()
    in_thread = [each for each in in_thread_of(db, draft.headers) if each.supplier.casefold() == supplier]
    requests = in_thread or awaited_from(db, draft.supplier or "")
    placings = place(db, draft.supplier, requests, bool(in_thread), [each.quote for each in draft.proposals])
    for proposal, placing in zip(draft.proposals, placings, strict=True):
        proposal.options, proposal.target_id = placing.options, placing.chosen.id if placing.chosen else None
        proposal.doubts = [each for each in proposal.doubts if each.about != "target"]
        if placing.doubt:
            proposal.doubts.append(Doubt(about="target", message=placing.doubt))
        old = placing.chosen.old if placing.chosen else None
        if old and not proposal.currency and old.currency in listed()["signs"].get(proposal.quote.sign, []):
            proposal.currency = old.currency


def offer_of(proposal: Proposal, old: Offer | None) -> Offer:
    """What the supplier did not mention stays as it was, but for the old price's breaks and validity."""
    fields: dict[str, Any] = {}
    if old and old.per == proposal.per:
        stale = {"breaks", "valid_until"} | (
            {"moq_policy", "moq_fee"} if old.currency != proposal.currency else set()
        )
        fields = old.model_dump(exclude=stale)
    quote = proposal.quote
    if quote.offer:
        is_as_read = (quote.amount, quote.currency, quote.per) == (
            proposal.amount,
            proposal.currency,
            proposal.per,
        )
        fields |= quote.offer.model_dump(exclude_defaults=True, exclude=None if is_as_read else {"breaks"})
    stated = {"per_colour", "pack", "pack_unit"} if proposal.per in PACKS else {"per_colour"}
    fields |= quote.terms.model_dump(include=stated, exclude_none=True)
    fields |= proposal.model_dump(
        include={"amount", "currency", "per", "moq", "lead_time_days"}, exclude_none=True
    )
    return Offer(**fields | {"valid_until": proposal.valid_until})


def record_proposals(db: Session, draft: ProposalsDraft, by: str) -> list[BookEntry]:
    assert draft.supplier is not None
    written = []
    for proposal in draft.kept:
        target = proposal.target
        entry = get_entry(db, target.material_id) if target and target.material_id else None
        article = entry.article if entry else target.article if target else proposal.article
        written.append(
            keep_price(db, article, draft.supplier, offer_of(proposal, entry.offer if entry else None), by)
        )
    answered = [each.target.request_id for each in draft.kept if each.target]
    db.execute(update(PriceRequest).where(PriceRequest.id.in_(answered)).values(answered=True))
    supplier, sender = supplier_named(db, draft.supplier), draft.headers.sender
    is_anothers = supplier_at(db, draft.headers) not in (None, supplier.name)
    if sender and not supplier.email and not draft.headers.authentication_failed and not is_anothers:
        supplier.email = sender.address
    return written


def _proposal(number: str, quote: Quote) -> Proposal:
    terms, doubts = quote.offer or quote.terms, list(quote.doubts)
    moq, unit = terms.moq, None if quote.offer else quote.terms.moq_unit
    if moq and unit and quote.per and not (moq := convert(moq, unit, quote.per)):
        doubts.append(Doubt(about="moq", message=say("proposal.moq_unit", unit=unit, per=quote.per)))
    return Proposal(
        id=number,
        quote=quote,
        article=article_in(quote),
        amount=quote.amount,
        currency=quote.currency,
        per=quote.per,
        moq=moq,
        lead_time_days=terms.lead_time_days,
        valid_until=terms.valid_until or quote.terms.valid_until,
        doubts=doubts,
    )
