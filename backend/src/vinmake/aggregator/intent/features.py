"""Messages as vectors, and how alike two of them are."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.preprocessing import normalize

from vinmake.aggregator.intent.reading import Reading

Floats = NDArray[np.float32]
Embed = Callable[[Sequence[str]], Floats]

_BUCKETS = 2**18
# Hashing keeps the n-grams that no example has, so a message full of them is like none of the examples.
_COUNTING = {"n_features": _BUCKETS, "alternate_sign": False, "norm": None, "dtype": np.float32}
_LETTERS = HashingVectorizer(analyzer="char_wb", ngram_range=(2, 5), **_COUNTING)
_GLOSS_LETTERS = HashingVectorizer(analyzer="char_wb", ngram_range=(3, 5), **_COUNTING)
_GLOSS_WORDS = HashingVectorizer(token_pattern=r"\w+|[?^$]", ngram_range=(1, 2), **_COUNTING)
_SHARES = (0.35, 0.25, 0.4)
"""Of those three, in the likeness of two spellings."""
_SHARE_OF_MEANING = 0.45


@dataclass(frozen=True)
class Vectors:
    ngrams: sparse.csr_matrix
    meanings: Floats
    """With no columns where there is no embedding model."""

    def __getitem__(self, rows: NDArray[np.intp] | slice) -> "Vectors":
        return Vectors(self.ngrams[rows], self.meanings[rows])

    def __len__(self) -> int:
        return len(self.meanings)

    @cached_property
    def _by_ngram(self) -> sparse.csr_matrix:
        return self.ngrams.T.tocsr()

    def likeness(self, others: "Vectors") -> Floats:
        """From 0 to 1, with a row for each of these and a column for each of the others."""
        spelling: Floats = (others.ngrams @ self._by_ngram).toarray().T
        if not self.meanings.shape[1]:
            return spelling
        # For one message, waking BLAS's threads costs more than they save.
        cosines = np.einsum("id,jd->ij", self.meanings, others.meanings, optimize=len(others) > 1)
        meaning: Floats = np.exp(2 * (cosines - 1))
        return (1 - _SHARE_OF_MEANING) * spelling + _SHARE_OF_MEANING * meaning


def joined(parts: Sequence[Vectors]) -> Vectors:
    return Vectors(
        sparse.vstack([part.ngrams for part in parts], format="csr"),
        np.vstack([part.meanings for part in parts]),
    )


def rarities(readings: Sequence[Reading]) -> Floats:
    """The inverse document frequency of each n-gram, in a row for each kind."""
    seen = np.array([np.bincount(counts.indices, minlength=_BUCKETS) for counts in _counts(readings)])
    return (1 + np.log((1 + len(readings)) / (1 + seen))).astype(np.float32)


def vectors_of(readings: Sequence[Reading], rarity: Floats, embed: Embed | None) -> Vectors:
    blocks = []
    for counts, weights, share in zip(_counts(readings), rarity, _SHARES, strict=True):
        counts.data = (1 + np.log(counts.data)) * weights[counts.indices]
        blocks.append(normalize(counts) * share**0.5)
    english = [reading.english for reading in readings]
    meanings = embed(english) if embed else np.empty((len(readings), 0), dtype=np.float32)
    return Vectors(sparse.hstack(blocks, format="csr", dtype=np.float32), meanings)


def _counts(readings: Sequence[Reading]) -> list[sparse.csr_matrix]:
    return [
        _LETTERS.transform(reading.spelling for reading in readings),
        _GLOSS_LETTERS.transform(reading.gloss for reading in readings),
        _GLOSS_WORDS.transform(f"^ {reading.gloss} $" for reading in readings),
    ]
