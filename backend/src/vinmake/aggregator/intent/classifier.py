"""The keyless classifier."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import vinmake.workflows
from vinmake.aggregator.intent.refs import find_style_ref
from vinmake.aggregator.manifests import Manifest


@dataclass(frozen=True)
class Intent:
    workflow: str | None
    options: tuple[str, ...] = ()


def _masked(text: str) -> str:
    ref = find_style_ref(text)
    return text.lower().replace(ref.lower(), "ref") if ref else text.lower()


class Classifier:
    def __init__(self, manifests: Sequence[Manifest]) -> None:
        from sklearn.feature_extraction.text import TfidfVectorizer
        from sklearn.linear_model import RidgeClassifier
        from sklearn.pipeline import make_pipeline

        folders = [Path(__file__).with_name("examples"), Path(vinmake.workflows.__path__[-1], "examples")]
        lessons = {p.stem: p.read_text("utf-8").splitlines() for f in folders for p in f.glob("*.txt")}
        taught = {each.name: [*each.examples, *each.more_examples] for each in manifests if each.examples}
        lessons |= taught
        self.names = set(taught)
        self.model = make_pipeline(
            TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True),
            RidgeClassifier(class_weight="balanced"),
        ).fit(
            [_masked(text) for texts in lessons.values() for text in texts],
            [name for name, texts in lessons.items() for _ in texts],
        )

    def intent(self, text: str) -> Intent:
        scores = self.model.decision_function([_masked(text)])[0]
        ranked = [str(self.model.classes_[index]) for index in scores.argsort()[::-1]]
        if ranked[0] == "vague":
            return Intent(None, tuple(name for name in ranked if name in self.names)[:4])
        return Intent(ranked[0] if ranked[0] in self.names else None)


def classifier_for(manifests: Sequence[Manifest]) -> Classifier:
    return _trained(tuple(manifests))


_trained = lru_cache(maxsize=4)(Classifier)
