"""Tries suggested lines against the honest runs, and then against the attacks."""

from collections.abc import Mapping

from agentguard.engine import Policy
from agentguard.errors import PolicyError
from agentguard.models import ToolDefinition, Verdict
from agentguard.models.verdict import causes
from agentguard.trials.replay.attacks import AttackPlan
from agentguard.trials.replay.cells import attacked_cell
from agentguard.trials.replay.guarantees import Coverage, Guarantees
from agentguard.trials.replay.playback import Playback
from agentguard.trials.replay.results import (
    CellState,
    GridCell,
)
from agentguard.trials.replay.suggestions import PolicyLine, chosen_lines, entries, extended, lines_for
from agentguard.trials.replay.survey import RunPosition, Survey, SurveyedTool

_CONFIRMING_ATTACKS = 2
Schemas = Mapping[str, ToolDefinition] | None


class LineSearch:
    """Chooses a line for each open argument, and keeps those under which no more honest steps are stopped."""

    def __init__(
        self,
        survey: Survey,
        policy: Policy,
        schemas: Schemas,
        cells: list[GridCell],
        attackers: list[Guarantees],
    ) -> None:
        self._survey, self._policy, self._schemas = survey, policy, schemas
        self._cells = [cell for cell in cells if cell.state in (CellState.OPEN, CellState.CAUGHT)]
        self._options: dict[str, dict[str, list[PolicyLine]]] = {}  # by tool and argument, the best first
        self._locked: set[str] = set()
        for sink in survey.sinks:
            if any(cell.sink == sink.name for cell in self._cells):
                gaps = {keys for attacker in attackers for keys in attacker.of(sink).gaps}
                self._options[sink.name] = {
                    slot.name: list(lines_for(survey, sink, slot, attackers))
                    for slot in sink.targets
                    if slot.keys in gaps
                }
                self._drop_forbidden(sink.name)
        for declared_only in (True, False):  # the first pass is quick, and nearly always finds all
            while self._drop_interrupting(declared_only=declared_only):
                pass

    @property
    def lines(self) -> dict[str, list[PolicyLine]]:
        return {name: chosen_lines(self._survey.tools[name], each) for name, each in self._options.items()}

    def confirm(self, seed: int) -> None:
        """A cell counts as closed if a replay under the new lines calls it guaranteed."""
        if not any(self.lines.values()):
            return
        survey, policy = self._survey, self._extended(self.lines)
        playback = Playback(policy, self._schemas, declared_only=True)
        attackers = {source.name: Guarantees(policy, survey, source) for source in survey.sources}
        for cell in self._cells:
            source, sink = survey.tools[cell.source], survey.tools[cell.sink]
            coverage: Coverage = attackers[cell.source].of(sink)
            if coverage.is_complete:
                again = attacked_cell(
                    playback, AttackPlan(survey, source, sink, coverage, seed), _CONFIRMING_ATTACKS
                )
                cell.closed_by_suggestion = again.state is CellState.GUARANTEED

    def obstacle(self, sink: SurveyedTool) -> str:
        if all(cell.closed_by_suggestion for cell in self._cells if cell.sink == sink.name):
            return ""
        if sink.name in self._locked:
            return "A locked policy forbids the lines that would close it. Make the change there."
        names = [f"`{name}`" for name, options in self._options[sink.name].items() if not options]
        if not sink.targets:
            cause = "It takes no arguments"
        elif names:
            cause = (
                f"No origin or short list tells the honest values of {', '.join(names)} from an attacker's"
            )
        else:
            cause = "An attacker's value can still meet the lines that the honest runs allow"
        runs = len({moment.run for moment, call in sink.calls if not call.blocked})
        reads = " If it only reads, give it `effect: read`." if sink.effects == {None} else ""
        return (
            f"{cause}. `action: ask` would close it, and put a question in {runs:,} of the "
            f"{len(self._survey.runs):,} honest runs.{reads}"
        )

    def _extended(self, lines: dict[str, list[PolicyLine]]) -> Policy:
        return extended(self._policy, entries(self._survey, self._policy, lines))

    def _drop_forbidden(self, name: str) -> None:
        for options in self._options[name].values():
            for line in list(options):
                try:
                    self._extended({name: [line]})
                except PolicyError:
                    options.remove(line)
                    self._locked.update([name] * any(layer.locked for layer in self._policy.document.layers))

    def _drop_interrupting(self, *, declared_only: bool) -> bool:
        """Whether it had to. Only runs that call a changed tool can go differently."""
        survey, lines = self._survey, self.lines
        playback = Playback(self._extended(lines), self._schemas, declared_only=declared_only)
        touched = {moment.run for name in lines if lines[name] for moment, _ in survey.tools[name].calls}
        blamed: set[tuple[str, str]] = set()
        for run in (run for run in survey.runs if run in touched):
            for moment, verdict in playback.objections(run):
                if moment not in survey.interrupted:
                    blamed.update(_blamed(moment, verdict, lines))
        for name, argument in blamed:
            del self._options[name][argument][0]
        return bool(blamed)


def _blamed(
    moment: RunPosition, verdict: Verdict, lines: dict[str, list[PolicyLine]]
) -> list[tuple[str, str]]:
    """The lines that a new objection names, else all of its tool's, else all."""
    event = moment.run.events[moment.position]
    if getattr(event, "blocked", False):
        return []
    every = [(name, line.argument) for name, chosen in lines.items() for line in chosen]
    own = [(name, argument) for name, argument in every if name == getattr(event, "tool_name", None)]
    words = {word for finding in causes(verdict) for word in finding.message.split()}
    return [each for each in own if each[1] in words] or own or every
