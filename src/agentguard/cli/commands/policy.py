"""`agentguard policy`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from agentguard.cli.main import EXIT_ERROR, EXIT_FINDINGS, say
from agentguard.cli.options import (
    fail_on_option,
    format_option,
    output_option,
    policy_file_option,
    policy_options,
)
from agentguard.errors import InputError
from agentguard.files.atomic import write_atomically
from agentguard.files.terminal import printable
from agentguard.models import Severity, UntrustedFlows

if TYPE_CHECKING:
    from agentguard.engine import Policy

_schema_option = click.option("-s", "--schema", "schemas", metavar="FILE", help="The tools' JSON Schemas.")


@click.group()
def command() -> None:
    """Draft, check, show and test a policy."""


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
    help="Set `untrusted_flows`, and declare read-only tools and the sources of arguments for it.",
)
def learn(
    paths: tuple[str, ...], output: str | None, force: bool, tests: str | None, untrusted_flows: str
) -> None:
    """Draft a least-privilege policy from known-good runs.

    It allows the tools, argument shapes, sources, amounts and SQL that the runs used, with some room.
    It names each run that the draft does not pass.
    """
    from agentguard.audit.learn import Learner
    from agentguard.cli.auditing import good_traces

    if output and not tests and (Path(output).is_file() or not Path(output).exists()):  # not /dev/stdout
        tests = str(Path(output).with_suffix(".test.yaml"))
    for path in (output, tests):
        if path and Path(path).is_file() and not force:
            raise InputError("already exists. Pass --force to replace it, or choose another name.", path)
    learner = Learner(UntrustedFlows(untrusted_flows))
    for trace in good_traces(paths):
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
@policy_file_option
@_schema_option
@click.option("--strict", is_flag=True, help="Exit with 1 if there are warnings.")
def check(policy_file: str | None, schemas: str | None, strict: bool) -> None:
    """Load a policy, and warn of entries that can do nothing.

    With --schema, the names of tools and arguments are checked too. Exits with 2 if it cannot be loaded.
    """
    from agentguard.adapters.tool_schemas import load_tool_schemas
    from agentguard.engine import Policy
    from agentguard.engine.policy_warnings import policy_warnings
    from agentguard.reporters.screen import Screen
    from agentguard.reporters.wording import counted, place

    path = _required(policy_file)
    policy = Policy.from_file(path)
    warnings = policy_warnings(policy, load_tool_schemas(schemas) if schemas else None)
    screen = Screen(sys.stdout.buffer)
    for warning in warnings:
        where = (place(warning.source or path, warning.line), "place")
        screen.paragraph(where, ": ", ("warning", "warning"), f": {warning.message}", hang=4)
    screen.paragraph(f"{path} is valid, with {counted(len(warnings), 'warning')}.")
    if policy.tools and not schemas:
        screen.paragraph(("Add --schema FILE to check the names of tools and arguments too.", "faint"))
    sys.exit(EXIT_FINDINGS if strict and warnings else 0)


@command.command()
@policy_file_option
def show(policy_file: str | None) -> None:
    """Print the merged policy, with each setting's file and line."""
    from agentguard.engine import Policy
    from agentguard.reporters.policy_text import policy_text

    sys.stdout.buffer.write(policy_text(Policy.from_file(_required(policy_file)).document).encode())


@command.command()
@click.argument("paths", metavar="FILE...", nargs=-1, required=True)
@policy_options
@_schema_option
@fail_on_option("HIGH")
@format_option(["console", "junit"], "How to write the outcomes.")
@output_option("Where to write. Default: standard output.")
def test(
    paths: tuple[str, ...],
    policy: "Policy",
    schemas: str | None,
    fail_on: Severity,
    format_name: str,
    output: str | None,
) -> None:
    """Check that conversations get the verdicts that you expect.

    Each FILE is a list of tests like this one. No tool runs.

    \b
      - name: a refund needs a lookup first
        steps:
          - user: Refund order 7
          - {call: refund, arguments: {amount: 20}, expect: block}

    Exits with 1 on a wrong verdict, and with 2 if something could not be read or checked.
    """
    from agentguard.adapters.tool_schemas import load_tool_schemas
    from agentguard.cli.auditing import report_stream
    from agentguard.reporters.policy_tests import totals, write_outcomes
    from agentguard.runtime.options import GuardOptions
    from agentguard.runtime.policy_tests import PolicyTests

    _required(policy.path)
    definitions = load_tool_schemas(schemas) if schemas else None
    options = GuardOptions(policy=policy, fail_on=fail_on, schemas=definitions)
    files = [PolicyTests(path, options) for path in dict.fromkeys(paths)]
    outcomes = [outcome for file in files for outcome in file.run()]
    with report_stream(output) as stream:
        write_outcomes(outcomes, format_name, stream)
    if output is not None:
        say(f"{totals(outcomes)} Wrote {output}")
    failures = [outcome.failure for outcome in outcomes if outcome.failure]
    sys.exit(EXIT_ERROR if any(each.is_unchecked for each in failures) else EXIT_FINDINGS if failures else 0)


@command.command()
def schema() -> None:
    """Print the JSON Schema of a policy file."""
    from agentguard.engine.policy_schema import policy_schema

    click.echo(msgspec.json.format(msgspec.json.encode(policy_schema())))


def _required(policy_file: str | None) -> str:
    if policy_file is None:
        raise InputError("There is no agentguard.yaml here. Pass --policy FILE, or run `agentguard init`.")
    return policy_file
