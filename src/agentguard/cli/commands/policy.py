"""`agentguard policy`"""

import sys
from collections.abc import Iterator
from pathlib import Path

import click
import msgspec

from agentguard.errors import InputError, TraceError
from agentguard.files.atomic import write_atomically
from agentguard.files.terminal import printable
from agentguard.models import AgentTrace, UntrustedFlows


@click.group()
def command() -> None:
    """Draft a policy from good runs, or print its schema."""


@command.command()
@click.argument("paths", metavar="TRACES...", nargs=-1, required=True)
@click.option("-o", "--output", metavar="FILE", help="Where to write. Default: standard output.")
@click.option("--force", is_flag=True, help="Replace an existing file.")
@click.option(
    "--tests", metavar="FILE", help="Where to write its tests. Default: beside -o, as NAME.test.yaml."
)
@click.option(
    "--untrusted-flows",
    type=click.Choice([mode.value for mode in UntrustedFlows], False),
    default=UntrustedFlows.INFER.value,
    help="Draft for this mode, with the reads and the sources that it needs declared.",
)
def learn(
    paths: tuple[str, ...], output: str | None, force: bool, tests: str | None, untrusted_flows: str
) -> None:
    """Draft a least-privilege policy from known-good runs.

    It allows the tools, argument shapes, sources, amounts and SQL that the runs used, with some room.
    It names each run that the draft does not pass.
    """
    from agentguard.audit.learn import Learner

    if output and not tests and (Path(output).is_file() or not Path(output).exists()):  # not /dev/stdout
        tests = str(Path(output).with_suffix(".test.yaml"))
    for path in (output, tests):
        if path and Path(path).is_file() and not force:
            raise InputError("already exists. Pass --force to replace it, or choose another name.", path)
    learner = Learner(UntrustedFlows(untrusted_flows))
    for trace in _traces(paths):
        learner.add(trace)
    draft = learner.draft()
    if output:
        write_atomically(output, draft.policy)
        click.echo(f"Wrote {printable(output)} from {learner.extent()}. Review it before use.", err=True)
    else:
        sys.stdout.buffer.write(draft.policy.encode())
    if tests:
        write_atomically(tests, draft.tests)
        click.echo(f"Wrote its tests to {printable(tests)}.", err=True)
    if draft.failures:
        click.echo(f"The draft does not pass {len(draft.failures):,} of its runs:", err=True)
        click.echo("".join(f"  {line}\n" for line in draft.failures), err=True, nl=False)
        click.echo(
            "Leave out a run that is unsafe. For a false alarm, set `trust`, `from` or `ignore`.", err=True
        )


@command.command()
def schema() -> None:
    """Print the JSON Schema of a policy file."""
    from agentguard.engine.policy_schema import policy_schema

    click.echo(msgspec.json.format(msgspec.json.encode(policy_schema())))


def _traces(paths: tuple[str, ...]) -> Iterator[AgentTrace]:
    """Any fault stops the run, because a policy learnt from part of the runs would block the rest."""
    from agentguard.adapters.reading import NotATraceError, read_traces
    from agentguard.audit.discovery import Discovery
    from agentguard.audit.report import Report

    report = Report()
    for file in Discovery(report).files(paths):
        for item in read_traces(file.path) if file.looks_like_trace else ():
            if not isinstance(item, TraceError):
                yield item
            elif file.named or not isinstance(item, NotATraceError):
                raise item
    for problem in report.errors:
        raise InputError(problem.message, problem.source, problem.line)
