"""Recognises a table's header, and what each heading says that its column holds."""

import re
from itertools import pairwise

from vinmake.bom.categories import guess_category
from vinmake.bom.materials import kind_named
from vinmake.bom.terms import for_one_file, terms, vocabulary, words

_LONGEST_HEADING = 70
_KNOWN_SHARE = 0.6
# A wrapped row may hold only words such as "Vendor sourced" and "Approved".
_SAID_IN_CELLS_TOO = {"ignored", "supplier", "colour", "note", "extra", "number"}
_NUMBERED = re.compile(r"[^\W\d]+ #?[A-F1-9]")
_DATA = re.compile(r"^\d+[.,]\d+|\d\s*%\s*[^\W\d]|:\s*\S")


@for_one_file
def role_of(label: str) -> str | None:
    """A role from `columns.yaml`, or `gross` for an amount that includes waste."""
    roles = terms("columns", "roles")
    # A narrow column breaks its heading inside a word.
    found = {roles.whole(label.replace("\n", "")) or ""} - {""} or set(roles.meanings(label))
    if {"extra", "amount"} <= found and "ignored" not in found:
        return "amount" if terms("columns", "net").find(label) else "gross"
    if len(found & {"description", "composition", "name", "supplier", "code"}) >= 3:
        return "description"
    if {"weight", "amount"} <= found and re.search(r"(?i)gsm|m2|m²|oz", label):
        return "weight"
    return next((role for role in vocabulary("columns")["roles"] if role in found), None)


@for_one_file
def is_heading(text: str) -> bool:
    """Made of column words, unlike "Main fabric" or "Size label", which only hold one."""
    if len(text) > _LONGEST_HEADING or role_of(text) is None or _DATA.search(text):
        return False
    known = [terms("columns", "roles"), terms("columns", "fillers"), terms("amounts", "units")]
    covered = {place for each in known for hit in each.find(text) for place in range(hit.start, hit.end)}
    names_the_garment = role_of(text) == "amount" and guess_category(text) is not None
    return names_the_garment or len(covered) >= _KNOWN_SHARE * len(words(text))


def is_header(texts: list[str]) -> bool:
    headings = [text for text in texts if is_heading(text)]
    roles = {role_of(text) for text in headings}
    if len(roles) < 2 or roles <= _SAID_IN_CELLS_TOO or _labels_the_style(texts):
        return False
    # A row of data may be full of column words too, but a figure and its unit give it away.
    if any(
        re.fullmatch(r"[\d.,]+", figure) and terms("amounts", "units").whole(unit) and not is_heading(unit)
        for figure, unit in pairwise(texts)
    ):
        return False
    if any(_DATA.search(text) for text in texts):
        return len(roles) >= 4
    return len(roles) >= 3 or 2 * len(headings) >= len([text for text in texts if size_rank(text) is None])


def is_transposed_header(texts: list[str]) -> bool:
    """The first row of a table that gives each material a column."""
    materials = [text for text in texts if kind_named(text) and not is_heading(text) and len(text) < 40]
    kinds = {kind_named(text) for text in materials}
    # Its columns may only be numbered, as Fabric 1 and Fabric 2.
    numbered = [text for text in texts if kind_named(text) and _NUMBERED.fullmatch(text)]
    if len(numbered) > 1 and numbered in (texts, texts[1:]):
        return True
    opens_with_heading = is_heading(texts[0]) and role_of(texts[0]) in ("name", "description", "placement")
    return opens_with_heading and len(kinds) >= 3 and 2 * len(materials) >= len(texts)


def opens_table(texts: list[str]) -> bool:
    return len(texts) > 1 and (is_header(texts) or is_transposed_header(texts))


def repeats_from(texts: list[str]) -> list[int]:
    """Where each further table begins, in a row of headers that stand side by side."""
    again = [at for at, text in enumerate(texts) if is_heading(text) and text in texts[:at]]
    if not again:
        return []
    first = texts.index(texts[again[0]])
    period = again[0] - first
    alike = sum(texts[at] == texts[at - period] for at in range(period, len(texts)))
    is_repeat = first <= 1 and period > 1 and len(texts) % period == 0 and 2 * alike >= len(texts) - period
    return list(range(period, len(texts), period)) if is_repeat else []


def is_subheader(texts: list[str]) -> bool:
    return len(texts) > 1 and all(is_heading(text) or size_rank(text) is not None for text in texts)


def holds_data(texts: list[str]) -> bool:
    return any(_DATA.search(text) or (kind_named(text) and not is_heading(text)) for text in texts)


def size_rank(label: str) -> int | None:
    """Orders garment sizes, and is None for any other text."""
    size = size_name(label)
    if size in vocabulary("columns")["sizes"]:
        return int(vocabulary("columns")["sizes"].index(size))
    return int(size) if re.fullmatch(r"[0-9]{1,3}", size) else None


def size_of_amounts(label: str) -> str | None:
    """The size in a heading such as "XL", "Usage XL" or "Size M (m)"."""
    if size_rank(label) is not None:
        return size_name(label)
    parts = re.sub(r"\((?:[a-z]+|base)\)", "", label).replace("(", " ").split()
    sizes = [part for part in parts if not part.islower() and size_rank(part) is not None]
    is_a_basis_or_width = re.search(r"(?i)/|\bper\b|\d ?(?:in|cm)", label)
    is_about_amounts = len(parts) == 1 or role_of(label) in ("amount", "note")
    return size_name(sizes[0]) if len(sizes) == 1 and is_about_amounts and not is_a_basis_or_width else None


def size_name(label: str) -> str:
    return label.upper().removeprefix("SIZE").strip(" \n.,()")


def _labels_the_style(texts: list[str]) -> bool:
    """A row of the pack's own heading: labels with their values between them."""
    labels = [terms("pack", "labels").whole(text) for text in texts]
    values = [text for text, label in zip(texts, labels, strict=True) if not label and not is_heading(text)]
    return bool({"style_ref", "season", "base_size"} & set(labels)) and 3 * len(values) >= len(texts)
