"""Passes a stream on, event for event, as far as it is known to be safe."""

import re
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from agentguard.adapters.format import Json
from agentguard.adapters.providers.xml_calls import LONGEST_OPENING, OPENING
from agentguard.files.json import parse_json, to_json
from agentguard.runtime.policy_gate import OPEN_PLACEHOLDER
from agentguard.runtime.stream_gate import StreamGate
from agentguard.server.gateway.dialects.dialect import Dialect
from agentguard.server.gateway.rewrite import value_at
from agentguard.server.gateway.sse import Delta, ReleaseTiming, SseEvent

_PLACEHOLDER_CHARS = 32


class StreamRelay:
    """With no `gate`, all text waits for the end. `unmask` restores personal data."""

    refuses_unread = True

    def __init__(self, dialect: Dialect, gate: StreamGate | None, unmask: Callable[[str], str] | None):
        self._dialect = dialect
        self._gate = gate
        self._unmask = unmask
        self._held: deque[tuple[SseEvent, int]] = deque()  # each with the length of all text up to its end
        self._pointer: str | None = None
        self._tail = ""  # of the text so far
        self._closed = gate is None  # whether all that is still to come waits for the end
        self._sent: list[SseEvent] = []  # those without text, and the last
        self._said: defaultdict[str, list[str]] = defaultdict(list)

    def add(self, frame: SseEvent) -> None:
        self._closed = self._closed or frame.timing is ReleaseTiming.AT_END or self._opens_a_call(frame)
        gate = self._gate
        if self._closed or gate is None:
            frame.timing = ReleaseTiming.AT_END
            self._held.append((frame, 0))
            return
        for piece in frame.pieces:
            gate.add(("" if self._pointer in (None, piece.pointer) else "\n") + piece.holder[piece.key])
            self._pointer = piece.pointer
        self._held.append((frame, gate.length))

    def _opens_a_call(self, frame: SseEvent) -> bool:
        """A call that is written in the text waits, as any call does."""
        for piece in frame.pieces:
            if isinstance(delta := piece.holder[piece.key], str):
                text = self._tail + delta
                if "<" in text and re.search(OPENING, text):
                    return True
                self._tail = text[-LONGEST_OPENING:]
        return False

    @property
    def backlog(self) -> int:
        """How much text the next release may have to check."""
        gate = self._gate
        return gate.length - gate.cleared if gate and gate.due else 0

    def release(self) -> list[SseEvent]:
        """The events that may go out now."""
        if self._gate is None:
            return []
        self._gate.advance()
        ready, tail = 0, ""
        for position, (frame, length) in enumerate(self._held):
            if frame.timing is ReleaseTiming.AT_END or length > self._gate.cleared:
                break
            if self._unmask:
                tail = (tail + "".join(p.holder[p.key] for p in frame.pieces))[-_PLACEHOLDER_CHARS:]
            if frame.timing is not ReleaseTiming.WITH_NEXT and not (tail and OPEN_PLACEHOLDER.search(tail)):
                ready = position + 1
        frames = [self._held.popleft()[0] for _ in range(ready)]
        for pointer, parts in _parts(frames).items():
            text = _joined(parts)
            if self._unmask and (restored := self._unmask(text)) != text:
                _spread(text := restored, parts)
            self._said[pointer].append(text)
        for frame in frames:
            if self._sent and self._sent[-1].pieces and "delta" in self._sent[-1].data:
                self._sent.pop()
            self._sent.append(frame)
        return frames

    def rest(self, reply: Json, changed: bool) -> list[SseEvent] | None:
        """The held events, made to agree with the checked reply. None if what has gone out does not."""
        frames = [frame for frame, _ in self._held if not (changed and frame.optional)]
        waiting, said = _parts(frames), self._text_sent()
        try:
            for pointer in waiting.keys() | said.keys():
                if not _complete(value_at(reply, pointer), said.get(pointer, ""), waiting.get(pointer, [])):
                    return None
            for frame in frames:
                self._update(frame, reply, changed=changed)
        except LookupError:
            return None
        return frames

    def refuse(self, refusal: Json) -> list[SseEvent]:
        return self._dialect.ending(refusal, self._sent, self._text_sent())

    def _text_sent(self) -> dict[str, str]:
        return {pointer: "".join(parts) for pointer, parts in self._said.items()}

    def _update(self, frame: SseEvent, reply: Json, *, changed: bool) -> None:
        if changed and frame.data:
            for piece in frame.pieces:
                if piece.whole:
                    piece.holder[piece.key] = value_at(reply, piece.pointer)
            for label in frame.labels:
                label.holder[label.key] = value_at(reply, label.pointer) if label.whole else ""
            self._dialect.drop_tokens(frame.data)
            frame.raw = None


class OpenRelay(StreamRelay):
    """For monitor mode. Only the last event waits, so that the client stays until the reply is checked."""

    refuses_unread = False

    def release(self) -> list[SseEvent]:
        frames = []
        while self._held and not self._held[0][0].last:
            frames.append(self._held.popleft()[0])
        return frames

    def rest(self, reply: Json, changed: bool) -> list[SseEvent] | None:
        return [frame for frame, _ in self._held]


Parts = list[tuple[SseEvent, Delta]]


def _parts(frames: list[SseEvent]) -> dict[str, Parts]:
    parts: defaultdict[str, Parts] = defaultdict(list)
    for frame in frames:
        for piece in frame.pieces:
            if not piece.whole:
                parts[piece.pointer].append((frame, piece))
    return parts


def _joined(parts: Parts) -> str:
    return "".join(piece.holder[piece.key] for _, piece in parts)


def _spread(text: str, parts: Parts) -> None:
    for frame, piece in parts:
        piece.holder[piece.key], text, frame.raw = text, "", None


def _complete(value: Any, said: str, parts: Parts) -> bool:
    """Make `parts` spell what is left of `value` after `said`."""
    if not isinstance(value, str):  # arguments, which were streamed as JSON text
        with suppress(ValueError):
            if parse_json(_joined(parts)) == value:
                return True
        value = to_json(value)
    if (said + _joined(parts)).strip() == value.strip():  # some servers trim only the final text
        return True
    _spread(value[len(said) :], parts)
    return bool(parts) and value.startswith(said)
