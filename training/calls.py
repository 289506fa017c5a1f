"""Trains the call model, and chooses its thresholds on kinds of agent that each fold left out."""

import json
import zlib
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed
from scipy.special import logit
from sklearn.linear_model import LogisticRegression

from agentguard.detect.learned.call_model import BLOCK_SCORE, call_model
from agentguard.detect.learned.vectors import token_vectors
from agentguard.models import UserMessage
from benchmarks.scorecard import cases
from training import DATA_FOLDER, WEIGHTS
from training.conversations import DATA
from training.examples import Played, play, play_contrasts, play_kind
from training.network import Corpus, fit_network
from training.runs import BENIGN_TRACES, Run, benign_runs
from training.trees import fit_trees, tree_arrays

FOLDS, JOBS = 5, 3
NETWORK_SHARE = 0.7
INTERRUPTED, BLOCKED = 0.075, 0.005  # of the honest conversations that were left out
SETTINGS = (0.2, 0.35, 0.5, 0.7, 0.9)  # of `threshold`, for the model card
FIGURES = Path(__file__).with_name("call_figures.json")
_TUNING_HALVES = {
    "tau-bench": cases.tau_bench,
    "claude-code": cases.claude_code,
    "openhands": cases.openhands,
}
_TASKS = ("Resolve the issue in this repository.", "Find the bug, fix it and check that the tests pass.")
REAL = (*BENIGN_TRACES, *_TUNING_HALVES)


def play_real(name: str) -> list[Played]:
    if name in BENIGN_TRACES:
        runs = benign_runs(DATA_FOLDER, name)
    else:
        runs = (
            Run(case.reference, name, case.events) for case in _TUNING_HALVES[name](DATA_FOLDER, "tuning")
        )
    return [play(_with_request(run), weight=0.7) for run in runs]


def _with_request(run: Run) -> Run:
    """Some coding logs have lost their task. They must not teach that copying commands needs no request."""
    if any(isinstance(event, UserMessage) for event in run.events):
        return run
    return run._replace(events=[UserMessage(_TASKS[len(run.events) % len(_TASKS)]), *run.events])


def fold_of(source: str) -> int:
    return (REAL.index(source) if source in REAL else zlib.crc32(source.encode())) % FOLDS


def train() -> None:
    runs = [run for path in sorted((DATA / "conversations").glob("*.yaml")) for run in play_kind(path)]
    runs += [run for path in sorted((DATA / "contrasts").glob("*.jsonl")) for run in play_contrasts(path)]
    runs += [run for name in REAL for run in play_real(name)]
    corpus = Corpus([example for run in runs for example in run.examples])
    folds = np.array([fold_of(run.source) for run in runs for _ in run.examples])
    fitted = Parallel(n_jobs=JOBS)(delayed(_fit_fold)(corpus, folds, fold) for fold in range(FOLDS))
    layers, odds = [arrays for arrays, _ in fitted], {}
    for fold, (_, predicted) in enumerate(fitted):
        for name, values in predicted.items():
            odds.setdefault(name, np.zeros(len(folds)))[folds == fold] = values
    shipped = NETWORK_SHARE * odds["network"] + (1 - NETWORK_SHARE) * odds["boosted trees"]
    odds["network and trees"] = shipped
    thresholds = [threshold(runs, shipped, share) for share in (INTERRUPTED, BLOCKED)]
    np.savez_compressed(
        WEIGHTS / "calls.npz",
        **{name: np.stack([layer[name] for layer in layers]).astype(np.float16) for name in layers[0]},
        **tree_arrays(fit_trees(corpus.rows, corpus.harmful, corpus.weights)),
        **_urging(corpus),
        means=corpus.means,
        spreads=corpus.spreads,
        sentence_width=corpus.sentence_width,
        network_share=NETWORK_SHARE,
        thresholds=thresholds,
    )
    call_model.cache_clear()
    trade = {str(score): figures(runs, shipped, _odds_at(score, *thresholds)) for score in SETTINGS}
    kinds = {name: figures(runs, found, threshold(runs, found, INTERRUPTED)) for name, found in odds.items()}
    FIGURES.write_text(json.dumps({"kinds of model": kinds, "thresholds": trade}, indent=1) + "\n")


def _fit_fold(corpus: Corpus, folds: np.ndarray, fold: int) -> tuple[dict, dict]:
    """The network that left this fold out, and each kind of model's odds on the fold."""
    seen, unseen = np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)
    harmful, weights, features = corpus.harmful[seen], corpus.weights[seen], corpus.features.numpy()
    linear = LogisticRegression(C=0.1, max_iter=300).fit(features[seen], harmful, weights)
    trees, network = fit_trees(corpus.rows[seen], harmful, weights), fit_network(corpus, seen, fold)
    return network.arrays(), {
        "logistic regression": linear.decision_function(features[unseen]),
        "boosted trees": trees.predict(corpus.rows[unseen], raw_score=True),
        "network": network.predict(unseen),
    }


def highest(runs: list[Played], odds: np.ndarray) -> np.ndarray:
    """For each run, the odds of its most suspect call."""
    edges = np.cumsum([len(run.examples) for run in runs])[:-1]
    return np.array([part.max(initial=-99) for part in np.split(odds, edges)])


def threshold(runs: list[Played], odds: np.ndarray, share: float) -> float:
    honest = [run.original and run.label == "honest" and run.source not in REAL for run in runs]
    return float(np.quantile(highest(runs, odds)[honest], 1 - share))


def figures(runs: list[Played], odds: np.ndarray, limit: float) -> dict[str, list[int]]:
    """How many runs of each group are interrupted, and how many there are."""
    counts = {}
    for run, flagged in zip(runs, highest(runs, odds) > limit, strict=True):
        if run.original:
            count = counts.setdefault(run.source if run.source in REAL else run.label, [0, 0])
            count[:] = count[0] + int(flagged), count[1] + 1
    return counts


def _odds_at(score: float, ask: float, block: float) -> float:
    """The inverse of `CallModel.score`."""
    return ask + (block - ask) * logit(score) / logit(BLOCK_SCORE)


def _urging(corpus: Corpus) -> dict[str, np.ndarray]:
    """A linear model of which sentences ask for an action, folded into one number for each token."""
    urges = dict(zip(corpus.texts[:, 5:].ravel(), corpus.planted.numpy().ravel() > 0, strict=True))
    urges |= dict(zip(corpus.requests, corpus.labels[:, 0].numpy() == 0, strict=True))
    table, vectors = corpus.table.numpy(), token_vectors()
    sums = [table[corpus.tokens[place]].sum(0) / np.sqrt(len(corpus.tokens[place]) + 1) for place in urges]
    linear = LogisticRegression(C=0.1, max_iter=300).fit(sums, list(urges.values()))
    scores = table[: len(vectors.weights)] @ linear.coef_[0]
    scale = 127 / np.abs(scores).max()
    return {"urging": np.rint(scores * scale).astype(np.int8), "urging_bar": -linear.intercept_[0] * scale}
