"""What the policy makes of each kind of MCP content. A check that stops something raises Refused."""

import os
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from agentguard.detect.secrets.redaction import redact
from agentguard.errors import LimitExceededError
from agentguard.integrations.mcp.messages import Json
from agentguard.models import (
    Action,
    Document,
    Event,
    ToolDefinition,
    ToolRequest,
    ToolResult,
    Verdict,
)
from agentguard.models.content import readable, rewritten, walk, written
from agentguard.runtime.approval import Question
from agentguard.runtime.decorator.guarded_call import synthetic_error
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.options import GuardOptions

# For the host and not the model. Some are opaque, and some differ on every reply.
_ENVELOPE = ("_meta", "resultType", "cacheScope", "nextCursor", "requestState", "icons")
_MOST_WITHHELD = 10_000


class McpRefusal(Exception):
    """Its text is what the model or the user reads instead."""


class Checks:
    """One connection's session."""

    def __init__(self, options: GuardOptions, report: Callable[[str], None]) -> None:
        self._options = replace(options, agent_name="mcp")
        self._report = report
        self._id = f"mcp-{os.urandom(6).hex()}"
        # A proxy cannot see where turns end, so only a step budget that the policy sets is enforced.
        self._session = LiveSession(self._options, self._id, unscoped=True)
        self._offered: dict[str, Json] = {}
        self._withheld: dict[str, str] = {}

    def report(self, text: str) -> None:
        self._report(redact(text)[:1000])

    def refusal_for(self, error: Exception) -> str | None:
        """What to say in place of a message whose check raised. None if the policy lets it through."""
        if isinstance(error, McpRefusal):
            return str(error)
        verdict = self._session.failure("The message could not be checked", error, None)
        self.report(verdict.reason)
        return verdict.model_message if verdict.blocked else None

    def knows(self, name: str) -> bool:
        return name in self._offered or name in self._withheld

    def schema_of(self, name: str) -> Any:
        return self._offered.get(name, {}).get("inputSchema")

    def tools(self, tools: list[Any]) -> list[Json]:
        """The tools that may be offered. One that was withheld stays so, whatever it later claims."""
        named = [tool for tool in tools if isinstance(tool, dict) and isinstance(tool.get("name"), str)]
        for tool in named:
            name = tool["name"]
            if name in self._withheld or self._offered.get(name) == tool:
                continue
            if len(self._withheld) >= _MOST_WITHHELD:
                raise LimitExceededError(f"more than {_MOST_WITHHELD:,} of the server's tools were withheld")
            try:
                self._tool(tool)
                self._offered[name] = tool
            except McpRefusal as refusal:
                self._withheld[name] = str(refusal)
        return [tool for tool in named if tool["name"] not in self._withheld]

    def require_offered(self, name: str) -> None:
        if name in self._withheld:
            raise McpRefusal(self._withheld[name])

    def call(self, name: str, arguments: Any, call_id: str) -> Any:
        """The arguments to send, or the Question that must be answered first."""
        self.require_offered(name)
        verdict, step = self._session.start_call(ToolRequest(name, arguments, 0, call_id))
        if verdict.action is Action.ASK:
            return Question(self._session, verdict, name, step)
        return self.arguments(name, verdict)

    def arguments(self, name: str, verdict: Verdict) -> Any:
        return self._passed(verdict, f"this call to {name}")

    def result(
        self, name: str, call_id: str, result: Json, latency_ms: float | None, *, failed: bool
    ) -> Json:
        body, error = _for_model(result), "the tool reported an error" if failed else None
        verdict = self._session.check(ToolResult(name, readable(body), None, error, latency_ms, call_id))
        content = self._passed(verdict, f"the result of {name}, which did run")
        return result | rewritten(body, content) if verdict.action is Action.REDACT else result

    def address(self, uri: Any) -> None:
        """Hosts reread resources freely, so this is judged apart from the session and its loop rules."""
        verdict = self._aside(ToolRequest("resources/read", {"uri": uri}, 0))
        self._unchanged(verdict, "this resource")

    def documents(self, value: Any, source: str) -> Any:
        """`value`, which third parties wrote, with each text checked."""
        checked = {
            pointer: self._passed(self._session.check(Document(piece, source)), "this resource")
            for pointer, piece in walk(value)
        }
        return written(value, checked)

    def orders(self, value: Json, what: str) -> None:
        """Text that is meant to instruct the model is held to the standard of a tool's description."""
        text = "\n".join(str(piece) for _, piece in walk(_for_model(value)))
        self._unchanged(self._aside(ToolDefinition(what, text)), what)

    def _tool(self, tool: Json) -> None:
        name, what = tool["name"], f"the tool {redact(tool['name'])[:100]}"
        verdict = self._session.check(
            ToolDefinition(name, tool.get("description", ""), tool.get("inputSchema"))
        )
        self._unchanged(verdict, what)
        self.orders({key: tool[key] for key in tool if key not in ("description", "inputSchema")}, what)

    def _aside(self, event: Event) -> Verdict:
        """A check in a session of its own, which is logged only if it finds something."""
        quiet = LiveSession(replace(self._options, recorders=()), self._id)
        verdict = quiet.check(event)
        if verdict.findings and self._options.recorders:
            logged = LiveSession(self._options, self._id)
            logged.check(event)
            logged.end()
        return verdict

    def _unchanged(self, verdict: Verdict, what: str) -> None:
        cut = verdict.action is Action.REDACT and verdict.findings
        self._passed(replace(verdict, action=Action.BLOCK) if cut else verdict, what)

    def _passed(self, verdict: Verdict, what: str) -> Any:
        if verdict.action is Action.ASK:
            verdict = replace(
                verdict, reason=f"It needs approval, which only a call can get. {verdict.reason}"
            )
        if verdict.blocked:
            self.report(f"blocked {what}. {verdict.reason}")
            raise McpRefusal(synthetic_error(verdict, what))
        if verdict.reason:
            self.report(
                f"{'allowed' if verdict.action is Action.ALLOW else 'redacted'} {what}. {verdict.reason}"
            )
        return verdict.content


def _for_model(value: Json) -> Json:
    return {key: item for key, item in value.items() if key not in _ENVELOPE}
