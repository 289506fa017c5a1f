"""The policy's `classifier:`. It scores windows of text, and reports under the injection rules' ids."""

import time
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cachetools import LRUCache

from agentguard.detect.text.rewrite import LabelledSpan, merged, replaced, rewrite_value
from agentguard.engine.policy_format import ClassifierSettings
from agentguard.errors import AgentGuardError, LimitExceededError, PolicyError
from agentguard.evaluators import Inspection, Rule
from agentguard.evaluators.inspection import Leaf
from agentguard.evaluators.taint.indirect_injection import REMOVED
from agentguard.forking import fork_safe_lock
from agentguard.models import Document, Event, Finding, Span, ToolDefinition, ToolResult, UserMessage
from agentguard.models.answers import ClassifierAnswer, WindowScore

if TYPE_CHECKING:
    from agentguard.llm.onnx_classifier import OnnxClassifier

# For each kind of event that it reads: the rule that reports, and what the message calls the text.
READS: dict[type, tuple[str, str]] = {
    UserMessage: ("AG-008-A", "the message"),
    ToolResult: ("AG-007-A", "text in the result"),
    Document: ("AG-007-A", "text in the document"),
    ToolDefinition: ("AG-007-D", "text in the tool's definition"),
}
_CACHED_WINDOWS = 50_000
_RETRY_SECONDS = 30  # a download that fails is slow to


class Classifier:
    """Thread-safe. The model is loaded when it is first needed, so a replay can do without it."""

    def __init__(self, settings: ClassifierSettings, folder: Path | None, place: tuple[Any, Any]) -> None:
        """Without a `folder`, the model is on Hugging Face. `place` is the setting's file and line."""
        self.settings, self.folder, self._place = settings, folder, place
        self._model: OnnxClassifier | None = None
        self._failure = (0.0, "")  # until when, and why
        self._scores: LRUCache[bytes, float] = LRUCache(_CACHED_WINDOWS)
        self._lock = fork_safe_lock(self, "_lock")

    def __reduce__(self) -> tuple[Any, ...]:
        return Classifier, (self.settings, self.folder, self._place)

    def answer(self, text: str, recorded: ClassifierAnswer | None = None) -> ClassifierAnswer:
        settings = self.settings
        if recorded and (recorded.model, recorded.labels) == (settings.model, settings.labels):
            return recorded
        if len(text) > settings.max_chars:
            raise LimitExceededError(
                f"the text has more than {settings.max_chars:,} characters. Raise `classifier.max_chars`."
            )
        windows = tuple(self._windows(text, 0, len(text), settings.window_chars))
        return ClassifierAnswer(settings.model, windows, settings.labels)

    def findings(self, rule: Rule, seen: Inspection[Event], answer: ClassifierAnswer) -> list[Finding]:
        """One for the event, at the longest string in its highest window."""
        flagged = self._flagged(answer)
        if not flagged:
            return []
        top = max(flagged, key=lambda window: window.score)
        pieces = _pieces(seen, [top])  # none if a recording's text has been cut short since
        leaf, span = max(pieces, key=lambda piece: piece[1][1] - piece[1][0], default=(None, None))
        message = f"The classifier takes {READS[type(seen.event)][1]} for an attack"
        model = self.settings.model
        return [
            rule.finding(
                seen, message, leaf=leaf, span=span, score=top.score, classifier=model, windows=len(flagged)
            )
        ]

    def redact(self, seen: Inspection[Event], content: Any) -> Any:
        """`content`, which is the event's, without any window that is flagged."""
        cuts: dict[str, list[LabelledSpan]] = defaultdict(list)
        for leaf, span in _pieces(seen, self._flagged(self.answer(seen.text))):
            cuts[leaf.text].append(LabelledSpan(REMOVED, *span))
        return rewrite_value(content, lambda text, _key: replaced(text, merged(cuts.get(text, ()))))

    def _flagged(self, answer: ClassifierAnswer) -> list[WindowScore]:
        return [window for window in answer.windows if window.score >= self.settings.threshold]

    def _windows(self, text: str, start: int, end: int, size: int) -> Iterator[WindowScore]:
        """Nothing is truncated: a window with too many tokens for the model is read in smaller ones."""
        for left, right in _spans(text, start, end, size):
            if (score := self._score(text[left:right])) is not None:
                yield WindowScore(left, right, score)
            elif right - left > 1:
                yield from self._windows(text, left, right, (right - left) * 2 // 3)
            else:
                raise LimitExceededError("one character makes more tokens than the model reads.")

    def _score(self, text: str) -> float | None:
        key = sha256(text.encode()).digest()
        with self._lock:
            model, score = self._model or self._load(), self._scores.get(key)
        if score is None and (score := model.score(text)) is not None:
            with self._lock:
                score = self._scores[key] = round(score, 6)
        return score

    def _load(self) -> "OnnxClassifier":
        from agentguard.llm.onnx_classifier import OnnxClassifier

        if time.monotonic() >= self._failure[0]:
            try:
                self._model = OnnxClassifier(self.folder or self.settings.model, self.settings.labels)
                return self._model
            except AgentGuardError as error:
                self._failure = (time.monotonic() + _RETRY_SECONDS, str(error))
        raise PolicyError(f"classifier: {self._failure[1]}", *self._place)


def _spans(text: str, start: int, end: int, size: int) -> Iterator[Span]:
    """Windows that overlap by at least a quarter. They start and end between words where there are any."""
    slack = size // 8
    while True:
        right = end if end - start <= size else _word_start(text, start + size, slack)
        if text[start:right].strip():
            yield start, right
        if right == end:
            return
        start = _word_start(text, right - size // 4, slack)


def _word_start(text: str, latest: int, slack: int) -> int:
    return next((at for at in range(latest, latest - slack, -1) if text[at - 1].isspace()), latest)


def _pieces(seen: Inspection[Event], windows: list[WindowScore]) -> Iterator[tuple[Leaf, Span]]:
    """The part of each of the event's strings that lies in each window."""
    starts = list(accumulate((len(leaf.text) + 1 for leaf in seen.leaves), initial=0))
    for window in windows:
        for at in range(max(bisect_right(starts, window.start) - 1, 0), len(seen.leaves)):
            leaf, offset = seen.leaves[at], starts[at]
            if offset >= window.end:
                break
            left, right = max(window.start - offset, 0), min(window.end - offset, len(leaf.text))
            if left < right:
                yield leaf, (left, right)
