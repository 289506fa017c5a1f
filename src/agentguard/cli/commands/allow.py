"""agentguard allow"""

from __future__ import annotations

import os
import sys
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import msgspec

from agentguard.cli.main import EXIT_FINDINGS
from agentguard.cli.times import duration, shown_time
from agentguard.errors import InputError

if TYPE_CHECKING:
    from agentguard.reporters.screen import Screen
    from agentguard.runtime.decisions.grants import Grants, StoppedCall
    from agentguard.runtime.decisions.record import Act

# Coding agents set these in the shells that they start.
AGENT_VARIABLES = ("CLAUDECODE", "CODEX_THREAD_ID", "CODEX_SANDBOX", "GEMINI_CLI", "CURSOR_AGENT", "OPENCODE")


def _duration(_context: click.Context, _option: click.Parameter, text: str | None) -> timedelta | None:
    from agentguard.runtime.decisions.grants import MAX_GRANT_DAYS

    if text is None:
        return None
    if not (span := duration(text)):
        raise click.BadParameter("give a time such as 90s, 30m, 2h or 1d.")
    if span > timedelta(days=MAX_GRANT_DAYS):
        raise click.BadParameter(f"the most is {MAX_GRANT_DAYS}d. For longer, add an `ignore` to the policy.")
    return span


@click.command("allow")
@click.argument("call_id", metavar="[ID]", required=False)
@click.option("--for", "span", metavar="TIME", callback=_duration, help="Such as 30m or 2h. Default: once.")
@click.option(
    "--list", "listing", is_flag=True, help="Show pending and granted ids. The default without an ID."
)
@click.option("--revoke", is_flag=True, help="Withdraw this ID, whether pending or granted.")
def command(call_id: str | None, span: timedelta | None, listing: bool, revoke: bool) -> None:
    """Let a call through that a hook has stopped.

    It shows the call, and asks. The grant is for that tool, with those arguments, in that workspace.
    Run it yourself, in a terminal of your own. The hook blocks an agent that tries to run it.
    """
    from agentguard.reporters.screen import Screen
    from agentguard.runtime.decisions.grants import Grants

    if (span or revoke) if call_id is None else (listing or (span and revoke)):
        raise click.UsageError("Use one of: allow ID [--for TIME], allow --revoke ID, allow --list.")
    screen, grants = Screen(sys.stdout.buffer), Grants()
    if call_id is None:
        _list(screen, grants.calls())
    elif revoke:
        call = _find(grants, call_id)
        grants.revoke(call)
        _record("revoke", call)
        screen.line(f"Revoked {call.id}.")
    else:
        _require_a_person()
        _grant(screen, grants, _find(grants, call_id), span)


def _require_a_person() -> None:
    if marker := next(filter(os.environ.get, AGENT_VARIABLES), None):
        raise InputError(
            f"This shell belongs to a coding agent ({marker} is set). Use a terminal of your own."
        )
    if sys.stdin is None or not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError(
            "Only a person can allow a call. Run this in a terminal, with no pipe or redirection."
        )


def _find(grants: Grants, call_id: str) -> StoppedCall:
    for call in grants.calls():
        if call.id == call_id.strip().lower():
            return call
    raise InputError(
        f"There is no stopped call {call_id!r} in {grants.folder.parent}. It was used or revoked, or "
        "has expired. See `agentguard allow --list`, or have the agent try again for a new id."
    )


def _grant(screen: Screen, grants: Grants, call: StoppedCall, span: timedelta | None) -> None:
    from agentguard.engine import Policy

    # The hook has the last word. This spares the person a grant that it would not honour.
    if (
        call.policy_file
        and Path(call.policy_file).is_file()
        and not Policy.from_file(call.policy_file).grants
    ):
        raise InputError("forbids `agentguard allow`, with `grants: off`. Ask its owner.", call.policy_file)
    _describe(screen, call)
    sys.stdout.buffer.flush()
    how = f"any number of times until {shown_time(call.allowed(span).expires)}" if span else "once"
    if not click.confirm(f"Allow this exact call {how}?"):
        screen.line("Nothing was allowed.")
        sys.exit(EXIT_FINDINGS)
    call = call.allowed(span)
    _record("grant", call, once=call.once, expires=call.expires)  # first, so that no grant goes unrecorded
    grants.save(call)
    screen.paragraph(("Allowed", "good"), f" {_state(call)}. Tell the agent to make the same call again.")


def _describe(screen: Screen, call: StoppedCall) -> None:
    screen.line((call.id, "strong"), f"  {call.agent}, stopped at {shown_time(call.time)}")
    screen.line("Workspace  ", (call.workspace or "-", "place"))
    screen.line("Tool       ", call.tool)
    named = call.arguments if isinstance(call.arguments, dict) else {"arguments": call.arguments}
    for name, value in named.items():
        screen.line((f"  {name}", "faint"))
        for line in _text(value).split("\n"):  # the gutter sets it apart from our own words
            screen.line((f"  {screen.gutter} ", "faint"), (line, "strong"))
    screen.line("Findings")
    for found in call.findings:
        screen.paragraph((found.rule, found.severity.value), f" {found.message}", indent=2, hang=2)


def _list(screen: Screen, calls: list[StoppedCall]) -> None:
    if not calls:
        screen.line("No call is pending or granted.")
    for call in calls:
        state = (f"granted {_state(call)}", "good") if call.granted else ("pending", "warning")
        screen.line((call.id, "strong"), "  ", state, "  ", (call.workspace or "-", "place"))
        rules = ", ".join(dict.fromkeys(found.rule for found in call.findings))
        summary = screen.escaped(f"    {rules}  {call.tool} {_target(call) or _text(call.arguments)}")
        screen.line(screen.clipped(summary, screen.width))


def _state(call: StoppedCall) -> str:
    return f"{'once, ' if call.once else ''}until {shown_time(call.expires)}"


def _text(value: Any) -> str:
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()


def _target(call: StoppedCall) -> str | None:
    from agentguard.runtime.decisions.record import target_of

    return target_of(call.arguments)


def _record(action: Act, call: StoppedCall, **fields: Any) -> None:
    from agentguard.runtime.decisions.export import send_soon
    from agentguard.runtime.decisions.log import DecisionLog
    from agentguard.runtime.decisions.record import decision

    fields |= {"id": call.id, "agent": call.agent, "policy": call.policy, "event": "call", "tool": call.tool}
    log = DecisionLog()
    log.write(decision(action, call.workspace, call.findings, target=_target(call), **fields))
    send_soon(log)
