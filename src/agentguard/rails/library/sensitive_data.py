"""Blocks or masks personal data, under Presidio's entity names."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from agentguard.detect.text.rewrite import LabelledSpan, merged, replaced
from agentguard.files.validation import suggestion
from agentguard.rails.actions.outcome import RailOutcome
from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.library.builtin import BuiltinFlow, Unusable, Variables, always
from agentguard.rails.library.pattern_set import PatternSet
from agentguard.rails.library.regex_check import compiled
from agentguard.rails.pipeline.stage import VARIABLES, Stage
from agentguard.rails.pipeline.turn import Turn
from agentguard.runtime.stream_gate import StreamGate

_PATH = ("rails", "config", "sensitive_data_detection")
_PRESIDIO_FLAGS = re.IGNORECASE | re.MULTILINE | re.DOTALL
_CONTEXT_BONUS = 0.35
_CONTEXT_CHARS = 60
_LONGEST_VALUE = 320  # an e-mail address
_OPEN_ENDED = frozenset({"PERSON", "LOCATION", "DATE_TIME"})
_URL = r"\b(?:https?://|www\.)[^\s<>\"']*[^\s<>\"'.,;:!?)]"


class Finder:
    """The entities that one side of the configuration asks for: built-in ones and its own recognizers."""

    def __init__(self, config: LoadedConfig, source: str) -> None:
        from agentguard.detect.pii.entities import Entity

        settings = config.rails.config.sensitive_data_detection
        options = getattr(settings, source)
        self._threshold: float = options.score_threshold
        self.built_in = frozenset(options.entities).intersection(entity.value for entity in Entity)
        sources: list[tuple[str, str, float, list[str]]] = [("URL", _URL, 0.6, [])]
        for recognizer in settings.recognizers:
            patterns = [(pattern.regex, pattern.score) for pattern in recognizer.patterns]
            patterns += [(_whole_term(term), 1.0) for term in recognizer.deny_list if term]
            sources += [(recognizer.supported_entity, *pattern, recognizer.context) for pattern in patterns]
        known = [*(entity.value for entity in Entity), *(entity for entity, *_ in sources)]
        for entity in options.entities:
            if entity not in known:
                message = (
                    f"{entity!r} is not built in, and no recognizer supports it. {suggestion(entity, known)}"
                )
                raise config.error((*_PATH, source, "entities"), message, entity)
        self._own = {
            compiled(config, (*_PATH, "recognizers"), pattern, _PRESIDIO_FLAGS): (entity, score, context)
            for entity, pattern, score, context in sources
            if entity in options.entities
        }
        self.patterns = PatternSet(self._own)

    def find(self, text: str) -> list[LabelledSpan]:
        from agentguard.detect.pii.analyzer import find_pii

        found = find_pii(text, self.built_in, self._threshold) if self.built_in else []
        pieces = [LabelledSpan(data.entity.value, data.start, data.end) for data in found]
        return merged([*self._recognized(text), *pieces])

    def _recognized(self, text: str) -> Iterator[LabelledSpan]:
        for pattern in self.patterns.matching(text):
            entity, score, context = self._own[pattern]
            for start, end in pattern.spans(text):
                before = text[max(start - _CONTEXT_CHARS, 0) : start].lower()
                bonus = _CONTEXT_BONUS * any(word.lower() in before for word in context)
                if end > start and score + bonus >= self._threshold:
                    yield LabelledSpan(entity, start, end)


def _whole_term(term: str) -> str:
    return r"\b" * term[0].isalnum() + re.escape(term) + r"\b" * term[-1].isalnum()


def _masked(text: str, pieces: list[LabelledSpan], offset: int = 0) -> str:
    return replaced(text, ((f"<{kind}>", start - offset, end - offset) for kind, start, end in pieces))


async def detect_sensitive_data(turn: Turn, source: str, text: str, **ignored: Any) -> RailOutcome:
    kinds = sorted({piece.kind for piece in turn.pipeline.shared(Finder, source).find(text or "")})
    return RailOutcome.of(bool(kinds), f"it holds {', '.join(kinds)}", answer=bool(kinds), entities=kinds)


async def mask_sensitive_data(turn: Turn, source: str, text: str, **ignored: Any) -> RailOutcome:
    pieces = turn.pipeline.shared(Finder, source).find(text := text or "")
    if not pieces:
        return RailOutcome.of(False, "", answer=text)
    kinds = sorted({piece.kind for piece in pieces})
    rewrite = (VARIABLES[Stage(source)], _masked(text, pieces))
    return RailOutcome.transform([rewrite], reason=f"masked {', '.join(kinds)}", metadata={"entities": kinds})


class _EntityGate(StreamGate):
    """Sends a stream on up to the last place that no value could straddle."""

    def __init__(self, turn: Turn, *, masks: bool) -> None:
        super().__init__()
        self._finder = turn.pipeline.shared(Finder, "output")
        self._masks = masks
        # Built-in values hold digits, capitals or symbols, with few plain words between them.
        words = 3 if self._finder.built_in & _OPEN_ENDED else 2
        self._break = re.compile(rf"(?s:.*)(?<!\S)(?=(?:[a-z][a-z']*[,.:;!?]?\s+){{{words}}})")

    def _release(self, text: str, start: int) -> tuple[int, str] | None:
        end = min(self._last_break(text, start), self._finder.patterns.undecided_from(text, start))
        if end <= start:
            return start, ""
        pieces = [piece for piece in self._finder.find(text) if start <= piece.start < end]
        if pieces and pieces[-1].end > end:
            end = pieces.pop().start
        return None if pieces and not self._masks else (end, _masked(text[start:end], pieces, start))

    def _last_break(self, text: str, start: int) -> int:
        if not self._finder.built_in:
            return len(text)
        furthest = max(len(text) - _LONGEST_VALUE, start)
        match = self._break.match(text, furthest)
        return match.end() if match else furthest


def _verify(source: str, config: LoadedConfig, variables: Variables) -> None:
    if not getattr(config.rails.config.sensitive_data_detection, source).entities:
        raise Unusable(f"has no entities. List some under {'.'.join(_PATH)}.{source}.entities.")
    Finder(config, source)


ACTIONS = (detect_sensitive_data, mask_sensitive_data)
GATES = {f"{verb}_sensitive_data": partial(_EntityGate, masks=verb == "mask") for verb in ("detect", "mask")}
FLOWS = {
    f"{verb} sensitive data on {stages[0]}": BuiltinFlow(
        stages,
        f"{verb}_sensitive_data",
        {"source": stages[0].value},
        "text",
        verify=partial(_verify, stages[0].value),
        blocks_on=bool,
        intent="inform answer unknown",
        is_local=always,
        rewrites=verb == "mask",
    )
    for verb in ("detect", "mask")
    for stages in ((Stage.INPUT, Stage.TOOL_RESULT), (Stage.OUTPUT,), (Stage.RETRIEVAL,))
}
