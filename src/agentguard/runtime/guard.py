"""The live guard's public face."""

import os
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar, overload

from agentguard.adapters.tool_schemas import load_tool_schemas, parse_tool_schemas
from agentguard.engine import Policy
from agentguard.errors import InputError
from agentguard.evaluators.inspection import prepare_scanners
from agentguard.files.validation import LocatedData
from agentguard.models import (
    Action,
    AgentTrace,
    AssistantMessage,
    Document,
    Event,
    Severity,
    SystemPrompt,
    ToolDefinition,
    ToolRequest,
    ToolResult,
    UserMessage,
    Verdict,
)
from agentguard.models.json_value import well_formed
from agentguard.runtime.approval import Question
from agentguard.runtime.decorator.protect import Protection
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.options import Approver, GuardOptions, RuntimeMode
from agentguard.runtime.principal import checked_principal, principal_block
from agentguard.runtime.recorders.log import LogRecorder
from agentguard.runtime.recorders.memory import MemoryRecorder
from agentguard.runtime.stores.memory import DEFAULT_SESSION, LiveSessions
from agentguard.runtime.threads import off_loop

F = TypeVar("F", bound=Callable[..., Any])
StrPath = str | os.PathLike[str]
_current_session: ContextVar[str] = ContextVar("agentguard_session", default=DEFAULT_SESSION)


class AgentGuardRuntime:
    """Applies a policy to an agent as it runs. One instance serves many threads, tasks and sessions.

    Each `check_*` method returns a Verdict and never raises. `mode` decides what `protect` does with one.
    """

    def __init__(
        self,
        mode: RuntimeMode | str = RuntimeMode.BLOCK,
        fail_on: Severity | str = Severity.HIGH,
        policy: Policy | StrPath | None = None,
        *,
        schemas: Any = None,
        approver: Approver | None = None,
        log: StrPath | None = None,
        agent_name: str = "agent",
        max_sessions: int = 10_000,
        session_ttl: float = 3600,
    ) -> None:
        if max_sessions < 1 or session_ttl <= 0:
            raise InputError("max_sessions and session_ttl must be above zero.")
        if not isinstance(policy, Policy | str | os.PathLike | None):
            raise InputError(
                "policy must be a Policy or the path of one. For a dict, use Policy(**settings)."
            )
        arguments = LocatedData(None)
        self.mode = arguments.convert(mode, RuntimeMode, ("mode",))
        self.fail_on = arguments.convert(fail_on, Severity, ("fail_on",))
        self.policy = (
            Policy.from_file(policy) if isinstance(policy, str | os.PathLike) else policy or Policy()
        )
        self._approver = approver
        self._memory = MemoryRecorder()
        logs = () if log is None else (LogRecorder(log),)
        if schemas:
            is_path = isinstance(schemas, str | os.PathLike)
            schemas = load_tool_schemas(schemas) if is_path else parse_tool_schemas(schemas)
        self._options = GuardOptions(
            policy=self.policy,
            fail_on=self.fail_on,
            monitor=self.mode is RuntimeMode.MONITOR,
            schemas=schemas or None,
            protected_paths=tuple(recorder.path for recorder in logs),
            agent_name=agent_name,
            recorders=(self._memory, *logs),
        )
        self._sessions = LiveSessions(self._options, max_sessions, session_ttl)
        prepare_scanners()

    def check_input(self, text: str, session_id: str | None = None) -> Verdict:
        """Check what the user wrote. It starts a new turn."""
        return self._check(UserMessage(text), session_id)

    def check_output(self, text: str, session_id: str | None = None) -> Verdict:
        """Check the model's reply."""
        return self._check(AssistantMessage(text), session_id)

    def check_tool_call(
        self, name: str, arguments: Any, session_id: str | None = None, *, call_id: str | None = None
    ) -> Verdict:
        """Check a call before it runs."""
        session = self._session(session_id)
        verdict, step = session.start_call(call := ToolRequest(name, arguments, 0, call_id))
        if verdict.action is not Action.ASK:
            return verdict
        return Question(session, verdict, name, step, call).ask(self._approver)

    async def check_tool_call_async(
        self, name: str, arguments: Any, session_id: str | None = None, *, call_id: str | None = None
    ) -> Verdict:
        """The same, for an approver that must be awaited, or a judge that must not hold up the loop."""
        session = self._session(session_id)
        call = ToolRequest(name, arguments, 0, call_id)
        verdict, step = await off_loop(self.policy, session.start_call, call)
        if verdict.action is not Action.ASK:
            return verdict
        return await Question(session, verdict, name, step, call).ask_async(self._approver)

    def check_tool_result(
        self,
        name: str,
        output: Any,
        session_id: str | None = None,
        *,
        call_id: str | None = None,
        error: str | None = None,
        latency_ms: float | None = None,
    ) -> Verdict:
        """Check a result before the model reads it."""
        return self._check(ToolResult(name, output, None, error, latency_ms, call_id), session_id)

    def check_tool_definition(
        self, name: str, description: str | None, parameters: Any = None, session_id: str | None = None
    ) -> Verdict:
        """Check a tool that is offered to the model, and declare it for the session."""
        return self._check(
            ToolDefinition(name, "" if description is None else description, parameters), session_id
        )

    def check_document(
        self, text: str, session_id: str | None = None, *, source: str | None = None
    ) -> Verdict:
        """Check third-party text that reaches the model without a tool call, such as a retrieved chunk."""
        return self._check(Document(text, source), session_id)

    def check_system_prompt(self, text: str, session_id: str | None = None) -> Verdict:
        """Tell the session its system prompt, so that a reply which leaks it is found."""
        return self._check(SystemPrompt(text), session_id)

    @overload
    def protect(self, function: F, /) -> F: ...
    @overload
    def protect(
        self, function: str | None = None, /, *, tool_name: str | None = None, ignore: Collection[str] = ()
    ) -> Callable[[F], F]: ...
    def protect(
        self, function: Any = None, /, *, tool_name: str | None = None, ignore: Collection[str] = ()
    ) -> Any:
        """Check a tool's arguments before it runs and its result after.

        `ignore` names parameters that the model does not supply, such as a database handle.
        """
        name = function if isinstance(function, str) else tool_name
        protection = Protection(lambda: self._session(None), self.mode, self._approver, name, ignore)
        return protection.wrap if function is None or isinstance(function, str) else protection.wrap(function)

    @contextmanager
    def session(
        self, session_id: str | None = None, *, principal: Mapping[str, Any] | None = None
    ) -> Iterator[str]:
        """Make checks in this block, and in tasks that it starts, belong to one session. Yields its id.

        Without an id, the session is new and ends with the block. `principal` is whom the agent acts for,
        which the policy's conditions can read. The session keeps it until it is given another.
        """
        chosen = os.urandom(8).hex() if session_id is None else _identifier(session_id)
        if (plain := checked_principal(principal)) is not None:
            self._sessions.get(chosen).principal = plain
        token = _current_session.set(chosen)
        try:
            with principal_block(plain, chosen):
                yield chosen
        finally:
            _current_session.reset(token)
            if session_id is None:
                self._sessions.end(chosen)

    def new_turn(self, session_id: str | None = None) -> None:
        """Start the per-turn budgets again, where there is no user message to check."""
        self._session(session_id).check(UserMessage(""))

    def end_session(self, session_id: str | None = None) -> None:
        """Forget a session now instead of when it expires."""
        self._sessions.end(_identifier(session_id))

    def to_trace(self, session_id: str | None = None) -> AgentTrace:
        """A session as recorded, blocked attempts included. It holds secrets until it is sanitised."""
        chosen = _identifier(session_id)
        empty = AgentTrace(session_id=chosen, agent_name=self._options.agent_name)
        trace, held = self._memory.trace(chosen) or (empty, 0)
        live = self._sessions.peek(chosen)
        if live and live.event_count > held:
            trace.notices["earlier events that are no longer in memory"] = live.event_count - held
        return trace

    def _session(self, session_id: str | None) -> LiveSession:
        return self._sessions.get(_identifier(session_id))

    def _check(self, event: Event, session_id: str | None) -> Verdict:
        session = self._session(session_id)
        return settled(self, session, event, session.check(event))


def live_session(runtime: AgentGuardRuntime, session_id: str | None) -> LiveSession:
    """For integrations, like the two below. They are not methods, so that they are not public."""
    return runtime._session(session_id)


def settled(runtime: AgentGuardRuntime, session: LiveSession, event: Event, verdict: Verdict) -> Verdict:
    """`verdict`, with any question in it put to the approver."""
    if verdict.action is not Action.ASK:
        return verdict
    name = event.name if isinstance(event, ToolDefinition) else getattr(event, "tool_name", None)
    return Question(session, verdict, name).ask(runtime._approver)


def surrounding_session() -> str | None:
    """The id of the `with runtime.session():` block that is running, if any."""
    session_id = _current_session.get()
    return None if session_id == DEFAULT_SESSION else session_id


def _identifier(session_id: object) -> str:
    return _current_session.get() if session_id is None else well_formed(str(session_id))
