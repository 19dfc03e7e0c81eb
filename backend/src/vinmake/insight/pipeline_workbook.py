"""The pipeline with a row for each quantity of each style. It holds selling prices, and no cost."""

from collections.abc import Iterator, Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session, selectinload

from brain_contracts.messages import Language, TooLargeError, say
from vinmake.cutmake.records import Item, Revision, Rfq
from vinmake.db.base import day_of
from vinmake.exports.grid import Book, Value, labels
from vinmake.insight.pipeline import PipelineRow, Sought, page
from vinmake.wording.formats import format_delivery

MOST_RFQS = 10_000
_HEADINGS = (
    *("rfq", "received", "client", "subject", "owner", "stage", "quote_by", "quotation"),
    *("style", "description", "outcome", "garments", "price", "currency", "delivery"),
)


def pipeline_workbook(db: Session, sought: Sought, language: Language) -> bytes:
    found = page(db, sought, MOST_RFQS)
    if found.total > MOST_RFQS:
        raise TooLargeError(say("export.too_many_rfqs", most=MOST_RFQS))
    whole = select(Rfq).options(
        selectinload(Rfq.items).selectinload(Item.versions),
        selectinload(Rfq.revisions).undefer(Revision.quotation),
    )
    rfqs = {rfq.id: rfq for rfq in db.scalars(whole.where(Rfq.id.in_(row.id for row in found.rfqs)))}
    # Writing takes long, and needs the database no more.
    db.commit()
    book = Book(language)
    sheet = book.page("pipeline", 7, 12, 26, 36, 16, 16, 12, 14, 14, 28, 12, 11, 11, 9, 20)
    sheet.headings(*labels(*_HEADINGS))
    sheet.sheet.freeze_panes = "A2"
    for row in found.rfqs:
        for item in rfqs[row.id].items:
            outcome = item.outcome and say(f"stage.{'declined' if item.declined else item.outcome}")
            for offer in _offers(item):
                sheet.add(*_request(row), item.spec.style_ref, item.spec.description, outcome, *offer)
    sheet.sheet.auto_filter.ref = sheet.sheet.dimensions
    return book.content()


def _request(row: PipelineRow) -> list[Value]:
    received, owner = day_of(row.created_at), row.owner.name or row.owner.address
    stage = say(f"stage.{row.stage}")
    return [row.number, received, row.party, row.title, owner, stage, row.quote_by, row.quotation_number]


def _offers(item: Item) -> Iterator[Sequence[Value]]:
    """As last quoted or, before that, as asked for."""
    if revisions := item.revisions:
        quotation = revisions[-1].quotation
        for tier in revisions[-1].quoted(item).tiers:
            yield [tier.quantity, tier.unit_price, quotation.currency, format_delivery(quotation)]
    else:
        yield from [[each] for each in item.spec.order.tiers or item.requested.style.quantities] or [[]]
