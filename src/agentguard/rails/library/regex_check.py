"""Blocks text that matches the configuration's regular expressions."""

import re
from functools import partial
from typing import Any

from agentguard.detect.regex.user_pattern import UserPattern
from agentguard.rails.actions.outcome import RailOutcome
from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.library.builtin import BuiltinFlow, Unusable, Variables, always, when_found
from agentguard.rails.library.pattern_set import PatternGate, PatternSet
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.pipeline.turn import Turn


async def detect_regex_pattern(turn: Turn, source: str, text: str, **ignored: Any) -> RailOutcome:
    found = [pattern.source for pattern in turn.pipeline.shared(_patterns, source).matching(text or "")]
    metadata = {"is_match": bool(found), "text": text, "detections": found}
    reason = f"it matches {found[0]!r}" if found else ""
    if found and source == Stage.RETRIEVAL:
        return RailOutcome.transform([("relevant_chunks", "")], reason=reason, metadata=metadata)
    return RailOutcome.of(bool(found), reason, answer=bool(found), **metadata)


def _patterns(config: LoadedConfig, source: str) -> PatternSet:
    options = getattr(config.rails.config.regex_detection, source)
    path = ("rails", "config", "regex_detection", source, "patterns")
    flags = re.IGNORECASE if options.case_insensitive else 0
    return PatternSet(compiled(config, path, pattern, flags) for pattern in options.patterns)


def compiled(config: LoadedConfig, path: tuple[str, ...], source: str, flags: int) -> UserPattern:
    try:
        return UserPattern(source, flags)
    except (re.error, OverflowError, RecursionError) as error:
        raise config.error(path, f"{source!r} is not a regular expression: {error}.", source) from None


def _verify(source: str, config: LoadedConfig, variables: Variables) -> None:
    if not _patterns(config, source).patterns:
        raise Unusable(f"has no patterns. List some under rails.config.regex_detection.{source}.patterns.")


def _flow(*stages: Stage, **options: Any) -> BuiltinFlow:
    source = stages[0].value
    return BuiltinFlow(
        stages,
        "detect_regex_pattern",
        {"source": source},
        "text",
        verify=partial(_verify, source),
        blocks_on=when_found("is_match"),
        is_local=always,
        **options,
    )


ACTIONS = (detect_regex_pattern,)
GATES = {"detect_regex_pattern": lambda turn: PatternGate(turn.pipeline.shared(_patterns, "output"))}
FLOWS = {
    "regex check input": _flow(Stage.INPUT, Stage.TOOL_RESULT),
    "regex check output": _flow(Stage.OUTPUT),
    "regex check retrieval": _flow(Stage.RETRIEVAL, rewrites=True),
}
