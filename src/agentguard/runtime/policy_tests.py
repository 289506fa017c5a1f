"""Test files for a policy: short conversations with the verdict that each step must get."""

from collections.abc import Callable
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import replace

from agentguard.evaluators.registry import known_rules
from agentguard.files.validation import KeyPath, LocatedData, suggestion
from agentguard.files.yaml_document import read_yaml
from agentguard.models import (
    CHECK_FAILED,
    Action,
    AssistantMessage,
    Document,
    Event,
    SystemPrompt,
    ToolRequest,
    ToolResult,
    UserMessage,
    Verdict,
)
from agentguard.runtime.approval import Question
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.options import GuardOptions

_TEXTS: dict[str, Callable[[str], Event]] = {
    "user": UserMessage,
    "system": SystemPrompt,
    "assistant": AssistantMessage,
    "document": Document,
}
_OF_A_CALL = ("arguments", "result", "error", "approve", "expect_result")


class Step(Struct, frozen=True):
    user: str | None = None
    system: str | None = None
    assistant: str | None = None
    document: str | None = None
    call: str | None = None
    arguments: Any = UNSET
    result: Any = ""
    error: str | None = None
    expect: Action = Action.ALLOW
    rule: str | None = None
    approve: bool = False
    expect_result: Action | None = None


class PolicyTest(Struct, frozen=True):
    name: str
    steps: tuple[Step, ...]
    principal: dict[str, Any] | None = None


class Failure(Struct, frozen=True):
    line: int | None
    message: str
    verdict: Verdict

    @property
    def is_unchecked(self) -> bool:
        return any(finding.rule_id == CHECK_FAILED for finding in self.verdict.findings)


class Outcome(Struct, frozen=True):
    source: str
    name: str
    failure: Failure | None


class PolicyTests:
    """One file of them."""

    def __init__(self, path: str, options: GuardOptions) -> None:
        self._path, self._options = path, options
        self._document = document = read_yaml(path)
        if not isinstance(document.data, list) or not document.data:
            raise document.error(
                (), "is not a list of tests. Start each with `- name:`, and give it `steps:`."
            )
        self._tests = document.convert(document.data, tuple[PolicyTest, ...])
        for number, test in enumerate(self._tests):
            if not isinstance(steps := document.data[number]["steps"], list) or not steps:
                raise document.error((number, "steps"), "is not a list of steps. Start each with `-`.")
            for index, step in enumerate(test.steps):
                self._validate(step, document, (number, "steps", index), steps[index] or {})

    def run(self) -> list[Outcome]:
        return [Outcome(self._path, test.name, self._run(at, test)) for at, test in enumerate(self._tests)]

    def _validate(self, step: Step, document: LocatedData, path: KeyPath, given: dict[str, Any]) -> None:
        if sum(getattr(step, kind) is not None for kind in (*_TEXTS, "call")) != 1:
            raise document.error(path, f"needs exactly one of: {', '.join(_TEXTS)}, call.")
        for key in _OF_A_CALL:
            if key in given and step.call is None:
                raise document.error((*path, key), "belongs to a call. Move it to a step with `call:`.")
        if step.approve and step.expect is not Action.ASK:
            raise document.error((*path, "approve"), "answers a question. Add `expect: ask`.")
        if step.expect_result and not (step.approve or step.expect in (Action.ALLOW, Action.REDACT)):
            raise document.error(
                (*path, "expect_result"), "this call does not run. Remove it, or approve it."
            )
        rules = known_rules()
        if step.rule is not None and step.rule.upper() not in map(str.upper, rules):
            raise document.error(
                (*path, "rule"), f"no rule is called {step.rule!r}. {suggestion(step.rule, rules)}"
            )

    def _run(self, number: int, test: PolicyTest) -> Failure | None:
        """It ends at the first wrong verdict, since later ones build on it."""
        session = LiveSession(replace(self._options, principal=test.principal), test.name, masks=False)
        for index, step in enumerate(test.steps):
            if wrong := _play(step, session):
                line = self._document.line((number, "steps", index))
                return Failure(line, f"Step {index + 1}, {wrong[0]}", wrong[1])
        return None


def _play(step: Step, session: LiveSession) -> tuple[str, Verdict] | None:
    if step.call is None:
        kind = next(kind for kind in _TEXTS if getattr(step, kind) is not None)
        event = _TEXTS[kind](getattr(step, kind))
        return _wrong(kind, session.check(event), step.expect, step.rule)
    arguments = {} if step.arguments is UNSET else step.arguments
    verdict, number = session.start_call(ToolRequest(step.call, arguments, 0))
    if wrong := _wrong(step.call, verdict, step.expect, step.rule):
        return wrong
    if step.approve and (verdict := Question(session, verdict, step.call, number).answered(True)).blocked:
        return f"{step.call}: it stayed blocked when approved", verdict
    if verdict.blocked:
        return None
    verdict = session.check(ToolResult(step.call, step.result, number, step.error))
    return _wrong(f"the result of {step.call}", verdict, step.expect_result or verdict.action, None)


def _wrong(what: str, verdict: Verdict, expected: Action, rule: str | None) -> tuple[str, Verdict] | None:
    if any(finding.rule_id == CHECK_FAILED for finding in verdict.findings):
        return f"{what}: it could not be checked", verdict
    if verdict.action is not expected:
        return f"{what}: expected {expected}, got {verdict.action}", verdict
    if rule and rule.upper() not in (finding.rule_id.upper() for finding in verdict.findings):
        return f"{what}: got {expected}, but not from {rule}", verdict
    return None
