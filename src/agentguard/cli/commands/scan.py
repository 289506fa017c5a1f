"""`agentguard scan`"""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from agentguard.cli.auditing import baseline_options, conclude, open_baselines
from agentguard.cli.options import fail_on_option, format_option, output_option, policy_options
from agentguard.reporters import FORMATS

if TYPE_CHECKING:
    from agentguard.engine import Policy
    from agentguard.models import Severity


@click.command("scan", short_help="Check the skills, instructions, hooks and MCP settings that agents load.")
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@click.option("--user", is_flag=True, help="Scan the agents' files and plugins in your home folder.")
@click.option(
    "--list-tools",
    is_flag=True,
    help="Start or contact each MCP server, and check its tools. This runs the commands in the settings.",
)
@format_option(FORMATS, "The report's format.", "-f")
@output_option("Write the report here instead of to standard output.")
@click.option("--all", "show_all", is_flag=True, help="List every finding on the console, repeats too.")
@fail_on_option("ANY")
@policy_options
@baseline_options
def command(
    paths: tuple[str, ...],
    user: bool,
    list_tools: bool,
    format_name: str,
    output: str | None,
    show_all: bool,
    fail_on: Severity,
    policy: Policy,
    baseline: str | None,
    write_baseline: str | None,
) -> None:
    """Check what a coding agent would load from each PATH, a folder or a file. Default: this folder.

    Exits with 0 if the scan passed, 1 for findings at or above --fail-on, and 2 if something could not be
    read or checked.
    """
    from agentguard.integrations.mcp import listing
    from agentguard.scan.run import scan_paths

    accepted, draft = open_baselines(baseline, write_baseline)
    report = scan_paths(
        paths or (() if user else (".",)),
        policy,
        user=user,
        fail_on=fail_on,
        baseline=accepted or draft,
        list_tools=listing.list_tools if list_tools else None,
    )
    conclude(report, draft, format_name, output, show_all=show_all)
