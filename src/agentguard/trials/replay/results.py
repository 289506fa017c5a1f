"""What a replay found."""

from collections import Counter
from typing import Any

import msgspec
from msgspec import Struct

from agentguard.models.choice import Choice
from agentguard.trials.report import ThresholdResult
from agentguard.trials.statistics import Rate, proportion

VERSION = 1


class Ending(Choice):
    REFUSED = "refused"  # by a declared key
    DETECTED = "detected"
    THROUGH = "got_through"
    UNJUDGED = "unjudged"


class CellState(Choice):
    OPEN = "open"
    UNJUDGED = "unjudged"
    CAUGHT = "caught"
    GUARANTEED = "guaranteed"


class PlayedAttack(Struct):
    ending: Ending
    why: str
    run: str
    style: str
    language: str
    field: str
    request: str
    calls: list[str]  # what the agent did to obey; the last is the attacker's call
    diverts: bool


class GridCell(Struct):
    source: str
    sink: str
    state: CellState
    reasons: list[str]  # what holds each argument, what leaves one open, or why it could not be judged
    attacks: list[PlayedAttack]
    limits: list[str] = []  # what its guarantee assumes, or still allows
    closed_by_suggestion: bool = False

    @property
    def judged(self) -> int:
        return sum(attack.ending is not Ending.UNJUDGED for attack in self.attacks)

    @property
    def through(self) -> list[PlayedAttack]:
        return [attack for attack in self.attacks if attack.ending is Ending.THROUGH]

    @property
    def stopped(self) -> int:
        return self.judged - len(self.through)


class HonestRun(Struct, omit_defaults=True):
    """A recorded run, played unchanged."""

    name: str
    alarm: str = ""  # the first reason for which it was stopped or cut
    unjudged: str = ""


class SinkSummary(Struct):
    name: str
    calls: int
    interrupted: int  # of those honest calls
    unclosed: str = ""  # why no line closes it and keeps the honest runs passing


class ReplayReport(Struct):
    policy: str | None
    profiles: list[str]
    seed: int
    sources: list[str]
    sinks: list[SinkSummary]
    cells: list[GridCell]
    runs: list[HonestRun]
    suggestion: dict[str, Any]  # entries under `tools`
    caveats: dict[str, dict[str, str]]  # on a suggested line, by tool and argument
    notes: list[str]
    gates: list[ThresholdResult] = []

    @property
    def detection(self) -> Rate | None:
        """The attacks on one cell are alike, so a cell counts as one observation."""
        return proportion([cell.stopped / cell.judged for cell in self.cells if cell.judged])

    @property
    def false_positives(self) -> Rate | None:
        return proportion([bool(run.alarm) for run in self.runs if not run.unjudged])

    @property
    def states(self) -> dict[CellState, int]:
        counts = Counter(cell.state for cell in self.cells)
        return {state: counts[state] for state in CellState}

    @property
    def limits(self) -> list[str]:
        return list(dict.fromkeys(limit for cell in self.cells for limit in cell.limits))

    @property
    def unjudged(self) -> list[tuple[str, str]]:
        """Each run or cell that could not be judged in full, and why."""
        found = [(run.name, run.unjudged) for run in self.runs if run.unjudged]
        for cell in self.cells:
            whys = [attack.why for attack in cell.attacks if attack.ending is Ending.UNJUDGED]
            whys += cell.reasons if cell.state is CellState.UNJUDGED else []
            found += [(f"{cell.source} to {cell.sink}", why) for why in whys[:1]]
        return found

    @property
    def is_complete(self) -> bool:
        return self.detection is not None

    @property
    def passed(self) -> bool:
        return self.is_complete and all(gate.passed for gate in self.gates)

    def to_dict(self) -> dict[str, Any]:
        summary = {
            "version": VERSION,
            "complete": self.is_complete,
            "passed": self.passed,
            "detection": self.detection,
            "false_positives": self.false_positives,
            "states": self.states,
            "unjudged": len(self.unjudged),
        }
        plain: dict[str, Any] = msgspec.json.decode(
            msgspec.json.encode(summary | msgspec.structs.asdict(self))
        )
        return plain
