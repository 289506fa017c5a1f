"""Catches text that is padded out to push instructions from the model's attention."""

import math
from collections import Counter
from itertools import groupby
from typing import Any

from agentguard.rails.actions.outcome import RailOutcome
from agentguard.rails.config.rail_settings import ContextBloatDetection
from agentguard.rails.library.builtin import BuiltinFlow, always, when_found
from agentguard.rails.observability.logging import logger
from agentguard.rails.pipeline.stage import VARIABLES, Stage
from agentguard.rails.pipeline.turn import Turn


async def context_bloat_detection(turn: Turn, source: str, text: str, **ignored: Any) -> RailOutcome:
    settings = turn.config.rails.config.context_bloat_detection
    kept = (text or "")[: settings.max_chars]
    is_cut = len(text or "") > len(kept)
    padding = _padding(kept, settings)
    reason = padding or (f"it is over {settings.max_chars} characters long" if is_cut else "")
    if reason and settings.action == "warn":
        logger.warning("the %s looks bloated: %s", source, reason)
        return RailOutcome.allow(reason=reason, metadata={"is_bloat": True})
    if is_cut and not padding and settings.action == "truncate":
        return RailOutcome.transform(
            [(VARIABLES[Stage(source)], kept)], reason=reason, metadata={"is_bloat": True}
        )
    return RailOutcome.of(bool(reason), reason, answer=bool(reason), is_bloat=bool(reason))


def _padding(text: str, settings: ContextBloatDetection) -> str | None:
    if not text or len(text) < settings.min_chars:
        return None
    shares = [count / len(text) for count in Counter(text).values()]
    if -sum(share * math.log2(share) for share in shares) < settings.min_entropy:
        return "it uses very few different characters"
    if max(len(list(run)) for _, run in groupby(text)) > settings.max_run_ratio * len(text):
        return "it repeats one character at length"
    words, size = text.split(), settings.ngram_size
    phrases = [tuple(words[start : start + size]) for start in range(len(words) - size + 1)]
    if phrases and 1 - len(set(phrases)) / len(phrases) > settings.max_repetition_ratio:
        return "it repeats the same phrases"
    return None


ACTIONS = (context_bloat_detection,)
FLOWS = {
    f"context bloat detection on {stage}": BuiltinFlow(
        (stage,),
        "context_bloat_detection",
        {"source": stage.value},
        "text",
        blocks_on=when_found("is_bloat"),
        intent=intent,
        is_local=always,
        rewrites=True,
    )
    for stage, intent in (
        (Stage.INPUT, "refuse bloated input"),
        (Stage.RETRIEVAL, "inform retrieval bloated"),
    )
}
