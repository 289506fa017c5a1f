"""`agentguard evaluate`"""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

import click

from agentguard.cli.auditing import audit_options, make_auditor, report_stream, say_errors
from agentguard.cli.main import EXIT_ERROR, EXIT_FINDINGS, say
from agentguard.cli.options import fail_on_option, policy_options
from agentguard.reporters import FORMATS, write_report

if TYPE_CHECKING:
    from agentguard.audit.baseline import Baseline, BaselineDraft
    from agentguard.audit.report import Report
    from agentguard.engine import Policy
    from agentguard.models import Severity


@click.command("evaluate", short_help="Audit agent traces.")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@audit_options(FORMATS)
@click.option("--all", "show_all", is_flag=True, help="List every finding on the console; fold nothing.")
@click.option("--explain", is_flag=True, help="Also say why each privileged call was allowed.")
@fail_on_option("ANY")
@policy_options
@click.option("--baseline", metavar="FILE", help="Report only findings that this file does not list.")
@click.option("--write-baseline", metavar="FILE", help="Accept today's findings, and list them in this file.")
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
    accepted, draft = _baselines(baseline, write_baseline)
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
    if draft is not None and not report.errors:
        draft.save()
    with report_stream(output) as stream:
        write_report(report, format_name, stream, show_all=show_all)
    _say_outcome(report, format_name, output)
    if draft is not None:
        _say_baseline(report, draft.path)
    sys.exit(EXIT_ERROR if not report.complete else 0 if report.passed else EXIT_FINDINGS)


def _baselines(to_read: str | None, to_write: str | None) -> tuple[Baseline | None, BaselineDraft | None]:
    if to_read is None and to_write is None:
        return None, None
    if to_read is not None and to_write is not None:
        raise click.UsageError("Use --baseline or --write-baseline, not both. Writing replaces the file.")
    from agentguard.audit.baseline import Baseline, BaselineDraft

    return None if to_read is None else Baseline(to_read), None if to_write is None else BaselineDraft(
        to_write
    )


def _say_outcome(report: Report, format_name: str, output: str | None) -> None:
    from agentguard.reporters import wording

    shown_already = format_name == "console" and output is None and sys.stdout.isatty()
    if not shown_already:
        say_errors(report.errors, len(report.errors))
    if format_name == "sarif":
        from agentguard.reporters.sarif_report import left_out

        if warning := left_out(report):
            say(f"warning: {warning}")
    if output is not None:
        say(f"{wording.outcome(report)}. {wording.verdict(report)} Wrote {output}")


def _say_baseline(report: Report, path: str) -> None:
    from agentguard.reporters.wording import counted

    if report.errors:
        say(f"error: {path} was not written, because it would be incomplete. Fix the errors first.")
    else:
        say(f"Accepted {counted(report.summary.baselined, 'finding')}. From now on, pass --baseline {path}")
