"""Decides which pages deserve slower work: their geometry, OCR, or a model's look."""

import re
from dataclasses import dataclass

from vinmake.bom.materials import kinds_in
from vinmake.bom.printed import Need, Unsettled
from vinmake.bom.tables import title_of
from vinmake.bom.terms import terms
from vinmake.documents.layout import Layout, Scans
from vinmake.documents.pages import Pages

_KINDS_ON_A_BOM_PAGE = 3
# A scan may carry a few characters of its own, such as a stamped page number.
_TEXT_LAYER_FROM = 25
_PASTED_SHARE, _SCANNED_SHARE = 0.06, 0.5
_CURVES_IN_A_SKETCH, _CURVES_IN_OUTLINED_TEXT = 4, 150
_POORLY_READ = 0.4
_LINES_OF_A_TITLE = 8


@dataclass(frozen=True)
class PageFacts:
    number: int
    own_text: str
    """Of its text layer."""
    text: str
    """The same, or what OCR read."""
    has_lines: bool


def may_hold_bom(text: str, *, follows_one: bool = False) -> bool:
    kinds = kinds_in(text)
    if len(kinds) >= _KINDS_ON_A_BOM_PAGE or (kinds and follows_one):
        return True
    roles = set(terms("columns", "roles").meanings(text))
    if "name" in roles and "amount" in roles and "unit" in roles:
        return True
    # Measurement charts and sewing notes name a material or two, and are most of a long pack.
    if "foreign" in roles and not {"name", "amount"} <= roles:
        return False
    return bool(kinds) and bool(roles & {"amount", "composition", "supplier", "code"} or len(kinds) > 1)


def lacks_text(text: str) -> bool:
    """A scan, or a font that does not say which letters it draws."""
    letters = "".join(text.split())
    if len(letters) < _TEXT_LAYER_FROM:
        return True
    unreadable = re.findall(r"[\x00-\x1f\ue000-\uf8ff\ufffd]", letters)
    return 4 * len(unreadable) > len(letters)


def survey(source: Pages, pages: list[PageFacts], scans: Scans, for_vision: bool) -> list[Unsettled]:
    has_bom = any(page.has_lines for page in pages)
    found = []
    need: Need | None
    for page in pages:
        if page.number in scans:
            need = _after_ocr(page, scans[page.number], has_bom)
        else:
            need = _before_ocr(source, page, has_bom, for_vision)
        if need:
            found.append(Unsettled(page.number, need, page.text, is_scan=page.number in scans))
    return found


def _before_ocr(source: Pages, page: PageFacts, has_bom: bool, for_vision: bool) -> Need | None:
    if page.has_lines:
        # A scanner's own reading has no rules, and does not say which figures it doubts.
        art = source.artwork(page.number)
        if art.has_hidden_text or (art.largest_picture >= _PASTED_SHARE and source.shows_print(page.number)):
            return "ocr"
        return None
    is_textless, is_titled = lacks_text(page.own_text), _is_titled_bom(page.text)
    if not (is_textless or is_titled or for_vision or not has_bom):
        return None
    art = source.artwork(page.number)
    may_be_pasted = art.largest_picture >= _PASTED_SHARE or art.curves >= _CURVES_IN_OUTLINED_TEXT
    # Some scanners save a page as many strips.
    is_covered = art.picture_share >= _SCANNED_SHARE
    # Print that is drawn in a font with no letters shows as neither pictures nor curves.
    is_scan = art.has_hidden_text or (
        is_textless and (may_be_pasted or is_covered or len(page.own_text) > 100)
    )
    is_pasted = may_be_pasted and (is_titled or not has_bom)
    # Beside a BOM in text, most such pages are covers and sketches, which a glance rules out.
    if (is_scan or is_pasted) and ((is_scan and not has_bom) or source.shows_print(page.number)):
        return "ocr"
    if _lists_materials(page.text) and (is_titled or not has_bom):
        return "second_reading"
    if art.picture_share >= _PASTED_SHARE or art.curves >= _CURVES_IN_A_SKETCH:
        return "sketch"
    return None


def _after_ocr(page: PageFacts, scan: Layout | None, has_bom: bool) -> Need:
    # By letters, since a sketch's strokes make many short scraps.
    words = [word for word in (scan.words if scan else []) if len(word.text) > 2]
    doubtful = sum(len(word.text) for word in words if word.is_doubtful)
    is_poor = doubtful > _POORLY_READ * sum(len(word.text) for word in words)
    is_illegible = lacks_text(page.own_text) and is_poor
    is_missed = _lists_materials(page.text) and (is_poor or not has_bom or _is_titled_bom(page.text))
    if page.has_lines:
        # Where so much is doubtful, whole rows may have been lost.
        return "unread" if is_poor else "second_reading"
    if not words:
        return "no_print"
    return "unread" if is_missed or (is_illegible and not has_bom) else "sketch"


def _lists_materials(text: str) -> bool:
    is_other_table = title_of(_titles(text)) in ("measurements", "other")
    return len(kinds_in(text)) >= _KINDS_ON_A_BOM_PAGE and not is_other_table


def _is_titled_bom(text: str) -> bool:
    return title_of(_titles(text)) == "bom"


def _titles(text: str) -> list[str]:
    lines = [line for line in text.splitlines() if len(line) > 2]
    return [cell for line in lines[:_LINES_OF_A_TITLE] + lines[-2:] for cell in line.split("\t")]
