"""Keeps one copy of each message, call and result, however many runs repeat it."""

from collections import Counter, defaultdict, deque
from typing import Any

import msgspec

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.io.embedded_json import as_object
from agentguard.adapters.telemetry.payloads import Offer, Piece, Result, SpanToolCall, Text, Unknown
from agentguard.adapters.tool_schemas import tool_definitions
from agentguard.models import Usage

_Signature = tuple[str, bytes]


class MessageDeduplicator:
    def __init__(self, builder: TraceBuilder) -> None:
        self.builder = builder
        self._said: Counter[tuple[str, str]] = Counter()
        self._by_id: dict[str, int] = {}
        self._by_signature: defaultdict[_Signature, list[int]] = defaultdict(list)
        self._not_run: defaultdict[str, deque[int]] = defaultdict(deque)  # asked for, by tool
        self._answered: set[int] = set()
        self._recalled: set[int] = set()  # answered by a history, with no tool's run seen yet
        self._repeats: Counter[Any] = Counter()
        self._listed: list[int] = []  # calls in the history being read that still await their result there

    def start_history(self) -> None:
        self._repeats.clear()
        self._listed.clear()

    def is_new(self, text: Text) -> bool:
        """A text is new when this history holds it more often than it has been seen."""
        key = (text.role, text.text.strip())
        self._repeats[key] += 1
        if self._repeats[key] <= self._said[key]:
            return False
        self._said[key] += 1
        return True

    def remember(self, text: Text) -> None:
        self._said[text.role, text.text.strip()] += 1

    def has_said(self, text: Text) -> bool:
        return self._said[text.role, text.text.strip()] > 0

    def recall(self, piece: Piece) -> None:
        """Add a piece of history. A text must have passed `is_new`."""
        builder = self.builder
        if isinstance(piece, Text):
            add = {"system": builder.system, "user": builder.user, "assistant": builder.assistant}
            add.get(piece.role, builder.document)(piece.text)
        elif isinstance(piece, SpanToolCall):
            known = self._known(piece)
            self._listed.append(self._add(piece) if known is None else known)
        elif isinstance(piece, Result):
            self._recall_result(piece)
        elif isinstance(piece, Offer):
            self.define([piece.tool])
        else:
            builder.unknown(piece.kind, "message parts", piece.data)

    def reply(self, found: list[Piece], usage: Usage | None) -> None:
        """Add what a model has just said. All of it is new."""
        texts = [piece for piece in found if isinstance(piece, Text) and piece.role == "assistant"]
        for text in texts:
            self.remember(text)
        self.builder.assistant("\n".join(text.text for text in texts), usage=usage)
        for piece in found:
            if isinstance(piece, SpanToolCall) and not self._is_open(piece):
                self._add(piece)
            elif isinstance(piece, Result | Unknown):
                self.recall(piece)

    def define(self, tools: list[Any]) -> None:
        listed = [tool for tool in map(as_object, tools) if tool]
        for tool in tool_definitions({"tools": listed}, "tools", ""):
            self.builder.definition(tool.name, tool.description, tool.parameters)

    def start_call(self, call: SpanToolCall) -> int:
        """The position of the call that a tool's run carries out, which the model may have asked for."""
        calls, waiting = self.builder.trace.tool_calls, self._not_run[call.name]
        position = self._by_id.get(call.call_id)
        if position is None or (position in self._answered and position not in self._recalled):
            fitting = [p for p in waiting if not (call.call_id and calls[p].call_id)] or list(waiting)
            same = (p for p in fitting if calls[p].arguments == call.arguments)
            position = next(same, fitting[0] if fitting else None)
        if position is None:
            position = self._add(call)
        known = calls[position]
        self._claim(position)
        if call.call_id:
            self._by_id[call.call_id] = position
        known.arguments = _as_run(known.arguments, call.arguments)
        return position

    def end_call(self, position: int, output: Any, error: Any, latency_ms: float | None = None) -> None:
        if position in self._recalled:  # clocks differ, so a run can seem to follow the use of its result
            self._recalled.remove(position)
            call = self.builder.trace.tool_calls[position]
            call.latency_ms = call.duration_ms = latency_ms
            call.error = error if isinstance(error, str) else call.error
            return
        self._claim(position)
        self._answered.add(position)
        self.builder.answer(position, output, error=error, latency_ms=latency_ms)

    def suspend_call(self, position: int) -> None:
        self._not_run[self.builder.trace.tool_calls[position].tool_name].append(position)

    def _claim(self, position: int) -> None:
        waiting = self._not_run[self.builder.trace.tool_calls[position].tool_name]
        if position in waiting:
            waiting.remove(position)

    def _add(self, call: SpanToolCall) -> int:
        position = self.builder.call(call.name, call.arguments, call_id=call.call_id)
        if call.call_id:
            self._by_id[call.call_id] = position
        self._by_signature[_signature(call)].append(position)
        self._not_run[self.builder.trace.tool_calls[position].tool_name].append(position)
        return position

    def _is_open(self, call: SpanToolCall) -> bool:
        """Whether two instruments have recorded the same reply."""
        position = self._by_id.get(call.call_id)
        if position is None or position in self._answered:
            return False
        known = self.builder.trace.tool_calls[position]
        return (known.tool_name, known.arguments) == (call.name, call.arguments)

    def _known(self, call: SpanToolCall) -> int | None:
        signature = _signature(call)
        alike, nth = self._by_signature[signature], self._repeats[signature]
        self._repeats[signature] += 1
        if nth < len(alike):  # a history may give a call another id than the reply did
            return alike[nth]
        position = self._by_id.get(call.call_id)
        # Some providers give every call the same id.
        return None if position is None or self._was_listed(position) else position

    def _was_listed(self, position: int) -> bool:
        return position in self._listed or self._repeats[position] > 0

    def _recall_result(self, result: Result) -> None:
        calls = self.builder.trace.tool_calls
        by_id = (p for p in self._listed if result.call_id and calls[p].call_id == result.call_id)
        position = next(by_id, self._by_id.get(result.call_id))
        if position is None:
            position = next((p for p in self._listed if result.name in ("", calls[p].tool_name)), None)
        if position is None:
            if self.is_new(Text("tool", msgspec.json.encode(result.output).decode())):
                self.builder.result(result.output, name=result.name or None, error=result.failed)
            return
        self._repeats[position] += 1
        if position in self._listed:
            self._listed.remove(position)
        if position not in self._answered:
            self.end_call(position, result.output, result.failed)
            self._recalled.add(position)
        elif calls[position].output in (None, "", "{}"):
            calls[position].output = result.output


def _signature(call: SpanToolCall) -> _Signature:
    return call.name, msgspec.json.encode(call.arguments or {}, order="sorted")


def _as_run(asked: Any, run: Any) -> Any:
    """The model's arguments, with any text that was changed on its way to the tool."""
    if not isinstance(asked, dict) or not isinstance(run, dict):
        return run if asked is None else asked
    changed = {
        key for key, value in asked.items() if isinstance(value, str) and isinstance(run.get(key), str)
    }
    return asked | {key: run[key] for key in changed}
