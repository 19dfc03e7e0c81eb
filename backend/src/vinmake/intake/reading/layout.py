"""Prepares a mail's words for reading: wrapped lines are joined, and the signature stands apart."""

import re
import unicodedata

from vinmake.intake.reading.passage import CLAIMED, COUNTED
from vinmake.intake.reading.spelt_numbers import spelt_as_figures
from vinmake.intake.reading.tables import tables_as_sentences
from vinmake.intake.reading.words import Words

_PLAIN_SIGNS = str.maketrans(
    {"’": "'", "‑": "-", "‐": "-", "−": "-", "、": ",", "×": "x", CLAIMED: " ", COUNTED: " ", "*": " "}
    | {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
    | {thai: str(digit) for digit, thai in enumerate("๐๑๒๓๔๕๖๗๘๙")}
)
_BULLET = re.compile(r"^(?:[-+•·■●▪◆○–] ?(?=\D)|[-+•·■●▪◆○–] |\(?(?:\d{1,2}|[a-h])[.)/] )")
_LABELLED = re.compile(r"[^:.,]{1,25}:")
_WRAPPED_AT = range(55, 101)
_LONGEST_SIGNATURE_LINES = 25


def plain_signs(text: str) -> str:
    bulleted = re.sub(r"(?m)^[ \t]{0,8}\* ", "- ", unicodedata.normalize("NFC", text))
    return bulleted.translate(_PLAIN_SIGNS)


def split_signature(text: str, words: Words) -> tuple[str, str]:
    """The message with any postscript, and the signature."""
    lines = text.splitlines()
    closing = words.pattern(r"--|<closings>[ ,.!]{0,3}|<footers>.*")
    for number in range(max(len(lines) - _LONGEST_SIGNATURE_LINES, 1), len(lines)):
        if not closing.fullmatch(lines[number].strip()):
            continue
        signature, *postscript = re.split(
            r"(?im)^(?=p[./]? ?s\b|ป\.?ล\.)", "\n".join(lines[number:]), maxsplit=1
        )
        # "Thanks!" may come before the details as well as after them.
        if not words.pattern(r"\d ?(?:<pieces>|<dozens>)|<quantity_labels> ?:").search(signature):
            return "\n".join([*lines[:number], "", *postscript]).strip(), signature
    return text, ""


def readable(text: str, words: Words) -> str:
    lines: list[list[str]] = []
    previous = ""
    for written in tables_as_sentences(text.splitlines(), words):
        line = " ".join(written.split())
        if _continues(previous, line):
            lines[-1].append(line)
        else:
            lines.append([_BULLET.sub("- ", line)])
        previous = line
    joined = re.sub(r"\n{3,}", "\n\n", "\n".join(" ".join(pieces) for pieces in lines)).strip()
    return spelt_as_figures(joined, words)


def _continues(previous: str, line: str) -> bool:
    if not line or not previous or previous[-1] in ".!?:;" or _BULLET.match(line) or _LABELLED.match(line):
        return False
    first_word = line.split()[0]
    is_full = len(previous) in _WRAPPED_AT and len(previous) + len(first_word) >= 66
    begins_with_ref = re.match(r"[A-Za-z]\S*\d", first_word) and re.match(r"(?:- )?[A-Za-z]\S*\d", previous)
    is_item = _BULLET.match(previous) or _LABELLED.match(previous)
    return is_full and not begins_with_ref and (line[0].islower() or not is_item)
