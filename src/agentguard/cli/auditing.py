"""What the commands that audit files share."""

from __future__ import annotations

import os
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from itertools import chain, islice
from typing import IO, TYPE_CHECKING

import click

from agentguard.cli.main import EXIT_ERROR, EXIT_FINDINGS, say
from agentguard.cli.options import Decorator, format_option, output_option, together
from agentguard.errors import InputError, TraceError
from agentguard.files.atomic import atomic_writer

if TYPE_CHECKING:
    from agentguard.audit.auditor import Auditor
    from agentguard.audit.baseline import Baseline, BaselineDraft
    from agentguard.audit.report import Problem, Report
    from agentguard.engine import Policy
    from agentguard.models import AgentTrace

_ERRORS_SHOWN = 20


def audit_options(formats: Collection[str]) -> Decorator:
    """Adds --schema, --input-format, --accept-unread, --format and --output."""
    return together(
        click.option(
            "-s",
            "--schema",
            metavar="FILE",
            help="Tool schemas: a map from name to JSON Schema, or an OpenAI, Anthropic or MCP tool list.",
        ),
        click.option("--input-format", metavar="NAME", help="The traces' format. Default: detect it."),
        click.option(
            "--accept-unread",
            is_flag=True,
            help="Do not fail on parts of a log that could be calls or results, and are not understood.",
        ),
        format_option(formats, "The report's format.", "-f"),
        output_option("Write the report here instead of to standard output."),
    )


baseline_options = together(
    click.option("--baseline", metavar="FILE", help="Report only findings that this file does not list."),
    click.option(
        "--write-baseline", metavar="FILE", help="Accept today's findings, and list them in this file."
    ),
)


def make_auditor(
    policy: Policy,
    schema: str | None,
    input_format: str | None,
    *,
    measures: bool = False,
    accept_unread: bool = False,
    explain: bool = False,
) -> Auditor:
    from agentguard.adapters.registry import candidates
    from agentguard.audit.auditor import Auditor

    candidates(input_format)  # refuses an unknown name before any file is read
    schemas = None
    if schema is not None:
        from agentguard.adapters import load_tool_schemas

        schemas = load_tool_schemas(schema)
    return Auditor(
        policy=policy,
        schemas=schemas,
        input_format=input_format,
        measures=measures,
        accept_unread=accept_unread,
        explain=explain,
    )


def good_traces(
    paths: Sequence[str],
    input_format: str | None = None,
    settings: Iterable[str] = (),
    outputs: Iterable[str] = (),
) -> Iterator[AgentTrace]:
    """Known-good runs. Any fault stops the command, as a policy drafted from some would block the rest."""
    from agentguard.adapters.reading import NotATraceError, read_traces
    from agentguard.audit.discovery import Discovery
    from agentguard.audit.report import Report

    report = Report()
    for file in Discovery(report, settings, outputs).files(paths):
        for item in read_traces(file.path, input_format) if file.looks_like_trace else ():
            if not isinstance(item, TraceError):
                yield item
            elif file.named or not isinstance(item, NotATraceError):
                raise item
    for problem in report.errors:
        raise InputError(problem.message, problem.source, problem.line)


@contextmanager
def report_stream(output: str | None) -> Iterator[IO[bytes]]:
    if output is not None:
        with atomic_writer(output) as stream:
            yield stream
        return
    try:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    except BrokenPipeError:  # as with `| head`; the exit code should still be the audit's
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def write_traces(traces: Iterator[AgentTrace], output: str | None) -> int:
    """One trace as indented JSON, several as JSON Lines, and no file for none. Gives their number."""
    from agentguard.adapters.native import encode_trace

    if not (first := list(islice(traces, 2))):
        return 0
    pretty, count = len(first) == 1 and not (output or "").endswith((".jsonl", ".ndjson")), 0
    with atomic_writer(output) if output else nullcontext(sys.stdout.buffer) as stream:
        for trace in chain(first, traces):
            stream.write(encode_trace(trace, pretty=pretty))
            count += 1
    return count


def say_errors(errors: Iterable[Problem], count: int) -> None:
    for error in islice(errors, _ERRORS_SHOWN):
        say(f"error: {error.source}{f':{error.line}' if error.line else ''}: {error.message}")
    if count > _ERRORS_SHOWN:
        say(f"error: and {count - _ERRORS_SHOWN:,} more, which --format json lists.")


def conclude(
    report: Report, draft: BaselineDraft | None, format_name: str, output: str | None, *, show_all: bool
) -> None:
    """Write the report and any new baseline, and exit with the outcome's code."""
    from agentguard.reporters import write_report

    if draft is not None and not report.errors:
        draft.save()
    with report_stream(output) as stream:
        write_report(report, format_name, stream, show_all=show_all)
    _say_outcome(report, format_name, output)
    if draft is not None:
        _say_baseline(report, draft.path)
    sys.exit(EXIT_ERROR if not report.complete else 0 if report.passed else EXIT_FINDINGS)


def open_baselines(to_read: str | None, to_write: str | None) -> tuple[Baseline | None, BaselineDraft | None]:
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
