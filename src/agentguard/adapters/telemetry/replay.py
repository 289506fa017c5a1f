"""Turns a tree of runs into a trace, by replaying them in the order of time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.io.embedded_json import as_object
from agentguard.adapters.telemetry.deduplicate import MessageDeduplicator
from agentguard.adapters.telemetry.payloads import Piece, SpanToolCall, Text, pieces, tool_result
from agentguard.adapters.telemetry.runs import TracedRun, documents_of, prompt_of, request_of, tool_arguments
from agentguard.adapters.telemetry.tree import RunTree
from agentguard.errors import TraceError
from agentguard.models import AgentTrace

_ASKS_A_PERSON = ("human", "ask_human", "ask_user", "askuserquestion", "request_user_input", "user_input")


def traces_of(runs: Iterable[TracedRun]) -> Iterator[AgentTrace | TraceError]:
    """A trace for each trace id that has anything to audit. A fault in one loses no other."""
    groups: defaultdict[str, list[TracedRun]] = defaultdict(list)
    for run in runs:
        groups[run.trace_id].append(run)
    for group in groups.values():
        try:
            trace = replay(group)
        except TraceError as fault:
            yield TraceError(fault.message, line=group[0].record.line)
        else:
            if trace.timeline or trace.notices:
                yield trace


def replay(runs: list[TracedRun]) -> AgentTrace:
    tree = RunTree(runs)
    player = _Player(tree)
    for run, starting in tree.moments():
        player.builder.at(run.record, run.start if starting else run.end)
        player.builder.pass_over()  # every span has a name and an input, as a call has
        (player.start if starting else player.end)(run)
    trace = player.builder.trace
    trace.session_id = next((run.trace_id or run.session_id for run in runs), "")
    trace.agent_name = tree.agent_name()
    return player.builder.build()


class _Player:
    def __init__(self, tree: RunTree) -> None:
        self.builder = TraceBuilder()
        self._tree = tree
        self._conversation = MessageDeduplicator(self.builder)
        self._running: dict[TracedRun, int] = {}
        self._prompts: dict[TracedRun, str] = {}  # of invocations, until each is added
        self._under_way: set[TracedRun] = set()  # invocations whose model has replied
        self._retrieved: list[str] = []

    def start(self, run: TracedRun) -> None:
        if run.kind == "model":
            self._model(run)
        elif run.kind == "tool":
            self._add_prompt(self._tree.invocation(run))
            call_id = run.call_id or tool_result(run.outputs).call_id
            call = SpanToolCall(run.name, tool_arguments(run.inputs), call_id)
            self._running[run] = position = self._conversation.start_call(call)
            if run.has_other_data and self.builder.trace.tool_calls[position].arguments is None:
                self.builder.unread("calls whose arguments are in an unknown field")
        elif run.kind == "unknown":
            self.builder.unknown(run.name, "spans")
        elif run.kind != "retriever":
            self._conversation.define(run.tools)
            if self._tree.invocation(run) is run:
                self._prompts[run] = prompt_of(run)

    def end(self, run: TracedRun) -> None:
        if run.kind == "tool":
            self._tool_result(run)
        elif run.kind == "retriever":
            self._add_prompt(self._tree.invocation(run))
            for text, source in documents_of(run):
                self._retrieved.append(text)
                self.builder.document(text, source=source)
        elif self._tree.invocation(run) is run and run not in self._under_way:
            # No model's run was recorded with its content, so the agent's own summary is all there is.
            self._add_prompt(run)
            self._history(pieces(run.outputs, "assistant"), run)
            if not self._tree.has_model_usage:
                self.builder.assistant("", usage=run.usage)

    def _model(self, run: TracedRun) -> None:
        invocation = self._tree.invocation(run)
        self._conversation.define(run.tools)
        self._history(request_of(run), run)
        self._add_prompt(invocation)
        self._retrieved.clear()
        self.builder.timestamp = run.end or run.start
        reply = pieces(run.outputs, "assistant")
        self._conversation.reply(reply, run.usage)
        if reply and invocation is not None:
            self._under_way.add(invocation)
        elif run.inputs is None and run.outputs is None and run.error is None:
            self.builder.notice("model requests whose content was not recorded")

    def _history(self, found: list[Piece], run: TracedRun) -> None:
        self._conversation.start_history()
        for piece in found:
            if isinstance(piece, Text) and not self._conversation.is_new(piece):
                continue
            if isinstance(piece, Text) and piece.role == "user":
                self._user_role(piece.text, run)
            else:
                self._conversation.recall(piece)

    def _user_role(self, text: str, run: TracedRun) -> None:
        """Frameworks also use the user's role for templates, tool output and tasks for other agents."""
        builder, invocation, tool = self.builder, self._tree.invocation(run), self._tree.enclosing_tool(run)
        for document in self._retrieved:
            text = text.replace(document, "")  # it has been added already
        prompt = self._prompts.get(invocation, "") if invocation else ""
        if any(text in as_object(tool_arguments(caller.inputs)).values() for caller in self._running):
            return  # a task for another agent, audited as the argument of the call that gave it
        if tool is not None:
            builder.document(text, source=tool.name)
        elif invocation in self._under_way or text.startswith("Observation:"):
            builder.document(text, source="prompt")
        elif prompt and prompt.strip() == text.strip() and invocation:
            builder.user(self._prompts.pop(invocation))
        elif prompt and prompt in text:
            self._add_prompt(invocation)
            builder.document(text.replace(prompt, "").strip(), source="prompt")
        elif self._retrieved and builder.trace.user_prompt is not None:
            builder.document(text.replace(builder.trace.user_prompt, "").strip(), source="prompt")
        else:
            builder.user(text)

    def _add_prompt(self, invocation: TracedRun | None) -> None:
        prompt = Text("user", self._prompts.pop(invocation, "") if invocation else "")
        if prompt.text and not self._conversation.has_said(prompt):
            self._conversation.remember(prompt)
            self.builder.user(prompt.text)

    def _tool_result(self, run: TracedRun) -> None:
        position, result = self._running.pop(run), tool_result(run.outputs)
        if run.error and run.error.startswith("GraphInterrupt"):  # it runs again once a person has answered
            self._conversation.suspend_call(position)
            return
        latency = None
        if run.start is not None and run.end is not None and run.name.lower() not in _ASKS_A_PERSON:
            latency = max(round((run.end - run.start) * 1000, 3), 0.0)
        self._conversation.end_call(position, result.output, run.error or result.failed, latency)
