"""Flows that apply an AgentGuard policy, with one session for each conversation."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from agentguard.llm.types import ChatMessage, Role, ToolCall, answered_call
from agentguard.models.json_value import to_plain
from agentguard.rails.actions.outcome import RailOutcome
from agentguard.rails.config.folder import POLICY_FILES
from agentguard.rails.library.builtin import BuiltinFlow, always
from agentguard.rails.library.tool_validation import declared_tools, offered_tools
from agentguard.rails.pipeline.events import new_id
from agentguard.rails.pipeline.stage import VARIABLES, Stage

if TYPE_CHECKING:
    from agentguard.models import Verdict
    from agentguard.rails.config.loaded import LoadedConfig
    from agentguard.rails.pipeline.turn import Turn
    from agentguard.runtime.options import GuardOptions

_ACTION = "agentguard_check"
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
    """The session must also see what no policy flow checks: a result taints the calls after it either way."""

    def __init__(self, turn: Turn) -> None:
        from agentguard.runtime.live_session import LiveSession

        self.session = LiveSession(turn.services.shared(_options), new_id())
        self._tools: list[Any] = []
        self._seen = turn.first_message
        if saved := turn.saved.get(_ACTION):
            state, self._tools, self._seen = msgspec.msgpack.decode(saved)
            self.session.restore(state)
            return
        if instructions := turn.services.prompts.general_instructions:
            self.session.check_system_prompt(instructions)
        for index in range(turn.first_message):
            self._show(turn.messages, index, checked=set())

    def snapshot(self) -> bytes:
        return msgspec.msgpack.encode((self.session.snapshot(), self._tools, self._seen))

    def catch_up(self, turn: Turn) -> Iterator[Verdict]:
        rails = ((stage, rail.builtin) for stage in Stage for rail in turn.selected(stage))
        checked = {stage for stage, flow in rails if flow and flow.action == _ACTION}
        for index in range(self._seen, len(turn.messages)):
            self._show(turn.messages, index, checked)
        self._seen = len(turn.messages)
        if (tools := to_plain(offered_tools(turn))) != self._tools:
            for tool in declared_tools(turn).values():
                yield self.session.check_tool_definition(tool.name, tool.description, tool.parameters)
            self._tools = tools

    def _show(self, messages: list[ChatMessage], index: int, checked: set[Stage]) -> None:
        message = messages[index]
        if message.role == Role.SYSTEM:
            self.session.check_system_prompt(message.text)
        elif message.role == Role.USER and Stage.INPUT not in checked:
            self.session.check_input(message.text)
        elif message.role == Role.TOOL and Stage.TOOL_RESULT not in checked:
            answered = answered_call(messages, message.tool_call_id, index)
            name = answered.function.name if answered else message.name
            self.session.check_tool_result(name or "tool", message.text, message.tool_call_id)
        elif Stage.TOOL_CALL not in checked:
            for call in message.tool_calls or ():
                self.check_call(call)

    def check_call(self, call: ToolCall) -> Verdict:
        function = call.function
        return self.session.check_tool_call(function.name, function.unparsed or function.arguments, call.id)


async def agentguard_check(turn: Turn, source: str, **ignored: Any) -> RailOutcome:
    stage = Stage(source)
    guard = turn.live.get(_ACTION)
    if not isinstance(guard, _Guard):
        guard = turn.live[_ACTION] = _Guard(turn)
    if guard.session.masker and stage in (Stage.OUTPUT, Stage.TOOL_CALL):
        turn.conceal = guard.session.masker.mask
    for verdict in guard.catch_up(turn):
        if verdict.blocked:
            return _outcome(verdict)
    if stage is Stage.TOOL_CALL:
        return _check_calls(turn, guard)
    text, session = str(turn.context.get(VARIABLES[stage]) or ""), guard.session
    if stage is Stage.TOOL_RESULT:
        name = turn.context.get("tool_name") or "tool"
        verdict = session.check_tool_result(name, text, turn.context.get("tool_call_id"))
    elif stage is Stage.RETRIEVAL:
        verdict = session.check_document(text, "relevant_chunks")
    else:
        verdict = session.check_input(text) if stage is Stage.INPUT else session.check_output(text)
    if verdict.blocked or verdict.content == text:
        return _outcome(verdict)
    rewrite = (VARIABLES[stage], verdict.content)
    return RailOutcome.transform([rewrite], reason=verdict.reason, metadata=_outcome(verdict).metadata)


def _check_calls(turn: Turn, guard: _Guard) -> RailOutcome:
    passed = []
    for call in map(ToolCall.from_dict, turn.context.get("tool_calls") or ()):
        verdict = guard.check_call(call)
        if verdict.blocked:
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
