"""Plays the sample factory's past year in order, so that each cost has the prices and rates of its day."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from functools import partial

from sqlalchemy.orm import Session

from vinmake.cutmake.exchange_rates import ExchangeRate, keep_rate
from vinmake.cutmake.price_book import keep_price
from vinmake.documents.pool import CHILDREN_PER_TOOLSET
from vinmake.engine.services import Services
from vinmake.quoting.quote.buyer_view import quotation_pdf
from vinmake.quoting.quote.draft import QuoteDraft
from vinmake.sample.founding import BOOKS_OPENED_DAYS_AGO, Sample, dated
from vinmake.sample.past_rfq import Replay
from vinmake.sample.story import factory, history, price_lists
from vinmake.toolchain.programs import ensure

Happening = tuple[datetime, Callable[[], object]]
Printing = tuple[Replay, QuoteDraft, Future[tuple[str, bytes] | None]]


def write_history(services: Services, sample: Sample) -> None:
    """The records are one transaction, so an interruption leaves none of them."""
    # Fetched first, since Postgres ends a transaction that waits for a download.
    ensure("pdf")
    replays = [Replay.from_mail(services, sample, past) for past in history().rfqs]
    printing: list[Printing] = []
    with services.database.transaction() as db, ThreadPoolExecutor(CHILDREN_PER_TOOLSET) as printers:

        def take_in(replay: Replay) -> None:
            if quote := replay.up_to_quotation(db):
                printing.append((replay, quote, printers.submit(quotation_pdf, quote)))

        rfqs: list[Happening] = [(replay.came_at, partial(take_in, replay)) for replay in replays]
        happenings = [*_rate_changes(db, sample), *_price_changes(db, sample), *rfqs]
        for moment, happen in sorted(happenings, key=lambda happening: happening[0]):
            with dated(db, moment):
                happen()
        for replay, quote, printed in printing:
            pdf = printed.result()
            assert pdf is not None
            with dated(db, replay.quoted_at):
                replay.quote_and_reply(db, quote, *pdf)
        sample.has_history = True
        sample.save(db)


def _rate_changes(db: Session, sample: Sample) -> list[Happening]:
    changes: list[Happening] = []
    base, manager = factory().company.currency, sample.staff["manager"].name
    for days, rates in factory().exchange_rates.items():
        moment = sample.days_ago(days)
        for currency, worth in rates.items():
            rate = ExchangeRate(one=base, equals=worth, of=currency, as_of=moment.date(), set_by=manager)
            changes.append((moment, partial(keep_rate, db, rate)))
    return changes


def _price_changes(db: Session, sample: Sample) -> list[Happening]:
    changes: list[Happening] = []
    for listed in price_lists():
        for row in listed.articles:
            keep = partial(keep_price, db, row.article, listed.name, by=sample.staff["manager"].name)
            first_offer = row.offer.model_copy(update={"amount": row.was or row.amount})
            changes.append((sample.days_ago(BOOKS_OPENED_DAYS_AGO), partial(keep, first_offer)))
            changes.append((sample.days_ago(listed.days_ago), partial(keep, row.offer)))
    return changes
