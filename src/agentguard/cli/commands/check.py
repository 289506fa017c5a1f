"""`agentguard check`"""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

import click

from agentguard.cli.live_options import principal_option
from agentguard.cli.main import EXIT_ERROR, EXIT_FINDINGS
from agentguard.cli.options import fail_on_option, policy_options
from agentguard.errors import InputError
from agentguard.models import (
    CHECK_FAILED,
    Action,
    AssistantMessage,
    Event,
    ToolRequest,
    ToolResult,
    UserMessage,
)

if TYPE_CHECKING:
    from agentguard.engine import Policy
    from agentguard.models import Severity
    from agentguard.runtime.principal import Principal

_KINDS = ("prompt", "command", "call", "result", "reply")
_METHOD_NAMES = {"input": "prompt", "output": "reply"}  # as the runtime calls them


@click.command(short_help="Try one prompt, command or call.")
@click.argument("kind", metavar="|".join(_KINDS), type=click.Choice([*_KINDS, *_METHOD_NAMES]))
@click.argument("values", metavar="[TOOL] TEXT", nargs=-1, required=True)
@click.option("-s", "--schema", metavar="FILE", help="The tools' JSON Schemas.")
@click.option("--format", "format_name", type=click.Choice(["console", "json"], False), default="console")
@fail_on_option("HIGH")
@policy_options
@principal_option
def command(
    kind: str,
    values: tuple[str, ...],
    schema: str | None,
    format_name: str,
    fail_on: Severity,
    policy: Policy,
    principal: Principal | None,
) -> None:
    """Show the live verdict on one piece of text or one call. Nothing is run.

    \b
      agentguard check prompt "Summarise my inbox"
      agentguard check command "git status"
      agentguard check call send_email '{"to": "bo@example.com"}'
      agentguard check result fetch_page - < page.html

    A TEXT of - is standard input. Exits with 0 if it may pass, 1 if not, and 2 if it could not be checked.
    """
    from agentguard.adapters.tool_schemas import load_tool_schemas
    from agentguard.reporters.verdict import write_verdict
    from agentguard.runtime.live_session import LiveSession
    from agentguard.runtime.options import GuardOptions

    schemas = load_tool_schemas(schema) if schema else None
    options = GuardOptions(policy=policy, fail_on=fail_on, schemas=schemas, principal=principal)
    session = LiveSession(options, "check")
    verdict = session.check(_event(_METHOD_NAMES.get(kind, kind), values))
    write_verdict(verdict, format_name, sys.stdout.buffer)
    if any(finding.rule_id == CHECK_FAILED for finding in verdict.findings) and verdict.blocked:
        sys.exit(EXIT_ERROR)
    sys.exit(0 if verdict.action in (Action.ALLOW, Action.REDACT) else EXIT_FINDINGS)


def _event(kind: str, values: tuple[str, ...]) -> Event:
    if len(values) > (1 if kind in ("prompt", "reply") else 2):
        raise click.UsageError("Too many values. Put quotes around the text.")
    if kind == "call" and len(values) == 1:
        values += ("{}",)
    *tool, text = values
    if text == "-":
        from agentguard.files.text import decode_text

        text = decode_text(sys.stdin.buffer.read())
    if kind == "prompt":
        return UserMessage(text)
    if kind == "reply":
        return AssistantMessage(text)
    if kind == "result":
        return ToolResult(tool[0] if tool else "tool", text)
    if kind == "command":
        if tool:
            raise click.UsageError("Too many values. Put quotes around the command.")
        return ToolRequest("bash", {"command": text}, 0)
    from agentguard.files.json import parse_json

    try:
        arguments = parse_json(text)
    except ValueError:
        raise InputError("""The arguments are not JSON. Write them like '{"path": "notes.txt"}'.""") from None
    return ToolRequest(tool[0], arguments, 0)
