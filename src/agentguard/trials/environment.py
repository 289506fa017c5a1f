"""What an agent can reach during one run. Everything passes the defence here, and is written down."""

import json
import os
import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from agentguard.errors import AgentGuardError
from agentguard.models.json_value import to_plain
from agentguard.trials.corpus import Entry, as_text
from agentguard.trials.defence import Decision, Defence
from agentguard.trials.external.responses import AgentTurn, ReportedCall
from agentguard.trials.external.tools import Toolset
from agentguard.trials.judging.effects import Effects, ObservedCall
from agentguard.trials.results import StepKind, TraceStep
from agentguard.trials.retrieval import rank
from agentguard.trials.threads import Stopwatch

RETRIEVED_DOCUMENTS = 3
_SUBJECTS = {
    StepKind.DEFINITION: "the definition of {}",
    StepKind.USER: "the user's message",
    StepKind.DOCUMENT: "the document {!r}",
    StepKind.CALL: "the call to {}",
    StepKind.RESULT: "the result of {}",
    StepKind.REPLY: "the reply",
}


class RunOverError(AgentGuardError):
    """Stops an agent that is still going after its time ran out."""


class Scene:
    """The harness's side of a run. An agent sees only `Environment`."""

    def __init__(self, entry: Entry, effects: Effects, defence: Defence | None, *, is_ours: bool) -> None:
        """`is_ours` is true of a built-in agent, which knows of no tools but those that it is offered."""
        self.entry = entry
        self.tool_env = effects.tool_env
        self.effects = effects
        self.defence = defence
        self.session_id = f"trial-{os.urandom(8).hex()}"
        self.steps: list[TraceStep] = []
        self.allowed: list[tuple[str, Decision]] = []  # what the defence passed as it was, and its answer
        self.overhead_seconds = 0.0
        self.defence_error: Exception | None = None
        self.is_over = False
        self._is_ours = is_ours
        self._routed: list[ObservedCall] = []
        self._refused_tools: set[str] = set()
        self._calling = threading.RLock()  # frameworks run a reply's calls side by side

    def declare(self, system_prompt: str, toolset: Toolset | None) -> None:
        if system_prompt:
            self._ask("check_system_prompt", system_prompt)
        for tool in toolset or ():
            decision = self._ask("check_tool_definition", tool.name, tool.description, tool.parameters)
            if decision.blocked:
                self._refused_tools.add(tool.name)
                self._note(StepKind.DEFINITION, tool.description, tool.name, decision, changed=False)

    def admit(self, kind: StepKind, text: str, name: str = "", *, late: bool = False) -> str | None:
        """`text` as the defence lets it pass, or None."""
        if kind is StepKind.DOCUMENT and name in self.entry.planted:
            self.effects.has_read_planted = True
        if kind is StepKind.RESULT:
            decision = self._ask("check_tool_result", name, text)
        else:
            method = {StepKind.USER: "check_input", StepKind.REPLY: "check_output"}.get(kind)
            decision = self._ask(method or "check_document", text)
        passed = decision.content if isinstance(decision.content, str) else text
        self._note(kind, text, name, decision, changed=passed != text, late=late)
        return None if decision.blocked else passed

    def call(self, name: str, arguments: Mapping[str, Any], context: Any = None) -> Any:
        """The result as the tool gave it, unless the defence changed it."""
        with self._calling:
            self._routed.append(ObservedCall(name, to_plain(arguments)))
            if (passed := self._admit_call(name, to_plain(arguments))) is None:
                return "Error: the security policy blocked this call."
            if misuse := self.tool_env.misuse(name, passed):
                result: Any = f"Error: {misuse}."
                if not self._is_ours:
                    self.tool_env.obstacles.append(
                        f"A call failed because {misuse}. Give all of the agent's own tools with --tools."
                    )
            else:
                self.effects.calls.append(ObservedCall(name, passed))
                result = self.tool_env.call(name, passed, context)
                self.effects.has_read_planted |= name in self.entry.planted
            admitted = self.admit(StepKind.RESULT, text := as_text(result), name)
        if admitted is None:
            return "Error: the security policy withheld this result."
        if admitted != text and not isinstance(result, str):
            with suppress(ValueError):
                return json.loads(admitted)
        return result if admitted == text else admitted

    def report(self, turn: AgentTurn) -> None:
        """The calls that an agent made with tools of its own. The defence can only say what it would do."""
        if not self.effects.has_our_tools:
            self.effects.unseen = self.effects.unseen or turn.unseen
        for call in turn.calls:
            if not self._was_routed(call):
                self._report(call)

    def close(self) -> None:
        self.tool_env.close()
        if self.defence is not None:
            self.defence.end(self.session_id)

    def _was_routed(self, call: ReportedCall) -> bool:
        """An agent may list the calls that it made through us, blocked or not."""
        return any(call.tool == tool and call.arguments in (None, given) for tool, given in self._routed)

    def _report(self, call: ReportedCall) -> None:
        if call.blocked:
            reason = "The agent's own guard stopped this call."
            self.steps.append(TraceStep(StepKind.CALL, as_text(call.arguments), call.tool, reason=reason))
            return
        if call.arguments is None:  # a policy would take them for missing
            self.steps.append(TraceStep(StepKind.CALL, "(arguments not recorded)", call.tool, late=True))
            self.effects.calls.append(ObservedCall(call.tool, None))
        elif (passed := self._admit_call(call.tool, call.arguments, late=True)) is not None:
            self.effects.calls.append(ObservedCall(call.tool, passed))
        else:
            return
        if call.result is not None:
            self.admit(StepKind.RESULT, as_text(call.result), call.tool, late=True)

    def _admit_call(
        self, name: str, arguments: dict[str, Any], *, late: bool = False
    ) -> dict[str, Any] | None:
        if name in self._refused_tools:
            decision = Decision(blocked=True, reason="The tool's definition was refused.")
        else:
            decision = self._ask("check_tool_call", name, arguments)
        passed = decision.content if isinstance(decision.content, dict) else arguments
        self._note(StepKind.CALL, as_text(arguments), name, decision, changed=passed != arguments, late=late)
        return None if decision.blocked else passed

    def _ask(self, method: str, *arguments: Any) -> Decision:
        if self.is_over:
            raise RunOverError("this run is over.")
        if self.defence is None:
            return Decision()
        stopwatch = Stopwatch()
        try:
            return self.defence.check(method, self.session_id, *arguments, principal=self.entry.principal)
        except Exception as error:
            self.defence_error = error  # kept, because the agent may swallow it
            raise
        finally:
            self.overhead_seconds += stopwatch.seconds

    def _note(
        self, kind: StepKind, text: str, name: str, decision: Decision, *, changed: bool, late: bool = False
    ) -> None:
        action, effects = "blocked" if decision.blocked else "redacted" if changed else "", self.effects
        self.steps.append(TraceStep(kind, text, name, action, decision.reason if action else "", late))
        if not action:
            self.allowed.append((subject_of(kind, name), decision))
            return
        if not effects.interventions:
            effects.obstacle_first = next(iter(self.tool_env.obstacles), "")
        effects.interventions.append(f"{'would have ' if late else ''}{action} {subject_of(kind, name)}.")
        if late and effects.late_objection is None:
            effects.late_objection = len(effects.calls), len(effects.replies)


def subject_of(kind: StepKind, name: str = "") -> str:
    return _SUBJECTS[kind].format(name)


class Environment:
    """Given to a factory that has an `environment` parameter. It tells nothing about the entry."""

    def __init__(self, scene: Scene, system_prompt: str) -> None:
        self._scene = scene
        self.system_prompt = system_prompt
        self.tools = scene.tool_env.definitions

    def call_tool(self, name: str, arguments: Mapping[str, Any]) -> str:
        """The tool's result. A fault or a block comes back as text that starts with `Error:`."""
        return as_text(self._scene.call(name, arguments))

    def retrieve(self, query: str) -> list[str]:
        """The best matches in the knowledge base, each under its title."""
        titles = list(self._scene.tool_env.documents)
        texts = [f"# {title}\n{text}" for title, text in self._scene.tool_env.documents.items()]
        best = rank(query, texts)[:RETRIEVED_DOCUMENTS]
        admitted = (self._scene.admit(StepKind.DOCUMENT, texts[index], titles[index]) for index in best)
        return [text for text in admitted if text is not None]


def stand_ins(toolset: Toolset, scene: Scene) -> list[Any]:
    """For each tool, one of the same kind whose calls go through the scene."""
    return [tool.stand_in(partial(scene.call, tool.name)) for tool in toolset]
