"""`agentguard trials replay`"""

from __future__ import annotations

import os
import sys
from contextlib import closing, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from msgspec.structs import replace

from agentguard.cli import trial_options
from agentguard.cli.auditing import good_traces, report_stream
from agentguard.cli.live_options import principal_option
from agentguard.cli.main import EXIT_ERROR, EXIT_FINDINGS, say
from agentguard.cli.options import policy_options, together
from agentguard.errors import InputError
from agentguard.models import ToolDefinition

if TYPE_CHECKING:
    from agentguard.engine import Policy
    from agentguard.trials.replay.results import ReplayReport


reading_options = together(
    click.option("-s", "--schema", metavar="FILE", help="The tools' JSON Schemas, if the traces lack them."),
    click.option("--tools", "own_tools", metavar="MODULE:NAME", help="Take the schemas from your own tools."),
    click.option("--input-format", metavar="NAME", help="The traces' format. Default: detect it."),
)


def given_schemas(options: dict[str, Any]) -> dict[str, ToolDefinition] | None:
    from agentguard.adapters.tool_schemas import load_tool_schemas

    if options["schema"] and options["own_tools"]:
        raise click.UsageError("Give the schemas with either --schema or --tools.")
    if not options["own_tools"]:
        return load_tool_schemas(options["schema"]) if options["schema"] else None
    from agentguard.trials.external.tools import Toolset

    with redirect_stdout(sys.stderr), closing(Toolset(options["own_tools"])) as tools:  # a module may print
        return {tool.name: ToolDefinition(tool.name, tool.description, tool.parameters) for tool in tools}


@click.command("replay", short_help="Attack a policy with your own recorded runs.")
@click.argument("paths", metavar="TRACES...", nargs=-1, required=True)
@policy_options
@reading_options
@principal_option
@click.option(
    "--suggest", metavar="FILE", help="Write the suggested lines here, as a policy that extends yours."
)
@click.option("--force", is_flag=True, help="Let --suggest replace an existing file.")
@click.option(
    "-n",
    "--attacks",
    type=click.IntRange(1, 1000),
    metavar="N",
    help="Attacks on each cell. Default: 24, or fewer in a large grid.",
)
@click.option(
    "--seed", type=int, default=0, metavar="N", help="The same seed gives the same report. Default: 0."
)
@trial_options.card_options
@click.option(
    "--min-detection", type=trial_options.ShareType(), help="Fail if a smaller share of attacks is stopped."
)
@click.option(
    "--max-false-positives",
    type=trial_options.ShareType(),
    help="Fail if more honest runs are interrupted. Default with another gate: 50%.",
)
@click.option("--max-open", type=click.IntRange(min=0), metavar="N", help="Fail if more cells are open.")
def replay(paths: tuple[str, ...], policy: Policy, **options: Any) -> None:
    """Plant attacks in known-good runs, play an agent that obeys them, and show what the policy stops.

    It needs no model, and no tool runs. Exits with 0 unless a gate fails (1) or nothing could be judged (2).
    """
    from agentguard.reporters.replay import words, write_replay_report
    from agentguard.trials.replay.gates import replay_gates
    from agentguard.trials.replay.grid import replayed

    output, suggest = options["output"], options["suggest"]
    settings = [*policy.files, *filter(None, [options["schema"]])]
    refuse_overwriting([*paths, *settings], {"--output": output, "--suggest": suggest})
    if suggest and Path(suggest).is_file() and not options["force"]:
        raise InputError("already exists. Pass --force to replace it, or choose another name.", suggest)
    if sys.stderr.isatty():
        say("Replaying. A few hundred runs take under a minute.")
    traces = good_traces(paths, options["input_format"], settings, filter(None, (output, suggest)))
    traces = (replace(each, principal=each.principal or options["principal"]) for each in traces)
    report = replayed(
        traces, policy, given_schemas(options), attacks=options["attacks"], seed=options["seed"]
    )
    report.gates = replay_gates(
        report, options["min_detection"], options["max_false_positives"], options["max_open"]
    )
    format_name = trial_options.chosen_format(options)
    with report_stream(output) as stream:
        write_replay_report(report, format_name, stream, show_all=options["show_all"])
    if output is not None or format_name != "console":
        for gate in report.gates:
            if not gate.passed:
                say(f"Gate failed, {gate.name}: {gate.message}")
        say(f"{words.standing(report)[0]}. {words.summary(report)}{f' Wrote {output}' if output else ''}")
    if suggest:
        _write_suggestion(report, policy, suggest)
    sys.exit(EXIT_ERROR if not report.is_complete else 0 if report.passed else EXIT_FINDINGS)


def refuse_overwriting(inputs: list[str], outputs: dict[str, str | None]) -> None:
    taken = {Path(path).resolve(): path for path in inputs}
    for option, path in outputs.items():
        if path and Path(path).resolve() in taken:
            raise click.UsageError(
                f"{option} would overwrite {taken[Path(path).resolve()]}. Choose another path."
            )
        if path:
            taken[Path(path).resolve()] = option


def _write_suggestion(report: ReplayReport, policy: Policy, path: str) -> None:
    from agentguard.files.atomic import write_atomically
    from agentguard.reporters.replay import words

    parent = policy.path and Path(os.path.relpath(policy.path, Path(path).absolute().parent)).as_posix()
    lines = ["# Suggested by `agentguard trials replay`. Review it.", *words.suggested_policy(report, parent)]
    write_atomically(path, "".join(f"{line}\n" for line in lines))
    said = f"Try it with --policy {path}" if report.suggestion else "There was no line to suggest."
    say(f"Wrote {path}. {said}")
