"""What a question in words narrows its answer to. The vocabulary is in `asked.yaml`."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from brain_contracts.base import Contract, Line, Prose

# Three digits, so that a season such as SS27 is not taken for a ref.
_REF = re.compile(r"(?<![\w-])(?!rfq)[a-z][a-z0-9]*-?\d{3}[a-z0-9-]*(?<!-)", re.IGNORECASE | re.ASCII)
_RFQ_NUMBER = re.compile(r"(?:rfq ?(?:no\.? ?|số |#)?|#)(\d+)", re.IGNORECASE)
_WITHIN_A_SENTENCE = re.compile(r"(?<=[^.?!\s] )[A-Z][a-z]\w+(?: [A-Z][a-z]\w+)*")


class QuestionParameters(Contract):
    words: Prose = ""
    style_ref: Line | None = None


@dataclass(frozen=True)
class Asked:
    words: str
    style_ref: str | None

    @classmethod
    def of(cls, params: QuestionParameters) -> "Asked":
        typed = _REF.search(params.words)
        return cls(params.words, (params.style_ref or "").strip() or (typed[0] if typed else None))

    def says(self, key: str) -> bool:
        return _pattern(_vocabulary()[key]).search(_unmarked(self.words)) is not None

    def which(self, key: str) -> list[str]:
        said = _unmarked(self.words)
        return [value for value, phrases in _vocabulary()[key].items() if _pattern(phrases).search(said)]

    @property
    def naming(self) -> str:
        """The words that may name a style or a client."""
        said = _pattern(_vocabulary()["idioms"]).sub(" ", _unmarked(self.words))
        return f"{said} {self.style_ref or ''}"

    @property
    def rfq_number(self) -> str | None:
        found = _RFQ_NUMBER.search(self.words)
        return found[1] if found else None

    @property
    def proper_name(self) -> str | None:
        """What looks like a name, so that one which Brain does not know can be said to be unknown."""
        phrases = [phrase for entry in _vocabulary().values() for phrase in _all_of(entry)]
        names = _WITHIN_A_SENTENCE.findall(self.words)
        return next((name for name in names if _pattern(phrases).sub("", _unmarked(name)).strip()), None)

    def period(self, today: date) -> tuple[date, date] | None:
        """The first and the last day."""
        current = self._period_around(today)
        if current and self.says("period_before"):
            return self._period_around(current[0] - timedelta(days=1))
        if current and self.says("period_after"):
            return self._period_around(current[1] + timedelta(days=1))
        return current

    def _period_around(self, day: date) -> tuple[date, date] | None:
        match self.which("period"):
            case []:
                return None
            case ["day", *_]:
                return day, day
            case ["week", *_]:
                monday = day - timedelta(days=day.weekday())
                return monday, monday + timedelta(days=6)
            case [longer, *_]:
                months = {"month": 1, "quarter": 3, "year": 12}[longer]
        first = day.replace(month=day.month - (day.month - 1) % months, day=1)
        return first, (first + timedelta(days=31 * months)).replace(day=1) - timedelta(days=1)


def _all_of(entry: list[str] | dict[str, list[str]]) -> list[str]:
    return entry if isinstance(entry, list) else [phrase for each in entry.values() for phrase in each]


def _pattern(phrases: list[str]) -> re.Pattern[str]:
    # Thai runs on without spaces, so only a Latin letter beside another breaks a word's edge.
    edge = "(?:(?<![a-z])|(?![a-z]))"
    return re.compile(f"{edge}(?:{'|'.join(phrases)}){edge}")


def _unmarked(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower().replace("đ", "d")))


@cache
def _vocabulary() -> Any:
    return yaml.safe_load(Path(__file__).with_name("asked.yaml").read_bytes())
