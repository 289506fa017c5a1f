"""`agentguard diff`"""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

import click

from agentguard.cli.auditing import audit_options, make_auditor, report_stream, say_errors
from agentguard.cli.main import EXIT_ERROR, EXIT_FINDINGS, say
from agentguard.cli.options import policy_options

if TYPE_CHECKING:
    from agentguard.engine import Policy


@click.command("diff", short_help="Compare two runs of an agent.")
@click.argument("baseline")
@click.argument("candidate")
@audit_options(("console", "markdown", "json"))
@policy_options
def command(
    baseline: str,
    candidate: str,
    schema: str | None,
    input_format: str | None,
    accept_unread: bool,
    format_name: str,
    output: str | None,
    policy: Policy,
) -> None:
    """Compare the traces in BASELINE with those in CANDIDATE. Each is a file, a folder, or -.

    Findings are matched one to one by rule, tool, message and destination. Exits with 1 if the candidate
    has a new one, and with 2 if something could not be read or checked.
    """
    from agentguard.adapters.io.source import STDIN, name_of
    from agentguard.audit.diff import DiffOutcome, compare
    from agentguard.audit.run import audit_paths
    from agentguard.models.json_value import well_formed
    from agentguard.reporters.diff import write_diff

    if baseline == candidate == STDIN:
        raise click.UsageError("Only one of BASELINE and CANDIDATE can be standard input.")
    auditor = make_auditor(policy, schema, input_format, measures=True, accept_unread=accept_unread)
    old, new = (
        audit_paths([path], auditor, settings=[schema], outputs=[output]) for path in (baseline, candidate)
    )
    diff = compare(old, new, (well_formed(name_of(baseline)), well_formed(name_of(candidate))))
    with report_stream(output) as stream:
        write_diff(diff, format_name, stream)
    say_errors(diff.errors, len(diff.errors))
    if output is not None:
        say(f"{diff.outcome.capitalize()}. Wrote {output}")
    sys.exit({DiffOutcome.INCOMPLETE: EXIT_ERROR, DiffOutcome.REGRESSION: EXIT_FINDINGS}.get(diff.outcome, 0))
