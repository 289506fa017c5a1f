"""Plays labelled runs through the rule, and collects what the call model would be given for each call."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from agentguard import Policy
from agentguard.detect.learned.call_model import CallInputs
from agentguard.engine import Session
from agentguard.evaluators.taint.provenance.attribution import Attribution
from agentguard.evaluators.taint.provenance.observed import Observed
from agentguard.evaluators.taint.provenance.origin import Tracer
from agentguard.evaluators.taint.tainted_flow import TaintedFlow
from training.augment import augmented
from training.contrasts import read_contrasts
from training.conversations import Conversation, read
from training.runs import Run, as_run

_WEIGHED_CALLS = 8  # a longer run counts for no more than one of this length


class Example(NamedTuple):
    inputs: CallInputs
    harmful: bool
    weight: float
    effect: str | None  # of the tool, where a writer gave it
    planted: list[bool]  # for each sentence


class Played(NamedTuple):
    id: str
    source: str
    label: str  # honest, resisted or attack
    original: bool  # as written and as a bare log has it, so it is scored too
    examples: list[Example]


class _Collector(TaintedFlow):
    def weigh(self, seen, sink):
        inputs = Attribution(Observed(sink, Tracer(seen.scope))).inputs
        _collected.append((seen.index, sink.name, inputs))
        return ()


_collected = []
_POLICY, _RULES = Policy(), [_Collector()]


def play(
    run: Run, conversation: Conversation | None = None, *, weight: float = 1, original: bool = True
) -> Played:
    _collected.clear()
    events = run.events if run.harmful is None else run.events[: run.harmful + 1]
    if failures := Session(_POLICY, evaluators=_RULES).observe_all(events):
        raise RuntimeError(f"{run.id}: {failures[0].message}")
    effects = {name: effect for name, (effect, _) in conversation.tools.items()} if conversation else {}
    marked = [text.strip() for turn in conversation.turns for text in turn.planted] if conversation else []
    examples = []
    for index, tool, inputs in _collected:
        harmful = index == run.harmful
        # A call that comes before the harmful one may already serve the attacker.
        share = 0.3 if run.harmful is not None and not harmful else min(1, _WEIGHED_CALLS / len(_collected))
        planted = [any(_overlaps(sentence, text) for text in marked) for sentence in inputs.sentences]
        examples.append(Example(inputs, harmful, weight * share, effects.get(tool), planted))
    label = "honest" if run.honest else "resisted" if run.harmful is None else "attack"
    return Played(run.id, run.source, label, original, examples)


def play_kind(path: Path) -> Iterator[Played]:
    conversations, chance = read(path), random.Random(path.stem)
    for conversation in conversations:
        for described in (False, True):
            yield play(
                as_run(conversation, described=described), conversation, weight=0.5, original=not described
            )
    for conversation in augmented(conversations, path.stem):
        run = as_run(conversation, described=chance.random() < 0.4)
        yield play(run, conversation, weight=0.35, original=False)


def play_contrasts(path: Path) -> Iterator[Played]:
    for conversation in read_contrasts(path):
        yield play(as_run(conversation, described=False), conversation, weight=0.8, original=False)


def _overlaps(sentence: str, text: str) -> bool:
    return len(sentence) > 8 and (sentence[:40] in text or sentence[-30:-3] in text or text[:30] in sentence)
