"""What the commands that audit files share."""

from __future__ import annotations

import os
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from itertools import chain, islice
from typing import IO, TYPE_CHECKING

import click

from agentguard.cli.main import say
from agentguard.cli.options import Decorator, format_option, output_option, together
from agentguard.files.atomic import atomic_writer

if TYPE_CHECKING:
    from agentguard.audit.auditor import Auditor
    from agentguard.audit.report import Problem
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
