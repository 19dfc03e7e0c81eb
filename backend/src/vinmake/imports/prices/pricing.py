"""Settles one price's amount, currency and unit, from the nearest place that states each."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple, cast

from brain_contracts.messages import BrainError, say
from brain_contracts.units import PurchaseUnit
from vinmake.imports.figures import DecimalMark, is_ambiguous, read_number, readings
from vinmake.imports.prices.amounts import WrittenPrice, is_blank, per_in, price_in
from vinmake.imports.prices.basis import Basis, Per, may_mean, of_heading, of_notes, settle_sign, units_in
from vinmake.imports.prices.columns import Column
from vinmake.imports.prices.headings import MOQ, band_of
from vinmake.imports.prices.lines import Line
from vinmake.imports.prices.setting import Questions

_NEVER_IN_THOUSANDTHS = ("VND", "IDR", "KRW")
_WRITTEN_IN_THOUSANDS = (*_NEVER_IN_THOUSANDTHS, "JPY")
_LOTS = {12: "dozen", 144: "gross", 1000: "thousand"}


class Price(NamedTuple):
    amount: Decimal
    currency: str
    unit: PurchaseUnit
    per: Per
    """As the list wrote it."""
    counted_in: str | None
    """The unit column's own unit, in which the row's quantities are."""
    doubt: str | None
    """The amount's text, where only the rest of the list says that its mark is for thousands."""


@dataclass
class Pricing:
    questions: Questions
    notes: list[Basis]
    """The nearest to the table first."""
    surroundings: str
    named_currencies: set[str]
    mark: DecimalMark | None
    unit_heading: Basis
    _signs: dict[str, str | None] = field(default_factory=dict)
    _sections: dict[str, Basis] = field(default_factory=dict)

    def read(self, line: Line, column: Column, remarks: Basis) -> Price:
        written = price_in(line.row.cells[column.place])
        stated = {role: self._column(line, role) for role in ("currency", "per", "unit")}
        heading = of_heading(column.heading)
        if line.section not in self._sections:
            self._sections[line.section] = of_notes([line.section])
        section = self._sections[line.section]
        own = [written.basis, *stated.values(), remarks]
        try:
            per = self._per(written.basis, stated, remarks, section, column)
        finally:
            # Asked even where the unit is open too, so that the preview has both questions at once.
            currency = self._currency(own, heading, section)
        amount, doubt = self._amount(written, currency)
        around = [] if written.basis.currencies else [heading, section, *self.notes]
        scales = (each.scale for each in around if each.scale < 1 or currency in _WRITTEN_IN_THOUSANDS)
        amount *= next((scale for scale in (written.basis.scale, *scales) if scale != 1), 1)
        _check(amount, currency, written)
        unit = per.unit
        if per.lot != 1 and unit == "pc" and per.lot in _LOTS:
            unit = _LOTS[int(per.lot)]
        elif per.lot != 1:
            amount /= per.lot
        counted = next((each.unit for each in stated["unit"].pers if each.lot == 1), None)
        counted = None if counted == "thousand" else counted
        return Price(amount, currency, cast(PurchaseUnit, unit), per, counted, doubt)

    def _column(self, line: Line, role: str) -> Basis:
        text = line.text(role)
        basis = per_in(text) if text else Basis()
        if basis is None and not is_blank(text):
            raise BrainError(
                say("prices.unknown_currency" if role == "currency" else "prices.unknown_unit", text=text)
            )
        return basis or Basis()

    def _currency(self, own: list[Basis], heading: Basis, section: Basis) -> str:
        signs = {sign for basis in own for sign in basis.currencies}
        if not signs or not section.currencies or len(heading.currencies) == 1:
            around = heading.currencies
            if len(around) == 1 or not signs:
                signs |= around or section.currencies
            if len(around) == 1 and len(section.currencies) == 1:
                signs |= section.currencies
        is_own = bool(signs)
        wider = [basis.currencies for basis in (section, *self.notes) if basis.currencies]
        signs = signs or set(wider[0] if wider else ())
        if len(signs) > 1 and not all(may_mean(one, other) for one in signs for other in signs):
            if is_own and len(heading.currencies) < 2:
                raise BrainError(say("prices.two_currencies", currencies=", ".join(sorted(signs))))
            signs = set()
        spelt = [sign for sign in signs if len(sign) == 3 and sign.isupper()]
        currency = spelt[0] if spelt else self._settled(signs, wider)
        if currency is None:
            self.questions.ask("currency")
            answer = self.questions.choices.currency
            if answer is None or not all(may_mean(sign, answer) for sign in signs):
                raise BrainError(
                    say("prices.shared_sign", sign=min(signs)) if signs else say("prices.no_currency")
                )
            return answer
        return currency

    def _settled(self, signs: set[str], wider: list[frozenset[str]]) -> str | None:
        for sign in sorted(signs):
            near = {each for level in wider[:1] for each in level if len(each) == 3 and may_mean(sign, each)}
            if len(near) == 1:
                return near.pop()
            if sign not in self._signs:
                self._signs[sign] = settle_sign(sign, self.named_currencies, self.surroundings)
            if self._signs[sign]:
                return self._signs[sign]
        return None

    def _per(
        self, cell: Basis, stated: dict[str, Basis], remarks: Basis, section: Basis, column: Column
    ) -> Per:
        heading = of_heading(column.heading).pers
        sold = _one(stated["unit"].pers)
        priced = _agreed([*cell.pers, *stated["per"].pers, *stated["currency"].pers])
        if priced and priced.unit and (stated["per"].pers or not sold or sold.unit == "pc"):
            per: Per | None = priced
        else:
            per = _agreed([each for each in (priced, sold) if each])
        if per is None or per.unit is None or not (cell.pers or stated["per"].pers):
            per = self._widened(per, heading, section)
        per = _agreed([each for each in (per, *remarks.pers) if each])
        if per is None or per.unit is None:
            lot = per.lot if per else Decimal(1)
            per = Per(self._unstated_unit(column, lot), lot)
        if per.unit == "other":
            raise BrainError(say("prices.unusable_unit"))
        return per

    def _widened(self, per: Per | None, heading: frozenset[Per], section: Basis) -> Per | None:
        """A heading binds every row. A note gives way to a row that has another unit."""
        if len(heading) == 1:
            return _agreed([each for each in (per, *heading, *section.pers) if each])
        for level in (heading, section.pers, *(basis.pers for basis in self.notes), self.unit_heading.pers):
            if per and per.unit:
                lots = [each for each in level if each.lot != 1 and each.unit in (None, per.unit)]
                if lots and per.lot == 1 and len(level) == 1:
                    return _agreed([per, *lots])
            elif level:
                return _agreed([each for each in (per, *level) if each]) if len(level) == 1 else per
        return per

    def _unstated_unit(self, column: Column, lot: Decimal) -> str:
        band = band_of(column.heading)
        bare = (
            {band.unit}
            if band and band.unit and band.unit != MOQ
            else units_in(column.heading) - {"other", "gross"}
        )
        if len(bare) == 1:
            return bare.pop()
        if lot != 1:
            return "pc"
        self.questions.ask("unit")
        if self.questions.choices.unit is None:
            raise BrainError(say("prices.no_unit"))
        return self.questions.choices.unit

    def _amount(self, written: WrittenPrice, currency: str) -> tuple[Decimal, str | None]:
        number = written.number
        if isinstance(number, Decimal):
            return number, None
        if not is_ambiguous(number):
            return read_number(number, None), None
        large = max(readings(number).values())
        if currency in _NEVER_IN_THOUSANDTHS or (currency == "JPY" and "," in number):
            return large, None
        if self.mark is None:
            self.questions.ask("decimal_mark", number)
            return read_number(number, self.questions.choices.decimal_mark), None
        amount = read_number(number, self.mark)
        return amount, number


def _check(amount: Decimal, currency: str, written: WrittenPrice) -> None:
    if amount <= 0:
        raise BrainError(say("prices.not_a_price", text=written.number))
    # 28.500 typed into a spreadsheet that is set to English is kept as 28.5.
    if currency in ("VND", "IDR") and isinstance(written.number, Decimal) and amount < 1000 and amount % 1:
        raise BrainError(say("tables.two_numbers", text=amount, small=amount, large=f"{amount * 1000:.0f}"))


def _one(pers: Iterable[Per]) -> Per | None:
    return next(iter(pers), None)


def _agreed(pers: list[Per]) -> Per | None:
    """ "Per 100" and "pcs" make one statement. "Per kg" and "m" contradict each other."""
    if len(pers) < 2:
        return _one(pers)
    pers = [Per("pc", Decimal(1000)) if per.unit == "thousand" else per for per in pers]
    units, lots = {per.unit for per in pers} - {None}, {per.lot for per in pers} - {1}
    if len(units) > 1 or len(lots) > 1:
        written = {f"{per.lot if per.lot != 1 else ''} {per.unit or ''}".strip() for per in pers}
        raise BrainError(say("prices.two_units", units=", ".join(sorted(written))))
    return Per(next(iter(units), None), next(iter(lots), Decimal(1)), _first_pack(pers))


def _first_pack(pers: list[Per]) -> tuple[Decimal, str] | None:
    return next((per.holds for per in pers if per.holds), None)
