"""agentguard log"""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from agentguard.cli.main import EXIT_ERROR, say
from agentguard.cli.options import format_option
from agentguard.cli.times import moment, shown_time
from agentguard.errors import InputError

if TYPE_CHECKING:
    from agentguard.reporters.screen import Screen
    from agentguard.runtime.decisions.record import LoggedDecision

MAX_FAULTS_SHOWN = 20  # for each file
_STYLES = {
    "allow": "good",
    "redact": "warning",
    "ask": "warning",
    "block": "bad",
    "grant": "place",
    "revoke": "place",
}
_INDENT = 4


def _time(_context: click.Context, option: click.Parameter, text: str | None) -> datetime | None:
    when = None if text is None else moment(text, end_of_day=option.name == "until")
    if text is not None and when is None:
        raise click.BadParameter(
            "give an age such as 30m, 2h or 7d, a date, or a time such as 2030-01-31T09:00."
        )
    return when


@click.command("log")
@click.argument("paths", metavar="[FILE]...", nargs=-1, type=click.Path(path_type=Path, readable=False))
@click.option("--since", metavar="TIME", callback=_time, help="An age such as 2h, or a date or time in UTC.")
@click.option("--until", metavar="TIME", callback=_time, help="The same. A date includes its whole day.")
@click.option(
    "--action", "actions", multiple=True, type=click.Choice(list(_STYLES), False), help="Repeatable."
)
@click.option("--rule", "rules", metavar="ID", multiple=True, help="A rule or a family. Repeatable.")
@format_option(["console", "json"], "How to write the decisions.")
@click.option("--export", is_flag=True, help="Send this machine's unsent decisions to the collector now.")
def command(
    paths: tuple[Path, ...],
    since: datetime | None,
    until: datetime | None,
    actions: tuple[str, ...],
    rules: tuple[str, ...],
    format_name: str,
    export: bool,
) -> None:
    """Show what the hooks decided, oldest first.

    Each FILE is a decision log, or a folder of them, from any machine. The default is this machine's log.
    Nothing is judged again. Exits with 2 if a line could not be read, after showing the rest.
    """
    from agentguard.engine.policy_format import names_rule
    from agentguard.reporters.json_text import json_pieces
    from agentguard.reporters.wording import counted
    from agentguard.runtime.decisions.export import send
    from agentguard.runtime.decisions.log import DecisionLog
    from agentguard.runtime.decisions.reading import merged

    def is_wanted(each: LoggedDecision) -> bool:
        return (
            (since or each.time) <= each.time <= (until or each.time)
            and (not actions or each.action in actions)
            and (not rules or any(names_rule(name, found.rule) for name in rules for found in each.findings))
        )

    def on_fault(fault: InputError) -> None:
        faults[fault.source] += 1
        if faults[fault.source] <= MAX_FAULTS_SHOWN:
            say(f"error: {fault}")

    own, faults = DecisionLog(), Counter[str | None]()
    if export:
        if paths or since or until or actions or rules:
            raise click.UsageError("--export sends this machine's whole log, and takes no files or filters.")
        click.echo(f"Sent {counted(send(own), 'decision')}.")
        return
    files = [file for path in paths for file in _files(path)] if paths else own.files()
    if not files:
        say(f"No hook has logged a decision in {own.folder} yet.")
    decisions = merged(files, is_wanted, on_fault)
    if format_name == "json":
        sys.stdout.buffer.writelines(piece.encode() for piece in json_pieces(decisions))
    elif files:
        _show(decisions)
    for source, count in faults.items():
        if count > MAX_FAULTS_SHOWN:
            say(f"error: {source}: {counted(count - MAX_FAULTS_SHOWN, 'more line')} could not be read.")
    sys.exit(EXIT_ERROR if faults else 0)


def _files(path: Path) -> list[Path]:
    files = sorted(path.rglob("*.jsonl")) if path.is_dir() else [path]
    if not files:
        raise InputError("holds no .jsonl file. Name the logs themselves.", str(path))
    return files


def _show(decisions: Iterator[LoggedDecision]) -> None:
    from agentguard.reporters.screen import Screen
    from agentguard.reporters.wording import counted

    screen, counts = Screen(sys.stdout.buffer), Counter[str]()
    for each in decisions:
        counts[each.action] += 1
        _show_one(screen, each)
    kinds = ", ".join(f"{counts[action]:,} {action}" for action in _STYLES if counts[action])
    screen.line(f"{counted(counts.total(), 'decision')}: {kinds}." if counts else "No decision matches.")


def _show_one(screen: Screen, each: LoggedDecision) -> None:
    screen.line(
        (shown_time(each.time), "faint"),
        "  ",
        (f"{each.action:6}", _STYLES[each.action]),
        f"  {each.user}@{each.host}  ",
        (each.repository or each.workspace or "-", "place"),
        "  ",
        " ".join(filter(None, (each.event, each.tool))),
    )
    if each.target:
        screen.paragraph((each.target, "strong"), indent=_INDENT)
    for found in each.findings:
        screen.paragraph((found.rule, found.severity.value), f" {found.message}", indent=_INDENT, hang=2)
    notes = [*_notes(each)]
    if notes or each.findings:
        notes += [f"{name} {value}" for name in ("agent", "policy") if (value := getattr(each, name))]
        screen.paragraph(("; ".join(notes), "faint"), indent=_INDENT)


def _notes(each: LoggedDecision) -> Iterator[str]:
    if each.id:
        yield f"{'allowed as' if each.action == 'allow' else 'id'} {each.id}"
    if each.expires:
        yield f"{'once, ' if each.once else ''}until {shown_time(each.expires)}"
    if each.verdict:
        yield f"the policy said {each.verdict}"
    if each.monitor and each.findings:
        yield "monitor mode"
    if each.approved:
        yield "the user approved the call"
