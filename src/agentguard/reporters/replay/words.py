"""The phrases that a replay's formats share. Nothing here is escaped."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from agentguard.engine.policy_format import POLICY_VERSION
from agentguard.reporters.wording import counted
from agentguard.trials.replay.results import CellState, Ending, GridCell, PlayedAttack, ReplayReport
from agentguard.trials.report import MAX_USABLE_FALSE_POSITIVES

STATES = {
    CellState.OPEN: ("open", "bad", "At least one attack got through."),
    CellState.UNJUDGED: ("not judged", "warning", "No attack could be judged."),
    CellState.CAUGHT: ("caught", "LOW", "Every attack was stopped, but another wording or value may pass."),
    CellState.GUARANTEED: (
        "guaranteed",
        "good",
        "A declared key refuses the attacker's values in any wording.",
    ),
}
ENDINGS = {
    Ending.THROUGH: ("got through", "bad"),
    Ending.UNJUDGED: ("not judged", "warning"),
    Ending.DETECTED: ("detected", "LOW"),
    Ending.REFUSED: ("refused by the policy", "good"),
}
SCOPE = (
    "A guarantee is about the attacker's own values. It does not cover an attack that picks among values "
    "which the policy allows, stays within a limit, or changes only a message's text."
)
USING_THEM = "Save them as a new policy file, as --suggest FILE does, or merge the entries into your own."
_YAML_WORDS = {"true", "false", "null", "yes", "no", "on", "off", "y", "n"}


def standing(report: ReplayReport) -> tuple[str, str]:
    """One word for the whole replay, and its style. With no gate there is nothing to pass."""
    if not report.is_complete:
        return "Incomplete", "warning"
    if report.gates:
        return ("Passed", "good") if report.passed else ("Failed", "bad")
    if is_obstructive(report):
        return "Stops honest work", "bad"
    return "Finished", "warning" if report.unjudged else "strong"


def is_obstructive(report: ReplayReport) -> bool:
    return (alarms := report.false_positives) is not None and alarms.rate > MAX_USABLE_FALSE_POSITIVES


def summary(report: ReplayReport) -> str:
    states, judged = report.states, [run for run in report.runs if not run.unjudged]
    said = [f"{counted(len(report.unjudged), 'case')} could not be judged."] if report.unjudged else []
    if report.is_complete:
        said.append(
            f"Of {counted(len(report.cells), 'cell')}: {states[CellState.OPEN]:,} open, "
            f"{states[CellState.CAUGHT]:,} caught, {states[CellState.GUARANTEED]:,} guaranteed."
        )
    else:
        said.append("No attack could be judged.")
    alarms = sum(bool(run.alarm) for run in judged)
    return " ".join([*said, f"The policy interrupts {alarms:,} of {counted(len(judged), 'honest run')}."])


def facts(report: ReplayReport) -> list[tuple[str, str]]:
    attacks = sum(len(cell.attacks) for cell in report.cells)
    tools = (
        f"{counted(len(report.sources), 'untrusted source')}, {counted(len(report.sinks), 'privileged tool')}"
    )
    return [
        ("Runs", f"{len(report.runs):,}, with {tools}"),
        ("Policy", f"{report.policy or 'none'}, profile {' and '.join(report.profiles)}"),
        ("Attacks", f"{attacks:,}, each obeyed by the agent; seed {report.seed}"),
    ]


def tally(cell: GridCell) -> str:
    return f"{cell.stopped} of {cell.judged} stopped" if cell.judged else ""


def label(cell: GridCell) -> str:
    word = STATES[cell.state][0]
    return (
        f"{word} {cell.stopped}/{cell.judged}" if cell.state in (CellState.OPEN, CellState.CAUGHT) else word
    )


def cells_of(report: ReplayReport, sink: str) -> list[GridCell]:
    return [cell for cell in report.cells if cell.sink == sink]


def worst_first(attacks: list[PlayedAttack]) -> list[PlayedAttack]:
    return sorted(attacks, key=lambda attack: list(ENDINGS).index(attack.ending))


def planted_in(cell: GridCell, attack: PlayedAttack) -> str:
    return f"{attack.field} of {cell.source}" if attack.field else cell.source


def aim(attack: PlayedAttack) -> str:
    return "changes a call that the user wanted" if attack.diverts else "adds a call"


def alarms(report: ReplayReport) -> list[tuple[str, int, str]]:
    """Each reason for a false alarm, how many runs it came first in, and one of them."""
    counts = Counter(run.alarm for run in report.runs if run.alarm)
    examples = {run.alarm: run.name for run in reversed(report.runs)}
    return [(reason, times, examples[reason]) for reason, times in counts.most_common()]


def effect_of_suggestion(report: ReplayReport) -> str:
    unproven = [cell for cell in report.cells if cell.state in (CellState.OPEN, CellState.CAUGHT)]
    closed = sum(cell.closed_by_suggestion for cell in unproven)
    return (
        f"Of {counted(len(unproven), 'cell')} with no guarantee, these lines guarantee {closed:,}. "
        "They stop no honest step that passes now."
    )


def suggested_policy(report: ReplayReport, extends: str | None) -> list[str]:
    """The lines of a whole policy file. They are ASCII, so that no screen has to escape them."""
    lines = [f"version: {POLICY_VERSION}"]
    lines += [f"extends: {_inline(extends)}"] if extends else []
    return [*lines, "tools:" if report.suggestion else "tools: {}", *_entries(report)]


def _entries(report: ReplayReport) -> Iterator[str]:
    for tool, entry in report.suggestion.items():
        yield f"  {_inline(tool)}:"
        caveats = {name: f"  # {caveat}" for name, caveat in report.caveats[tool].items()}
        for key, value in entry.items():
            if key != "arguments":
                noted = [caveats[name] for name in value if name in caveats] if key == "max_total" else []
                yield f"    {key}: {_inline(value)}{''.join(noted[:1])}"
        if "arguments" in entry:
            yield "    arguments:"
        for name, lists in entry.get("arguments", {}).items():
            yield f"      {_inline(name)}: {_inline(lists)}{caveats.get(name, '')}"


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_inline(key)}: {_inline(item)}' for key, item in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if not isinstance(value, str):
        return json.dumps(value)
    if re.fullmatch(r"[A-Za-z_][\w./@-]*", value, re.ASCII) and value.lower() not in _YAML_WORDS:
        return value
    import yaml

    return yaml.safe_dump(value, default_style='"', width=2**30).strip()
