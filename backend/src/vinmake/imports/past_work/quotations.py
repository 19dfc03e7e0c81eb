"""Groups the rows of a quotation log into quotations, and says which are new."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from datetime import date
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.base import Contract, Name
from brain_contracts.messages import BrainError, say
from brain_contracts.quotation import QuotedItem
from vinmake.cutmake.clients import get_client
from vinmake.cutmake.editing.parties import name_key
from vinmake.cutmake.past_quotations import PastLine, PastQuotation
from vinmake.cutmake.records import Revision, Rfq
from vinmake.db.database import lock
from vinmake.imports.past_work.cells import CellReader
from vinmake.imports.past_work.clients import new_client
from vinmake.imports.past_work.known_clients import KnownClients
from vinmake.imports.past_work.preview import SheetChoices, SheetImported, SheetPreview, SheetProblem, Status
from vinmake.imports.past_work.quotation_rows import add_price, fill_down, mapping_faults, read_row
from vinmake.imports.past_work.recording import record_past_quotation
from vinmake.imports.past_work.sheets import Record, read_sheets, reporting
from vinmake.imports.tables import Table


class QuotationEntry(Contract):
    client: Name
    client_id: UUID | None
    """None for a client that the import will create."""
    like: str | None = None
    status: Status = "new"
    quotation: PastQuotation

    @property
    def party(self) -> UUID | str:
        return self.client_id or name_key(self.client)


@dataclass
class Recorded:
    """The quotations that Brain has."""

    numbers: dict[str, UUID | None] = field(default_factory=dict)
    unnumbered: set[Hashable] = field(default_factory=set)

    @classmethod
    def load(cls, db: Session) -> "Recorded":
        numbered = db.execute(select(Rfq.quotation_number, Rfq.client_id))
        others = db.execute(
            select(Rfq.client_id, Revision.quotation).join(Revision.rfq).where(Rfq.quotation_number.is_(None))
        )
        return cls(
            {number: client_id for number, client_id in numbered if number},
            {_mark(client_id, each.issued_on, each.items) for client_id, each in others},
        )


def read_quotations(
    tables: list[Table], choices: SheetChoices, known: KnownClients, recorded: Recorded
) -> SheetPreview[QuotationEntry]:
    sheets, reading = read_sheets(tables, "quotations", choices, mapping_faults)
    groups: dict[Hashable, list[tuple[Record, QuotationEntry]]] = {}
    spoilt = set()
    for sheet in sheets:
        fill_down(sheet.records)
        cells = CellReader(sheet, choices, reading)
        for record in sheet.records:
            before = len(reading.problems)
            with reporting(record, reading.problems):
                entry = _entry(record, read_row(record, sheet, cells), known)
                groups.setdefault(_group_of(entry), []).append((record, entry))
            if len(reading.problems) > before:
                spoilt.add(_written_head(record))
    entries = []
    marks: set[Hashable] = set()
    for rows in groups.values():
        # Half a quotation would count as there already, and its mended rows could never follow.
        if any(_written_head(record) in spoilt for record, _ in rows):
            reading.notes.append(say("past.quotation_left_out", row=rows[0][0].row))
        elif whole := _joined(rows, reading.problems):
            with reporting(rows[0][0], reading.problems):
                whole.status = _status(whole, recorded, marks)
                whole.like = None if whole.client_id else known.like(whole.client)
                entries.append(whole)
    if reading.unanswered:
        reading.problems, reading.notes, entries = [], [], []
    reading.problems.sort(key=lambda problem: (problem.sheet, problem.row))
    return SheetPreview[QuotationEntry](reading=reading, entries=entries)


def preview_quotations(
    db: Session, tables: list[Table], choices: SheetChoices
) -> SheetPreview[QuotationEntry]:
    return read_quotations(tables, choices, KnownClients.load(db), Recorded.load(db))


def import_quotations(
    db: Session, tables: list[Table], choices: SheetChoices, leave_out_problems: bool, person: Person
) -> SheetImported:
    lock(db, "clients")
    preview = preview_quotations(db, tables, choices)
    preview.reading.check_importable(leave_out_problems)
    ids: dict[UUID | str, UUID] = {}
    written = 0
    for entry in sorted(preview.entries, key=lambda entry: entry.quotation.quoted_on):
        if entry.status == "new":
            if entry.party not in ids:
                ids[entry.party] = entry.client_id or new_client(db, entry.client, person.name).id
            written += record_past_quotation(db, get_client(db, ids[entry.party]), entry.quotation, person)
    return SheetImported(new=written, known=len(preview.entries) - written)


def _entry(record: Record, quotation: PastQuotation, known: KnownClients) -> QuotationEntry:
    client = known.named(record.text("client"))
    name = client.name if client else record.text("client")
    return QuotationEntry(client=name, client_id=client.id if client else None, quotation=quotation)


def _group_of(entry: QuotationEntry) -> Hashable:
    return entry.quotation.number or tuple(_head(entry).values())


def _head(entry: QuotationEntry) -> dict[str, Hashable]:
    quotation = entry.quotation
    return {
        "client": entry.party,
        "quoted_on": quotation.quoted_on,
        "currency": quotation.currency,
        "incoterm": quotation.incoterm,
        "named_place": quotation.named_place.casefold(),
        "valid_until": quotation.valid_until,
    }


def _written_head(record: Record) -> Hashable:
    return record.text("number") or (name_key(record.text("client")), record.text("quoted_on"))


def _joined(rows: list[tuple[Record, QuotationEntry]], problems: list[SheetProblem]) -> QuotationEntry | None:
    (first, whole), before = rows[0], len(problems)
    lines: dict[tuple[str, str], PastLine] = {}
    for record, entry in rows:
        with reporting(record, problems):
            for name, value in _head(entry).items():
                if value != _head(whole)[name]:
                    raise BrainError(say("past.disagrees", field=name, row=first.row))
            [line] = entry.quotation.lines
            key = (line.style_ref or "").casefold(), line.description.casefold()
            _add_tier(lines.setdefault(key, line), line, first.row)
    whole.quotation.lines = list(lines.values())
    return whole if len(problems) == before else None


def _add_tier(line: PastLine, tier: PastLine, first_row: int) -> None:
    """A style has one cost, its smallest quantity's. It is won if any of its quantities is."""
    if line.unit_cost is None or (tier.unit_cost and min(tier.prices) < min(line.prices)):
        line.unit_cost = tier.unit_cost
    for quantity, price in list(tier.prices.items()):
        add_price(line.prices, quantity, price)
    if {line.outcome, tier.outcome} == {"lost", "dropped"}:
        raise BrainError(say("past.disagrees", field="outcome", row=first_row))
    if tier.outcome == "won" or (tier.outcome and not line.outcome):
        line.outcome, line.reason = tier.outcome, tier.reason


def _status(entry: QuotationEntry, recorded: Recorded, marks: set[Hashable]) -> Status:
    number = entry.quotation.number
    if number in recorded.numbers and recorded.numbers[number] != entry.client_id:
        raise BrainError(say("past.number_taken", number=number))
    if number:
        return "known" if number in recorded.numbers else "new"
    mark = _mark(entry.party, entry.quotation.quoted_on, entry.quotation.lines)
    if mark in marks:
        raise BrainError(say("past.needs_number"))
    marks.add(mark)
    return "known" if mark in recorded.unnumbered else "new"


def _mark(party: UUID | str | None, day: date, lines: Iterable[PastLine | QuotedItem]) -> Hashable:
    """What tells apart quotations that have no number."""
    return party, day, *sorted((line.style_ref or line.description).casefold() for line in lines)
