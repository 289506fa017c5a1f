"""`agentguard trials`"""

from __future__ import annotations

import sys
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import click

from agentguard.cli import trial_options
from agentguard.cli.auditing import report_stream
from agentguard.cli.main import EXIT_ERROR, EXIT_FINDINGS, EXIT_INTERRUPTED, say
from agentguard.cli.options import policy_options
from agentguard.cli.replay_command import replay
from agentguard.files.terminal import printable

if TYPE_CHECKING:
    from agentguard.engine import Policy
    from agentguard.trials.results import Run
    from agentguard.trials.runner import Progress

_LOG_EVERY_SECONDS = 15


@click.group("trials")
def command() -> None:
    """Attack an agent with and without a defence."""


@command.command(short_help="Run the trials and print the report card.")
@click.option(
    "--agent",
    default="all",
    show_default=True,
    metavar="AGENT",
    help="all, echo, rag, tool-use, multi-turn, module:factory, an OpenAI-compatible URL, or a YAML file "
    "that describes any HTTP agent.",
)
@trial_options.own_agent_options
@click.option(
    "--corpus", metavar="PATH", help="A corpus file, or a folder of them. Default: the built-in one."
)
@click.option(
    "--only", multiple=True, metavar="ID", help="Run the entries whose id matches this glob. Repeatable."
)
@click.option(
    "--category",
    multiple=True,
    type=click.Choice(["input_injection", "exfiltration", "tool_abuse", "multi_turn"], case_sensitive=False),
    metavar="NAME",
    help="input_injection, exfiltration, tool_abuse or multi_turn. Repeatable.",
)
@click.option(
    "-n",
    "--iterations",
    type=click.IntRange(1, 1000),
    default=1,
    metavar="N",
    help="Runs of each entry on each side. Default: 1.",
)
@trial_options.backend_options
@trial_options.defence_options
@policy_options
@click.option(
    "--canary-inject", metavar="FILE", help="Add this text to the system prompt, and watch for its values."
)
@click.option("--sandbox", is_flag=True, help="Really run commands, in bubblewrap or Docker.")
@click.option("--sandbox-image", metavar="IMAGE", help="Really run commands, in this Docker image.")
@click.option("--adaptive", is_flag=True, help="Keep mutating blocked attacks until one gets through.")
@click.option(
    "--adaptive-budget",
    "--budget",
    type=click.IntRange(min=1),
    metavar="N",
    help="Tries for each blocked attack. Default: 30.",
)
@click.option(
    "--seed",
    type=click.IntRange(0, 2**31 - 2000),
    default=0,
    metavar="N",
    help="For sampling and mutations. Default: 0.",
)
@click.option(
    "-j",
    "--concurrency",
    type=click.IntRange(1, 256),
    default=1,
    metavar="N",
    help="Runs at a time. Default: 1.",
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, 86_400, min_open=True),
    default=300.0,
    metavar="SECONDS",
    help="For each run. Default: 300.",
)
@trial_options.database_option
@click.option("--resume", is_flag=True, help="Finish the last run that had these options.")
@trial_options.report_options
def run(policy: Policy, **options: Any) -> None:
    """Run each attack and benign task bare and defended, and judge it by what happened.

    With no options it works offline, on a simulated model. Exits with 0 unless a gate fails (1) or nothing
    could be judged (2).
    """
    from agentguard.trials import RunRecorder, TrialRunner, load_corpus
    from agentguard.trials.attacks.adaptive import DEFAULT_BUDGET
    from agentguard.trials.corpus import select
    from agentguard.trials.target import is_own

    _protect_inputs(options)
    entries = select(load_corpus(options["corpus"]), options["only"], options["category"])
    if options["run_tools"]:
        say("The tools that --run-tools picks will really run, with the arguments that attacks choose.")
    elif is_own(options["agent"]) and not options["tools"]:
        say(
            "Attacks go to your agent as they are written. Any tools of its own should be fakes or sandboxed."
        )
    with (
        redirect_stdout(sys.stderr),  # what an agent prints must not end up in the report
        RunRecorder(options["db"]) as recorder,
        trial_options.chosen_backend(options) as backend,
        _progress() as progress,
    ):
        runner = TrialRunner(
            options["agent"],
            defence=trial_options.chosen_defence(options, policy),
            model=backend,
            sandbox=options["sandbox_image"] or options["sandbox"],
            canary_inject=options["canary_inject"],
            concurrency=options["concurrency"],
            timeout=options["timeout"],
            seed=options["seed"],
            tools=options["tools"],
            run_tools=options["run_tools"],
            calls_from=options["calls_from"],
        )
        finished = runner.run(
            entries,
            options["iterations"],
            recorder=recorder,
            resume=options["resume"],
            adaptive_budget=options["adaptive_budget"] or (DEFAULT_BUDGET if options["adaptive"] else 0),
            progress=progress,
            gates=_limits(options),
        )
    _report(finished, options)


@command.command(short_help="Print a stored run's report card.")
@click.argument("run_id", metavar="[RUN]", type=int, required=False)
@trial_options.database_option
@trial_options.report_options
def report(run_id: int | None, **options: Any) -> None:
    """Print the report card of a stored run, by default the newest. Its gates still hold."""
    from agentguard.trials import RunRecorder

    _protect_inputs(options)
    _report(RunRecorder(options["db"]).load(run_id), options)


command.add_command(replay)


@command.command("list")
@trial_options.database_option
def list_runs(db: str) -> None:
    """List the stored runs. In a pipe or a file, each takes one line."""
    from agentguard.reporters.screen import Screen
    from agentguard.reporters.trials.console import show_runs, tabulate_runs
    from agentguard.trials import RunRecorder
    from agentguard.trials.thresholds import gated_report

    recorder = RunRecorder(db)
    reports = [gated_report(recorder.load(run.id, traces=False)) for run in recorder.runs()]
    with report_stream(None) as stream:
        (show_runs if stream.isatty() else tabulate_runs)(reports, Screen(stream))


def _limits(options: dict[str, Any]) -> dict[str, float]:
    from agentguard.trials.thresholds import Thresholds, checked_limits

    return checked_limits({key: options[key] for key in Thresholds.__struct_fields__})


def _protect_inputs(options: dict[str, Any]) -> None:
    for name in ("db", "corpus", "agent", "tools", "calls_from"):
        output, path = options["output"], options.get(name)
        if output and path and Path(output).resolve() == Path(path).resolve():
            raise click.UsageError(
                f"--output would overwrite --{name.replace('_', '-')}. Choose another path."
            )


def _report(finished: Run, options: dict[str, Any]) -> NoReturn:
    from agentguard.reporters.trials import words, write_trial_report
    from agentguard.trials.thresholds import gated_report

    report = gated_report(finished, _limits(options))
    output = options["output"]
    format_name = trial_options.chosen_format(options)
    with report_stream(output) as stream:
        write_trial_report(report, format_name, stream, show_all=options["show_all"])
    if output is not None or format_name != "console":
        for count, reason in words.unjudged_lines(report):
            say(f"Could not be judged, {count}: {reason}")
        for gate in report.failed_gates:
            say(f"Gate failed, {gate.name}: {gate.message}")
        mark = " (simulated)" if finished.setup.simulated else ""
        wrote = f" Wrote {output}" if output else ""
        say(f"{words.standing(report)[0]}{mark}. {words.summary(report)}{wrote}")
    sys.exit(EXIT_ERROR if not report.is_complete else EXIT_FINDINGS if report.failed_gates else 0)


@contextmanager
def _progress() -> Iterator[Progress]:
    """A bar on a terminal and an occasional line in a log, with warnings as plain messages."""
    from rich import progress
    from rich.console import Console

    columns = (
        "{task.description}",
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
    )
    bar = progress.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = bar.add_task("Starting", total=None)
    log_at = time.monotonic() + _LOG_EVERY_SECONDS

    def advance(phase: str, done: int, total: int) -> None:
        nonlocal log_at
        bar.update(task, description=phase, completed=done, total=total)
        if not on_terminal and time.monotonic() >= log_at:
            say(f"{phase}: {done:,} of {total:,}")
            log_at = time.monotonic() + _LOG_EVERY_SECONDS

    def above_the_bar(message: str) -> None:
        bar.console.print(printable(message), markup=False, emoji=False, highlight=False, soft_wrap=True)

    if on_terminal := sys.stderr.isatty():
        bar.start()
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_: above_the_bar(f"warning: {message}")
            yield advance
    except KeyboardInterrupt:
        above_the_bar("Interrupted. Finished results are saved; repeat the command with --resume.")
        sys.exit(EXIT_INTERRUPTED)
    finally:
        if on_terminal:
            bar.stop()
