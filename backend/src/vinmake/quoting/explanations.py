"""A model's words about figures that code worked out. They last only as long as those figures do."""

import hashlib
import json
import re
from collections.abc import Mapping
from decimal import Decimal

from pydantic import BaseModel

from brain_contracts.base import Contract
from brain_contracts.messages import Language
from vinmake.llm.door import Ask
from vinmake.llm.prompts import Prompt

Facts = Mapping[str, object]

_FIGURE = re.compile(r"(\d+(?:[.,]\d+)*)(\s?(?:%|percent|phần trăm|เปอร์เซ็นต์))?")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[.,]\d{3})+")
_LONGEST = 900


class Phrased(BaseModel):
    en: str
    vi: str
    th: str


class Explain(Contract):
    """Not `NoPayload`, or a chat would offer the action on cards that have nothing to explain."""


class Explanation(Contract):
    texts: dict[Language, str]
    """Empty where the model's words were dropped, so that the card can say so."""
    basis: str
    """The hash of the facts that were explained."""

    def if_still_about(self, facts: Facts | None) -> "Explanation | None":
        return self if facts and self.basis == _basis(facts) else None


def explain(ask: Ask, prompt: Prompt, facts: Facts | None) -> Explanation | None:
    phrased = ask(prompt, Phrased, facts, max_tokens=1500) if facts else None
    if facts is None or phrased is None:
        return None
    texts = {language: one_line(text) for language, text in phrased}
    sound = all(0 < len(text) <= _LONGEST and has_only_figures_of(text, facts) for text in texts.values())
    return Explanation(texts=texts if sound else {}, basis=_basis(facts))


def has_only_figures_of(text: str, facts: Facts) -> bool:
    given = {
        (Decimal(digits), bool(percent))
        for digits, percent in _FIGURE.findall(json.dumps(facts, ensure_ascii=False).replace(",", " "))
        if digits.count(".") < 2
    }
    return all(
        any((value, bool(percent)) in given for value in _readings(digits))
        for digits, percent in _FIGURE.findall(text)
    )


def _readings(digits: str) -> list[Decimal]:
    """Vietnamese writes 1.200,5 where English writes 1,200.5."""
    readings = [re.sub(r"\D", "", digits)] if digits.isdigit() or _GROUPED.fullmatch(digits) else []
    if parts := re.fullmatch(r"(.+)([.,])(\d+)", digits):
        whole, mark, fraction = parts.groups()
        if mark not in whole and not readings:
            readings.append(f"{re.sub(r'[.,]', '', whole)}.{fraction}")
        elif whole.isdigit() and fraction.strip("0"):
            readings.append(f"{whole}.{fraction}")
    return [Decimal(reading) for reading in readings]


def one_line(text: str) -> str:
    return " ".join(text.replace("\x00", "").split())


def money(amount: Decimal) -> str:
    """A button may cost less than a cent."""
    return f"{amount:.4f}" if 0 < abs(amount) < Decimal("0.1") else f"{amount:.2f}"


def percent(share: Decimal | None) -> str | None:
    return None if share is None else f"{share * 100:.1f}".removesuffix(".0") + "%"


def _basis(facts: Facts) -> str:
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()
