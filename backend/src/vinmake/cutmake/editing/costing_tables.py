"""Efficiency by order size, waste by kind of material, and overheads."""

from uuid import uuid4

from sqlalchemy.orm import Session

from brain_contracts.base import Contract, Garments, Name
from brain_contracts.garments import MaterialKind
from brain_contracts.messages import BrainError, ConflictError, say
from vinmake.costing.money import Currency
from vinmake.costing.sheet import SHARE_BASES, Allowance, Basis, Figure
from vinmake.cutmake.editing.figures import Efficiency, set_today, stamp_of
from vinmake.cutmake.editing.table import Kept, RateTable
from vinmake.cutmake.rates import FOB_CHARGES, CostingRates, EfficiencyBand, Overhead


class BandValues(Contract):
    from_quantity: Garments
    efficiency: Efficiency


class WasteValues(Contract):
    kind: MaterialKind
    waste: Allowance


class OverheadValues(Contract):
    name: Name
    basis: Basis
    amount: Figure
    currency: Currency
    fob_charges: bool = False
    """It is the trucking and export papers that every FOB cost asks for."""


class EfficiencyBands(RateTable[BandValues]):
    shape = BandValues

    def rows(self, db: Session) -> list[Kept[BandValues]]:
        return [
            Kept(
                id=str(band.from_quantity),
                values=BandValues(from_quantity=band.from_quantity, efficiency=band.efficiency.value),
                stamp=stamp_of(band.efficiency),
            )
            for band in sorted(CostingRates.load(db).efficiency_bands, key=lambda band: band.from_quantity)
        ]

    def key(self, values: BandValues) -> int:
        return values.from_quantity

    def write(self, db: Session, old: Kept[BandValues] | None, values: BandValues, by: str) -> None:
        if old:
            self.erase(db, old.id)
        rates = CostingRates.load(db)
        band = EfficiencyBand(from_quantity=values.from_quantity, efficiency=set_today(values.efficiency, by))
        rates.efficiency_bands.append(band)
        rates.save(db)

    def erase(self, db: Session, row_id: str) -> None:
        rates = CostingRates.load(db)
        rates.efficiency_bands = [
            band for band in rates.efficiency_bands if str(band.from_quantity) != row_id
        ]
        rates.save(db)


class WasteAllowances(RateTable[WasteValues]):
    shape = WasteValues

    def rows(self, db: Session) -> list[Kept[WasteValues]]:
        return [
            Kept(id=kind, values=WasteValues(kind=kind, waste=waste.value), stamp=stamp_of(waste))
            for kind, waste in sorted(CostingRates.load(db).waste.items())
        ]

    def key(self, values: WasteValues) -> str:
        return values.kind

    def write(self, db: Session, old: Kept[WasteValues] | None, values: WasteValues, by: str) -> None:
        if old:
            self.erase(db, old.id)
        rates = CostingRates.load(db)
        rates.waste[values.kind] = set_today(values.waste, by)
        rates.save(db)

    def erase(self, db: Session, row_id: str) -> None:
        rates = CostingRates.load(db)
        rates.waste = {kind: waste for kind, waste in rates.waste.items() if kind != row_id}
        rates.save(db)


class Overheads(RateTable[OverheadValues]):
    shape = OverheadValues

    def rows(self, db: Session) -> list[Kept[OverheadValues]]:
        return [
            Kept(
                id=row_id,
                values=OverheadValues(
                    name=overhead.name,
                    basis=overhead.basis,
                    amount=overhead.amount.value,
                    currency=overhead.currency,
                    fob_charges=row_id == FOB_CHARGES,
                ),
                stamp=stamp_of(overhead.amount),
            )
            for row_id, overhead in CostingRates.load(db).overheads.items()
        ]

    def key(self, values: OverheadValues) -> str:
        return values.name.strip().casefold()

    def write(self, db: Session, old: Kept[OverheadValues] | None, values: OverheadValues, by: str) -> None:
        if values.basis in SHARE_BASES and values.amount >= 1:
            raise BrainError(say("book.share_too_large"))
        rates = CostingRates.load(db)
        if old and old.values.fob_charges == values.fob_charges:
            row_id = old.id
        else:
            row_id = FOB_CHARGES if values.fob_charges else uuid4().hex
            if row_id in rates.overheads:
                raise ConflictError(say("book.one_fob_charge", name=rates.overheads[row_id].name))
            if old:
                del rates.overheads[old.id]
        rates.overheads[row_id] = Overhead(
            name=values.name,
            amount=set_today(values.amount, by),
            currency=values.currency,
            basis=values.basis,
        )
        rates.save(db)

    def erase(self, db: Session, row_id: str) -> None:
        rates = CostingRates.load(db)
        del rates.overheads[row_id]
        rates.save(db)
