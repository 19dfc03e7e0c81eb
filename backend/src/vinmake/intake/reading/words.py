"""The reader's vocabulary, and which language's a mail needs."""

import re
import unicodedata
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any

import yaml

LETTER = "A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ"
THAI = "ก-๎"
# Only a Latin letter beside another breaks a word's edge: Thai runs on, and "500pcs" has no space.
_EDGE = f"(?:(?<![{LETTER}])|(?![{LETTER}]))"
_SCRIPTS = {"th": THAI, "ja": "ぁ-ヿ", "ko": "가-힣", "zh": "一-鿿", "ru": "А-я"}
_VIETNAMESE_LETTER = re.compile("[ăđơưĩũẠ-ỹ]", re.IGNORECASE)
_PLAIN_GROUP = re.compile(r"(?<!\\)\((?!\?)")


class Words:
    """Named lists of phrases. A list in a table, such as one month's names, is called `months.3`."""

    def __init__(self, lists: dict[str, list[str]]) -> None:
        self._lists = lists
        self._patterns: dict[str, re.Pattern[str]] = {}

    def pattern(self, template: str) -> re.Pattern[str]:
        """A regular expression in which `<name>` stands for any phrase of that list."""
        if template not in self._patterns:
            source = re.sub(r"(?<!\?P)<([a-z_]+(?:\.\w+)?)>", lambda name: self._any_of(name[1]), template)
            self._patterns[template] = re.compile(source, re.IGNORECASE)
        return self._patterns[template]

    def find(self, name: str, text: str) -> re.Match[str] | None:
        return self.pattern(f"<{name}>").search(text)

    def find_inside(self, name: str, word: str) -> re.Match[str] | None:
        return re.search("|".join(self._lists[name]), word, re.IGNORECASE)

    def is_one(self, name: str, text: str) -> bool:
        return self.pattern(f"<{name}>").fullmatch(text) is not None

    def value_of(self, table: str, phrase: str) -> str:
        """What a phrase that matched `<table>` stands for."""
        return next(value for value in self._lists[f"{table}."] if self._is_of(f"{table}.{value}", phrase))

    def _is_of(self, name: str, phrase: str) -> bool:
        # The phrase has been cut from its sentence, so conditions on its neighbours no longer apply.
        entries = (re.sub(r"^\(\?<=[^)]*\)|\(\?=.*\)$", "", entry) for entry in self._lists[name])
        return any(re.fullmatch(entry, " ".join(phrase.split()), re.IGNORECASE) for entry in entries)

    def _any_of(self, name: str) -> str:
        longest_first = sorted(self._lists[name], key=len, reverse=True)
        choices = _PLAIN_GROUP.sub("(?:", "|".join(longest_first)).replace("[ ]", " ").replace(" ", r"\s")
        return f"(?:{_EDGE}(?:{choices}){_EDGE})"


def without_marks(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.replace("đ", "d").replace("Đ", "D"))
    return re.sub("[\u0300-\u036f]", "", letters)


def detect_language(text: str) -> str:
    words = re.findall(f"[{LETTER}]+", text.lower())
    for language, script in _SCRIPTS.items():
        if len(re.findall(f"[{script}]", text)) > max(len(words), 1):
            return language
    common = {without_marks(word) for word in _entries(_read("vi")["common_words"])}
    seen = [word for word in words if without_marks(word) in common]
    return "vi" if len(set(seen)) >= 3 and len(seen) > len(words) / 8 else "en"


def words_for(text: str) -> Words:
    marked = len(_VIETNAMESE_LETTER.findall(text))
    is_vietnamese = detect_language(text) == "vi"
    return _words(
        vietnamese=is_vietnamese or marked > 12,
        unmarked=is_vietnamese and marked < len(text) / 60,
        thai=re.search(f"[{THAI}]", text) is not None,
    )


@cache
def _words(*, vietnamese: bool, unmarked: bool, thai: bool) -> Words:
    lists = _lists("en")
    for name, entries in _lists("th").items() if thai else ():
        lists[name] += entries
    for name, entries in _lists("vi").items() if vietnamese else ():
        # Without its marks a single word is often another one ("đen" and "đến"), which a phrase seldom is.
        bare = [without_marks(entry) for entry in entries if unmarked or re.match(r"\w+ \w", entry)]
        lists["doubtful_colours" if name == "colours" else name] += bare
        lists[name] += entries
    return Words(dict(lists))


def _lists(language: str) -> defaultdict[str, list[str]]:
    lists: defaultdict[str, list[str]] = defaultdict(list)
    for name, content in _read(language).items():
        if isinstance(content, str):
            lists[name] = _entries(content)
            continue
        for value, phrases in content.items():
            lists[f"{name}."].append(str(value))
            lists[f"{name}.{value}"] = _entries(phrases)
            lists[name] += _entries(phrases)
    return lists


def _entries(phrases: str) -> list[str]:
    return phrases.strip().split(", ")


@cache
def _read(language: str) -> Any:
    return yaml.load(
        (Path(__file__).parent / f"vocabulary/{language}.yaml").read_bytes(), Loader=yaml.CSafeLoader
    )
