"""agentguard convert"""

import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import click

from agentguard.adapters.reading import read_traces
from agentguard.adapters.registry import format_names
from agentguard.cli.auditing import write_traces
from agentguard.cli.main import EXIT_ERROR, say
from agentguard.cli.options import output_option
from agentguard.errors import InputError, TraceError
from agentguard.models import AgentTrace


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@output_option("Where to write. Default: standard output.")
@click.option(
    "--input-format",
    type=click.Choice(format_names(), case_sensitive=False),
    metavar="NAME",
    help=f"Overrides detection: {', '.join(format_names())}.",
)
def command(files: tuple[str, ...], output: str | None, input_format: str | None) -> None:
    """Write traces of any format in the native one.

    One trace becomes indented JSON. Several, or an output named .jsonl, become JSON Lines.
    A FILE of - is standard input.
    """
    if output and Path(output).resolve() in {Path(file).resolve() for file in files}:
        raise InputError("is also an input, and converting would replace it. Choose another path.", output)
    faults: list[TraceError] = []
    written = write_traces(_read(files, input_format, faults), output)
    if written and output:
        say(f"Wrote {written:,} trace{'s' * (written != 1)} to {output}.")
    if faults:
        sys.exit(EXIT_ERROR)


def _read(files: tuple[str, ...], input_format: str | None, faults: list[TraceError]) -> Iterator[AgentTrace]:
    for item in chain.from_iterable(read_traces(file, input_format) for file in files):
        if isinstance(item, TraceError):
            faults.append(item)
            say(f"error: {item}")
        else:
            yield item
