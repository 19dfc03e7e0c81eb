"""Finds a model's words in the text that it was given. What is not found there is dropped."""

import re
from pathlib import Path

from vinmake.intake.reading.layout import plain_signs
from vinmake.intake.reading.numbers import MULTIPLE, NUMBER, read_number
from vinmake.intake.reading.words import LETTER, words_for
from vinmake.llm.prompts import Prompt

LONGEST_SHOWN = 12_000
"""Characters of a mail that a model is shown, which bounds what a stranger's mail can cost."""

_AROUND = 60
_IN_A_WORD = f"[{LETTER}0-9]"
# So that NF-2041 holds neither the ref NF nor the quantity 2041. Thai runs on, and has no edge to find.
_STARTS = rf"(?:(?<!{_IN_A_WORD})(?<!{_IN_A_WORD}-)|(?!{_IN_A_WORD}))"
_ENDS = rf"(?:(?!-?{_IN_A_WORD})|(?<!{_IN_A_WORD}))"


def prompt(name: str) -> Prompt:
    return Prompt.load(Path(__file__).with_name("prompts") / f"{name}.md")


class Evidence:
    def __init__(self, *texts: str) -> None:
        self.text = _plain("\n".join(text[:LONGEST_SHOWN] for text in texts))
        self.words = words_for(self.text)

    def quoted(self, claimed: str | None, longest: int = 300) -> str | None:
        """The writer's own spelling of those whole words."""
        wanted = _plain(claimed or "").strip(' .,;"“”')
        if len(wanted) > longest or not re.search(r"\w", wanted):
            return None
        found = re.search(f"{_STARTS}{re.escape(wanted)}{_ENDS}", self.text, re.IGNORECASE)
        return found[0] if found else None

    def counted(self, claimed: int) -> str | None:
        """The words around that number, where it stands by itself in figures."""
        numbers = self.words.pattern(rf"{_STARTS}({NUMBER})(?: ?({MULTIPLE}))?")
        for found in numbers.finditer(self.text):
            if read_number(found[1], found[2], self.words) == claimed:
                return self._around(*found.span())
        return None

    def around(self, quoted: str) -> str:
        found = re.search(f"{_STARTS}{re.escape(quoted)}{_ENDS}", self.text)
        return self._around(*found.span()) if found else quoted

    def _around(self, start: int, end: int) -> str:
        before, after = self.text[:start], self.text[end:]
        if len(before) > _AROUND:
            before = "…" + before[-_AROUND:].partition(" ")[2]
        if len(after) > _AROUND:
            after = after[:_AROUND].rpartition(" ")[0] + "…"
        return before + self.text[start:end] + after


def _plain(text: str) -> str:
    return " ".join(plain_signs(text).split())
