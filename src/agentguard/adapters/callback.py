"""Records LangChain and LangGraph runs as a trace. It observes, and never blocks."""

import time
from typing import Any
from uuid import UUID, uuid4

from agentguard.adapters.fields import as_text
from agentguard.adapters.format import Record
from agentguard.adapters.io.embedded_json import as_list, as_object, first
from agentguard.adapters.telemetry.langchain import result_usage
from agentguard.adapters.telemetry.replay import replay
from agentguard.adapters.telemetry.runs import Kind, TracedRun
from agentguard.errors import LimitExceededError
from agentguard.forking import fork_safe_lock
from agentguard.models import AgentTrace
from agentguard.models.json_value import to_plain

try:
    from langchain_core.callbacks import BaseCallbackHandler
except ImportError:  # it can still be called by hand
    BaseCallbackHandler = object  # type: ignore[assignment,misc]


class AgentGuardCallbackHandler(BaseCallbackHandler):
    """Pass it as `config={"callbacks": [handler]}`, then call `to_trace()`. One handler is one session."""

    run_inline = True  # keeps the order and the timing of asynchronous runs

    def __init__(self, agent_name: str = "agent", session_id: str | None = None) -> None:
        self.agent_name = agent_name
        self.session_id = session_id or str(uuid4())
        self._runs: list[TracedRun] = []
        self._open: dict[UUID | None, TracedRun] = {}
        self._too_large = 0
        self._lock = fork_safe_lock(self, "_lock")
        self._epoch = time.time() - time.perf_counter()  # the wall clock can step backwards

    def to_trace(self) -> AgentTrace:
        """Everything recorded so far."""
        from copy import copy

        with self._lock:
            runs = [copy(run) for run in self._runs]
        trace = replay(runs)
        trace.session_id, trace.agent_name, trace.format = self.session_id, self.agent_name, "langchain"
        if self._too_large:
            trace.notices["values too large to record"] = self._too_large
        return trace

    def on_chain_start(self, serialized: Any, inputs: Any, **details: Any) -> None:
        # Inner chains only repeat the graph's state.
        self._start("other", None if details.get("parent_run_id") else inputs, details)

    def on_chat_model_start(self, serialized: Any, messages: Any, **details: Any) -> None:
        offered = first(details.get("invocation_params") or {}, "tools", "functions")
        self._start("model", messages, details, tools=as_list(self._plain(offered)))

    def on_llm_start(self, serialized: Any, prompts: Any, **details: Any) -> None:
        self._start("model", prompts, details)

    def on_tool_start(self, serialized: Any, input_str: str, **details: Any) -> None:
        name = as_object(serialized).get("name") or details.get("name")
        inputs = input_str if details.get("inputs") is None else details["inputs"]
        self._start("tool", inputs, details, name=as_text(name), call_id=as_text(details.get("tool_call_id")))

    def on_retriever_start(self, serialized: Any, query: str, **details: Any) -> None:
        self._start("retriever", query, details, name=as_text(details.get("name")))

    def on_chain_end(self, outputs: Any, **details: Any) -> None:
        self._end(None if details.get("parent_run_id") else outputs, details)

    def on_llm_end(self, response: Any, **details: Any) -> None:
        if run := self._end(response, details):
            run.usage = result_usage(run.outputs)

    def on_tool_end(self, output: Any, **details: Any) -> None:
        self._end(output, details)

    def on_retriever_end(self, documents: Any, **details: Any) -> None:
        self._end(documents, details)

    def on_tool_error(self, error: BaseException, **details: Any) -> None:
        self._end(None, details, self._plain(f"{type(error).__name__}: {error}"))

    on_chain_error = on_llm_error = on_retriever_error = on_tool_error

    def _start(self, kind: Kind, inputs: Any, details: dict[str, Any], **fields: Any) -> None:
        run_id, parent = details.get("run_id"), details.get("parent_run_id")
        run = TracedRun(
            id=str(run_id or uuid4()), record=Record({}), kind=kind, inputs=self._plain(inputs), **fields
        )
        run.parent_id, run.start = str(parent or ""), self._epoch + time.perf_counter()
        with self._lock:
            self._runs.append(run)
            self._open[run_id] = run

    def _end(self, outputs: Any, details: dict[str, Any], error: str | None = None) -> TracedRun | None:
        end, outputs = self._epoch + time.perf_counter(), self._plain(outputs)
        with self._lock:
            if run := self._open.pop(details.get("run_id"), None):
                run.end, run.outputs, run.error = end, outputs, error
        return run

    def _plain(self, value: Any) -> Any:
        """A copy, because the application goes on changing its state."""
        try:
            return to_plain(value)
        except LimitExceededError:
            self._too_large += 1
            return None
