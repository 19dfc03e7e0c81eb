"""Parses a costing sheet's YAML or JSON with every value left as typed: no float, boolean or octal."""

import json
import re
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from typing import Any, ClassVar

import yaml

from brain_contracts.messages import BrainError, say

LARGEST_FILE_KB = 512
MOST_VALUES = 100_000
YAML_TAG = "tag:yaml.org,2002:"
PLAIN_TAGS = {YAML_TAG + kind for kind in ("str", "null", "map", "seq", "merge")}


class TextLoader(yaml.SafeLoader):
    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        first: [(tag, pattern) for tag, pattern in resolvers if tag in PLAIN_TAGS]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


def parse(path: Path) -> object:
    content = _read(path)
    try:
        if path.suffix.lower() == ".json":
            return json.loads(
                content, parse_float=str, parse_int=str, parse_constant=str, object_pairs_hook=_json_object
            )
        return _parse_yaml(content)
    except json.JSONDecodeError as error:
        raise BrainError(say("costing.bad_syntax", line=error.lineno, cause=error.msg)) from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BrainError(say("costing.bad_syntax", line=line, cause=error.problem)) from error
    except (yaml.reader.ReaderError, UnicodeDecodeError) as error:
        raise BrainError(say("costing.not_text")) from error
    except RecursionError as error:
        raise BrainError(say("costing.too_many_values", limit=MOST_VALUES)) from error


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE_KB * 1024 + 1)
    except OSError as error:
        raise BrainError(say("costing.unreadable", cause=error.strerror)) from error
    if len(content) > LARGEST_FILE_KB * 1024:
        raise BrainError(say("costing.file_too_large", limit=LARGEST_FILE_KB))
    return content


def _json_object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    _refuse_repeats(key for key, _ in pairs)
    return dict(pairs)


def _parse_yaml(content: bytes) -> object:
    loader = TextLoader(content)
    root = loader.get_single_node()
    if root is None:
        return None
    _check_nodes(root)
    return loader.construct_document(root)


def _check_nodes(root: yaml.Node) -> None:
    """Visits an alias each time that it is used, so that a small file cannot unfold into a huge one."""
    waiting, seen = [root], 0
    while waiting:
        node = waiting.pop()
        seen += 1
        if seen + len(waiting) > MOST_VALUES:
            raise BrainError(say("costing.too_many_values", limit=MOST_VALUES))
        if node.tag not in PLAIN_TAGS:
            raise BrainError(say("costing.tagged_value", line=node.start_mark.line + 1))
        if isinstance(node, yaml.SequenceNode):
            waiting += node.value
        elif isinstance(node, yaml.MappingNode):
            _refuse_split_numbers(node)
            _refuse_repeats(key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode))
            waiting += [part for pair in node.value for part in pair]


def _refuse_split_numbers(mapping: yaml.MappingNode) -> None:
    """Between braces, YAML reads `moq: 1,200` as `moq: 1` and an empty key named `200`."""
    for (key, value), (next_key, next_value) in pairwise(mapping.value):
        if not all(isinstance(node, yaml.ScalarNode) for node in (key, value, next_key)):
            continue
        typed = f"{value.value},{next_key.value}"
        if next_value.value == "" and re.fullmatch(r"[\d.]+,[\d.]+%?", typed):
            line = key.start_mark.line + 1
            raise BrainError(say("costing.comma_in_number", line=line, field=key.value, value=typed))


def _refuse_repeats(keys: Iterable[str]) -> None:
    seen = set()
    for key in keys:
        spelling = key.strip().casefold()
        if spelling in seen:
            raise BrainError(say("costing.repeated_key", key=key))
        seen.add(spelling)
