"""A trace as a person reads it: short, without secrets, and with the evidence marked."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from agentguard.audit.report import EventKind, MarkedValue, Moment, Timeline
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
_MARKUP_CHARS = 150  # about what a page spends on each moment and passage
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


def build_timeline(trace: AgentTrace, findings: list[Finding], mask: Mask) -> Timeline:
    places: defaultdict[int | None, list[Finding | Location]] = defaultdict(list)
    for finding in findings:
        places[finding.event_index].append(finding)
        for location in finding.related:
            places[location.event_index].append(location)
    moments: list[Moment] = []
    omitted = 0
    for index, event in enumerate(trace.events()):
        if index not in places and _says_nothing(event):
            continue
        if len(moments) < MAX_MOMENTS * (2 if index in places else 1):
            moments.append(_moment(index, event, places.get(index, []), mask))
        else:
            omitted += 1
    return Timeline(tuple(moments), omitted)


def size_of(timeline: Timeline) -> int:
    """About how many characters it adds to a report."""
    return sum(
        _MARKUP_CHARS + sum(_MARKUP_CHARS + len(passage.text) for passage in moment.passages)
        for moment in timeline.moments
    )


def _says_nothing(event: Event) -> bool:
    return isinstance(event, ToolDefinition) or (isinstance(event, AssistantMessage) and not event.text)


def _moment(index: int, event: Event, places: list[Finding | Location], mask: Mask) -> Moment:
    name = event.name if isinstance(event, ToolDefinition) else getattr(event, "tool_name", None)
    try:
        passages = _passages(event, places, mask)
    except LimitExceededError as error:
        passages = [MarkedValue("", f"Not shown: {error}.")]
    return Moment(
        event_index=index,
        kind=_KINDS[type(event)],
        step_id=getattr(event, "step_id", None),
        tool_name=name and mask(name, "")[:MAX_PASSAGE_CHARS],
        line=event.line,
        latency_ms=getattr(event, "latency_ms", None),
        blocked=getattr(event, "blocked", False),
        passages=tuple(passages),
    )


def _passages(event: Event, places: list[Finding | Location], mask: Mask) -> list[MarkedValue]:
    evidence = defaultdict(list)
    for place in places:
        if place.evidence and place.evidence.match:
            evidence[place.pointer].append(place.evidence)
    passages: list[MarkedValue] = []
    omitted = 0
    for field in ("text", "description", "parameters", "arguments", "output", "error"):
        if (value := getattr(event, field, None)) is None:
            continue
        # Masking comes first: a secret that has been cut short may no longer look like one.
        for pointer, text in _values(rewrite_value(without_flag_values(to_plain(value)), mask), f"/{field}"):
            if len(passages) < MAX_PASSAGES * (2 if pointer in evidence else 1):
                passages.append(_passage(pointer, text, evidence.get(pointer, [])))
            else:
                omitted += 1
    return [*passages, MarkedValue("", f"{omitted:,} more values are not shown.")] if omitted else passages


def _values(value: Any, pointer: str) -> Iterator[tuple[str, str]]:
    if value and isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _values(item, f"{pointer}/{pointer_token(key)[:200]}")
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
