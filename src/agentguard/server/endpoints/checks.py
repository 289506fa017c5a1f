"""The runtime's four checks, for programs that call the model themselves."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response

from agentguard.models import Action, Finding, Verdict
from agentguard.runtime.live_session import LiveSession
from agentguard.server.context import WorkerContext
from agentguard.server.gateway.conversation import GatewaySession
from agentguard.server.gateway.routes import body_of
from agentguard.server.middleware.request_context import RequestContext
from agentguard.server.state import state_key
from agentguard.server.wire import compute, convert, json_response


class Check(Struct, kw_only=True, forbid_unknown_fields=True):
    session_id: Annotated[str, Meta(description="Checks that share one see each other.")] | None = None

    def run(self, live: LiveSession) -> Verdict:
        raise NotImplementedError


class InputCheck(Check):
    """What the user wrote. It starts a turn."""

    text: str

    def run(self, live: LiveSession) -> Verdict:
        return live.check_input(self.text)


class OutputCheck(Check):
    """The model's reply."""

    text: str

    def run(self, live: LiveSession) -> Verdict:
        return live.check_output(self.text)


class ToolCallCheck(Check):
    """A call, before it runs."""

    name: str
    arguments: Any
    call_id: str | None = None

    def run(self, live: LiveSession) -> Verdict:
        return live.check_tool_call(self.name, self.arguments, self.call_id)


class ToolResultCheck(Check):
    """What a tool returned, before the model reads it."""

    name: str
    output: Any
    call_id: str | None = None
    error: str | None = None
    latency_ms: Annotated[float, Meta(ge=0)] | None = None

    def run(self, live: LiveSession) -> Verdict:
        return live.check_tool_result(
            self.name, self.output, self.call_id, error=self.error, latency_ms=self.latency_ms
        )


class CheckResult(Struct):
    """Unless `blocked`, pass on `content`: it may have been redacted, masked or restored."""

    action: Action
    blocked: bool
    content: Any
    reason: str
    findings: tuple[Finding, ...]


CHECKS: dict[str, type[Check]] = {
    "/v1/check/input": InputCheck,
    "/v1/check/output": OutputCheck,
    "/v1/check/tool_call": ToolCallCheck,
    "/v1/check/tool_result": ToolResultCheck,
}


async def check(services: WorkerContext, kind: type[Check], request: Request) -> Response:
    asked, exchange, store = convert(await body_of(request), kind), RequestContext.of(request), services.store
    name = asked.session_id or exchange.session or None

    def run(saved: bytes | None) -> tuple[Verdict, bytes]:
        conversation = GatewaySession(services.policy.options, saved, exchange, name)
        return asked.run(conversation.live), conversation.saved() if name else b""

    if name:
        async with store.locked(key := state_key(exchange.caller, "session", name)):
            saved = await store.get(key)
            verdict, saved = await compute(len(exchange.body) + len(saved or b""), run, saved)
            await store.put(key, saved)
    else:
        verdict, _ = await compute(len(exchange.body), run, None)
    exchange.found(verdict)
    result = CheckResult(verdict.action, verdict.blocked, verdict.content, verdict.reason, verdict.findings)
    return json_response(result, headers=exchange.headers())
