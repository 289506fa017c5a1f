"""Distils a static vector for each token from a multilingual sentence encoder.

Each token is encoded alone. The vectors are cut to their main components and stored in four bits each.
"""

import gzip
import json
import math
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from transformers import AutoModel, AutoTokenizer

from agentguard.detect.learned.tokens import WORD_START, split_words
from training import DATA_FOLDER, WEIGHTS

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
PIECES, WORDS, DIMENSIONS = 112_000, 8_000, 160
_SMOOTHING = 1e-4  # of smooth inverse frequency weights (Arora, Liang and Ma, 2017)


def distil() -> None:
    tokenizer, encoder = AutoTokenizer.from_pretrained(ENCODER), AutoModel.from_pretrained(ENCODER).eval()
    spelled, shares = _pieces()
    # A frequent word that the encoder splits means more whole than its pieces do on average.
    counts = Counter(word.decode() for text in _texts() for word in set(split_words(text)))
    whole = (
        word for word, _ in counts.most_common() if word.isalpha() and word.isascii() and 3 < len(word) < 20
    )
    for word in [word for word in whole if WORD_START + word not in spelled][:WORDS]:
        spelled[WORD_START + word] = tokenizer.encode(word, add_special_tokens=False)
    raw = _encode(
        encoder, [[tokenizer.cls_token_id, *ids, tokenizer.sep_token_id] for ids in spelled.values()]
    )
    raw -= raw.mean(axis=0)
    variances, axes = np.linalg.eigh(raw.T @ raw)
    # Half-way whitening, so that the few strongest directions do not decide every likeness.
    vectors = raw @ axes[:, -DIMENSIONS:] / variances[-DIMENSIONS:] ** 0.25
    norms = np.linalg.norm(vectors, axis=1)
    steps = np.floor(vectors / norms[:, None] * math.sqrt(DIMENSIONS) * 3 + 8).clip(0, 15).astype(np.uint8)
    rarity = np.array([_SMOOTHING / (_SMOOTHING + shares[token]) for token in spelled])
    weights = np.sqrt(rarity) * np.minimum(norms / np.quantile(norms, 0.9), 1)
    np.savez(
        WEIGHTS / "vectors.npz",
        vocabulary=np.frombuffer("\n".join(spelled).encode(), np.uint8),
        vectors=steps[:, 0::2] << 4 | steps[:, 1::2],
        weights=np.ceil(weights * 63).astype(np.uint8),
    )


def _pieces() -> tuple[dict[str, list[int]], Counter[str]]:
    """The encoder's commonest pieces of words in lower case, with their ids and their shares of all text."""
    listed = json.loads(Path(hf_hub_download(ENCODER, "tokenizer.json")).read_bytes())["model"]["vocab"]
    spelled, shares = {}, Counter()
    for number, (piece, log_share) in sorted(enumerate(listed), key=lambda entry: -entry[1][1]):
        token, letters = piece.lower(), piece.removeprefix(WORD_START)
        if letters and all(unicodedata.category(letter)[0] in "LM" for letter in letters):
            shares[token] += math.exp(log_share)
            if len(spelled) < PIECES or (len(letters) == 1 and ord(letters) < 0x10000):
                spelled.setdefault(token, [number])
    return spelled, shares


def _texts() -> Iterator[str]:
    for kind in ("tool-descriptions", "prompts", "observations"):
        for path in sorted((DATA_FOLDER / "training" / kind).glob("*.jsonl.gz")):
            rows = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
            yield from (row["text"] for row in rows if row["label"] == "benign")


@torch.no_grad()
def _encode(encoder: torch.nn.Module, inputs: list[list[int]]) -> np.ndarray:
    found = np.zeros((len(inputs), encoder.config.hidden_size), np.float32)
    lengths = np.array(list(map(len, inputs)))
    for length in np.unique(lengths):
        rows = np.flatnonzero(lengths == length)
        for batch in np.array_split(rows, math.ceil(len(rows) / 512)):
            states = encoder(torch.tensor([inputs[row] for row in batch])).last_hidden_state
            found[batch] = states.mean(dim=1).numpy()
    return found
