"""The keyless classifier, which learns from the workflows' examples."""

from collections.abc import Sequence
from functools import lru_cache
from threading import Lock

from vinmake.aggregator.intent.choice import Intent, choose
from vinmake.aggregator.intent.lessons import course_of
from vinmake.aggregator.intent.refs import find_style_ref
from vinmake.aggregator.manifests import Manifest

__all__ = ["Classifier", "Intent", "classifier_for"]

_NEAREST = 3
_WEIGHT_OF_NEAREST = 1.5
_HARMLESS = 0.15
"""How far a workflow that only reads is preferred as an option."""

_training = Lock()


class Classifier:
    def __init__(self, manifests: Sequence[Manifest]) -> None:
        # These take a second to import, which a process that routes nothing is spared.
        from vinmake.aggregator.intent.newcomers import Newcomers
        from vinmake.aggregator.intent.store import trained
        from vinmake.llm.embedding import local_embedder

        course, embedder = course_of(manifests), local_embedder()
        self._embed = embedder.embed if embedder else None
        self._model = trained(course.full, self._embed)
        self._newcomers = (
            Newcomers(course.scant, self._model, course.workflows, self._embed) if course.scant else None
        )
        self._rows = {name: self._model.labels == name for name in course.workflows if name in course.full}
        self._read_only = {manifest.name for manifest in manifests if manifest.read_only}

    def intent(self, text: str) -> Intent:
        if not any(map(str.isalnum, text)):
            return Intent(None)
        message = self._model.vectors([text], self._embed)
        likeness = self._model.examples.likeness(message)[:, 0]
        scores = self._model.scores(likeness)
        # Every workflow scores about -1 on a vague message, so their nearest examples break the tie.
        appeal = {
            name: scores[name]
            + _WEIGHT_OF_NEAREST * sum(sorted(likeness[rows].tolist())[-_NEAREST:]) / _NEAREST
            + _HARMLESS * (name in self._read_only)
            for name, rows in self._rows.items()
        }
        newcomers = self._newcomers.scores(message, likeness) if self._newcomers else {}
        return choose(scores, appeal, newcomers, names_a_style=find_style_ref(text) is not None)


def classifier_for(manifests: Sequence[Manifest]) -> Classifier:
    with _training:
        return _remembered(tuple(manifests))


_remembered = lru_cache(maxsize=4)(Classifier)
