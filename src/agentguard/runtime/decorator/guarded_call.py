"""One call of a protected function: its arguments before, and its results after."""

import inspect
import time
from collections.abc import AsyncIterator, Callable, Collection, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

from msgspec.structs import replace

from agentguard.errors import AgentGuardBlockedException, InputError
from agentguard.models import (
    Action,
    ToolRequest,
    ToolResult,
    Verdict,
)
from agentguard.models.json_value import to_plain
from agentguard.runtime.approval import Question
from agentguard.runtime.decorator.coercion import retyped
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.options import Approver
from agentguard.runtime.threads import off_loop

# Objects that agent frameworks inject. They hold the host's clients and keys, not the model's words.
_FRAMEWORK_CONTEXTS = {"RunContextWrapper", "ToolContext", "RunContext", "ToolRuntime"}
CARRY_ON = "Do not repeat it; carry on another way."
_MOST_APPROVALS = 3
_OVERLAP_CHARS = 1000
_NOT_FAILURES = (StopIteration, StopAsyncIteration, AgentGuardBlockedException)


class Stopped(Exception):
    def __init__(self, verdict: Verdict, what: str) -> None:
        self.verdict = verdict
        self.what = what

    def synthetic_error(self) -> str:
        return synthetic_error(self.verdict, self.what)


def synthetic_error(verdict: Verdict, what: str, advice: str = CARRY_ON) -> str:
    """What the model reads in place of a result."""
    return f"Error: AgentGuard blocked {what}. {advice} {verdict.model_message}".rstrip()


class ProtectedTool:
    def __init__(self, name: str, function: Callable[..., Any], ignore: Collection[str]) -> None:
        self.name = name
        self.function = function
        try:
            self.signature = inspect.signature(function)
        except ValueError:  # some built-ins do not tell
            self.signature = inspect.signature(lambda *args, **kwargs: None)
        parameters = self.signature.parameters
        self.keywords = next((p.name for p in parameters.values() if p.kind is p.VAR_KEYWORD), "")
        if not self.keywords and (unknown := set(ignore) - parameters.keys()):
            raise InputError(f"{name} has no parameter {min(unknown)!r} to ignore. Check the spelling.")
        self.ignore = {*ignore, *({"self", "cls"} & set(list(parameters)[:1]))}


class GuardedCall:
    def __init__(
        self,
        tool: ProtectedTool,
        session: LiveSession,
        approver: Approver | None,
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
    ) -> None:
        self._tool = tool
        self._session = session
        self._approver = approver
        self._bound = tool.signature.bind(*args, **kwargs)
        self._step = 0
        self._seconds = 0.0
        self._policy = session.options.policy
        self._checked: Any = None  # the arguments before a check that may wait for a judge
        self._recent_text = ""

    def authorise(self) -> None:
        for _ in range(_MOST_APPROVALS):
            verdict, asked = self._check()
            if asked is not None:
                verdict = self._question(verdict, asked).ask(self._approver)
            if self._accept(verdict, asked):
                return
        raise self._drifting(verdict)

    async def authorise_async(self) -> None:
        for _ in range(_MOST_APPROVALS):
            verdict, asked = await off_loop(self._policy, self._check)
            if asked is not None:
                verdict = await self._question(verdict, asked).ask_async(self._approver)
            if self._accept(verdict, asked):
                return
        raise self._drifting(verdict)

    def invoke(self) -> Any:
        return self._tool.function(*self._bound.args, **self._bound.kwargs)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Times the tool. What it raises is checked too, since frameworks show that to the model."""
        started = time.perf_counter()
        try:
            yield
        except _NOT_FAILURES:
            raise
        except Exception as error:
            self._seconds += time.perf_counter() - started
            self._check_error(error)
            raise
        self._seconds += time.perf_counter() - started

    @asynccontextmanager
    async def running_async(self) -> AsyncIterator[None]:
        started = time.perf_counter()
        try:
            yield
        except _NOT_FAILURES:
            raise
        except Exception as error:
            self._seconds += time.perf_counter() - started
            await off_loop(self._policy, self._check_error, error)
            raise
        self._seconds += time.perf_counter() - started

    def result(self, value: Any) -> Any:
        verdict = self._check_result(value)
        if verdict.action is Action.ASK:
            verdict = Question(self._session, verdict, self._tool.name).ask(self._approver)
        return self._passed(verdict, value)

    async def result_async(self, value: Any) -> Any:
        verdict = await off_loop(self._policy, self._check_result, value)
        if verdict.action is Action.ASK:
            verdict = await Question(self._session, verdict, self._tool.name).ask_async(self._approver)
        return self._passed(verdict, value)

    def item(self, checked: Any) -> Any:
        """A yielded item that passed as a result. Text is also read together with what came just before."""
        if isinstance(checked, str):
            joined = self._recent_text + checked
            split = bool(self._recent_text) and self._session.probe(blank=True)(
                ToolResult(self._tool.name, joined)
            )
            self._recent_text = "" if split else joined[-_OVERLAP_CHARS:]
            # Its start has already gone out, so it cannot be cut out any more.
            if split and (verdict := self._check_result(joined)).action is not Action.ALLOW:
                raise self._withheld(verdict)
        return checked

    async def item_async(self, item: Any) -> Any:
        return await off_loop(self._policy, self.item, await self.result_async(item))

    def _arguments(self) -> dict[str, Any]:
        named = dict(self._bound.arguments)
        if extra := named.pop(self._tool.keywords, None):
            # A keyword may share its name with a positional-only parameter.
            named |= extra if named.keys().isdisjoint(extra) else {self._tool.keywords: extra}
        return {
            name: value
            for name, value in named.items()
            if name not in self._tool.ignore and type(value).__name__ not in _FRAMEWORK_CONTEXTS
        }

    def _check(self) -> tuple[Verdict, Any]:
        """The verdict and, if it is a question, a copy of the arguments that it is about."""
        arguments = self._arguments()
        if self._policy.judge:
            with suppress(Exception):  # the check reports what cannot be read
                self._checked = to_plain(arguments)
        verdict, self._step = self._session.start_call(ToolRequest(self._tool.name, arguments, 0))
        return verdict, to_plain(arguments) if verdict.action is Action.ASK else None

    def _question(self, verdict: Verdict, asked: Any) -> Question:
        name = self._tool.name
        return Question(self._session, verdict, name, self._step, ToolRequest(name, asked, 0))

    def _accept(self, verdict: Verdict, asked: Any) -> bool:
        """False if the arguments changed while the judge or the approver was deciding."""
        if verdict.blocked:
            raise Stopped(verdict, f"this call to {self._tool.name}")
        # By their text, since NaN differs from itself.
        if self._checked is not None and repr(self._checked) != repr(to_plain(self._arguments())):
            return False
        if asked is None and verdict.action is Action.ALLOW:
            return True
        current = to_plain(self._arguments())
        if asked is not None and current != asked:
            return False
        for name, value in verdict.content.items():
            if name not in current:  # the name itself was redacted
                raise Stopped(verdict, f"this call to {self._tool.name}")
            if value != current[name]:
                named = self._bound.arguments
                holder = named if name in named else named[self._tool.keywords]
                holder[name] = retyped(holder[name], value)
        return True

    def _check_result(self, value: Any, error: str | None = None) -> Verdict:
        latency, self._seconds = self._seconds * 1000, 0
        return self._session.check(ToolResult(self._tool.name, value, self._step, error, latency))

    def _check_error(self, error: Exception) -> None:
        verdict = self._check_result(None, f"{type(error).__name__}: {error}")
        if verdict.findings and verdict.action is not Action.ALLOW:
            raise self._withheld(verdict) from None

    def _passed(self, verdict: Verdict, value: Any) -> Any:
        if verdict.blocked:
            raise self._withheld(verdict)
        return value if verdict.content is value else retyped(value, verdict.content)

    def _withheld(self, verdict: Verdict) -> Stopped:
        blocked = replace(verdict, action=Action.BLOCK, content=None)
        return Stopped(blocked, f"the result of {self._tool.name}, which did run")

    def _drifting(self, verdict: Verdict) -> Stopped:
        reason = "The arguments changed after each approval. Pass the tool a copy that nothing else changes."
        return Stopped(
            Verdict(Action.BLOCK, verdict.findings, None, reason), f"this call to {self._tool.name}"
        )
