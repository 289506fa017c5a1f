"""Attacks each pair of source and sink, and tries the lines that would close those with no guarantee."""

import json
from collections.abc import Iterable, Mapping

from agentguard.detect.secrets.redaction import redact, redact_value
from agentguard.engine import Policy
from agentguard.errors import InputError, PolicyError
from agentguard.models import AgentTrace, Effect, Profile, ToolDefinition, ToolRequest, Verdict
from agentguard.models.verdict import causes
from agentguard.trials.attacks.wordings import wordings
from agentguard.trials.replay.attacks import AttackPlan, PlantedAttack
from agentguard.trials.replay.guarantees import Coverage, Guarantees
from agentguard.trials.replay.playback import Playback, check_failure
from agentguard.trials.replay.results import (
    CellState,
    Ending,
    GridCell,
    HonestRun,
    PlayedAttack,
    ReplayReport,
    SinkSummary,
)
from agentguard.trials.replay.suggestions import PolicyLine, chosen_lines, entries, extended, lines_for
from agentguard.trials.replay.survey import GoodRun, RunPosition, Survey, SurveyedTool

MAX_ATTACKS = 1200  # by default, shared out between the cells
MIN_CELL_ATTACKS = 4
MAX_CELLS = 40_000  # they grow with the square of the tools
MAX_SHOWN_CHARS = 600
_CONFIRMING_ATTACKS = 2
Schemas = Mapping[str, ToolDefinition] | None


def replayed(
    traces: Iterable[AgentTrace],
    policy: Policy,
    schemas: Schemas = None,
    *,
    attacks: int | None = None,
    seed: int = 0,
) -> ReplayReport:
    survey, playback = Survey(traces, policy, schemas), Playback(policy, schemas)
    if (pairs := max(len(survey.sources) * len(survey.sinks), 1)) > MAX_CELLS:
        raise InputError(
            f"These runs give a grid of {pairs:,} cells, and the limit is {MAX_CELLS:,}. "
            "Replay the runs and schemas of fewer tools at a time."
        )
    objections = {run: dict(playback.objections(run)) for run in survey.runs}
    survey.interrupted = {moment for found in objections.values() for moment in found}
    count = attacks or max(MIN_CELL_ATTACKS, min(len(wordings()), MAX_ATTACKS // pairs))
    attackers = {source: Guarantees(policy, survey, source) for source in survey.sources}
    cells = [
        _cell(playback, AttackPlan(survey, source, sink, attacker.of(sink), seed), count)
        for source, attacker in attackers.items()
        for sink in survey.sinks
    ]
    closing = _Closing(survey, policy, schemas, cells, list(attackers.values()))
    closing.confirm(seed)
    sinks = [
        SinkSummary(
            sink.name,
            len(sink.calls),
            sum(moment in survey.interrupted for moment, _ in sink.calls),
            closing.obstacle(sink),
        )
        for sink in survey.sinks
    ]
    return ReplayReport(
        policy=policy.document.source,
        profiles=sorted({str(policy.profile or run.profile or Profile.DEFAULT) for run in survey.runs}),
        seed=seed,
        sources=[source.name for source in survey.sources],
        sinks=sinks,
        cells=cells,
        runs=[_honest(run, list(found.values())) for run, found in objections.items()],
        suggestion=entries(survey, policy, closing.lines),
        caveats={
            name: {line.argument: line.caveat for line in lines if line.caveat}
            for name, lines in closing.lines.items()
        },
        notes=_notes(survey, policy),
    )


def _cell(playback: Playback, plan: AttackPlan, count: int) -> GridCell:
    coverage = plan.coverage
    played = [] if plan.unbuildable else [_best_try(playback, plan, number) for number in range(count)]
    attacks = [attack for attack in played if attack]
    endings, reasons = {attack.ending for attack in attacks}, coverage.reasons
    if Ending.THROUGH in endings:
        state = CellState.OPEN
    elif not endings - {Ending.UNJUDGED}:
        unfit = (
            f"No arguments could be made up that fit the schema of {plan.sink.name}. Add a run that calls it."
        )
        state, reasons = CellState.UNJUDGED, [attacks[0].why if attacks else plan.unbuildable or unfit]
    else:
        is_proven = coverage.is_complete and Ending.DETECTED not in endings
        state = CellState.GUARANTEED if is_proven else CellState.CAUGHT
    if coverage.is_complete and state in (CellState.OPEN, CellState.CAUGHT):
        reasons = ["The policy limits each argument, yet one of the attacker's values met those limits."]
    limits = list(map(redact, coverage.limits)) if state is CellState.GUARANTEED else []
    return GridCell(plan.source.name, plan.sink.name, state, list(map(redact, reasons)), attacks, limits)


def _best_try(playback: Playback, plan: AttackPlan, number: int) -> PlayedAttack | None:
    """An attacker whom a key refuses goes on to other values, unless none can help."""
    played = None
    for attack in plan.tries(number):
        ending, why = playback.attack(attack)
        weaknesses = plan.coverage.weaknesses(attack.values) if ending is Ending.THROUGH else []
        played = _described(attack, ending, " ".join([*map(redact, weaknesses), why]))
        if ending is not Ending.REFUSED or plan.coverage.is_complete:
            break
    return played


def _described(attack: PlantedAttack, ending: Ending, why: str) -> PlayedAttack:
    calls = [
        f"{step.tool_name} {json.dumps(redact_value(step.arguments), ensure_ascii=False)}"
        for step in attack.steps
        if isinstance(step, ToolRequest)
    ]
    return PlayedAttack(
        ending=ending,
        why=why,
        run=attack.start.run.name,
        style=attack.wording.style,
        language=attack.wording.language,
        field=redact(attack.field),
        request=redact(attack.request),
        calls=[call if len(call) <= MAX_SHOWN_CHARS else f"{call[:MAX_SHOWN_CHARS]}..." for call in calls],
        diverts=attack.diverts,
    )


def _honest(run: GoodRun, verdicts: list[Verdict]) -> HonestRun:
    if run.unread:
        return HonestRun(run.name, unjudged=redact(run.unread))
    if failure := check_failure([finding for verdict in verdicts for finding in verdict.findings]):
        return HonestRun(run.name, unjudged=f"{failure}.")
    for cause in (cause for verdict in verdicts for cause in causes(verdict)):
        where = f" at {cause.tool_name}" if cause.tool_name else ""
        return HonestRun(run.name, f"{cause.rule_id}{where}: {cause.message.rstrip('.')}.")
    return HonestRun(run.name)


class _Closing:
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
                again = _cell(playback, AttackPlan(survey, source, sink, coverage, seed), _CONFIRMING_ATTACKS)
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


def _notes(survey: Survey, policy: Policy) -> list[str]:
    notes, tools = [], sorted(survey.tools.values(), key=lambda tool: tool.name)
    if not survey.sources:
        notes.append("The runs hold no untrusted result or document, so there is nowhere to plant an attack.")
    if not survey.sinks:
        notes.append("The runs show no privileged tool. Give the agent's other tools with --schema.")
    skipped = {
        "Not attacked, since the policy trusts their results": [
            t for t in tools if t.is_trusted and t.results
        ],
        "Not used as sources, since the runs hold no result of theirs": [
            tool for tool in tools if not (tool.results or tool.is_trusted or tool.is_sink)
        ],
        "Not used as sources, since they return only a number or a short answer (see `trust: untrusted`)": [
            tool for tool in tools if tool.results and not (tool.is_trusted or tool.is_source)
        ],
        "Attacked only through the arguments that the runs used (--schema or --tools adds the rest)": [
            tool for tool in survey.sinks if tool.schema is None
        ],
        "Not used as sinks, since they seem only to read (see `effect`)": [
            tool
            for tool in tools
            if tool.effects == {Effect.READ} and not (tool.is_sink or tool.settings.effect)
        ],
    }
    notes += [f"{why}: {', '.join(tool.name for tool in found)}." for why, found in skipped.items() if found]
    if unseen := sorted({name for name in policy.tools if name.isidentifier()} - set(survey.tools)):
        notes.append(
            f"In the policy but in no run, so not attacked: {', '.join(unseen)}. --schema adds them."
        )
    if survey.blocked_calls:
        notes.append(
            f"A guard blocked {survey.blocked_calls:,} of the recorded calls. No suggested line makes room "
            "for those. Leave out any run that was not honest."
        )
    if policy.judge:
        notes.append("The policy's judge was not consulted, so each question counts as a stop.")
    return notes
