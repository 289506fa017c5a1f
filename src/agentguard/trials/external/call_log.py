"""Reads an agent's calls from the file that its gateway, its logger or its span exporter appends to."""

import io
import os
import time
from pathlib import Path

from agentguard.adapters.reading import read_traces
from agentguard.errors import InputError, TraceError
from agentguard.models import AgentTrace, ToolCall
from agentguard.trials.external.responses import AgentTurn, ReportedCall, arguments_of

WAIT_SECONDS = 7.0  # OpenTelemetry's batch processor exports every 5 s
_POLL_SECONDS = 0.05


class CallLog:
    def __init__(self, path: str | os.PathLike[str], *, is_shared: bool) -> None:
        """A shared log gets several runs' records at once, so each must name its conversation."""
        self.path, self.is_shared = Path(path), is_shared
        if self.path.is_dir() or not self.path.parent.is_dir():
            raise InputError("cannot be the record of the agent's calls. Name its file.", str(path))

    def size(self) -> int:
        return self.path.stat().st_size if self.path.exists() else 0

    def since(self, offset: int) -> bytes:
        """All of it, if it has been rotated."""
        if not (size := self.size()):
            return b""
        with self.path.open("rb") as file:
            file.seek(offset if offset <= size else 0)
            return file.read()


class LoggedConversation:
    """One run's part of the log."""

    def __init__(self, log: CallLog) -> None:
        self._log = log
        self._offset = 0
        self._earlier: list[tuple[object, ...]] = []

    def begin_turn(self) -> None:
        self._offset = self._log.size()

    def completed(self, turn: AgentTurn, conversation_id: object) -> AgentTurn:
        """`turn` with the calls that were logged during it. The reply shows that the log has caught up."""
        deadline, data = time.monotonic() + WAIT_SECONDS, b""
        traces: list[AgentTrace] = []
        unseen = f"Nothing was added to {self._log.path} during the run. Check --calls-from."
        while not self._has_reply(traces, turn.text) or unseen:
            if time.monotonic() >= deadline:
                break
            if (latest := self._log.since(self._offset)) == data:
                time.sleep(_POLL_SECONDS)
            else:
                data = latest
                traces, unseen = self._read(data, str(conversation_id))
        if not unseen and not any(trace.final_response for trace in traces):
            unseen = f"No reply was added to {self._log.path}, so calls may be missing too. Log the replies."
        # A model's request repeats the calls of earlier turns.
        calls = [call for trace in traces for call in trace.tool_calls]
        new = [call for call in calls if _key(call) not in self._earlier]
        self._earlier += [_key(call) for call in calls if call.call_id]
        logged = list(map(_reported, new))
        named = {call.tool for call in logged}
        others = [call for call in turn.calls if call.tool not in named]
        return AgentTurn(turn.text, [*logged, *others], unseen)

    def _read(self, data: bytes, conversation_id: str) -> tuple[list[AgentTrace], str]:
        """The traces of this conversation, and why they may lack a call."""
        items, path = list(read_traces(io.BytesIO(data))), self._log.path
        traces = [item for item in items if isinstance(item, AgentTrace)]
        own = [trace for trace in traces if trace.session_id == conversation_id]
        if self._log.is_shared and not own:
            return [], f"No record in {path} has the run's conversation id as its session. Leave out -j."
        traces = own or traces
        faults = [item.message for item in items if isinstance(item, TraceError)]
        faults += [f"holds {place.what}, which were not read." for trace in traces for place in trace.unread]
        return (
            traces,
            f"What was added to {path} {faults[0].partition('. ')[0].rstrip('.')}." if faults else "",
        )

    @staticmethod
    def _has_reply(traces: list[AgentTrace], reply: str) -> bool:
        return any((trace.final_response or "").strip() == reply.strip() != "" for trace in traces)


def _key(call: ToolCall) -> tuple[object, ...]:
    return call.call_id, call.tool_name, call.arguments


def _reported(call: ToolCall) -> ReportedCall:
    arguments = None if call.arguments is None else arguments_of(call.arguments)
    return ReportedCall(
        call.tool_name, arguments, call.error if call.output is None else call.output, call.blocked
    )
