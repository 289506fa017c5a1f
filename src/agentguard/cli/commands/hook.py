"""agentguard hook"""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from agentguard.cli.hook_run import HookFlags, run_hook
from agentguard.cli.live_options import live_options
from agentguard.cli.main import EXIT_FINDINGS
from agentguard.files.terminal import printable
from agentguard.integrations.hooks.agents import Agent
from agentguard.integrations.hooks.clients import CLIENTS

if TYPE_CHECKING:
    from agentguard.integrations.hooks.installation import HookInstallation

_AGENTS = click.Choice([agent.value for agent in Agent])
Command = Callable[..., Any]


def _guard_flags(function: Command) -> Command:
    policy = click.option("--policy", metavar="FILE", help="Default: the project's agentguard.yaml, if any.")
    socket = click.option("--socket", metavar="PATH", help="Ask the `agentguard daemon` that listens here.")
    return policy(socket(live_options(function)))


def _place_flags(function: Command) -> Command:
    agent = click.option("--agent", type=_AGENTS, default=Agent.CLAUDE_CODE.value, show_default=True)
    scope = click.option(
        "--scope",
        type=click.Choice(["project", "local", "user", "managed"]),
        default="project",
        show_default=True,
        help="Whom the hook is for: everyone in this project, you in this project (local, Claude Code only), "
        "you in every project (user), or everyone on this machine (managed).",
    )
    return agent(scope(function))


@click.group(
    "hook",
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    short_help="Guard a coding agent, such as Claude Code or Codex.",
)
@click.option("--agent", type=_AGENTS, help="Who sent the event. Default: Claude Code or Codex.")
@click.option("--helper", is_flag=True, hidden=True, expose_value=False)  # `__main__` acts on it
@click.option("--managed", is_flag=True, help="The project's agentguard.yaml may only tighten --policy.")
@_guard_flags
@click.pass_context
def command(context: click.Context, /, agent: str | None, **flags: Any) -> None:
    """Guard Claude Code, Codex, Copilot CLI, Cursor, Gemini CLI or OpenCode.

    With no command, it reads one hook event on stdin and prints the answer: nothing on a pass.
    """
    if context.invoked_subcommand is not None:
        if agent or HookFlags(**flags).arguments():
            raise click.UsageError(f"Put the options after `{context.invoked_subcommand}`.")
    elif sys.stdin is None or sys.stdin.isatty():
        raise click.UsageError("It expects an event on stdin. To set it up, run: agentguard hook install")
    else:
        sys.exit(run_hook(Agent(agent) if agent else None, HookFlags(**flags)))


@command.command()
@_place_flags
@_guard_flags
@click.option(
    "--command",
    "launcher",
    metavar="TEXT",
    help="How the agent starts AgentGuard, such as `agentguard`. Default: this Python, by its full path.",
)
def install(agent: str, scope: str, launcher: str | None, **given: Any) -> None:
    """Add the hook to an agent's settings, and keep what is there."""
    from agentguard.evaluators.inspection import prepare_scanners
    from agentguard.integrations.hooks.settings import hook_command

    managed, client = scope == "managed", CLIENTS[Agent(agent)]
    flags = HookFlags(**given, managed=managed and not given["socket"])
    hook = _installation(agent, scope)
    line = hook_command(["--agent", agent, *flags.arguments()], launcher, isolated=managed)
    policy_file = None if managed else flags.policy_for(os.fspath(Path.cwd()))
    # A hook with a broken policy or log would stop everything.
    masks = not flags.socket and flags.options(policy_file).policy.mask != ()
    prepare_scanners()
    _say(f"{'Installed' if hook.install(line) else 'Already installed'} in {hook.path}")
    if flags.socket:
        _say(f"Every call is stopped unless this is running: agentguard daemon --socket {flags.socket}")
    elif managed:
        _say(f"Policy: {flags.policy or 'the coding-agent profile'}. A project's own can only tighten it.")
        _say("Every user must be able to read AgentGuard and its policy, and none to change them.")
    else:
        _say(f"Policy: {policy_file or 'the coding-agent profile, until the project has an agentguard.yaml'}")
    if masks:
        _say("The policy's `mask` does not apply: a hook cannot change a prompt or a reply.")
    if scope == "project" and launcher is None:
        _say("It names this machine's Python. Before you commit it, install with --command agentguard.")
    if client.limits:
        _say(f"{client.title}: {client.limits}")
    if agent == Agent.GEMINI_CLI and managed:
        _say("A project can still list the hook under hooksConfig.disabled. The self-test reports that.")
    if agent == Agent.CODEX and not managed:
        _say("Codex runs a new hook only once you trust it: open /hooks there.")
    _say(f"Check it with: agentguard hook self-test --agent {agent} --scope {scope}")


@command.command()
@_place_flags
def uninstall(agent: str, scope: str) -> None:
    """Remove the hook, and nothing else."""
    hook = _installation(agent, scope)
    _say(f"{'Removed from' if hook.uninstall() else 'Not installed in'} {hook.path}")


@command.command("self-test")
@_place_flags
def self_test(agent: str, scope: str) -> None:
    """Run the installed hook on made-up events. No tool runs."""
    from agentguard.integrations.hooks import selftest

    failed = False
    for outcome in selftest.self_test(_installation(agent, scope)):
        if outcome.fault:
            failed = True
            _say(f"FAILED  {outcome.claim}: {outcome.fault}")
        else:
            _say(f"ok      {outcome.claim} ({outcome.seconds * 1000:.0f} ms)")
    if failed:
        sys.exit(EXIT_FINDINGS)


def _installation(agent: str, scope: str) -> "HookInstallation":
    from agentguard.integrations.hooks.installation import HookInstallation

    return HookInstallation(Agent(agent), scope, Path.cwd())


def _say(line: str) -> None:
    click.echo(printable(line))
