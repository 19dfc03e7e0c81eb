from brain_contracts.provenance import FileRef
from vinmake.bom.heading import read_heading
from vinmake.bom.printed import Reading
from vinmake.documents.workbook import Sheet, read_sheets


def read_workbook(file: FileRef, content: bytes) -> Reading:
    return Reading(read_heading([sheet_text(sheet) for sheet in visible_sheets(file, content)], file.name))


def visible_sheets(file: FileRef, content: bytes) -> list[Sheet]:
    return [sheet for sheet in read_sheets(content, file.name) if not sheet.hidden]


def sheet_text(sheet: Sheet) -> str:
    rows = sheet.rows().values()
    return "\n".join("\t".join(cell.text for cell in row.values() if not cell.merged) for row in rows)
