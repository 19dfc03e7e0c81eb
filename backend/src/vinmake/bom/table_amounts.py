"""Finds each row's amount among a table's columns."""

import re

from brain_contracts.garments import MaterialKind
from brain_contracts.messages import say
from vinmake.bom.amounts import Amount, Convention, decimal_mark_of, read_amount, split_basis, unit_named
from vinmake.bom.grid import Cell, Grid
from vinmake.bom.headers import size_name, size_of_amounts, size_rank
from vinmake.bom.materials import BY_LENGTH
from vinmake.bom.roles import Roles
from vinmake.bom.terms import terms, words

_AMOUNT_ROLES = ("amount", "per_size", "second_amount", "gross")
_SIZE_AND_AMOUNT = re.compile(r"(\w+) ?[:=] ?(\d+(?:[.,]\d+)?(?: ?[a-z]+\b(?! ?[:=]))?)")


class TableAmounts:
    def __init__(self, grid: Grid, roles: Roles, base_size: str | None) -> None:
        self._grid = grid
        self._roles = roles
        self._base_size = size_name(base_size or "")
        printed = [row[index] for row in grid.rows for index in roles.all(*_AMOUNT_ROLES)]
        self._decimal_mark = decimal_mark_of([cell.text for cell in printed if cell.holds == "text"])
        self._garments = self._garments_in_notes()

    def texts(self, row: list[Cell]) -> list[str]:
        return [row[index].text for index in self._roles.all(*_AMOUNT_ROLES) if row[index].text]

    def is_measured(self, row: list[Cell]) -> bool:
        amount = self.of(row, "trim")
        return amount.unit not in (None, "pc", "pair", "set") or bool(amount.value and amount.value % 1)

    def of(self, row: list[Cell], kind: MaterialKind) -> Amount:
        sizes = [index for index in self._roles.all("per_size") if row[index].text]
        for index in self._roles.all("amount"):
            if row[index].text or row[index].holds != "text":
                return self._beside_its_rivals(row, index, kind)
        if sizes:
            return self._of_base_size(row, sizes, kind)
        for index in self._roles.all("second_amount"):
            if row[index].text:
                return self._read(row, index, kind)
        for index in self._roles.all("gross"):
            amount = self._read(row, index, kind)
            return amount.doubted("LOW", say("bom.gross_amount")) if amount.value else amount
        return Amount()

    def _beside_its_rivals(self, row: list[Cell], index: int, kind: MaterialKind) -> Amount:
        """Columns such as "Usage 58 in" and "Usage 44 in" are alternatives, and the first is only a guess."""
        amount, columns = self._read(row, index, kind), self._grid.columns
        for other in self._roles.all("second_amount"):
            is_rival = words(columns[other].label)[:1] == words(columns[index].label)[:1]
            rival = self._read(row, other, kind) if is_rival else amount
            if amount.value and rival.value and rival.unit == amount.unit and rival.value != amount.value:
                return amount.doubted(
                    "LOW", say("bom.amounts_differ", amount=f"{rival.value:f} {rival.unit}")
                )
        return amount

    def _of_base_size(self, row: list[Cell], sizes: list[int], kind: MaterialKind) -> Amount:
        by_size = {
            size_of_amounts(self._grid.columns[index].label) or "": self._read(row, index, kind)
            for index in sizes
        }
        return self._chosen(by_size)

    def _chosen(self, by_size: dict[str, Amount]) -> Amount:
        """The base size's amount, or else the middle size's."""
        ordered = sorted(by_size, key=lambda size: size_rank(size) or 0)
        size = self._base_size if self._base_size in by_size else ordered[(len(ordered) - 1) // 2]
        amount = by_size[size]
        if not amount.value or all(other == amount for other in by_size.values()):
            return amount
        is_sure = size == self._base_size and amount.confidence == "HIGH"
        return amount.doubted("HIGH" if is_sure else "MEDIUM", say("bom.per_size", size=size))

    def _read(self, row: list[Cell], index: int, kind: MaterialKind) -> Amount:
        cell = row[index]
        if cell.holds == "unsaved_formula":
            return Amount(doubt=say("bom.unsaved_formula"))
        if cell.holds == "date":
            return Amount(doubt=say("bom.date_for_amount", text=cell.text))
        units = sorted(self._roles.all("unit"), key=lambda unit: (abs(unit - index), unit < index))
        unit_text = row[units[0]].text if units else ""
        is_doubtful = cell.is_doubtful
        # A smudged unit should not cost the figure beside it.
        if units and row[units[0]].is_doubtful and not unit_named(unit_text):
            unit_text, is_doubtful = "", True
        convention = self._convention(index, kind)
        by_size = {
            size_name(size): read_amount(text, unit_text, kind, convention, exact=False)
            for size, text in _SIZE_AND_AMOUNT.findall(cell.text)
            if size_rank(size) is not None
        }
        if len(by_size) > 1:
            amount = self._chosen(by_size)
        else:
            amount = read_amount(cell.text, unit_text, kind, convention, exact=cell.holds == "number")
        return amount.poorly_scanned() if is_doubtful else amount

    def _convention(self, index: int, kind: MaterialKind) -> Convention:
        column = self._grid.columns[index]
        label = " ".join(f"{column.parent} {column.label}".split())
        if self._roles.of_column[index] == "per_size":
            label = re.sub(r"\bM\b", "", label)
        before, garments = split_basis(label)
        units = _units_in(before) or self._units_in_title()
        if "dozen" in units or "dozen" in terms("amounts", "units").meanings(label):
            garments = 12
        # Under "Consumption (m)" a button is still counted, and under "Qty (pcs)" cloth is not.
        fitting = [unit for unit in units if unit != "dozen" and (unit != "pc") == (kind in BY_LENGTH)]
        return Convention(next(iter(fitting), None), garments or self._garments, self._decimal_mark)

    def _units_in_title(self) -> list[str]:
        """As in "Fabrics (yards per garment)"."""
        said = (split_basis(text) for text in self._grid.context[:2])
        return next((_units_in(before) for before, garments in said if garments), [])

    def _garments_in_notes(self) -> int:
        """A title or a footnote may say that the amounts are for a dozen."""
        footnotes = [
            cell.text for row in self._grid.rows for cell in row if sum(bool(c.text) for c in row) == 1
        ]
        for note in self._grid.context + footnotes:
            roles = terms("columns", "roles").meanings(note)
            if "amount" in roles and "ignored" not in roles and terms("amounts", "per_dozen").find(note):
                return 12
        return 1


def _units_in(text: str) -> list[str]:
    named = (unit_named(word) for word in re.findall(r"[^\s()\[\]（）,.]+", text) if word.lower() != "in")
    return [unit for unit in named if unit]
