"""Finds the sets of cases in a folder."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, get_args

from brain_contracts.messages import BrainError, say
from vinmake.engine.skills import SHIPPED as SKILLS
from vinmake.mail.decoding import decode

Kind = Literal["routing", "mail", "bom", "prices", "retrieval", "replies"]
Case = dict[str, Any]

SHIPPED = SKILLS.with_name("evals")
_TRUTH = ".truth.json"


@dataclass(frozen=True)
class CaseSet:
    name: str
    kind: Kind
    folder: Path
    """What its cases' file names start from."""
    cases: list[Case]


def sets_in(root: Path, prefix: str = "") -> list[CaseSet]:
    """Each `KIND.jsonl` at any depth, and each folder of files that have their answers beside them."""
    found: dict[tuple[Path, Kind], list[Case]] = defaultdict(list)
    for folder, kind, case in _cases(root):
        found[folder, kind].append(case)
    return [
        CaseSet(Path(prefix, folder.relative_to(root), kind).as_posix(), kind, folder, cases)
        for (folder, kind), cases in sorted(found.items())
    ]


def _cases(root: Path) -> Iterator[tuple[Path, Kind, Case]]:
    for kind in get_args(Kind):
        for path in root.rglob(f"{kind}.jsonl"):
            for number, line in enumerate(decode(path.read_bytes(), None).split("\n"), 1):
                if line.strip():
                    yield path.parent, kind, _parsed(line, f"{path}:{number}")
    for path in root.rglob("expected.json"):
        for name, expected in _parsed(decode(path.read_bytes(), None), str(path)).items():
            if name.endswith(".eml"):
                yield path.parent, "mail", {"file": name, **expected}
    for path in sorted(root.rglob(f"*{_TRUTH}")):
        truth = _parsed(decode(path.read_bytes(), None), str(path))
        yield (
            path.parent,
            "prices" if "rows" in truth else "bom",
            truth | {"file": path.name.removesuffix(_TRUTH)},
        )


def _parsed(text: str, place: str) -> Case:
    try:
        return dict(json.loads(text))
    except (ValueError, TypeError) as error:
        raise BrainError(say("evals.unusable", file=place, cause=error)) from None
