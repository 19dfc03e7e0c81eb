"""Scores for the lessons with plenty of examples: a support vector machine for each, against the rest."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.svm import SVC

from vinmake.aggregator.intent.features import Embed, Floats, Vectors, rarities, vectors_of
from vinmake.aggregator.intent.lessons import Lessons
from vinmake.aggregator.intent.reading import common_words, read

_ROWS_AT_ONCE = 500


@dataclass(frozen=True)
class Model:
    labels: NDArray[np.str_]
    """The lesson of each example."""
    examples: Vectors
    common: frozenset[str]
    rarity: Floats
    names: list[str]
    weights: Floats
    """With a row for each of the names, and a column for each example."""
    biases: Floats

    def vectors(self, texts: Sequence[str], embed: Embed | None) -> Vectors:
        return vectors_of([read(text, self.common) for text in texts], self.rarity, embed)

    def scores(self, likeness: Floats) -> dict[str, float]:
        """From a message's likeness to each example: about 1 for a sure yes, and -1 for a sure no."""
        return dict(
            zip(self.names, ((self.weights * likeness).sum(axis=1) + self.biases).tolist(), strict=True)
        )


def train(lessons: Lessons, embed: Embed | None) -> Model:
    texts = [text for lesson in lessons.values() for text in lesson]
    labels = np.array([name for name, lesson in lessons.items() for _ in lesson])
    common = common_words(texts)
    readings = [read(text, common) for text in texts]
    rarity = rarities(readings)
    examples = vectors_of(readings, rarity, embed)
    kernel = np.empty((len(texts), len(texts)))
    for start in range(0, len(texts), _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        kernel[start:, rows] = examples[start:].likeness(examples[rows])
        kernel[rows, start:] = kernel[start:, rows].T
    weights = np.zeros((len(lessons), len(texts)), dtype=np.float32)
    biases = np.zeros(len(lessons), dtype=np.float32)
    for row, name in enumerate(lessons):
        machine = SVC(C=4, kernel="precomputed", tol=0.01).fit(kernel, labels == name)
        weights[row, machine.support_], biases[row] = machine.dual_coef_[0], machine.intercept_[0]
    return Model(labels, examples, common, rarity, list(lessons), weights, biases)
