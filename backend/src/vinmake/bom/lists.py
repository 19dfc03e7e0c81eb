"""Reads materials that are listed without a table: as sentences, bullets, captions or blocks of labels."""

import re
from dataclasses import dataclass
from itertools import pairwise

from brain_contracts.bom_agent import BomLine
from brain_contracts.messages import say
from vinmake.bom.categories import guess_category
from vinmake.bom.grid import Locate
from vinmake.bom.headers import is_header, is_heading, role_of
from vinmake.bom.heading import heads_the_style
from vinmake.bom.lines import Entry, bom_line, kind_of
from vinmake.bom.materials import CLOTH, kind_named
from vinmake.bom.panels import BULLET, is_label, panels_of
from vinmake.bom.sentence_amounts import amount_in
from vinmake.bom.tables import section_named, title_of
from vinmake.bom.terms import terms
from vinmake.documents.layout import Phrase, TextLine, enclosing

_NAME_ENDS = re.compile(r":\s*|\s[–—-]\s|\s*\.{3,}\s*")
_COUNT_FIRST = re.compile(r"(?i)(\d{1,2}) ?(?:x|×|pcs?) (?=[^\W\d])")
_LONGEST_NAME_WORDS, _LONGEST_CAPTION_WORDS = 5, 10
_LINES_OF_A_TITLE = 6
# In ems, between the foot of one line and the head of the next.
_WRAP_GAP = 0.8
_BLOCK_GAP = 4


@dataclass
class _Item:
    phrases: list[Phrase]

    @property
    def is_bulleted(self) -> bool:
        return bool(BULLET.match(self.phrases[0].text))

    @property
    def text(self) -> str:
        text = BULLET.sub("", self.phrases[0].text)
        # A sentence wraps anywhere. Each line of a caption says one thing.
        is_sentence = self.is_bulleted or bool(_NAME_ENDS.search(text))
        for before, phrase in pairwise(self.phrases):
            if is_label(before.text) and not _NAME_ENDS.search(before.text.rstrip(": ")):
                text = f"{text.rstrip(': ')}: {phrase.text}"
            elif is_label(phrase.text) or phrase.box.left > before.box.right or not is_sentence:
                text += f"\n{phrase.text}"
            else:
                text += f" {phrase.text}"
        return text

    @property
    def is_one_block(self) -> bool:
        """Or one line. Otherwise a neighbour's words may have got in."""
        lefts, tops = ({round(each.box[side] / each.size / 4) for each in self.phrases} for side in (0, 1))
        return len(lefts) <= 2 or len(tops) == 1


def listed_lines(lines: list[TextLine], locate: Locate, *, beside_a_table: bool) -> list[BomLine]:
    opening = [line for line in lines if re.search(r"\w{3}|[^\x00-\u0dff]", line.text)][:_LINES_OF_A_TITLE]
    title = title_of([phrase.text for line in opening for phrase in line.phrases])
    takes_captions = title == "bom" and not beside_a_table
    if title != "bom" and any(map(_heads_another_table, lines)):
        return []
    # A line of the style's own heading may name its main fabric.
    body = [line for line in lines if not heads_the_style([phrase.text for phrase in line.phrases])]
    items = [item for panel in panels_of(body) for item in _items(panel, takes_captions)]
    found = [line for item in items if (line := _line(item, locate, takes_captions))]
    kinds = {line.kind for line in found}
    measured = sum(line.consumption is not None for line in found)
    if title == "bom":
        return found if len(kinds) >= 3 or measured else []
    if len(kinds) >= 2 and measured >= max(2, len(found) / 3):
        return found
    has_cloth = any(line.composition or line.gsm for line in found)
    return found if title is None and len(kinds) >= 4 and has_cloth else []


def _heads_another_table(line: TextLine) -> bool:
    texts = [phrase.text for phrase in line.phrases]
    is_log = terms("pack", "logs").whole(texts[0]) is not None
    return is_header(texts) and (
        is_log or any(is_heading(each) and role_of(each) == "foreign" for each in texts)
    )


def _items(lines: list[TextLine], is_titled: bool) -> list[_Item]:
    items: list[_Item] = []
    for line in lines:
        phrases = [phrase for phrase in line.phrases if BULLET.sub("", phrase.text)]
        is_row_of_titles = all(_is_title(phrase.text) for phrase in phrases)
        left: _Item | None = None
        for phrase in phrases:
            above = _item_above(items, phrase)
            may_open = left is None or is_row_of_titles or ":" in phrase.text
            if may_open and _opens_item(phrase, above, is_titled):
                left = _Item([phrase])
                items.append(left)
            elif left := above or left:
                left.phrases.append(phrase)
    return items


def _item_above(items: list[_Item], phrase: Phrase) -> _Item | None:
    if BULLET.match(phrase.text):
        return None
    for item in reversed(items[-6:]):
        first, last = item.phrases[0].box, item.phrases[-1].box
        offset = min(abs(first.left - phrase.box.left), abs(first.centre - phrase.box.centre))
        if offset < 3 * phrase.size and last.middle < phrase.box.top:
            is_fact = is_label(phrase.text)
            if ":" in phrase.text[:30] and not is_fact:
                # An unknown label among known ones is still this material's.
                is_fact = is_label(item.phrases[-1].text) and not kind_named(phrase.text.partition(":")[0])
                if not is_fact:
                    return None
            reach = (_BLOCK_GAP if is_fact else _WRAP_GAP) * phrase.size
            return item if phrase.box.top - last.bottom <= reach else None
    return None


def _opens_item(phrase: Phrase, above: _Item | None, is_titled: bool) -> bool:
    text = BULLET.sub("", phrase.text)
    if text != phrase.text:
        return True
    name, *rest = _NAME_ENDS.split(text, maxsplit=1)
    if above and (is_label(text) or (not rest and (text[0].islower() or above.is_bulleted))):
        return False
    if above is None and is_titled and not rest:
        return len(name.split()) <= _LONGEST_CAPTION_WORDS and kind_named(name) is not None
    # Under a group's title comes its first material, and under a caption's name its details.
    follows_a_title = above and len(above.phrases) == 1 and section_named(above.text) and _is_title(text)
    has_ended = above and len(above.phrases) > 1 and (":" in above.text or not is_titled)
    return _names_material(name) and bool(rest or above is None or has_ended or follows_a_title)


def _names_material(name: str) -> bool:
    is_short = len(name.split()) <= _LONGEST_NAME_WORDS
    return is_short and bool(kind_named(name) or terms("materials", "uses").whole(name))


def _is_title(text: str) -> bool:
    """Unlike "100% cotton poplin", which describes the material named to its left."""
    is_a_use = terms("materials", "uses").find(text)
    return (
        _names_material(text) and bool(kind_named(text) != CLOTH or is_a_use) and not re.search("[%,]", text)
    )


def _line(item: _Item, locate: Locate, is_titled: bool) -> BomLine | None:
    name, *rest = re.split(rf"\n|{_NAME_ENDS.pattern}", item.text, maxsplit=1)
    if not rest:
        name, *rest = re.split(r", | (?=\()", name, maxsplit=1)
    details = rest[0] if rest else ""
    if not re.search(r"\w", details) and not ((is_titled or item.is_bulleted) and _is_caption(name)):
        return None
    is_a_title = _is_about_the_whole(name) or (item.text.isupper() and _is_a_group(item.text))
    if is_a_title or "foreign" in terms("columns", "roles").meanings(details):
        return None
    if item.is_bulleted and not (_names_material(name) or kind_named(item.text[: None if is_titled else 60])):
        return None
    if counted := _COUNT_FIRST.match(name):
        name, details = name[counted.end() :], f"{details}\n{counted[1]} pc".lstrip()
    entry = Entry(name, locate(enclosing(phrase.box for phrase in item.phrases)), details.split("\n"))
    kind = kind_of(entry)
    if kind is None:
        return None
    amount = amount_in(details, kind)
    if amount.value and not item.is_one_block:
        amount = amount.doubted("MEDIUM", say("bom.from_sentence"))
    is_doubtful = any(phrase.is_doubtful for phrase in item.phrases)
    return bom_line(entry, kind, amount.poorly_scanned() if is_doubtful else amount)


def _is_about_the_whole(name: str) -> bool:
    """A title, or the garment's own name: a "denim jacket" is no cloth."""
    is_the_garment = guess_category(name.rpartition(" ")[2]) is not None
    return is_the_garment or _is_a_group(name) or section_named(name) == "trim"


def _is_a_group(text: str) -> bool:
    """As "Labels and packing"."""
    titles = terms("pack", "titles").meanings(text)
    return len(titles) > 1 and set(titles) == {"bom"} and bool(re.search(r"(?i) and | [&+] |,", text))


def _is_caption(name: str) -> bool:
    """With nothing more said of it, a material must be more than a heading or an empty form's prompt."""
    is_heading_only = section_named(name) or is_heading(name) or name.isupper()
    is_sentence = name.endswith((".", ":", "?")) or name[:1].islower()
    return len(name.split()) >= 2 and not is_heading_only and not is_sentence
