"""The keyless embedding model. It reads English, and runs on the CPU."""

import copy
import logging
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, cached_property
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vinmake.toolchain.folders import cache_folder

MODEL = "Xenova/all-MiniLM-L6-v2"
DIMENSIONS = 384

_BATCH = 32

_log = logging.getLogger(__name__)
_loading = Lock()


class Embedder:
    def __init__(self, folder: Path) -> None:
        from fastembed import TextEmbedding
        from fastembed.common.model_description import ModelSource, PoolingType

        if all(known["model"] != MODEL for known in TextEmbedding.list_supported_models()):
            TextEmbedding.add_custom_model(
                model=MODEL,
                pooling=PoolingType.MEAN,
                normalization=True,
                sources=ModelSource(hf=MODEL),
                dim=DIMENSIONS,
                model_file="onnx/model_quantized.onnx",
            )
        self._model = TextEmbedding(MODEL, cache_dir=str(folder), threads=1)

    @cached_property
    def _tokenizer(self) -> Any:
        """A copy, since the model's own cuts and pads what it counts."""
        tokenizer = copy.deepcopy(self._model.model.tokenizer)  # type: ignore[attr-defined]
        tokenizer.no_truncation()
        tokenizer.no_padding()
        return tokenizer

    def count_tokens(self, text: str) -> int:
        return len(self._tokenizer.encode(text))

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A row of length 1 for each text."""
        # A batch is padded to its longest text, so texts of one length go together.
        order = np.argsort([len(text) for text in texts], kind="stable")
        batches = [order[start : start + _BATCH] for start in range(0, len(texts), _BATCH)]
        rows = np.empty((len(texts), DIMENSIONS), dtype=np.float32)

        def fill(batch: NDArray[np.intp]) -> None:
            rows[batch] = list(self._model.embed([texts[index] for index in batch]))

        # ONNX Runtime's own threads spin while they wait, which slows a busy server.
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list((pool.map if len(batches) > 1 else map)(fill, batches))
        return rows


def local_embedder() -> Embedder | None:
    """Downloads the model on first need. None, until the process restarts, where it cannot be had."""
    with _loading:
        return _load(cache_folder() / "models")


@cache
def _load(folder: Path) -> Embedder | None:
    try:
        return Embedder(folder)
    except Exception as error:  # The hub's client and ONNX Runtime share no narrower class.
        _log.warning(
            "The embedding model %s cannot be had, so Brain goes by spelling alone: %s", MODEL, error
        )
        return None
