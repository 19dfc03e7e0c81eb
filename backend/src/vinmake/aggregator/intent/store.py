"""Trained models on disk, as plain arrays, each named by a hash of all that went into it."""

import hashlib
import json
import logging
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from scipy import sparse

from vinmake.aggregator.intent.features import Embed, Floats, Vectors
from vinmake.aggregator.intent.lessons import Lessons
from vinmake.aggregator.intent.model import Model, train
from vinmake.intake import reading
from vinmake.llm.embedding import MODEL
from vinmake.toolchain.errors import ToolchainError
from vinmake.toolchain.folders import cache_folder, make_folder
from vinmake.toolchain.locks import locked

_MODELS_KEPT = 4
_UNREADABLE = (OSError, ValueError, KeyError, EOFError, BadZipFile)

_log = logging.getLogger(__name__)


def trained(lessons: Lessons, embed: Embed | None) -> Model:
    """Of processes that need the same model at once, one trains it and the others wait."""
    folder = cache_folder() / "routing"
    path = folder / f"model-{_digest(lessons, embed)}.npz"
    with suppress(*_UNREADABLE):
        return _load(path)
    with ExitStack() as stack:
        try:
            make_folder(folder)
            stack.enter_context(locked(folder / "lock"))
        except (OSError, ToolchainError) as error:
            _log.warning("The router cannot be cached, and will be trained at each start: %s", error)
            return train(lessons, embed)
        with suppress(*_UNREADABLE):
            return _load(path)
        model = train(lessons, embed and partial(_embed_what_is_new, embed, folder / "meanings.npz"))
        _save(path, _arrays(model))
        for old in sorted(folder.glob("model-*.npz"), key=lambda each: -each.stat().st_mtime)[_MODELS_KEPT:]:
            old.unlink()
        return model


def _digest(lessons: Lessons, embed: Embed | None) -> str:
    digest = hashlib.sha256(json.dumps([lessons, embed and MODEL]).encode())
    here, vocabulary = Path(__file__).parent, Path(reading.__path__[0], "vocabulary")
    for source in sorted([*here.glob("*.py"), *here.glob("*.yaml"), *vocabulary.glob("*.yaml")]):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:32]


def _embed_what_is_new(embed: Embed, path: Path, texts: Sequence[str]) -> Floats:
    """Embedding is most of a first training, and a changed example leaves the others as they were."""
    known: dict[str, Floats] = {}
    with suppress(*_UNREADABLE), np.load(path) as saved:
        if saved["model"] == MODEL:
            known = dict(zip(saved["texts"].tolist(), saved["rows"], strict=True))
    new = [text for text in dict.fromkeys(texts) if text not in known]
    known |= zip(new, embed(new), strict=True)
    rows = np.array([known[text] for text in texts])
    _save(path, {"model": MODEL, "texts": texts, "rows": rows})
    return rows


def _save(path: Path, arrays: Mapping[str, Any]) -> None:
    """By renaming, since readers take no lock."""
    unfinished = path.with_name("unfinished.npz")
    try:
        np.savez(unfinished, **arrays)
        unfinished.replace(path)
    except OSError as error:
        _log.warning("The router cannot be cached, and will be trained at each start: %s", error)


def _arrays(model: Model) -> dict[str, Any]:
    ngrams = model.examples.ngrams
    return {
        "labels": model.labels,
        "data": ngrams.data,
        "indices": ngrams.indices,
        "indptr": ngrams.indptr,
        "shape": ngrams.shape,
        "meanings": model.examples.meanings,
        "common": sorted(model.common),
        "rarity": model.rarity,
        "names": model.names,
        "weights": model.weights,
        "biases": model.biases,
    }


def _load(path: Path) -> Model:
    with np.load(path) as saved:
        ngrams = sparse.csr_matrix((saved["data"], saved["indices"], saved["indptr"]), tuple(saved["shape"]))
        return Model(
            labels=saved["labels"],
            examples=Vectors(ngrams, saved["meanings"]),
            common=frozenset(saved["common"].tolist()),
            rarity=saved["rarity"],
            names=saved["names"].tolist(),
            weights=saved["weights"],
            biases=saved["biases"],
        )
