"""Puts an ASK verdict to the approver. Anything but a clear yes is a no."""

from collections.abc import Awaitable, Coroutine

from agentguard.models import Action, Verdict
from agentguard.models.json_value import to_plain
from agentguard.runtime import telemetry
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.options import ApprovalRequest, Approver
from agentguard.runtime.threads import off_loop

_NO_APPROVER = "It needs approval, and there is no approver: pass `approver=` to AgentGuardRuntime."
_ASYNC_APPROVER = "It needs approval from an async approver: use an async tool or `check_tool_call_async`."


class Question:
    def __init__(
        self, session: LiveSession, verdict: Verdict, tool_name: str | None, step_id: int | None = None
    ) -> None:
        self._session = session
        self._verdict = verdict
        self._step_id = step_id
        content = to_plain(verdict.content)
        self._request = ApprovalRequest(
            session.origin.session_id, tool_name, content, verdict.reason, verdict.findings
        )

    def ask(self, approver: Approver | None) -> Verdict:
        if approver is None:
            return self._denied(_NO_APPROVER)
        try:
            answer = approver(self._request)
            if not isinstance(answer, Awaitable):
                return self._settled(answer)
        except Exception as error:
            return self._failed(error)
        if isinstance(answer, Coroutine):
            answer.close()
        return self._denied(_ASYNC_APPROVER)

    async def ask_async(self, approver: Approver | None) -> Verdict:
        if approver is None:
            return self._denied(_NO_APPROVER)
        try:
            answer = approver(self._request)
            answer = await answer if isinstance(answer, Awaitable) else answer
            return await off_loop(self._session.options.policy, self._settled, answer)
        except Exception as error:
            return self._failed(error)

    def _settled(self, answer: object) -> Verdict:
        if answer is not True:  # the text "no" is truthy
            return self._denied("The approver said no.")
        if self._step_id is not None:
            self._session.approve(self._step_id)
        action = Action.REDACT if self._verdict.rewritten else Action.ALLOW
        return Verdict(action, self._verdict.findings, self._verdict.content, "Approved.")

    def _failed(self, error: Exception) -> Verdict:
        return self._denied(f"Asking for approval failed with {type(error).__name__}.")

    def _denied(self, why: str) -> Verdict:
        reason = f"{why} {self._verdict.reason}"
        verdict = Verdict(Action.BLOCK, self._verdict.findings, None, reason, denied=True)
        telemetry.log(self._session.origin, verdict)
        return verdict
