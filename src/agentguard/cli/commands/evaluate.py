"""`agentguard evaluate`"""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from agentguard.cli.auditing import audit_options, baseline_options, conclude, make_auditor, open_baselines
from agentguard.cli.options import fail_on_option, policy_options
from agentguard.reporters import FORMATS

if TYPE_CHECKING:
    from agentguard.engine import Policy
    from agentguard.models import Severity


@click.command("evaluate", short_help="Audit agent traces.")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@audit_options(FORMATS)
@click.option("--all", "show_all", is_flag=True, help="List every finding on the console, repeats too.")
@click.option("--explain", is_flag=True, help="Also say why each privileged call was allowed.")
@fail_on_option("ANY")
@policy_options
@baseline_options
@click.option(
    "-j",
    "--jobs",
    type=click.IntRange(min=0),
    metavar="N",
    help="Use N processes; 0 means one for each core. Default: 1.",
)
@click.option("--scheduler", metavar="ADDRESS", help="Run on the Dask cluster at this address.")
def command(
    paths: tuple[str, ...],
    schema: str | None,
    input_format: str | None,
    accept_unread: bool,
    format_name: str,
    output: str | None,
    show_all: bool,
    explain: bool,
    fail_on: Severity,
    policy: Policy,
    baseline: str | None,
    write_baseline: str | None,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Audit the traces in each PATH: a file, a folder, or - for standard input.

    Exits with 0 if the audit passed, 1 for findings at or above --fail-on, and 2 if something could not be
    read or checked.
    """
    from agentguard.audit.run import audit_paths

    if jobs is not None and scheduler is not None:
        raise click.UsageError("Use --jobs or --scheduler, not both. A cluster sets its own size.")
    if explain and format_name not in ("console", "json"):
        raise click.UsageError("--explain needs --format console or json.")
    accepted, draft = open_baselines(baseline, write_baseline)
    report = audit_paths(
        paths,
        make_auditor(policy, schema, input_format, accept_unread=accept_unread, explain=explain),
        fail_on=fail_on,
        baseline=accepted or draft,
        timelines=format_name == "html",
        jobs=1 if jobs is None else jobs,
        scheduler=scheduler,
        settings=(schema, baseline),
        outputs=(output, write_baseline),
    )
    conclude(report, draft, format_name, output, show_all=show_all)
