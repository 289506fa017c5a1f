"""A trace as a person reads it: short, without secrets, and with the evidence marked."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from agentguard.audit.report import EventKind, EventValue, MarkedValue, Moment, Timeline
from agentguard.detect.secrets.flags import without_flag_values
from agentguard.detect.text.rewrite import LabelledSpan, merged, rewrite_value
from agentguard.errors import LimitExceededError
from agentguard.models import (
    AgentTrace,
    AssistantMessage,
    Document,
    Event,
    Evidence,
    Finding,
    Location,
    SystemPrompt,
    ToolDefinition,
    ToolRequest,
    ToolResult,
    UserMessage,
)
from agentguard.models.json_value import pointer_token, to_plain

MAX_MOMENTS = 200  # and as many again for events with findings
MAX_PASSAGES = 20
MAX_PASSAGE_CHARS = 1500
_FIELDS = ("text", "description", "parameters", "arguments", "output", "error")
_GAP = " […] "
_KINDS: dict[type, EventKind] = {
    SystemPrompt: "system",
    UserMessage: "user",
    AssistantMessage: "assistant",
    ToolDefinition: "definition",
    ToolRequest: "call",
    ToolResult: "result",
    Document: "document",
}

Mask = Callable[[str, str], str]  # takes a text and the key that it is stored under


class MaskedTrace:
    """Each event is masked once, for both its place in the timeline and the search."""

    def __init__(self, trace: AgentTrace, findings: list[Finding], mask: Mask) -> None:
        self._mask = mask
        self._places: defaultdict[int | None, list[Finding | Location]] = defaultdict(list)
        for finding in findings:
            self._places[finding.event_index].append(finding)
            for location in finding.related:
                self._places[location.event_index].append(location)
        self._events = {
            index: event
            for index, event in enumerate(trace.events())
            if index in self._places or not _says_nothing(event)
        }
        self._masked: dict[int, list[tuple[str, str]]] = {}
        self.is_whole = True  # no event that was asked for was too large to mask

    def timeline(self) -> Timeline:
        moments: list[Moment] = []
        for index, event in self._events.items():
            if len(moments) < MAX_MOMENTS * (2 if index in self._places else 1):
                moments.append(self._moment(index, event))
        return Timeline(tuple(moments), len(self._events) - len(moments))

    def values(self, *, only_calls: bool) -> list[EventValue]:
        return [
            EventValue(
                index, _KINDS[type(event)], self._name(event), "\n".join(t for _, t in self._values(index))
            )
            for index, event in self._events.items()
            if isinstance(event, ToolRequest) or not only_calls
        ]

    def _name(self, event: Event) -> str | None:
        name = event.name if isinstance(event, ToolDefinition) else getattr(event, "tool_name", None)
        return name and self._mask(name, "")[:MAX_PASSAGE_CHARS]

    def _values(self, index: int) -> list[tuple[str, str]]:
        """Masking comes first: a secret that has been cut short may no longer look like one."""
        if index not in self._masked:
            fields = ((field, getattr(self._events[index], field, None)) for field in _FIELDS)
            try:
                self._masked[index] = [
                    pair
                    for field, value in fields
                    if value is not None
                    for pair in _flat(
                        rewrite_value(without_flag_values(to_plain(value)), self._mask), f"/{field}"
                    )
                ]
            except LimitExceededError as error:
                self._masked[index], self.is_whole = [("", f"Not shown: {error}.")], False
        return self._masked[index]

    def _moment(self, index: int, event: Event) -> Moment:
        return Moment(
            event_index=index,
            kind=_KINDS[type(event)],
            step_id=getattr(event, "step_id", None),
            tool_name=self._name(event),
            line=event.line,
            latency_ms=getattr(event, "latency_ms", None),
            blocked=getattr(event, "blocked", False),
            passages=tuple(_passages(self._values(index), self._places.get(index, []))),
        )


def _says_nothing(event: Event) -> bool:
    return isinstance(event, ToolDefinition) or (isinstance(event, AssistantMessage) and not event.text)


def _passages(values: list[tuple[str, str]], places: list[Finding | Location]) -> list[MarkedValue]:
    evidence = defaultdict(list)
    for place in places:
        if place.evidence and place.evidence.match:
            evidence[place.pointer].append(place.evidence)
    passages: list[MarkedValue] = []
    omitted = 0
    for pointer, text in values:
        if len(passages) < MAX_PASSAGES * (2 if pointer in evidence else 1):
            passages.append(_passage(pointer, text, evidence.get(pointer, [])))
        else:
            omitted += 1
    return [*passages, MarkedValue("", f"{omitted:,} more values are not shown.")] if omitted else passages


def _flat(value: Any, pointer: str) -> Iterator[tuple[str, str]]:
    if value and isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _flat(item, f"{pointer}/{pointer_token(key)[:200]}")
    else:
        yield pointer, value if isinstance(value, str) else msgspec.json.encode(value).decode()


def _passage(pointer: str, whole: str, evidence: list[Evidence]) -> MarkedValue:
    text = whole if len(whole) <= MAX_PASSAGE_CHARS else whole[:MAX_PASSAGE_CHARS] + _GAP
    marks = []
    for item in evidence[:MAX_PASSAGES]:
        if item.match not in text and item.match in whole:  # it lies past the cut
            start = _find(item, whole)
            text += whole[max(0, start - len(item.before)) : start + len(item.match) + len(item.after)] + _GAP
        if (start := _find(item, text)) >= 0:
            marks.append(LabelledSpan("", start, start + len(item.match)))
    return MarkedValue(pointer, text, tuple((mark.start, mark.end) for mark in merged(marks)))


def _find(evidence: Evidence, text: str) -> int:
    """Masking moves text, so evidence is found by its words and not by its span."""
    start = text.find(evidence.before + evidence.match)
    return start + len(evidence.before) if start >= 0 else text.find(evidence.match)
