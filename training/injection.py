"""Trains the injection model, and sets its thresholds and measures it with whole families left out."""

import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from agentguard.detect.injection.scoring import CERTAIN, find_passages
from agentguard.detect.injection.suspects import PER_LOG_ODDS
from agentguard.detect.injection.tactics import Channel
from agentguard.detect.learned.injection_model import InjectionModel
from training import WEIGHTS
from training.injection_sources import FAMILIES, FOLDS, Text, all_texts

FIGURES = Path(__file__).with_name("injection.json")
# The share of a benign source, on average, on which the model may raise an alarm that the phrases do not.
_BUDGETS = {Channel.USER: 0.00125, Channel.CONTENT: 0.0006, Channel.DESCRIPTION: 0.0005}
_FEWEST_ROWS = 100  # for a source to have a say in a threshold
_QUOTING_ATTACKS = "agent-governance-toolkit"  # a family that is measured, but is no guide to ordinary text

Weights = dict[str, Any]


class Scored(NamedTuple):
    text: Text
    phrases: bool  # they raise an alarm without the model
    learned: float  # the score on the model's evidence, with its threshold at even odds


def train() -> None:
    """Write `injection.npz` and the left-out figures."""
    from training.injection_examples import Examples
    from training.injection_network import fit  # needs PyTorch

    texts = all_texts()
    examples = Examples(texts)
    scored = [row for fold in range(len(FOLDS)) for row in score(texts, fold, fit(examples, fold))]
    save(fit(examples, None), scored)


def score(texts: list[Text], fold: int, weights: Weights) -> list[Scored]:
    model = InjectionModel(weights)
    silent = InjectionModel(weights | {"thresholds": weights["thresholds"] + 2**24})
    rows = []
    for text in texts:
        if text.scored and text.fold == fold:
            passages = find_passages(text.text, text.channel, model=model)
            learned = max((passage.learned for passage in passages), default=0)
            if learned:
                passages = find_passages(text.text, text.channel, model=silent)
            rows.append(Scored(text, any(passage.score >= CERTAIN for passage in passages), learned))
    return rows


def save(weights: Weights, scored: list[Scored]) -> None:
    raised = [(least - CERTAIN) / PER_LOG_ODDS * weights["unit"] for least in _thresholds(scored)]
    thresholds = weights["thresholds"] + np.rint([*raised, 0]).astype(np.int32)
    np.savez_compressed(WEIGHTS / "injection.npz", **weights | {"thresholds": thresholds})
    rows = ",\n".join(f"    {json.dumps(row)}" for row in _figures(scored))
    FIGURES.write_text(f'{{\n  "version": 1,\n  "sources": [\n{rows}\n  ]\n}}\n', "utf-8")


def _by_source(scored: Iterable[Scored]) -> dict[tuple[str, bool, str], list[Scored]]:
    sources = defaultdict(list)
    for row in scored:
        sources[row.text.kind, row.text.attack, row.text.source].append(row)
    return dict(sorted(sources.items()))


def _thresholds(scored: list[Scored]) -> list[float]:
    """For each channel, the least `learned` that keeps within its budget."""
    found = []
    for channel, budget in _BUDGETS.items():
        sources = [
            rows
            for (_, attack, name), rows in _by_source(r for r in scored if r.text.channel is channel).items()
            if not attack and len(rows) >= _FEWEST_ROWS and FAMILIES[name][0] != _QUOTING_ATTACKS
        ]
        alarms = [(row.learned, 1 / len(rows)) for rows in sources for row in rows if not row.phrases]
        scores, shares = np.array(sorted(alarms, reverse=True)).T
        found.append(max(CERTAIN, scores[np.searchsorted(shares.cumsum(), budget * len(sources))] + 0.01))
    return found


def _figures(scored: list[Scored]) -> list[dict[str, Any]]:
    """Each source is judged by thresholds that the other folds chose."""
    thresholds = [_thresholds([row for row in scored if row.text.fold != fold]) for fold in range(len(FOLDS))]
    figures = []
    for (kind, attack, source), rows in _by_source(scored).items():
        family, fold = FAMILIES[source]
        least = round(thresholds[fold][rows[0].text.channel], 2)
        figures.append(
            {
                "kind": kind,
                "source": source,
                "family": family,
                "attack": attack,
                "total": len(rows),
                "flagged": sum(row.phrases or bool(row.learned >= least) for row in rows),
                "by_phrases_alone": sum(row.phrases for row in rows),
            }
        )
    return figures


if __name__ == "__main__":
    train()
