"""Runs a whole replay: every pair of source and sink, the honest runs, and the suggested lines."""

from collections.abc import Iterable

from agentguard.detect.secrets.redaction import redact
from agentguard.engine import Policy
from agentguard.errors import InputError
from agentguard.models import AgentTrace, Effect, Profile, Verdict
from agentguard.models.verdict import causes
from agentguard.trials.attacks.wordings import wordings
from agentguard.trials.replay.attacks import AttackPlan
from agentguard.trials.replay.cells import attacked_cell
from agentguard.trials.replay.guarantees import Guarantees
from agentguard.trials.replay.line_search import LineSearch, Schemas
from agentguard.trials.replay.playback import Playback, check_failure
from agentguard.trials.replay.results import (
    HonestRun,
    ReplayReport,
    SinkSummary,
)
from agentguard.trials.replay.suggestions import entries
from agentguard.trials.replay.survey import GoodRun, Survey

MAX_ATTACKS = 1200  # by default, shared out between the cells
MIN_CELL_ATTACKS = 4
MAX_CELLS = 40_000  # they grow with the square of the tools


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
        attacked_cell(playback, AttackPlan(survey, source, sink, attacker.of(sink), seed), count)
        for source, attacker in attackers.items()
        for sink in survey.sinks
    ]
    search = LineSearch(survey, policy, schemas, cells, list(attackers.values()))
    search.confirm(seed)
    sinks = [
        SinkSummary(
            sink.name,
            len(sink.calls),
            sum(moment in survey.interrupted for moment, _ in sink.calls),
            search.obstacle(sink),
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
        suggestion=entries(survey, policy, search.lines),
        caveats={
            name: {line.argument: line.caveat for line in lines if line.caveat}
            for name, lines in search.lines.items()
        },
        notes=_notes(survey, policy),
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
