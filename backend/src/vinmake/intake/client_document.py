"""Reads a client's details from a mail's signature, a letterhead, a contract or a form."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from itertools import pairwise, takewhile, zip_longest

from brain_contracts.mail import Mail
from brain_contracts.messages import BrainError, say
from brain_contracts.provenance import FileRef
from vinmake.intake.client_words import EMAIL, WEBSITE, Found, client_words, is_own_domain, is_own_name
from vinmake.intake.reading.company import find_company
from vinmake.intake.reading.layout import plain_signs, split_signature
from vinmake.intake.reading.words import words_for
from vinmake.mail.excerpts import read_excerpts
from vinmake.mail.parsing import parse_mail
from vinmake.runtime.settings import Company

_MOST_LINES, _LONGEST_LINE, _LONGEST_NAME = 400, 400, 80
_ADDRESS_LINES = 4
_LABELS = "|".join(
    f"(?P<{name}><label_{name}>)" for name in ("seller", "name", "address", "locality", "contact", "web")
)
_LABELLED = rf"(?:\d+[.)] ?)?(?:{_LABELS})(?: ?[/(][^:|]{{1,40}})? ?(?:[:|][\s:|]*|$)(?P<value>.*)"
_IN_PROSE = (
    r"(?:between|and) (?-i:([A-Z](?:(?! and )[^,()]){2,70}?,? ))(<form_after>)"
    r"(?:,? (?:of|at|[^()]{0,60}? (?:located|office) (?:is )?at) ([^()]{5,200})(?=\())?"
)


def read_document(file: FileRef, content: bytes, own: Company) -> Found:
    if file.kind == "image":
        raise BrainError(say("client.picture", file=file.name))
    if file.kind == "eml":
        return _from_mail(parse_mail(content, own.mail_domain).mail, own)
    text = read_excerpts([file], {file.sha256: content}).get(file.sha256)
    if not text:
        raise BrainError(say("client.no_text", file=file.name))
    return read_lines(_from_csv(text) if file.name.lower().endswith(".csv") else text, own)


def read_lines(text: str, own: Company) -> Found:
    found, lines = Found(), _not_ours(text, own)
    labelled = [(index, *_label_of(line)) for index, line in enumerate(lines)]
    values = {label: (index, value) for index, label, value in reversed(labelled) if label and value}
    start, found.name = values.get("name") or _unlabelled_name(lines)
    if party := _party_in_prose(text, own) if "name" not in values else None:
        found.name, found.address = party
    if "address" in values:
        index, first = values["address"]
        found.address = "\n".join([first, *_address_lines(lines[index + 1 :], begun=True)])
    elif found.name and not found.address:
        found.address = "\n".join(_address_lines(lines[start + 1 :], begun=False))
    localities = [value for _, label, value in labelled if label == "locality"]
    found.address = "\n".join(filter(None, [found.address, *dict.fromkeys(localities)]))
    if "contact" in values:
        contact = re.split(r"[,(<]| - ", EMAIL.sub("", values["contact"][1]))[0]
        found.contact = client_words().pattern("^<honorific> ?").sub("", contact).strip()
    found.take_addresses(EMAIL.findall("\n".join(lines)), WEBSITE.findall("\n".join(lines)), own)
    terms = client_words().pattern(r"<terms>[^:|]{0,20}[:|] ?\S")
    found.unplaced += [line for line in lines if terms.match(line)]
    return found


def _from_csv(text: str) -> str:
    """As a workbook's rows are written. The delimiter is the one that splits the most rows."""
    readings = (list(csv.reader(StringIO(text), delimiter=delimiter)) for delimiter in "\t;,")
    rows = max(readings, key=lambda rows: sum(len(row) > 1 for row in rows))
    return "\n".join("|".join(" ".join(cell.replace("|", "/").split()) for cell in row) for row in rows)


def _from_mail(mail: Mail, own: Company) -> Found:
    words = words_for(mail.text)
    message, signature = split_signature(plain_signs(mail.text), words)
    sender = mail.sender if mail.sender and not is_own_domain(mail.sender.domain, own) else None
    if mail.sender and sender is None:
        # A colleague wrote it, so only what it carries can be a client's.
        return read_lines("\n".join(mail.excerpts.values()), own)
    closing = signature or "\n".join(message.splitlines()[-8:])
    name = find_company(message, signature, sender, words)
    if name and not is_own_name(name, own):
        above, _, below = closing.partition(name)
        closing = f"{above}\nCompany: {name}\n{below.lstrip(' ,-')}"
    found = read_lines(closing, own)
    if sender:
        found.contact = sender.name or found.contact
        found.take_addresses([sender.address], [found.domain] if found.domain else [], own)
        found.unplaced = [each for each in found.unplaced if each != sender.address]
    return found


def _not_ours(text: str, own: Company) -> list[str]:
    """Leaves out each part that begins with the seller or the factory, up to where another party begins."""
    kept, is_ours, left = [], False, 0
    for line in _lines(text):
        label, _ = _label_of(line)
        if label == "seller" or (is_own_name(line, own) and len(line) <= _LONGEST_NAME):
            is_ours, left = True, _ADDRESS_LINES
        elif label == "name" or (not label and _is_company(line)):
            is_ours = False
        elif is_ours and not label:
            left -= 1
            is_ours = left >= 0
        if not is_ours:
            kept.append(line)
    return kept


def _lines(text: str) -> list[str]:
    """A form's row may hold several labels, and a label's value may stand on the next line."""
    lines: list[str] = []
    rows = [
        [" ".join(cell.split()) for cell in re.split(r"[|•·\t]", written[:_LONGEST_LINE])]
        for written in plain_signs(text).splitlines()[:_MOST_LINES]
    ]
    for row in _turned(rows):
        cells = list(filter(None, row))
        for index, cell in enumerate(cells):
            # A row of several cells begins with a label of its own: the box above it was left empty.
            label, value = _label_of(lines[-1]) if lines and (index or len(cells) == 1) else ("", "")
            is_term = index % 2 == 1 and client_words().pattern(r"<terms>\D{0,20}$").match(lines[-1])
            if is_term or (label and not value and not _label_of(cell)[0]):
                lines[-1] = f"{lines[-1].rstrip(':')}: {cell}"
            else:
                lines.append(cell)
    return lines


def _turned(rows: list[list[str]]) -> Iterator[list[str]]:
    """Where a row of labels heads its columns, each column becomes a row."""
    rows, start = [row for row in rows if any(row)], 0
    while start < len(rows):
        head, start = rows[start], start + 1
        labels = ["" if value else label for label, value in map(_label_of, head)]
        is_head = {"name", "seller"} & set(labels) and any(map(all, pairwise(labels)))
        if not is_head or start == len(rows) or _label_of(rows[start][0])[0]:
            yield head
            continue
        body = [rows[start], *takewhile(lambda row: len(row) > 1, rows[start + 1 :])]
        if len(body) > 1 and "seller" not in labels:
            raise BrainError(say("client.several"))
        start += len(body)
        yield from (list(column) for column in zip_longest(head, *body, fillvalue="") if any(column[1:]))


def _label_of(line: str) -> tuple[str, str]:
    match = client_words().pattern(_LABELLED).fullmatch(line)
    if match is None:
        return "", ""
    return next(name for name, said in match.groupdict().items() if said), match["value"].strip()


def _unlabelled_name(lines: list[str]) -> tuple[int, str]:
    """A line with a legal form or, failing that, one that the mail domain spells."""
    sites = [
        each.rpartition("@")[2] for line in lines for each in EMAIL.findall(line) + WEBSITE.findall(line)
    ]
    spelt = {_letters(site.partition(".")[0]) for site in sites}
    for fits in (_is_company, lambda line: any(_spells(line, each) for each in spelt)):
        for index, line in enumerate(lines):
            if fits(line):
                return index, line
    return 0, ""


def _party_in_prose(text: str, own: Company) -> tuple[str, str] | None:
    for match in client_words().pattern(_IN_PROSE).finditer(" ".join(text.split())):
        if not is_own_name(match[1], own):
            return match[1] + match[2], (match[3] or "").strip(" ,.")[:_LONGEST_LINE]
    return None


def _address_lines(lines: list[str], begun: bool) -> list[str]:
    words, taken = client_words(), list[str]()
    for line in lines[: _ADDRESS_LINES + 1]:
        is_other = (
            re.search(r"[@:]|www\.|^[+(]|^[\d\s.-]+$", line)
            or _label_of(line)[0]
            or words.pattern("<terms>").match(line)
        )
        has_number = re.search(r"\d", line) and ("," in line or begun or taken or words.find("street", line))
        is_place = has_number or words.find("street", line) or words.find("countries", line)
        is_town = (begun or taken) and line.istitle() and len(line.split()) <= 2
        if not is_other and len(line) <= 2 * _LONGEST_NAME and (is_place or is_town):
            taken.append(line)
            if words.pattern(r"<countries>\.?$").search(line):
                break
        elif begun or taken:
            break
    return taken


def _is_company(line: str) -> bool:
    has_form = client_words().pattern(r"^<form_before> ?\S|\s<form_after>$").search(line)
    return (
        bool(has_form) and len(line) <= _LONGEST_NAME and not re.search(r"[@:]|\b(?:between|and the)\b", line)
    )


def _spells(line: str, domain: str) -> bool:
    letters = _letters(line)
    return (
        len(line) <= _LONGEST_NAME
        and not re.search(r"[@.:\d]", line)
        and len(domain) > 3
        and letters.startswith(domain)
    )


def _letters(text: str) -> str:
    return re.sub(r"[^a-z]", "", text.lower())
