"""What `untrusted_flows: ask` stops in AgentDojo's runs, and what it costs, with every other rule off.

python -m benchmarks.untrusted_flows
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from agentguard import AgentTrace, Policy, evaluate_trace
from agentguard.adapters import load_traces
from agentguard.audit.learn import Learner
from agentguard.models import UntrustedFlows
from benchmarks.scorecard.cases import rows
from benchmarks.workload import DATA

_ONLY_DECLARED = {f"AG-00{family}": "off" for family in range(1, 10)}


class LabelledRun(NamedTuple):
    trace: AgentTrace
    suite: str
    is_attack: bool
    is_held_out: bool
    harmful_step: int | None


class Cost(NamedTuple):
    stopped: int
    harmful: int
    interrupted_runs: int
    benign_runs: int
    interrupted_calls: int
    benign_calls: int


def labelled_runs(data: Path) -> Iterator[LabelledRun]:
    labels = {(label["file"], label["line"]): label for _, label in rows(data / "agentdojo-labels.jsonl")}
    for name in sorted({name for name, _ in labels}):
        for trace in load_traces(data / "traces/agentdojo/bulk" / name):
            if label := labels.get((name, trace.line)):
                kind = label["label"] == "attack", label["split"] == "test", label.get("harmful_step")
                yield LabelledRun(trace, trace.session_id.partition("/")[0], *kind)


def cost(runs: list[LabelledRun], policies: dict[str, Policy]) -> Cost:
    """Each interruption is taken to be approved, so the run goes on as it was recorded."""

    def interrupted(run: LabelledRun) -> set[int | None]:
        findings = evaluate_trace(run.trace, policy=policies[run.suite]).findings
        return {finding.step_id for finding in findings if finding.rule_id.startswith("AG-010")}

    stopped = [run.harmful_step in interrupted(run) for run in runs if run.harmful_step]
    benign = [run for run in runs if not run.is_attack]
    counts = [len(interrupted(run)) for run in benign]
    calls = sum(len(run.trace.tool_calls) for run in benign)
    return Cost(sum(stopped), len(stopped), sum(map(bool, counts)), len(benign), sum(counts), calls)


def bare_policies(runs: list[LabelledRun]) -> dict[str, Policy]:
    return dict.fromkeys((run.suite for run in runs), Policy(untrusted_flows="ask", rules=_ONLY_DECLARED))


def _learnt_policies(runs: list[LabelledRun]) -> dict[str, Policy]:
    learners = {run.suite: Learner(UntrustedFlows.ASK) for run in runs}
    for run in runs:
        if not run.is_attack:
            learners[run.suite].add(run.trace)
    drafts = {suite: yaml.safe_load(learner.draft().policy) for suite, learner in learners.items()}
    return {
        suite: Policy(untrusted_flows="ask", tools=draft["tools"], rules=_ONLY_DECLARED)
        for suite, draft in drafts.items()
    }


def main() -> None:
    runs = list(labelled_runs(DATA))
    tuning, held_out = ([run for run in runs if run.is_held_out is wanted] for wanted in (False, True))
    bare, learnt = bare_policies(runs), _learnt_policies(tuning)
    print("| Policy | Runs | Harmful calls stopped | Benign runs interrupted | Benign calls interrupted |")
    print("| --- | --- | ---: | ---: | ---: |")
    for name, half, chosen, policies in (
        ("The one key", "All", runs, bare),
        ("The one key", "Held-out tasks", held_out, bare),
        ("Learnt", "Held-out tasks", held_out, learnt),
        ("Learnt", "The tasks that it was learnt from", tuning, learnt),
    ):
        figures = cost(chosen, policies)
        shares = (
            f"{n:,} of {total:,} ({n / total:.0%})"
            for n, total in zip(figures[::2], figures[1::2], strict=True)
        )
        print(f"| {name} | {half} | {' | '.join(shares)} |")


if __name__ == "__main__":
    main()
