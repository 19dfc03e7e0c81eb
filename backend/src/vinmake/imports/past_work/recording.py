"""Turns a quotation from before Brain into an RFQ that has been answered."""

from datetime import datetime, time, timedelta
from decimal import Decimal
from uuid import uuid5

from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.mail import Address, StyleRequest
from brain_contracts.messages import ConflictError, say
from brain_contracts.quotation import BuyerQuotation, Party, QuotedItem, QuotedTier
from vinmake.cutmake.clients import Client
from vinmake.cutmake.past_quotations import PastLine, PastQuotation
from vinmake.cutmake.records import IMPORTED, Item, ItemVersion, Revision, Rfq
from vinmake.cutmake.rfqs import open_rfq, rfq_of_mail, style_for
from vinmake.cutmake.specs import ItemSpec, Order, Request, RequestedItem, RequestedTerms
from vinmake.db.database import lock
from vinmake.runtime.settings import Company

_USUALLY_VALID = timedelta(days=30)


def record_past_quotation(db: Session, client: Client, quotation: PastQuotation, person: Person) -> bool:
    """False where it is there already."""
    lock(db, "past quotations")
    styles = sorted((line.style_ref or line.description).casefold() for line in quotation.lines)
    trace_id = uuid5(client.id, quotation.number or f"{quotation.quoted_on} {styles}")
    if rfq_of_mail(db, trace_id) or _has_its_number(db, client, quotation.number):
        return False
    then = datetime.combine(quotation.quoted_on, time(12)).astimezone()
    contact = next(iter(client.contacts), None)
    request = Request(
        sender=contact and Address(address=contact.address, name=contact.name),
        company=client.name,
        language="en",
        terms=RequestedTerms(
            incoterm=quotation.incoterm, named_place=quotation.named_place, currency=quotation.currency
        ),
        packs=[],
    )
    asked = [
        RequestedItem(style=StyleRequest(style_ref=line.style_ref, description=line.description))
        for line in quotation.lines
    ]
    title = ", ".join(line.style_ref or line.description for line in quotation.lines)[:200]
    rfq = open_rfq(db, trace_id, title, request, asked, Address(address=person.email, name=person.name))
    rfq.client, rfq.quotation_number, rfq.created_at = client, quotation.number, then
    revision = Revision(
        rfq=rfq,
        number=1,
        created_at=then,
        approved_by=person.name,
        pins={"client": str(client.id), **{str(item.id): IMPORTED for item in rfq.items}},
        rates=[],
        quotation=_as_the_buyer_saw_it(db, client, quotation),
    )
    db.add(revision)
    db.flush()
    for item, line in zip(rfq.items, quotation.lines, strict=True):
        _fill(db, item, line, revision)
    db.flush()
    return True


def _has_its_number(db: Session, client: Client, number: str | None) -> bool:
    holder = db.scalar(select(Rfq).filter_by(quotation_number=number)) if number else None
    if holder and holder.client_id != client.id:
        raise ConflictError(say("negotiation.number_taken", number=number, client=holder.party))
    return holder is not None


def _fill(db: Session, item: Item, line: PastLine, revision: Revision) -> None:
    assert item.rfq.client is not None
    spec = ItemSpec(
        style_ref=line.style_ref,
        description=line.description,
        category=line.category,
        order=Order(tiers=sorted(line.prices)),
    )
    by, then = revision.approved_by, revision.created_at
    item.versions.append(ItemVersion(number=1, spec=spec, approved_by=by, created_at=then))
    item.style, item.imported_cost = style_for(db, item, item.rfq.client), line.unit_cost
    if line.outcome:
        item.outcome, item.outcome_reason, item.outcome_by = line.outcome, line.reason, by
        item.outcome_revision_id = revision.id
        if line.outcome == "won" and len(line.prices) == 1:
            [item.outcome_quantity] = line.prices


def _as_the_buyer_saw_it(db: Session, client: Client, quotation: PastQuotation) -> BuyerQuotation:
    """The deposit and the lead time are not known. Nothing shows them for an imported revision."""
    return BuyerQuotation(
        number=quotation.number or "",
        revision=1,
        language="en",
        issued_on=quotation.quoted_on,
        valid_until=quotation.valid_until or quotation.quoted_on + _USUALLY_VALID,
        seller=Party(name=Company.load(db).name),
        buyer=Party(name=client.name, address=client.address),
        currency=quotation.currency,
        incoterm=quotation.incoterm,
        named_place=quotation.named_place,
        deposit=Decimal(0),
        lead_time_days=0,
        items=[
            QuotedItem(
                style_ref=line.style_ref,
                description=line.description,
                tiers=[
                    QuotedTier(quantity=quantity, unit_price=price, total=price * quantity)
                    for quantity, price in sorted(line.prices.items())
                ],
            )
            for line in quotation.lines
        ],
    )
