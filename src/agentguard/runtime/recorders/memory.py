"""The latest events of all of a runtime's sessions, for `to_trace`."""

from collections import deque

import msgspec
from msgspec.structs import replace

from agentguard.adapters.event_log import EventTrace
from agentguard.forking import fork_safe_lock
from agentguard.models import CHECK_FAILED, AgentTrace, Event, Finding, Verdict
from agentguard.models.answers import ModelAnswers
from agentguard.runtime.options import Origin

MAX_RECORDED_EVENTS = 10_000
MAX_RECORDED_BYTES = 64 * 2**20
_encode = msgspec.json.Encoder().encode


class MemoryRecorder:
    def __init__(self) -> None:
        # Encoded events have a known size, cannot be changed by the caller, and cost the collector nothing.
        # An int is an approved step. A finding is a failed check, which a replay might not meet again.
        self._entries: deque[tuple[Origin, bytes | int | Finding]] = deque()
        self._bytes = 0
        self._lock = fork_safe_lock(self, "_lock")

    def record(self, origin: Origin, event: Event, verdict: Verdict, answers: ModelAnswers | None) -> None:
        encoded, entries = _encode((event, answers)), self._entries
        with self._lock:
            entries.append((origin, encoded))
            self._bytes += len(encoded)
            for finding in verdict.findings:
                if finding.rule_id == CHECK_FAILED:
                    entries.append((origin, finding))
            while len(entries) > MAX_RECORDED_EVENTS or self._bytes > MAX_RECORDED_BYTES:
                _, oldest = entries.popleft()
                self._bytes -= len(oldest) if isinstance(oldest, bytes) else 0

    def approve(self, origin: Origin, step_id: int) -> None:
        with self._lock:
            self._entries.append((origin, step_id))

    def end(self, origin: Origin) -> None:
        """An ended session stays until newer events push it out."""

    def trace(self, session_id: str) -> tuple[AgentTrace, int] | None:
        """The latest session with this id, and how many of its events are still held."""
        with self._lock:
            entries = [entry for entry in self._entries if entry[0].session_id == session_id]
        if not entries:
            return None
        latest = entries[-1][0]
        builder = EventTrace(
            AgentTrace(
                session_id=session_id,
                agent_name=latest.agent_name,
                profile=str(latest.profile),
                workspace=latest.workspace,
            )
        )
        decode = msgspec.json.Decoder(tuple[Event, ModelAnswers | None]).decode
        for origin, entry in entries:
            if origin.run != latest.run:
                continue
            if isinstance(entry, bytes):
                builder.add(*decode(entry))
            elif isinstance(entry, int):
                builder.approve(entry)
            elif builder.events:
                builder.trace.carried_findings += [replace(entry, event_index=builder.events - 1)]
        return builder.trace, builder.events
