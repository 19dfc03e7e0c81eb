"""The request's facts that stand in a document: a line list, a letter, or a tech pack's cover."""

from dataclasses import replace

from brain_contracts.mail import Mail
from vinmake.intake.reading.columns import COLOUR
from vinmake.intake.reading.facts import Facts, Setting, find_facts
from vinmake.intake.reading.layout import plain_signs, readable
from vinmake.intake.reading.words import Words, detect_language, words_for

# A tech pack is full of codes, colours and counts of other things, so only plainly labelled lines are taken.
_REQUEST_LINE = (
    r"(?:- )?(?:(?:style|model|article|mã hàng|รหัสสินค้า)\b|(?:order |total )?<column_quantity>[^:\n]{0,12}:"
    r"|<quantity_labels>(?: \(<pieces>\))?:"
    r"|<targets>|<ship_dates>[^:\n]{0,12}:|<incoterms>"
    r"|(?:incoterms?|terms|season) ?:|<quote_dates> (?:due|by|deadline))"
)
# A short form that states an order is trusted for its colours and sizes too.
_ORDER_LINE = r"(?m)^(?:order |total )?(?:<quantity_labels>|<column_total>)[ :]{1,3}\d|\d\d (?:pcs|dozen);$"
_SPLIT_LINE = (
    rf"(?:- )?(?:<colour_labels> ?:|{COLOUR}[^\n]{{0,30}}\d|<column_total>[ :]{{1,3}}\d|.*\d (?:pcs|dozen);$)"
)
# A PDF's form has no colon between a label and its value.
_BARE_LABEL = (
    r"(?m)^((?:order |total )?<quantity_labels>(?: \(<pieces>\))?(?= \d[\d,.]{2})"
    r"|<ship_dates>(?: date)?(?= \d| <months>)"
    r"|<colour_labels>(?= (?-i:[A-ZĐ])[^\d\n:]{1,30}$)(?! (?:fast|code|ref|standard|match)))"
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
        excerpt = plain_signs(excerpt)
        own = _setting_of(excerpt, setting)
        if text := _request_in(readable(excerpt, own.words), own.words):
            # Two folders of one zip may each hold a file of this name.
            name = f"{file.name} {file.sha256}" if file.name in documents else file.name
            documents[name] = find_facts(text, own)
    return documents


def _setting_of(excerpt: str, setting: Setting) -> Setting:
    """A note in English may cover a list in Vietnamese or Thai."""
    opening = excerpt[:_LONGEST_LETTER]
    language = detect_language(opening)
    if language == setting.language or language not in {"vi", "th"}:
        return setting
    return replace(setting, words=words_for(opening), language=language)


def _request_in(text: str, words: Words) -> str:
    text = words.pattern(_BARE_LABEL).sub(r"\1:", text)
    is_letter = len(text) < _LONGEST_LETTER and not any(
        words.find(name, text) for name in ("column_material", "column_supply")
    )
    if is_letter and words.find("asks_price", text):
        return text
    is_order = is_letter and words.pattern(_ORDER_LINE).search(text)
    wanted = words.pattern(f"{_REQUEST_LINE}|{_SPLIT_LINE}" if is_order else _REQUEST_LINE)
    return "\n".join(line for line in text.splitlines() if wanted.match(line))
