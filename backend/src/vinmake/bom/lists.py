"""Reads materials that are listed without a table: as sentences, bullets or blocks of labels and values."""

import re
from dataclasses import dataclass
from decimal import Decimal

from brain_contracts.bom_agent import BomLine
from brain_contracts.garments import MaterialKind
from brain_contracts.messages import say
from vinmake.bom import facts
from vinmake.bom.amounts import NUMBER, Amount, Convention, plain, read_amount, split_basis, unit_named
from vinmake.bom.grid import Locate
from vinmake.bom.headers import is_heading, role_of
from vinmake.bom.lines import Entry, bom_line, kind_of
from vinmake.bom.materials import BY_LENGTH, CLOTH, kind_named
from vinmake.bom.tables import section_named, title_of
from vinmake.bom.terms import terms, vocabulary, words
from vinmake.documents.layout import Phrase, TextLine, enclosing

_BULLET = re.compile(r"^(?:[•·▪●◦*–-]|\(cid:\d+\)|\d{1,2}[.)](?!\d))\s*")
_NAME_ENDS = re.compile(r":\s*|\s[–—-]\s|\s*\.{3,}\s*")
_FIGURE = re.compile(rf"(?<![\w./,#-])({NUMBER})\s*([^\s\d,;.()]+)")
_LONGEST_NAME_WORDS = 5
# In ems, between the foot of one line and the head of the next.
_WRAP_GAP = 0.6
_BLOCK_GAP = 4


@dataclass
class _Item:
    phrases: list[Phrase]

    @property
    def text(self) -> str:
        text = _BULLET.sub("", self.phrases[0].text)
        for before, phrase in zip(self.phrases, self.phrases[1:], strict=False):
            if _is_label(before.text) and not _NAME_ENDS.search(before.text.rstrip(": ")):
                text = f"{text.rstrip(': ')}: {phrase.text}"
            elif _is_label(phrase.text) or phrase.box.left > before.box.right:
                text += f"\n{phrase.text}"
            else:
                text += f" {phrase.text}"
        return text


def listed_lines(lines: list[TextLine], locate: Locate) -> list[BomLine]:
    found = [line for item in _items(lines) if (line := _line(item, locate))]
    title = title_of([phrase.text for line in lines[:4] for phrase in line.phrases])
    kinds = {line.kind for line in found}
    measured = sum(line.consumption is not None for line in found)
    if title == "bom":
        return found if len(kinds) >= 3 or measured else []
    if len(kinds) >= 2 and measured >= max(2, len(found) / 3):
        return found
    has_cloth = any(line.composition or line.gsm for line in found)
    return found if title is None and len(kinds) >= 4 and has_cloth else []


def _items(lines: list[TextLine]) -> list[_Item]:
    items: list[_Item] = []
    for line in lines:
        phrases = [phrase for phrase in line.phrases if _BULLET.sub("", phrase.text)]
        is_row_of_titles = all(_is_title(phrase.text) for phrase in phrases)
        left: _Item | None = None
        for phrase in phrases:
            above = _item_above(items, phrase)
            may_open = left is None or is_row_of_titles or ":" in phrase.text
            if may_open and _opens_item(phrase, above):
                left = _Item([phrase])
                items.append(left)
            elif left := above or left:
                left.phrases.append(phrase)
    return items


def _item_above(items: list[_Item], phrase: Phrase) -> _Item | None:
    reach = (_BLOCK_GAP if _is_label(phrase.text) else _WRAP_GAP) * phrase.size
    for item in reversed(items[-6:]):
        is_aligned = abs(item.phrases[0].box.left - phrase.box.left) < 3 * phrase.size
        if is_aligned and item.phrases[-1].box.middle < phrase.box.top:
            is_near = phrase.box.top - item.phrases[-1].box.bottom <= reach
            is_other_entry = ":" in phrase.text[:30] and not _is_label(phrase.text)
            return item if is_near and not is_other_entry and not _BULLET.match(phrase.text) else None
    return None


def _opens_item(phrase: Phrase, above: _Item | None) -> bool:
    text = _BULLET.sub("", phrase.text)
    name, *rest = _NAME_ENDS.split(text, maxsplit=1)
    if above and (_is_label(text) or (not rest and text[0].islower())):
        return False
    if not rest and text != phrase.text:
        name = text.split(",")[0]
    return _names_material(name) and (bool(rest) or above is None or len(above.phrases) > 1)


def _names_material(name: str) -> bool:
    is_short = len(name.split()) <= _LONGEST_NAME_WORDS
    return is_short and bool(kind_named(name) or terms("materials", "uses").whole(name))


def _is_title(text: str) -> bool:
    """Unlike "100% cotton poplin", which describes the material named to its left."""
    return _names_material(text) and kind_named(text) != CLOTH and not re.search(r"[%,]", text)


def _is_label(text: str) -> bool:
    label = text.split(":")[0]
    return is_heading(label) and kind_named(label) is None and role_of(label) != "number"


def _line(item: _Item, locate: Locate) -> BomLine | None:
    name, *rest = re.split(rf"\n|{_NAME_ENDS.pattern}", item.text, maxsplit=1)
    if not rest:
        name, *rest = name.split(",", maxsplit=1)
    if not rest or not re.search(r"\w", rest[0]) or (section_named(name) == "trim"):
        return None
    if "foreign" in terms("columns", "roles").meanings(rest[0]):
        return None
    entry = Entry(name, locate(enclosing(phrase.box for phrase in item.phrases)), rest[0].split("\n"))
    kind = kind_of(entry)
    return bom_line(entry, kind, _amount(rest[0], kind)) if kind else None


def _amount(text: str, kind: MaterialKind) -> Amount:
    for line in text.split("\n"):
        label, _, value = line.partition(":")
        if value and is_heading(label) and role_of(label) == "amount":
            table = Convention(garments=split_basis(label)[1] or 1)
            return read_amount(value, facts.labelled_in(text, "unit") or "", kind, table, exact=False)
    sentence = plain(text.replace("\n", "; "))
    figures = [match for match in _FIGURE.finditer(sentence) if _is_consumption(match, kind)]
    if not figures:
        return _count(sentence, kind)
    last = figures[-1]
    garments = split_basis(re.split(r"[,;.]", sentence[last.end(1) :])[0])[1]
    unit = split_basis(last[2])[0]
    amount = read_amount(last[1], unit, kind, Convention(garments=garments or 1), exact=False)
    if amount.value and len(figures) > 1:
        return amount.doubted("LOW", say("bom.from_sentence"))
    return amount.doubted("MEDIUM", say("bom.from_sentence")) if amount.unit in ("cm", "in", "g") else amount


def _is_consumption(figure: re.Match[str], kind: MaterialKind) -> bool:
    unit = unit_named(split_basis(figure[2])[0])
    before = words(re.split(r"[,;.]", figure.string[: figure.start()])[-1])[-1:]
    after = words(re.split(r"[,;.]", figure.string[figure.end() :])[0])[:2]
    if terms("amounts", "dimension").find(" ".join(before + after[:1])) or figure[2].lower() in ("x", "no"):
        return False
    if unit in ("pc", "pair", "set"):
        return True
    if unit in ("cm", "in", "g"):
        is_allowed = terms("amounts", "allowance").find(" ".join(before + after)) or "/" in figure[2]
        return kind in BY_LENGTH and bool(is_allowed)
    return unit in ("m", "yd", "kg") and (kind in BY_LENGTH or kind == "trim")


def _count(sentence: str, kind: MaterialKind) -> Amount:
    """A count with no unit, as in "one invisible zip" or "horn, x6"."""
    numbers = vocabulary("amounts")["numbers"]
    spelt = re.match(rf"({'|'.join(numbers)}) (?!way|hole|piece|part|colou?r|size|side)", sentence.lower())
    times = re.search(r"(?<![\d ]) ?\b[x×] ?(\d{1,2})(?=[,;.]|$)", sentence)
    count = numbers[spelt[1]] if spelt else int(times[1]) if times else 0
    if kind in BY_LENGTH or not count:
        return Amount()
    return Amount(Decimal(count), "pc", "MEDIUM", say("bom.from_sentence"))
