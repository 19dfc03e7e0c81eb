"""A text being read. Each reader claims what it understood, so that no later one misreads it."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from vinmake.intake.reading.words import Words

CLAIMED = "¤"
COUNTED = "§"
_ABBREVIATION = (
    r"(?:\b(?:no|nr|art|ref|approx|incl|excl|ca|vs|[a-z])|[ก-ฮ]|<months>)\.(?!\n| (?-i:[A-Z][a-z ]))"
)
_BEFORE_AMOUNT = r"\b(?:max|min|approx|ca|abt|est|tgt)\.(?= (?:\d|<currencies>))"
_NO_END = rf"{_ABBREVIATION}|\b(?:mr|mrs|ms)\.|{_BEFORE_AMOUNT}"
_SENTENCE_END = re.compile(r"[.!?]{1,20}\s|\n")
_LONGEST_ABBREVIATION = 12
_GAP = r"""[\s:=#.()\[\]~*"'“”–—-]"""
_NEAR = 60
_FAR = 160


@dataclass(frozen=True)
class Span:
    start: int
    end: int


class Passage:
    def __init__(self, text: str, words: Words) -> None:
        self.text = text
        self.words = words
        self._unclaimed = list(text)
        ends = [found.end() for found in _SENTENCE_END.finditer(text) if not self._abbreviates(found)]
        self._sentence_starts = [0, *ends, len(text) + 1]

    def _abbreviates(self, end: re.Match[str]) -> bool:
        if end[0] not in {". ", ".\t"}:
            return False
        start = end.start()
        near = self.words.pattern(_NO_END).finditer(
            self.text, max(start - _LONGEST_ABBREVIATION, 0), start + _NEAR // 3
        )
        return any(found.end() == start + 1 for found in near)

    def unclaimed(self) -> str:
        return "".join(self._unclaimed)

    def scan(self, template: str) -> Iterator[re.Match[str]]:
        return self.words.pattern(template).finditer(self.unclaimed())

    def claim(self, start: int, end: int, mark: str = CLAIMED) -> None:
        self._unclaimed[start:end] = mark * (end - start)

    def sentence(self, position: int) -> Span:
        index = bisect_right(self._sentence_starts, min(position, len(self.text)))
        return Span(self._sentence_starts[index - 1], min(self._sentence_starts[index], len(self.text)))

    def sentences(self) -> list[Span]:
        return [self.sentence(start) for start in self._sentence_starts[:-1] if start < len(self.text)]

    def written(self, spans: Iterable[Span]) -> str:
        return ", ".join(self.text[span.start : span.end] for span in spans)

    def just_before(self, name: str, position: int) -> re.Match[str] | None:
        """A phrase of this list with only punctuation and filler words between it and the position."""
        pattern = self.words.pattern(rf"<{name}>(?:{_GAP}|<fillers>){{0,14}}\Z")
        found = pattern.search(self.text, max(position - _NEAR, 0), position)
        if (
            found
            and self.sentence(position).start > found.start()
            and not re.search(r":\s*[-*]?\s*$", found[0])
        ):
            return None
        return found

    def just_after(self, name: str, position: int) -> re.Match[str] | None:
        return self.words.pattern(rf"[ (]{{0,2}}<{name}>").match(self.text, position)

    def earlier(self, name: str, position: int, since: int = 0) -> int:
        """Where the last such phrase before the position, in its sentence, ends; -1 if there is none."""
        start = max(self.sentence(position).start, position - _FAR, since)
        if self.text[max(start - 2, 0) : start] == ":\n":
            start = max(self.sentence(start - 1).start, position - _FAR, since)
        matches = self.words.pattern(f"<{name}>").finditer(self.text, start, position)
        return max((found.end() for found in matches), default=-1)

    def later(self, name: str, position: int) -> re.Match[str] | None:
        end = min(self.sentence(max(position - 1, 0)).end, position + _NEAR)
        return self.words.pattern(f"<{name}>").search(self.text, position, end)
