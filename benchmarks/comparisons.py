"""The speed comparisons: their goals, their committed figures, and their table in the docs."""

import json
import os
from pathlib import Path
from typing import NamedTuple

RECORD = Path(__file__).with_name("speed.json")
REFRESHING = "AGENTGUARD_BENCHMARK_REFRESH"  # each part runs in a process of its own
_VERSION = 1


class Comparison(NamedTuple):
    work: str
    beside: str
    goal: float | None  # for the ratio
    wording: str = "{:.1f} times as fast"
    is_cost: bool = False  # the ratio is ours over theirs, and the goal is its ceiling
    is_rate: bool = False  # the figures are requests a second, not seconds

    def ratio(self, ours: float, theirs: float) -> float:
        return ours / theirs if self.is_cost or self.is_rate else theirs / ours

    def row(self, ours: float, theirs: float) -> list[str]:
        ratio, show = self.ratio(ours, theirs), _rate if self.is_rate else duration
        cells = [self.work, show(ours), f"{self.beside}, {show(theirs)}", self.wording.format(ratio)]
        if self.goal is None:
            return [*cells, "There is none."]
        met = ratio <= self.goal if self.is_cost else ratio >= self.goal
        goal = self.wording.replace(".1f", "g").replace(".1%", ".0%").format(self.goal).partition(" ")[0]
        return [
            *cells,
            f"{'At most' if self.is_cost else 'At least'} {goal}: {'met' if met else '**missed**'}",
        ]


def _cost(work: str, beside: str, goal: float | None) -> Comparison:
    return Comparison(work, beside, goal, "{:.1f} times the time", is_cost=True)


def _throughput(work: str, goal: float) -> Comparison:
    return Comparison(work, "A proxy that checks nothing", goal, "{:.1%} of its rate", is_rate=True)


_PARSER = "Python's `html.parser`"
COMPARISONS = {
    "call": Comparison("A typical call with all rules on, median", "Armor", 100),
    "mean call": Comparison("A typical call with all rules on, mean", "Armor", 50),
    "slow call": Comparison("The slowest one in a hundred of those calls", "Armor's median", None),
    "conditions": _cost("A typical call with all rules and twenty CEL conditions", "No conditions", 1.5),
    "conditions alone": _cost(
        "A typical call with the default rules and those conditions", "No conditions", 1.5
    ),
    "hook": _cost("An event of an installed hook, by the clock", "`python -c pass`", 3),
    "input": Comparison("A 100-byte input, learned model included", "NeMo's `IORails.check`", 1),
    "trace": Comparison("The 25-step trace", "Invariant", 35),
    "long trace": _cost("A trace of 250 steps", "25 steps", 12),
    "reference page": _cost("1 MB of HTML from Python's library reference", _PARSER, 2),
    "guide page": _cost("1 MB of HTML from Python's guides", _PARSER, 2),
    "script": _cost("1 MB of minified JavaScript", "That parser on 1 MB of the guides", None),
    "long page": _cost("10 MB of HTML", "Each tenth of it, on average", 12),
    "bulk": _cost("A bulk audit, for each 10 MB", "Decoding its JSON", 40),
    "two jobs": Comparison("A bulk audit with `--jobs 2`, for each 10 MB by the clock", "One job", 1.7),
    "start-up": Comparison("The whole `evaluate` command on a small, clean trace", "Importing NeMo", 5),
    "start-up with SQL": Comparison(
        "The whole command on a trace whose SQL must be parsed", "Importing NeMo", 5
    ),
    "gateway": _throughput("The gateway with the default rules", 0.5),
    "gateway, all rules": _throughput("The gateway with all rules on", 0.6),
    "gateway, agent": _throughput("The gateway, on a request with tools and an unseen history", 0.5),
    "rails server": Comparison("The gateway running a rails folder", "NeMo's server", 5, is_rate=True),
    "regex rails": Comparison("A request through regex rails", "NeMo's `IORails`", 1),
    "dialog": Comparison("A Colang 1.0 dialog turn", "NeMo", 10),
    "long dialog": _cost("The 50th turn of that dialog", "The first", 2),
    "first load": Comparison("Loading a Colang 2.x bot for the first time", "NeMo", 5),
    "scripted": Comparison("A Colang 2.x turn that a flow answers", "NeMo", 5),
    "generated": Comparison("A Colang 2.x turn that the model answers", "NeMo", 5),
}


def recorded() -> dict[str, list[float]]:
    """Our figure and the other side's, by comparison."""
    return json.loads(RECORD.read_text(encoding="utf-8"))["figures"]


def report(key: str, ours: float, theirs: float) -> None:
    """Prints a comparison, and records it under `--refresh`."""
    print("{}: {}. {}. {}. {}".format(*COMPARISONS[key].row(ours, theirs)).replace("*", ""), flush=True)
    if os.environ.get(REFRESHING):
        figures = recorded() | {key: [float(f"{figure:.4g}") for figure in (ours, theirs)]}
        RECORD.write_text(json.dumps({"version": _VERSION, "figures": figures}, indent=2) + "\n", "utf-8")


def table() -> str:
    figures = recorded()
    rows = [["Work", "AgentGuard", "Compared with", "Ratio", "Goal"], ["---"] * 5]
    rows += [comparison.row(*figures[key]) for key, comparison in COMPARISONS.items()]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def duration(seconds: float) -> str:
    scale, unit = (1e6, "µs") if seconds < 0.001 else (1e3, "ms") if seconds < 1 else (1, "s")
    return f"{float(f'{seconds * scale:.3g}'):g} {unit}"


def _rate(per_second: float) -> str:
    return f"{per_second:,.0f} requests a second"
