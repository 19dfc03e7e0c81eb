"""Scores for the workflows with few examples. Each is fitted against only the examples most like its own."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from vinmake.aggregator.intent.features import Embed, Floats, Vectors, joined
from vinmake.aggregator.intent.lessons import VAGUE, Lessons
from vinmake.aggregator.intent.model import Model

Mask = NDArray[np.bool_]

_RIVALS = 300
_NEAREST_OF_ITS_OWN = 7
_NOW_IN_SCOPE = 0.2
"""An out-of-scope example this much like a workflow's own says only that the workflow used not to exist."""
_SLACK_OF_ITS_OWN, _SLACK_OF_RIVALS = 0.1, 1.0


class Newcomers:
    def __init__(
        self, lessons: Lessons, model: Model, workflows: Collection[str], embed: Embed | None
    ) -> None:
        self._names = list(lessons)
        self._examples = model.vectors([text for lesson in lessons.values() for text in lesson], embed)
        everything = joined([model.examples, self._examples])
        labels = np.array([*model.labels, *(name for name, lesson in lessons.items() for _ in lesson)])
        is_refused = ~np.isin(labels, [*workflows, VAGUE])
        self._weights = np.array([_fit(everything, labels == name, is_refused) for name in lessons])

    def scores(self, message: Vectors, likeness: Floats) -> dict[str, float]:
        """From a message's likeness to the model's examples: 0 for no, up to 1 for one of its own."""
        to_all = np.concatenate([likeness, self._examples.likeness(message)[:, 0]])
        return dict(zip(self._names, (self._weights * to_all).sum(axis=1).tolist(), strict=True))


def _fit(everything: Vectors, is_own: Mask, is_refused: Mask) -> Floats:
    """Kernel ridge regression, which gives a weight to each example."""
    own = np.flatnonzero(is_own)
    closeness = np.sort(everything.likeness(everything[own]))[:, -_NEAREST_OF_ITS_OWN:].mean(axis=1)
    others = np.flatnonzero(~is_own & ~(is_refused & (closeness > _NOW_IN_SCOPE)))
    rows = np.concatenate([own, others[np.argsort(-closeness[others])[:_RIVALS]]])
    slack = np.diag(np.where(is_own[rows], _SLACK_OF_ITS_OWN, _SLACK_OF_RIVALS))
    weights = np.zeros(len(everything), dtype=np.float32)
    weights[rows] = np.linalg.solve(everything[rows].likeness(everything[rows]) + slack, is_own[rows])
    return weights
