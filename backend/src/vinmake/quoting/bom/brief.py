"""The BOM card in words, with its one-click edits, for a chat that cannot draw it."""

from collections.abc import Iterator

from brain_contracts.bom_agent import BomLine
from brain_contracts.chat import Content, FileLink, Row, Shortcut, Table, Text
from brain_contracts.messages import Language, Message, say
from vinmake.cutmake.summary import amount, details
from vinmake.quoting.bom.card import BomDraft, ConfirmLines, DropLines
from vinmake.wording.tables import figure, headings, joined, question_shortcuts, questions_table, row


def brief(draft: BomDraft, language: Language) -> list[Content]:
    """Every line, however many: nobody should approve one that they were not shown."""
    bom = draft.bom
    columns = headings("material", "details", "amount", "confidence", "source")
    return [
        Text(message=say("brief.bom", category=bom.category, count=len(bom.lines))),
        Table(columns=columns, rows=[_row(line, draft, language) for line in bom.lines], figures=[2]),
        *(Text(message=note) for note in _notes(draft, language)),
        *(FileLink(file=file) for file in draft.files),
        *questions_table(draft.questions),
    ]


def shortcuts(draft: BomDraft) -> list[Shortcut]:
    lines = draft.bom.lines
    empty = [line for line in lines if line.consumption is None or line.unit is None]
    offered = []
    if guessed := [line.id for line in lines if line.confidence == "LOW" and line not in empty]:
        offered.append(
            Shortcut(say("brief.confirm_lines", count=len(guessed)), ConfirmLines(op="confirm", ids=guessed))
        )
    offered += question_shortcuts(draft.questions)
    return offered + [
        Shortcut(say("brief.drop_line", line=line.component), DropLines(op="drop", ids=[line.id]))
        for line in empty
    ]


def _row(line: BomLine, draft: BomDraft, language: Language) -> Row:
    settled = say("brief.settled_by", name=line.settled_by) if line.settled_by else None
    variants = ", ".join(f"{colourway}: {colour}" for colourway, colour in line.colour_variants.items())
    return row(
        line.component,
        joined([details(line, language), line.supplier, variants], language),
        amount(line, language),
        say(f"brief.confidence.{line.confidence}"),
        joined(
            [_place(line, draft), line.doubt or _amount_source(line), line.consumption_basis, settled],
            language,
        ),
    )


def _place(line: BomLine, draft: BomDraft) -> Message | None:
    place = line.provenance
    if place is None:
        # A doubt says in its own words that the line is the template's.
        return None if line.doubt else say(f"brief.origin.{line.origin}")
    name = next((file.name for file in draft.files if place.id.startswith(file.provenance_id)), "")
    if place.page:
        return say("brief.on_page", file=name, page=place.page)
    return say("brief.in_cells", file=name, sheet=place.sheet or "", cells=place.cells or "")


def _amount_source(line: BomLine) -> Message | None:
    source = line.consumption_source
    return None if source in (None, "document", "person") else say(f"brief.amount_from.{source}")


def _notes(draft: BomDraft, language: Language) -> Iterator[Message]:
    bom = draft.bom
    if draft.started_from:
        yield draft.started_from
    if bom.processes:
        yield say(
            "summary.processes",
            processes=", ".join(f"{each.name} (“{each.quote}”)" for each in bom.processes),
        )
    if bom.sewing_minutes and bom.sewing_minutes.source == "document":
        yield say("brief.minutes", minutes=figure(bom.sewing_minutes.minutes, language))
    if bom.dropped:
        yield say("brief.dropped", lines=", ".join(line.component for line in bom.dropped))
