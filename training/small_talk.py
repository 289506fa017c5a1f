"""Trains the linear model of small talk."""

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, cross_val_predict

from agentguard.detect.learned.small_talk import BUCKETS, sentence_features
from agentguard.detect.learned.vectors import LENGTH
from agentguard.detect.text.segments import sentences
from training import WEIGHTS
from training.conversations import read_folder, read_table

_MISTAKES = 0.04  # the share of other sentences that it may take for small talk, when they are left out
_UNIT = 1024  # what a weight of 1 is stored as


def train() -> None:
    talk = {text for [text] in read_table("small-talk")}
    said = {turn.text for each in read_folder("conversations") for turn in each.turns if turn.role == "user"}
    alone = {text for text in said if len(list(sentences(text, (0, len(text))))) == 1}
    texts = sorted(talk | alone | {row[-1] for name in ("requests", "replies") for row in read_table(name)})
    rows, wanted = _rows(texts), np.array([text in talk for text in texts])
    model = LogisticRegression(C=3, class_weight="balanced", solver="liblinear", random_state=0)
    odds = cross_val_predict(
        model, rows, wanted, cv=KFold(shuffle=True, random_state=0), method="decision_function"
    )
    least = np.quantile(odds[~wanted], 1 - _MISTAKES)
    print(f"It finds {np.mean(odds[wanted] > least):.0%} of the small talk that is left out.")
    model.fit(rows, wanted)
    whole = np.rint(np.append(model.coef_[0], model.intercept_[0] - least) * _UNIT).astype(np.int32)
    np.savez_compressed(
        WEIGHTS / "small_talk.npz", buckets=whole[:BUCKETS], dense=whole[BUCKETS:-1], bias=whole[-1]
    )


def _rows(texts: list[str]) -> sparse.csr_matrix:
    buckets, pooled = zip(*map(sentence_features, texts), strict=True)
    counts = np.array(list(map(len, buckets)))
    values = np.repeat(1 / np.sqrt(np.maximum(counts, 1)), counts)
    hashed = sparse.csr_matrix(
        (values, np.concatenate(buckets), [0, *np.cumsum(counts)]), (len(texts), BUCKETS)
    )
    return sparse.hstack([hashed, np.array(pooled) / LENGTH], format="csr")
