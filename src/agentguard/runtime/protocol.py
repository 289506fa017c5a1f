"""The checks that another process can ask for. The gateway names one by its path, the daemon by `op`."""

from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from agentguard.models import Verdict
from agentguard.runtime.live_session import LiveSession


class Check(Struct, kw_only=True, forbid_unknown_fields=True):
    session_id: Annotated[str, Meta(description="Checks that share one see each other.")] | None = None


class InputCheck(Check):
    """What the user wrote. It starts a turn."""

    text: str


class OutputCheck(Check):
    """The model's reply."""

    text: str


class DocumentCheck(Check):
    text: str
    source: str | None = None


class ToolDefinitionCheck(Check):
    name: str
    description: str = ""
    parameters: Any = None


class ToolCallCheck(Check):
    """A call, before it runs."""

    name: str
    arguments: Any
    call_id: str | None = None


class ToolResultCheck(Check):
    """What a tool returned, before the model reads it."""

    name: str
    output: Any
    call_id: str | None = None
    error: str | None = None
    latency_ms: float | None = None


# The tag stands outside the body, and both it and the fields are named after the session's method.
CHECKS: dict[str, type[Check]] = {
    "check_input": InputCheck,
    "check_output": OutputCheck,
    "check_system_prompt": InputCheck,
    "check_document": DocumentCheck,
    "check_tool_definition": ToolDefinitionCheck,
    "check_tool_call": ToolCallCheck,
    "check_tool_result": ToolResultCheck,
}


def run_check(session: LiveSession, op: str, check: Check) -> Verdict:
    fields = structs.asdict(check)
    del fields["session_id"]
    verdict: Verdict = getattr(session, op)(**fields)
    return verdict
