"""Copies onto a quotation the freight zone and duty rates of its route. Once there they are pinned."""

from sqlalchemy.orm import Session

from brain_contracts.findings import Findings
from brain_contracts.messages import Message, say
from vinmake.cutmake.rates import DutyRate, DutyRates, FreightZone, FreightZones
from vinmake.db.base import today
from vinmake.quoting.exchange import needed_rates
from vinmake.quoting.figures import Sourced
from vinmake.quoting.quote.draft import QuoteDraft, QuoteItem


def follow_route(db: Session, draft: QuoteDraft, newest: bool = False) -> None:
    """What a person typed always stands before what the tables give."""
    _find_zone(db, draft, newest)
    _take_insurance(draft)
    table = DutyRates.load(db) if draft.terms.needs("duty") else DutyRates()
    for item in draft.items:
        if newest or item.duty_rate is None:
            item.duty_rate = _duty_rate(table, draft, item)
        if not item.duty.settled_by:
            item.duty = _duty(item.duty_rate)
    draft.rates = needed_rates(db, draft.cost_currency, draft.currencies, draft.rates)


def check_route(db: Session, draft: QuoteDraft, found: Findings) -> None:
    if draft.zone and draft.zone not in FreightZones.load(db).zones:
        found.warn(say("quote.newer_zone", place=draft.zone.place), "zone")
    for item in draft.items:
        if item.duty_rate and item.duty_rate != _duty_rate(DutyRates.load(db), draft, item):
            found.warn(say("quote.newer_duty", style=item.label), str(item.id))


def from_zone(zone: FreightZone) -> Message:
    return say("source.zone", place=zone.place, mode=zone.mode, name=zone.set_by, date=zone.set_on)


def _find_zone(db: Session, draft: QuoteDraft, newest: bool) -> None:
    book = FreightZones.load(db) if draft.terms.needs("freight") else FreightZones()
    draft.zones = book.zones
    if draft.zone and newest:
        draft.zone = next((zone for zone in book.zones if zone.id == draft.zone.id), None)
    if draft.zone is None and not draft.zone_chosen_by:
        # Air or sea is a person's choice.
        serving = book.serving(draft.terms.named_place)
        draft.zone = serving[0] if len(serving) == 1 else None


def _take_insurance(draft: QuoteDraft) -> None:
    if draft.is_persons("insurance") and draft.terms.insurance is not None:
        return
    draft.terms.insurance = None
    draft.sources.pop("insurance", None)
    if draft.zone and draft.zone.insurance is not None and draft.terms.needs("insurance"):
        draft.terms.insurance, draft.sources["insurance"] = draft.zone.insurance, from_zone(draft.zone)


def _duty_rate(table: DutyRates, draft: QuoteDraft, item: QuoteItem) -> DutyRate | None:
    country = draft.import_country
    if item.hs.code and item.hs.confirmed_by and country:
        return table.rate_for(item.hs.code, country, today())
    return None


def _duty(row: DutyRate | None) -> Sourced:
    if row is None:
        return Sourced()
    source = say("source.duty", code=row.hs_code, country=row.country, name=row.set_by, date=row.valid_from)
    return Sourced(value=row.rate, source=source)
