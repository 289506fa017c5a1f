"""agentguard hook"""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from agentguard.cli.hook_run import HookFlags, find_policy, run_hook
from agentguard.cli.live_options import live_options
from agentguard.cli.main import EXIT_FINDINGS
from agentguard.errors import InputError
from agentguard.files.terminal import printable
from agentguard.integrations.hooks.agents import Agent
from agentguard.integrations.hooks.clients import CLIENTS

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
        type=click.Choice(["project", "local", "user"]),
        default="project",
        show_default=True,
        help="This folder's shared settings, its uncommitted ones (Claude Code), or all your projects.",
    )
    return agent(scope(function))


@click.group("hook", invoke_without_command=True, subcommand_metavar="[COMMAND]")
@click.option("--agent", type=_AGENTS, help="Who sent the event. Default: told from the event.")
@_guard_flags
@click.pass_context
def command(context: click.Context, /, agent: str | None, **flags: Any) -> None:
    """Guard Claude Code or Codex.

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
    from agentguard.integrations.hooks.settings import SettingsFile, hook_command

    flags = HookFlags(**given)
    settings = SettingsFile(_settings_path(agent, scope))
    settings.install(Agent(agent), hook_command(["--agent", agent, *flags.arguments()], launcher))
    policy_file = flags.policy or find_policy(os.fspath(Path.cwd()))
    # A hook with a broken policy or log would stop everything.
    masks = not flags.socket and flags.options(policy_file).policy.mask != ()
    prepare_scanners()
    _say(f"{'Installed' if settings.save() else 'Already installed'} in {settings.path}")
    if flags.socket:
        _say(f"Every call is stopped unless this is running: agentguard daemon --socket {flags.socket}")
    else:
        _say(f"Policy: {policy_file or 'the coding-agent profile, until the project has an agentguard.yaml'}")
    if masks:
        _say("The policy's `mask` does not apply: a hook cannot change a prompt or a reply.")
    if scope == "project" and launcher is None:
        _say("It names this machine's Python. Before you commit it, install with --command agentguard.")
    if agent == Agent.CODEX:
        _say("Codex runs a new hook only once you trust it: open /hooks there.")
    _say(f"Check it with: agentguard hook self-test --agent {agent} --scope {scope}")


@command.command()
@_place_flags
def uninstall(agent: str, scope: str) -> None:
    """Remove the hook, and nothing else."""
    from agentguard.integrations.hooks.settings import SettingsFile

    settings = SettingsFile(_settings_path(agent, scope))
    settings.uninstall()
    _say(f"{'Removed from' if settings.save() else 'Not installed in'} {settings.path}")


@command.command("self-test")
@_place_flags
def self_test(agent: str, scope: str) -> None:
    """Run the installed hook on made-up events. No tool runs."""
    from agentguard.integrations.hooks import selftest
    from agentguard.integrations.hooks.settings import SettingsFile

    failed = False
    for outcome in selftest.self_test(Agent(agent), SettingsFile(_settings_path(agent, scope)), Path.cwd()):
        if outcome.fault:
            failed = True
            _say(f"FAILED  {outcome.claim}: {outcome.fault}")
        else:
            _say(f"ok      {outcome.claim} ({outcome.seconds * 1000:.0f} ms)")
    if failed:
        sys.exit(EXIT_FINDINGS)


def _settings_path(agent: str, scope: str) -> Path:
    files = CLIENTS[Agent(agent)].settings_files(Path.cwd())
    if scope not in files:
        raise InputError(f"{agent} has no {scope} settings. Use --scope {' or '.join(files)}.")
    return files[scope]


def _say(line: str) -> None:
    click.echo(printable(line))
