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
_EDGE = f"(?-i:(?!(?<=[{LETTER}])[{LETTER}]))"
_START = f"(?-i:(?!(?<=[{LETTER}])[{LETTER}]| ))"
_SCRIPTS = {"th": THAI, "ja": "ぁ-ヿ", "ko": "가-힣", "zh": "一-鿿", "ru": "А-я"}
_VIETNAMESE_LETTER = re.compile("[ăđơưĩũẠ-ỹ]", re.IGNORECASE)
# `re` passes over an alternative at a glance only if its first letter is matched with regard to case.
_OPENING_LETTER = re.compile(r"(?:^|(?<=\|)|(?<=\(\?:))[a-zđ]")
_PLAIN_GROUP = re.compile(r"(?<!\\)\((?!\?)")


class Words:
    """Named lists of phrases. A list in a table, such as one month's names, is called `months.3`."""

    def __init__(self, lists: dict[str, list[str]]) -> None:
        self._lists = lists
        self._patterns: dict[str, re.Pattern[str]] = {}
        self._lone_patterns: dict[str, re.Pattern[str]] = {}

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
        phrase = " ".join(phrase.split())
        return next(
            value for value in self._lists[f"{table}."] if self._alone(f"{table}.{value}").fullmatch(phrase)
        )

    def _alone(self, name: str) -> re.Pattern[str]:
        # The phrase has been cut from its sentence, so conditions on its neighbours no longer apply.
        if name not in self._lone_patterns:
            entries = (re.sub(r"^\(\?<=[^)]*\)|\(\?=.*\)$", "", entry) for entry in self._lists[name])
            self._lone_patterns[name] = re.compile("|".join(entries), re.IGNORECASE)
        return self._lone_patterns[name]

    def _any_of(self, name: str) -> str:
        longest_first = sorted(self._lists[name], key=len, reverse=True)
        choices = _PLAIN_GROUP.sub("(?:", "|".join(longest_first)).replace("[ ]", " ").replace(" ", r"\s")
        choices = _OPENING_LETTER.sub(lambda letter: f"(?-i:[{letter[0]}{letter[0].upper()}])", choices)
        return f"(?:{_START}(?:{choices}){_EDGE})"


def without_marks(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.replace("đ", "d").replace("Đ", "D"))
    return re.sub("[\u0300-\u036f]", "", letters)


def detect_language(text: str) -> str:
    words = re.findall(f"[{LETTER}]+", text.lower())
    for language, script in () if text.isascii() else _SCRIPTS.items():
        if len(re.findall(f"[{script}]", text)) > max(len(words), 1):
            return language
    common, english = _common_words("vi"), _common_words("en")
    seen = [word for word in words if (word if word.isascii() else without_marks(word)) in common]
    if len(set(seen)) < 3 or len(seen) <= len(words) / 8:
        return "en"
    # Without marks, "can", "on" and "a" are of both languages, and "Minh" is a name in English mail.
    is_marked = sum(not word.isascii() for word in seen) > len(words) / 10
    only_english = sum(word in english and word not in common for word in words)
    return "vi" if is_marked or sum(word not in english for word in seen) > only_english else "en"


@cache
def _common_words(language: str) -> frozenset[str]:
    return frozenset(map(without_marks, _entries(_read(language)["common_words"])))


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
