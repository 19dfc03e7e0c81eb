import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_LETTER = "a-zà-öø-ưạ-ỹ"
_IS_LETTER = re.compile(f"[{_LETTER}]").match


@cache
def listed() -> dict[str, Any]:
    words: dict[str, Any] = yaml.load(Path(__file__).with_name("words.yaml").read_bytes(), yaml.CSafeLoader)
    return words


def any_of(spellings: Iterable[str]) -> str:
    """A pattern for whole words. Thai has no spaces, so its words may touch anything."""
    whole = (
        (f"(?<![{_LETTER}])" if _IS_LETTER(each[0]) else "")
        + re.escape(each)
        + (f"(?![{_LETTER}])" if _IS_LETTER(each[-1]) else "")
        for each in sorted(spellings, key=len, reverse=True)
    )
    return f"(?:{'|'.join(whole)})"


@cache
def pattern(name: str) -> str:
    words = listed()[name]
    return any_of([each for group in words.values() for each in group] if isinstance(words, dict) else words)


def has(name: str, text: str) -> bool:
    return re.search(pattern(name), text, re.IGNORECASE) is not None


def meaning(name: str, written: str) -> Any:
    return next((key for key, spellings in listed()[name].items() if written.lower() in spellings), None)
