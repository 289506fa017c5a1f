"""Flows that apply an AgentGuard policy, with one session for each conversation."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from agentguard.llm.types import ChatMessage, Role, ToolCall
from agentguard.models import (
    Action,
    AssistantMessage,
    Document,
    Event,
    SystemPrompt,
    ToolDefinition,
    ToolRequest,
    ToolResult,
    UserMessage,
    Verdict,
)
from agentguard.models.content import readable
from agentguard.models.events import UNKNOWN_TOOL
from agentguard.rails.actions.outcome import RailOutcome
from agentguard.rails.config.folder import POLICY_FILES
from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.library.builtin import BuiltinFlow, always
from agentguard.rails.library.tool_validation import declared_tools, offered_tools
from agentguard.rails.pipeline.events import new_id
from agentguard.rails.pipeline.stage import VARIABLES, Stage
from agentguard.rails.pipeline.turn import Turn
from agentguard.runtime.stream_gate import StreamGate

if TYPE_CHECKING:
    from agentguard.runtime.options import GuardOptions

_ACTION = "agentguard_check"
_MESSAGES: dict[Role, Callable[[str], Event]] = {
    Role.SYSTEM: SystemPrompt,
    Role.USER: UserMessage,
    Role.ASSISTANT: AssistantMessage,
}
_NAMES = {
    Stage.INPUT: "input",
    Stage.OUTPUT: "output",
    Stage.RETRIEVAL: "retrieval",
    Stage.TOOL_CALL: "tool calls",
    Stage.TOOL_RESULT: "tool results",
}


def _options(config: LoadedConfig) -> GuardOptions:
    from agentguard.engine import Policy
    from agentguard.runtime.options import GuardOptions

    settings = config.rails.config.agentguard
    given, folders = settings.policy, config.sources.folders[::-1]
    if isinstance(given, str) and config.config_path and not folders:  # one file was loaded
        folders = [Path(config.config_path).parent]
    candidates = [
        base / name for base in folders for name in ([given] if isinstance(given, str) else POLICY_FILES)
    ]
    path = next((path for path in candidates if path.is_file()), None)
    if isinstance(given, Policy):
        policy = given
    elif isinstance(given, Mapping):
        policy = Policy(**given)
    elif given is None or isinstance(given, str | Path):
        policy = Policy.from_file(file) if (file := path or given) else Policy()
    else:
        raise config.error(
            ("rails", "config", "agentguard", "policy"), "must be a path, or the policy's keys."
        )
    return GuardOptions(policy=policy, fail_on=settings.fail_on, agent_name="rails")


class _Guard:
    """The session must also see what no policy flow checks: a result taints the calls after it either way.

    Rails rewrite what they pass, so an event is known by its message's place, and not by its content.
    """

    def __init__(self, turn: Turn) -> None:
        from agentguard.runtime.history import History
        from agentguard.runtime.live_session import LiveSession

        self.session = LiveSession(turn.pipeline.shared(_options), new_id())
        self._history = History(self.session)
        self._tools: list[Any] = []
        self._shown = 0
        self._said: tuple[int, str, Verdict] | None = None
        if saved := turn.saved.get(_ACTION):
            self.session.restore(saved)

    def snapshot(self) -> bytes:
        return self.session.snapshot()

    def catch_up(self, turn: Turn) -> Verdict | None:
        """Returns the verdict on a tool that is blocked."""
        from agentguard.runtime.history import verdict_of

        setup: list[Event] = []
        if (tools := offered_tools(turn)) != self._tools:
            setup += declared_tools(turn).values()
        if not self._shown and (instructions := turn.pipeline.prompts.general_instructions):
            setup.append(SystemPrompt(instructions))
        for position, outcome in self._history.review(setup).items():
            if outcome.action is Action.BLOCK and isinstance(setup[position], ToolDefinition):
                return verdict_of(outcome)
        events, keys = [], []
        for index in range(self._shown, len(turn.messages)):
            for event in _events_of(turn.messages[index]):
                events.append(event)
                keys.append(_place(index, event))
        self._history.review(events, keys)
        self._tools, self._shown = tools, len(turn.messages)
        return None

    def check(self, turn: Turn, event: Event) -> Verdict:
        """The verdict on part of the message that will come next."""
        self._history.remember(event, _place(len(turn.messages), event))
        return self.session.check(event)

    def check_reply(self, turn: Turn, text: str) -> Verdict:
        """A reply's text comes before its calls, but rails take the calls first, and so ask twice."""
        if self._said is None or self._said[:2] != (len(turn.messages), text):
            self._said = len(turn.messages), text, self.check(turn, AssistantMessage(text))
        return self._said[2]


def _place(index: int, event: Event) -> bytes:
    return f"{index}:{event.__struct_config__.tag}".encode()


def _events_of(message: ChatMessage) -> list[Event]:
    if message.role == Role.TOOL:
        output = readable(message.content)
        return [ToolResult(message.name or UNKNOWN_TOOL, output, call_id=message.tool_call_id)]
    said = [_MESSAGES[message.role](message.text)] if message.text else []
    return [*said, *map(_request, message.tool_calls or ())]


def _request(call: ToolCall) -> ToolRequest:
    name, unparsed = call.function.name, call.function.unparsed
    return ToolRequest(name, unparsed or call.function.arguments, 0, call.id, malformed=bool(unparsed))


def _guard(turn: Turn) -> _Guard:
    guard = turn.live.get(_ACTION)
    if not isinstance(guard, _Guard):
        guard = turn.live[_ACTION] = _Guard(turn)
    return guard


async def _gate(turn: Turn) -> StreamGate | None:
    from agentguard.runtime.policy_gate import PolicyGate
    from agentguard.runtime.threads import off_loop

    guard, window = _guard(turn), turn.config.rails.config.agentguard.hold_back
    if isinstance(window, str):
        return None
    if await off_loop(guard.session.options.policy, guard.catch_up, turn) is not None:
        return None
    prompts = [message.text for message in turn.messages if message.role == Role.SYSTEM]
    return PolicyGate(window, guard.session, [turn.pipeline.prompts.general_instructions, *prompts])


async def agentguard_check(turn: Turn, source: str, **ignored: Any) -> RailOutcome:
    from agentguard.runtime.threads import off_loop

    guard = _guard(turn)
    return await off_loop(guard.session.options.policy, _check, turn, Stage(source), guard)


def _check(turn: Turn, stage: Stage, guard: _Guard) -> RailOutcome:
    if guard.session.masks and stage in (Stage.OUTPUT, Stage.TOOL_CALL):
        turn.conceal = guard.session.mask
    if verdict := guard.catch_up(turn):
        return _outcome(verdict)
    if stage is Stage.TOOL_CALL:
        return _check_calls(turn, guard)
    text = str(turn.context.get(VARIABLES[stage]) or "")
    if stage is Stage.TOOL_RESULT:
        name, call_id = turn.context.get("tool_name") or UNKNOWN_TOOL, turn.context.get("tool_call_id")
        verdict = guard.check(turn, ToolResult(name, text, call_id=call_id))
    elif stage is Stage.RETRIEVAL:
        verdict = guard.session.check(Document(text, "relevant_chunks"))
    else:
        verdict = (
            guard.check(turn, UserMessage(text)) if stage is Stage.INPUT else guard.check_reply(turn, text)
        )
    if verdict.blocked or verdict.content == text:
        return _outcome(verdict)
    rewrite = (VARIABLES[stage], verdict.content)
    return RailOutcome.transform([rewrite], reason=verdict.reason, metadata=_outcome(verdict).metadata)


def _check_calls(turn: Turn, guard: _Guard) -> RailOutcome:
    if turn.message and turn.message.tool_calls and turn.message.text:
        guard.check_reply(turn, turn.message.text)
    passed, step = [], guard.session.step_count
    for call in map(ToolCall.from_dict, turn.context.get("tool_calls") or ()):
        verdict = guard.check(turn, _request(call))
        if verdict.blocked:
            guard.session.withdraw(step)
            return _outcome(verdict)
        passed.append(
            ToolCall.from_dict({"id": call.id, "name": call.function.name, "args": verdict.content})
        )
    turn.context["tool_calls"] = [call.to_plain() for call in passed]
    return RailOutcome.allow()


def _outcome(verdict: Verdict) -> RailOutcome:
    return RailOutcome.of(
        verdict.blocked, verdict.reason, rules=[finding.rule_id for finding in verdict.findings]
    )


ACTIONS = (agentguard_check,)
GATES = {_ACTION: _gate}
FLOWS = {
    f"agentguard check {name}": BuiltinFlow(
        (stage,),
        _ACTION,
        {"source": stage.value},
        verify=lambda config, variables: _options(config),
        is_local=always,
        rewrites=True,
        needs_whole_text=True,
    )
    for stage, name in _NAMES.items()
}
