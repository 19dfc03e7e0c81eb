"""HTML as the text that a person sees: a table's row on one line, and quoted history behind `>`."""

import re
from collections.abc import Callable

from inscriptis.css_profiles import CSS_PROFILES
from inscriptis.html_engine import Inscriptis
from inscriptis.model.config import ParserConfig
from lxml import etree, html

from brain_contracts.messages import Message, say
from vinmake.mail.decoding import clean

CELL_SEPARATOR = " | "
_QUOTE_OPENS, _QUOTE_CLOSES = "\ue000", "\ue001"
_QUOTES = "//blockquote[@type='cite' or contains(@class, 'gmail_quote')]"
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_WIDEST_ROW = 60


def html_to_text(markup: str, report: Callable[[Message], None]) -> str:
    parser = html.HTMLParser(encoding="utf-8")
    try:
        page = html.document_fromstring(markup.encode(), parser=parser)
    except etree.ParserError:
        return ""
    # The parser gives up at 256 levels, and returns what came before without raising.
    if parser.error_log.filter_from_fatals():
        report(say("mail.html_too_deep"))
    _keep_what_is_shown(page)
    for table in list(page.iter("table")):
        _flatten(table)
    for quote in page.xpath(_QUOTES):
        quote.text = _QUOTE_OPENS + (quote.text or "")
        quote.tail = _QUOTE_CLOSES + (quote.tail or "")
    text = Inscriptis(page, ParserConfig(css=CSS_PROFILES["strict"])).get_text()
    return _mark_quotes(clean(text))


def _keep_what_is_shown(page: html.HtmlElement) -> None:
    for element in page.xpath("//body//*[@style or self::s or self::strike or self::del]"):
        style = element.attrib.pop("style", "")
        is_struck_out = element.tag in {"s", "strike", "del"} or "line-through" in style
        if is_struck_out or _HIDDEN.search(style):
            element.drop_tree()
    # Outlook writes each line as a paragraph without margins.
    for line in page.xpath("//p[starts-with(@class, 'Mso')]"):
        line.tag = "div"


def _flatten(table: html.HtmlElement) -> None:
    """A table that only lays out a page becomes blocks. A merged cell is empty below its first row."""
    merged_until: dict[int, int] = {}
    for number, row in enumerate(table.xpath("./tr | ./*/tr")):
        cells = row.xpath("./td | ./th")
        for element in (row, *cells):
            element.tag = "div"
        is_lone_cell = len(cells) < 2 and max(merged_until.values(), default=0) <= number
        if is_lone_cell or row.find(".//table") is not None:
            continue
        texts: list[str] = []
        for cell in cells:
            while merged_until.get(len(texts), 0) > number:
                texts.append("")
            merged_until[len(texts)] = number + _span(cell, "rowspan")
            texts += [_cell_text(cell)] + [""] * (_span(cell, "colspan") - 1)
        row.clear(keep_tail=True)
        row.text = CELL_SEPARATOR.join(texts)
    table.tag = "p"


def _span(cell: html.HtmlElement, attribute: str) -> int:
    value = cell.get(attribute, "")[:3]
    return min(int(value), _WIDEST_ROW) if value.isdecimal() else 1


def _cell_text(cell: html.HtmlElement) -> str:
    for block in cell.iter("br", "p", "div", "li"):
        block.tail = " " + (block.tail or "")
    return " ".join(clean(cell.text_content()).replace("\ufffe", "").replace("\uffff", "").split())


def _mark_quotes(text: str) -> str:
    lines = []
    depth = 0
    for line in text.splitlines():
        depth += line.count(_QUOTE_OPENS) - line.count(_QUOTE_CLOSES)
        words = line.replace(_QUOTE_OPENS, "").replace(_QUOTE_CLOSES, "").strip()
        lines.append(f"> {words}" if depth > 0 else words)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
