"""One catalogue of phrases for each language: a folder with a YAML file for each area.

`{name}` in a phrase is replaced by that argument. `{name|unit}` is replaced by the phrase `unit.<argument>`,
so that no reader meets an enum's name. The web app fetches the catalogue and applies the same two rules.
"""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import yaml

from brain_contracts.messages import Language, Message

PLACEHOLDER = re.compile(r"\{(\w+)(?:\|([\w.]+))?\}")


@cache
def catalogue(language: Language) -> Mapping[str, str]:
    phrases: dict[str, str] = {}
    for path in sorted((Path(__file__).parent / language).glob("*.yaml")):
        phrases |= yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)
    return phrases


def fill(message: Message, phrases: Mapping[str, str]) -> str:
    def argument(match: re.Match[str]) -> str:
        value = message.args.get(match[1], "")
        return phrases.get(f"{match[2]}.{value}", value) if match[2] else value

    return PLACEHOLDER.sub(argument, phrases.get(message.code, message.code))


def render(message: Message, language: Language = "en") -> str:
    return fill(message, catalogue(language))
