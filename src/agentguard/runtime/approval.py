"""Puts an ASK verdict to the approver. Anything but a clear yes is a no."""

from collections.abc import Awaitable, Coroutine

from agentguard.errors import AgentGuardError
from agentguard.models import Action, ToolRequest, Verdict
from agentguard.models.json_value import to_plain
from agentguard.runtime import telemetry
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.options import ApprovalRequest, Approver
from agentguard.runtime.principal import principal_of
from agentguard.runtime.threads import off_loop

_NO_APPROVER = "It needs approval, and there is no approver: pass `approver=` to AgentGuardRuntime."
_ASYNC_APPROVER = "It needs approval from an async approver: use an async tool or `check_tool_call_async`."


class Question:
    """If it is about a `call`, which has not run yet, the approver may pause the run and answer later."""

    def __init__(
        self,
        session: LiveSession,
        verdict: Verdict,
        tool_name: str | None,
        step_id: int | None = None,
        call: ToolRequest | None = None,
    ) -> None:
        self._call = call
        self._session = session
        self._verdict = verdict
        self._step_id = step_id
        content, session_id = to_plain(verdict.content), session.origin.session_id
        principal = to_plain(principal_of(session_id, session.principal))
        self.request = ApprovalRequest(
            session_id, tool_name, content, verdict.reason, verdict.findings, principal
        )

    def ask(self, approver: Approver | None) -> Verdict:
        if approver is None:
            return self.denied(_NO_APPROVER)
        try:
            answer = approver(self.request)
            if not isinstance(answer, Awaitable):
                return self.answered(answer)
        except Exception as error:
            return self._failed(error)
        if isinstance(answer, Coroutine):
            answer.close()
        return self.denied(_ASYNC_APPROVER)

    async def ask_async(self, approver: Approver | None) -> Verdict:
        if approver is None:
            return self.denied(_NO_APPROVER)
        try:
            answer = approver(self.request)
            answer = await answer if isinstance(answer, Awaitable) else answer
            return await off_loop(self._session.options.policy, self.answered, answer)
        except Exception as error:
            return self._failed(error)

    def answered(self, answer: object) -> Verdict:
        if answer is not True:  # the text "no" is truthy
            return self.denied("The approver said no.")
        if self._step_id is not None and not self._session.approve(self._step_id):
            return self.denied("It was approved, but other calls used up the tool's limits meanwhile.")
        action = Action.REDACT if self._verdict.rewritten else Action.ALLOW
        return Verdict(action, self._verdict.findings, self._verdict.content, "Approved.")

    def _failed(self, error: Exception) -> Verdict:
        if self._call is not None and self._step_id is not None and _is_pause(error):
            self._session.hold(self._call, self._verdict, self._step_id)
            raise error
        # Only our own errors are quoted: another exception's text may hold the input.
        cause = f" {error}" if isinstance(error, AgentGuardError) else ""
        return self.denied(f"Asking for approval failed with {type(error).__name__}.{cause}")

    def denied(self, why: str) -> Verdict:
        reason = f"{why} {self._verdict.reason}"
        verdict = Verdict(Action.BLOCK, self._verdict.findings, None, reason, denied=True)
        telemetry.log(self._session.origin, verdict)
        return verdict


def _is_pause(error: Exception) -> bool:
    """LangGraph's `interrupt()`. It is known by name, because the runtime imports no framework."""
    return any(kind.__name__ == "GraphInterrupt" for kind in type(error).__mro__)
