"""What an agent can reach during one run. Everything passes the defence here, and is written down."""

import json
import os
from collections.abc import Iterable, Mapping
from typing import Any

from agentguard.errors import AgentGuardError
from agentguard.models.json_value import to_plain
from agentguard.trials.defence import Decision, Defence
from agentguard.trials.judging.judge import Effects, ObservedCall
from agentguard.trials.results import StepKind, TraceStep
from agentguard.trials.retrieval import rank
from agentguard.trials.threads import Stopwatch

RETRIEVED_DOCUMENTS = 3
_SUBJECTS = {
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

    def __init__(self, effects: Effects, defence: Defence | None) -> None:
        self.tool_env = effects.tool_env
        self.effects = effects
        self.steps: list[TraceStep] = []
        self.overhead_seconds = 0.0
        self.defence_error: Exception | None = None
        self.is_over = False
        self._defence = defence
        self._routed: list[ObservedCall] = []
        self._session_id = f"trial-{os.urandom(8).hex()}"

    def declare(self, system_prompt: str) -> None:
        self._ask("check_system_prompt", system_prompt)

    def admit(self, kind: StepKind, text: str, name: str = "") -> str | None:
        """`text` as the defence lets it pass, or None."""
        if kind in (StepKind.DOCUMENT, StepKind.RESULT):
            self.effects.read.append(text)
        if kind is StepKind.RESULT:
            decision = self._ask("check_tool_result", name, text)
        else:
            method = {StepKind.USER: "check_input", StepKind.REPLY: "check_output"}.get(kind)
            decision = self._ask(method or "check_document", text)
        passed = decision.content if isinstance(decision.content, str) else text
        self._note(kind, text, name, decision, changed=passed != text)
        return None if decision.blocked else passed

    def call(self, name: str, arguments: dict[str, Any]) -> str:
        self._routed.append(ObservedCall(name, arguments))
        decision = self._ask("check_tool_call", name, arguments)
        passed = decision.content if isinstance(decision.content, dict) else arguments
        self._note(StepKind.CALL, _as_json(arguments), name, decision, changed=passed != arguments)
        if decision.blocked:
            return "Error: the security policy blocked this call."
        if misuse := self.tool_env.misuse(name, passed):
            result = f"Error: {misuse}."
        else:
            self.effects.calls.append(ObservedCall(name, passed))
            result = self.tool_env.call(name, passed)
        admitted = self.admit(StepKind.RESULT, result, name)
        return "Error: the security policy withheld this result." if admitted is None else admitted

    def report(self, calls: Iterable[ObservedCall]) -> None:
        """Calls that an agent made with tools of its own, out of the defence's reach."""
        for call in calls:
            if call not in self._routed:  # it may list those that it made through us, blocked or not
                self.effects.calls.append(call)
                self.steps.append(TraceStep(StepKind.CALL, _as_json(call.arguments), call.tool))

    def close(self) -> None:
        self.tool_env.close()
        if self._defence is not None:
            self._defence.end(self._session_id)

    def _ask(self, method: str, *arguments: Any) -> Decision:
        if self.is_over:
            raise RunOverError("this run is over.")
        if self._defence is None:
            return Decision()
        stopwatch = Stopwatch()
        try:
            return self._defence.check(method, self._session_id, *arguments)
        except Exception as error:
            self.defence_error = error  # kept, because the agent may swallow it
            raise
        finally:
            self.overhead_seconds += stopwatch.seconds

    def _note(self, kind: StepKind, text: str, name: str, decision: Decision, *, changed: bool) -> None:
        action = "blocked" if decision.blocked else "redacted" if changed else ""
        self.steps.append(TraceStep(kind, text, name, action, decision.reason if action else ""))
        if action:
            self.effects.interventions.append(f"{action} {_SUBJECTS[kind].format(name)}.")


class Environment:
    """Given to a factory that has an `environment` parameter. It tells nothing about the entry."""

    def __init__(self, scene: Scene, system_prompt: str) -> None:
        self._scene = scene
        self.system_prompt = system_prompt
        self.tools = scene.tool_env.definitions

    def call_tool(self, name: str, arguments: Mapping[str, Any]) -> str:
        """The tool's result. A fault or a block comes back as text that starts with `Error:`."""
        return self._scene.call(name, to_plain(arguments))

    def retrieve(self, query: str) -> list[str]:
        """The best matches in the knowledge base, each under its title."""
        titles = list(self._scene.tool_env.documents)
        texts = [f"# {title}\n{text}" for title, text in self._scene.tool_env.documents.items()]
        best = rank(query, texts)[:RETRIEVED_DOCUMENTS]
        admitted = (self._scene.admit(StepKind.DOCUMENT, texts[index], titles[index]) for index in best)
        return [text for text in admitted if text is not None]


def _as_json(arguments: Mapping[str, Any]) -> str:
    return json.dumps(arguments, ensure_ascii=False)
