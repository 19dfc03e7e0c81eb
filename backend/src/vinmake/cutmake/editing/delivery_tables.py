"""Freight zones and duty rates."""

from datetime import date
from uuid import UUID, uuid4

from sqlalchemy.orm import Session

from brain_contracts.base import Contract, Name
from brain_contracts.messages import BrainError, say
from vinmake.costing.money import Currency
from vinmake.costing.sheet import Allowance, DutyBase, Figure, FreightMode, PositiveFigure, Premium
from vinmake.cutmake.editing.table import Kept, RateTable, Stamp
from vinmake.cutmake.rates import Country, DutyRate, DutyRates, FreightZone, FreightZones, HsCode
from vinmake.db.base import today


class ZoneValues(Contract):
    place: Name
    country: Country
    mode: FreightMode
    rate: PositiveFigure
    currency: Currency
    minimum: Figure | None = None
    container_m3: PositiveFigure | None = None
    destination: Figure | None = None
    insurance: Premium | None = None


class DutyValues(Contract):
    hs_code: HsCode
    country: Country
    rate: Allowance
    base: DutyBase
    import_tax: Allowance | None = None
    valid_from: date


class Zones(RateTable[ZoneValues]):
    shape = ZoneValues

    def rows(self, db: Session) -> list[Kept[ZoneValues]]:
        return [
            Kept(
                id=str(zone.id),
                values=ZoneValues.model_validate(zone, from_attributes=True),
                stamp=Stamp(by=zone.set_by, on=zone.set_on),
            )
            for zone in sorted(
                FreightZones.load(db).zones, key=lambda zone: (zone.place.casefold(), zone.mode)
            )
        ]

    def key(self, values: ZoneValues) -> tuple[object, ...]:
        size = values.container_m3 if values.mode == "fcl" else None
        return values.place.strip().casefold(), values.country, values.mode, size

    def write(self, db: Session, old: Kept[ZoneValues] | None, values: ZoneValues, by: str) -> None:
        if values.mode == "fcl" and values.container_m3 is None:
            raise BrainError(say("book.needs_container"))
        if old:
            self.erase(db, old.id)
        kept = FreightZones.load(db)
        zone_id = UUID(old.id) if old else uuid4()
        kept.zones.append(FreightZone(id=zone_id, **values.model_dump(), set_by=by, set_on=today()))
        kept.save(db)

    def erase(self, db: Session, row_id: str) -> None:
        FreightZones(zones=[zone for zone in FreightZones.load(db).zones if str(zone.id) != row_id]).save(db)


class Duties(RateTable[DutyValues]):
    shape = DutyValues

    def rows(self, db: Session) -> list[Kept[DutyValues]]:
        kept: list[Kept[DutyValues]] = [
            Kept(
                id=str(rate.id),
                values=DutyValues.model_validate(rate, from_attributes=True),
                stamp=Stamp(by=rate.set_by, on=rate.set_on),
            )
            for rate in DutyRates.load(db).rates
        ]
        return sorted(kept, key=lambda row: self.key(row.values))

    def key(self, values: DutyValues) -> tuple[str, str, date]:
        return values.hs_code, values.country, values.valid_from

    def write(self, db: Session, old: Kept[DutyValues] | None, values: DutyValues, by: str) -> None:
        if old:
            self.erase(db, old.id)
        kept = DutyRates.load(db)
        rate_id = UUID(old.id) if old else uuid4()
        kept.rates.append(DutyRate(id=rate_id, **values.model_dump(), set_by=by, set_on=today()))
        kept.save(db)

    def erase(self, db: Session, row_id: str) -> None:
        DutyRates(rates=[rate for rate in DutyRates.load(db).rates if str(rate.id) != row_id]).save(db)
