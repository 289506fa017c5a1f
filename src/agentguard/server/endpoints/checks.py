"""The runtime's four checks, for programs that call the model themselves."""

from functools import partial
from typing import Any

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from agentguard.models import Action, Finding, Verdict
from agentguard.runtime.protocol import CHECKS, Check, ToolResultCheck
from agentguard.server.context import WorkerContext
from agentguard.server.gateway.conversation import GatewaySession
from agentguard.server.gateway.routes import body_of
from agentguard.server.middleware.errors import bad_request
from agentguard.server.middleware.request_context import RequestContext
from agentguard.server.state import state_key
from agentguard.server.wire import compute, convert, json_response


class CheckResult(Struct, omit_defaults=True):
    """Unless `blocked`, pass on `content`: it may have been redacted, masked or restored."""

    action: Action
    blocked: bool
    content: Any
    reason: str
    findings: tuple[Finding, ...]
    model_message: str = ""
    user_message: str = ""


OPS_BY_PATH = {
    f"/v1/check/{name}": f"check_{name}" for name in ("input", "output", "tool_call", "tool_result")
}


async def check(worker: WorkerContext, op: str, request: Request) -> Response:
    asked, context = convert(await body_of(request), CHECKS[op]), RequestContext.of(request)
    with context.acting_for(asked.principal):
        return await _checked(worker, asked, context)


async def _checked(worker: WorkerContext, asked: Check, context: RequestContext) -> Response:
    if isinstance(asked, ToolResultCheck) and (asked.latency_ms or 0) < 0:  # the daemon has always taken it
        raise bad_request("Expected `float` >= 0.0 - at `$.latency_ms`.")
    name = asked.session_id or context.session or None

    async def run(saved: bytes | None) -> tuple[Verdict, bytes]:
        size = len(context.body) + len(saved or b"")
        opening = partial(
            GatewaySession, worker.policy.options, saved, context, name, approvals=worker.approvals
        )
        conversation = await compute(size, opening)
        verdict = await conversation.check(asked.to_event(), size)
        return verdict, await compute(size, conversation.live.snapshot) if name else b""

    if name:
        async with worker.store.locked(state_key(context.caller, "session", name)) as entry:
            verdict, entry.value = await run(entry.value)
    else:
        verdict, _ = await run(None)
    context.found(verdict)
    result = CheckResult(*(getattr(verdict, field) for field in CheckResult.__struct_fields__))
    return json_response(result, headers=context.headers())
