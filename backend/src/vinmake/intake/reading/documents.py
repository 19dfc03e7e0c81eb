"""The request's facts that stand in a document: a line list, a letter, or a tech pack's cover."""

from brain_contracts.mail import Mail
from vinmake.intake.reading.facts import Facts, Setting, find_facts
from vinmake.intake.reading.layout import plain_signs, readable
from vinmake.intake.reading.words import Words

# A tech pack is full of codes, colours and counts of other things, so only plainly labelled lines are taken.
_REQUEST_LINE = (
    r"(?:- )?(?:(?:style|model|article|mã hàng|รหัสสินค้า)\b|(?:order |total )?<column_quantity>[^:\n]{0,12}:"
    r"|<targets>|<ship_dates>[^:\n]{0,12}:|<incoterms>"
    r"|(?:incoterms?|terms|season) ?:|<quote_dates> (?:due|by|deadline))"
)
_LONGEST_LETTER = 3000
_LONGEST_IN_ALL = 100_000


def read_documents(mail: Mail, setting: Setting) -> dict[str, Facts]:
    """By the document's name."""
    documents = {}
    room = _LONGEST_IN_ALL
    for file in mail.attachments:
        excerpt = mail.excerpts.get(file.sha256, "")[:room]
        room -= len(excerpt)
        if text := _request_in(readable(plain_signs(excerpt), setting.words), setting.words):
            # Two folders of one zip may each hold a file of this name.
            name = f"{file.name} {file.sha256}" if file.name in documents else file.name
            documents[name] = find_facts(text, setting)
    return documents


def _request_in(text: str, words: Words) -> str:
    if (
        len(text) < _LONGEST_LETTER
        and words.find("asks_price", text)
        and not words.find("column_material", text)
    ):
        return text
    lines = [line for line in text.splitlines() if words.pattern(_REQUEST_LINE).match(line)]
    return "\n".join(lines)
