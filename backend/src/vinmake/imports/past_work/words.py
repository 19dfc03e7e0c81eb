import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from vinmake.cutmake.mentions import squashed

WORDS: dict[str, Any] = yaml.load(
    Path(__file__).with_name("words.yaml").read_bytes(), Loader=yaml.CSafeLoader
)

_LONGEST_HEADING = 80


def is_among(text: str, listed: str) -> bool:
    return _plain(text) in _listed(listed)


def meaning_of(text: str, group: str) -> str | None:
    return next((meaning for meaning, listed in WORDS[group].items() if is_among(text, listed)), None)


def field_of(heading: str, group: str) -> str | None:
    """A heading may say the same thing in two languages, and add a unit or a currency."""
    if len(heading) > _LONGEST_HEADING:
        return None
    plain = squashed(re.sub("[$€£¥₫฿]", "", heading))
    fitting = (field for field, listed in WORDS[group].items() if _pattern(listed).fullmatch(plain))
    return meaning_of(heading, group) or next(fitting, None)


def _plain(text: str) -> str:
    return squashed(text) or text.strip()


@cache
def _listed(listed: str) -> frozenset[str]:
    return frozenset(map(_plain, listed.split(",")))


@cache
def _pattern(listed: str) -> re.Pattern[str]:
    own, any_ = ("|".join(sorted(_listed(each))) for each in (listed, WORDS["qualifiers"]))
    return re.compile(f"({any_}){{0,2}}({own})({own}|{any_}){{0,5}}")
