"""The keyless reranker: how well a passage answers a question. It reads English, and runs on the CPU.

Its makers' weights are a six-layer BERT, which numpy runs quickly enough to spare a 1 GB torch.
"""

import logging
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from vinmake.toolchain.folders import cache_folder

MODEL = "cross-encoder/ms-marco-MiniLM-L6-v2"

_LAYERS, _HEADS, _MOST_TOKENS = 6, 12, 288

Matrix = NDArray[np.float32]

_log = logging.getLogger(__name__)
_loading = Lock()


class Reranker:
    def __init__(self, folder: Path) -> None:
        from safetensors.numpy import load_file
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(_fetched("tokenizer.json", folder))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        weights = load_file(_fetched("model.safetensors", folder))
        self._weights = {name.removeprefix("bert."): values for name, values in weights.items()}

    def score(self, question: str, passages: Sequence[str]) -> list[float]:
        """From about -11, for a passage on something else, to about 10."""
        return [self._score(question, passage) for passage in passages]

    def _score(self, question: str, passage: str) -> float:
        pair = self._tokenizer.encode(question, passage)
        parts = {"word": pair.ids, "position": range(len(pair.ids)), "token_type": pair.type_ids}
        embedded = [self._weights[f"embeddings.{name}_embeddings.weight"][ids] for name, ids in parts.items()]
        states = self._norm("embeddings", np.sum(embedded, axis=0))
        for number in range(_LAYERS):
            # Only the first token's last state is read.
            wanted = states[:1] if number == _LAYERS - 1 else states
            states = self._layer(f"encoder.layer.{number}", wanted, states)
        return float(self._linear("classifier", np.tanh(self._linear("pooler.dense", states)))[0, 0])

    def _layer(self, name: str, wanted: Matrix, states: Matrix) -> Matrix:
        query, key, value = (
            self._linear(f"{name}.attention.self.{part}", rows).reshape(len(rows), _HEADS, -1).swapaxes(0, 1)
            for part, rows in (("query", wanted), ("key", states), ("value", states))
        )
        attention = (query * query.shape[-1] ** -0.5) @ key.swapaxes(1, 2)
        attention -= attention.max(-1, keepdims=True)
        np.exp(attention, out=attention)
        mixed = (attention @ value / attention.sum(-1, keepdims=True)).swapaxes(0, 1).reshape(wanted.shape)
        output = f"{name}.attention.output"
        wanted = self._norm(output, wanted + self._linear(f"{output}.dense", mixed))
        inner = _gelu(self._linear(f"{name}.intermediate.dense", wanted))
        return self._norm(f"{name}.output", wanted + self._linear(f"{name}.output.dense", inner))

    def _linear(self, name: str, rows: Matrix) -> Matrix:
        result: Matrix = rows @ self._weights[f"{name}.weight"].T
        result += self._weights[f"{name}.bias"]
        return result

    def _norm(self, name: str, given: Matrix) -> Matrix:
        rows: Matrix = given - given.mean(-1, keepdims=True)
        rows /= np.sqrt((rows * rows).mean(-1, keepdims=True) + 1e-12)
        rows *= self._weights[f"{name}.LayerNorm.weight"]
        rows += self._weights[f"{name}.LayerNorm.bias"]
        return rows


def _gelu(rows: Matrix) -> Matrix:
    """By its usual approximation, which is several times quicker than the error function."""
    curve: Matrix = np.tanh(rows * (0.7978846 + 0.03567741 * rows * rows))
    curve += 1
    curve *= rows
    curve *= 0.5
    return curve


def _fetched(name: str, folder: Path) -> str:
    """The hub is asked only for a file that is missing."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    kept = try_to_load_from_cache(MODEL, name, cache_dir=folder)
    return kept if isinstance(kept, str) else hf_hub_download(MODEL, name, cache_dir=folder)


def local_reranker() -> Reranker | None:
    """Downloads the model on first need. None, until the process restarts, where it cannot be had."""
    with _loading:
        return _load(cache_folder() / "models")


@cache
def _load(folder: Path) -> Reranker | None:
    try:
        return Reranker(folder)
    except Exception as error:  # The hub's client and the file readers share no narrower class.
        _log.warning("The reranker %s cannot be had, so answers go by their words alone: %s", MODEL, error)
        return None
