"""The examples that the classifier learns from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import vinmake.workflows
from vinmake.aggregator.manifests import Manifest

# No workflow's name has an underscore.
OUT_OF_SCOPE, VAGUE = "_out_of_scope", "_vague"

_PLENTY = 100
# Training takes time and memory by the square of the examples.
_MOST = 500

Lessons = dict[str, list[str]]


@dataclass(frozen=True)
class Course:
    full: Lessons
    """The workflows that have plenty of examples, and what is no workflow."""
    scant: Lessons
    """The workflows whose few examples would be drowned out among those."""
    workflows: tuple[str, ...]
    """Those that words can reach. A message of any other lesson is refused, unless it is vague."""


def course_of(manifests: Sequence[Manifest]) -> Course:
    """A file of examples whose workflow is not there teaches what to refuse, until it is."""
    full = {f"_{name}": texts for name, texts in _files([Path(__file__).parent]).items()}
    full |= _files(map(Path, vinmake.workflows.__path__))
    scant = {}
    reached = [manifest for manifest in manifests if manifest.examples]
    for manifest in reached:
        given = (*manifest.examples, *manifest.more_examples, *full.get(manifest.name, ()))
        texts = list(dict.fromkeys(given))[:_MOST]
        if len(texts) >= _PLENTY:
            full[manifest.name] = texts
        else:
            full.pop(manifest.name, None)
            scant[manifest.name] = [*texts, manifest.description, manifest.name.replace("-", " ")]
    return Course(dict(sorted(full.items())), scant, tuple(manifest.name for manifest in reached))


def _files(folders: Iterable[Path]) -> Lessons:
    return {
        path.stem: lines
        for folder in folders
        for path in folder.glob("examples/*.txt")
        if (lines := list(filter(None, map(str.strip, path.read_text("utf-8-sig").splitlines()))))
    }
