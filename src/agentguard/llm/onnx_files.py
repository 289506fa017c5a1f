"""Finds and opens an ONNX model and its tokenizer, in a folder or on Hugging Face."""

import json
import os
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from agentguard.errors import MissingExtraError, ProviderError

TOKENIZER = "tokenizer.json"


def require_extra(feature: str) -> None:
    if not all(map(find_spec, ("onnxruntime", "tokenizers", "huggingface_hub"))):
        raise MissingExtraError(feature, "embeddings")


def weights_in(folder: Path, candidates: Sequence[str], others: Sequence[str]) -> Path | None:
    """The first of `candidates` that the folder holds, if it also holds all the `others`."""
    if not all((folder / name).is_file() for name in others):
        return None
    return next((folder / name for name in candidates if (folder / name).is_file()), None)


def download(repository: str, candidates: Sequence[str], others: Sequence[str]) -> tuple[Path, Path]:
    """The folder and the weights. Files already in the Hugging Face cache are used without a connection."""
    from huggingface_hub import hf_hub_download

    failure = None
    for cached in (True, False):
        for weights in candidates:
            try:
                files = [hf_hub_download(repository, n, local_files_only=cached) for n in (*others, weights)]
                return Path(files[0]).parent, Path(files[-1])
            except Exception as error:  # its errors share no base
                failure = error
    raise ProviderError(
        f"cannot fetch the ONNX model {repository!r} from Hugging Face ({type(failure).__name__}). "
        "Check the name and the connection, or give the path of a folder that holds the model."
    ) from failure


class OnnxEncoder:
    """A model that takes token ids. Its tokenizer neither pads nor truncates."""

    def __init__(self, folder: Path, weights: Path) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime
        from tokenizers import Tokenizer

        settings = json.loads((folder / TOKENIZER).read_bytes()) | {"padding": None, "truncation": None}
        self._tokenizer = Tokenizer.from_str(json.dumps(settings))
        if hasattr(self._tokenizer, "compile"):  # from version 1.0
            self._tokenizer = self._tokenizer.compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # idle worker threads spin, and requests are the unit of parallelism
        options.log_severity_level = 4  # its errors are raised as well
        self._session = onnxruntime.InferenceSession(
            str(weights), options, providers=["CPUExecutionProvider"]
        )

    def tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text.encode(errors="replace").decode()).ids)

    def run(self, ids: list[int]) -> Any:
        """The first output for one text. In a batch, a quantised model's answer would depend on the rest."""
        import numpy

        tokens = numpy.array([ids])
        given = {"input_ids": tokens, "attention_mask": tokens * 0 + 1, "token_type_ids": tokens * 0}
        feeds = {
            wanted.name: given[wanted.name].astype("int32" if wanted.type == "tensor(int32)" else "int64")
            for wanted in self._session.get_inputs()
        }
        return self._session.run(None, feeds)[0][0]
