"""Sentence-transformer models, such as MiniLM, run in this process by ONNX Runtime."""

from functools import cached_property
from pathlib import Path
from typing import Any

from agentguard.errors import InputError
from agentguard.llm import onnx_files
from agentguard.llm.embeddings.types import EmbeddingModel, Vectors
from agentguard.llm.onnx_files import TOKENIZER, OnnxEncoder, download, weights_in

DEFAULT_MODEL = "all-MiniLM-L6-v2"
MAX_TOKENS = 256
_MAX_CHARS = MAX_TOKENS * 40  # spares the tokenizer what would be cut off anyway
_WEIGHTS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx")


def require_extra() -> None:
    onnx_files.require_extra("A local embedding model")


class OnnxModel(EmbeddingModel):
    """`embedding_model` is a folder, a Hugging Face repository, or the name of a sentence-transformer."""

    def __init__(self, embedding_model: str | None = None, **ignored: Any) -> None:
        require_extra()
        self._name = embedding_model or DEFAULT_MODEL

    def encode(self, documents: list[str]) -> Vectors:
        return [self._encode(text[:_MAX_CHARS]) for text in documents]

    def _encode(self, text: str) -> list[float]:
        ids = self._encoder.tokens(text)
        states = self._encoder.run(ids if len(ids) <= MAX_TOKENS else [*ids[: MAX_TOKENS - 1], ids[-1]])
        pooled: list[float] = states.mean(axis=0).tolist()
        return pooled

    @cached_property
    def _encoder(self) -> OnnxEncoder:
        folder = Path(self._name).expanduser()
        if not folder.is_dir():
            name = self._name.removeprefix("sentence-transformers/")
            return OnnxEncoder(*download(name if "/" in name else f"Xenova/{name}", _WEIGHTS, [TOKENIZER]))
        if (weights := weights_in(folder, _WEIGHTS, [TOKENIZER])) is None:
            raise InputError("an embedding model's folder needs tokenizer.json and model.onnx.", self._name)
        return OnnxEncoder(folder, weights)
