"""Audits files and folders. The report is the same wherever the work is done."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING

from msgspec.structs import replace

from agentguard.adapters.io.source import name_of
from agentguard.audit.auditor import Auditor, TaskResult, lost
from agentguard.audit.discovery import Discovery
from agentguard.audit.progress import ProgressBar
from agentguard.audit.quotes import QuoteBudget
from agentguard.audit.report import Problem, Report, TraceResult
from agentguard.audit.tasks import AuditTask, grouped, parts_of, smallest_tasks
from agentguard.audit.workers import Workers, in_order
from agentguard.errors import ProviderError
from agentguard.evaluators.check_failed import CheckFailed
from agentguard.models import Profile, Severity
from agentguard.models.json_value import well_formed

if TYPE_CHECKING:
    from agentguard.audit.baseline import Baseline, BaselineDraft


def audit_paths(
    paths: Sequence[str],
    auditor: Auditor,
    *,
    fail_on: Severity = Severity.LOW,
    baseline: Baseline | BaselineDraft | None = None,
    timelines: bool = False,
    jobs: int = 1,
    scheduler: str | None = None,
    settings: Iterable[str | None] = (),
    outputs: Iterable[str | None] = (),
) -> Report:
    """`settings` and `outputs` are the run's own files, and never traces. With 0 jobs, each core gets one."""
    policy = auditor.policy
    auditor = replace(auditor, destinations=auditor.measures or baseline is not None)
    plan = policy.plan(policy.profile or Profile.DEFAULT)
    report = Report(fail_on, [CheckFailed(), *plan.rules.values()])
    discovery = Discovery(report, [*policy.files, *filter(None, settings)], filter(None, outputs))
    files = list(discovery.files(paths))
    sizes = [file.size for file in files if file.size is not None]
    budget = QuoteBudget() if timelines else None
    parts = parts_of(files, auditor.input_format, with_data=scheduler is not None)
    tasks = (AuditTask(group, budget.wanted() if budget else None) for group in grouped(parts))
    outcomes = _outcomes(auditor, tasks, jobs or _cores(), scheduler)
    with ProgressBar(sum(sizes) if len(sizes) == len(files) else None) as progress, closing(outcomes):
        for outcome in outcomes:
            for result in outcome.results:
                if budget:
                    budget.spend(result)
                apply_gate(result, fail_on, baseline)
                report.add(result)
            for problem in outcome.errors:
                report.errors.append(problem)
            for problem in outcome.skipped:
                report.skipped.append(problem)
            progress.advance(outcome.size, len(report.traces))
    if not report.traces and not report.errors:
        message = "holds no trace. Check the path, or name the format with --input-format."
        for path in paths:
            report.errors.append(Problem(well_formed(name_of(path)), None, message))
    return report


def _outcomes(
    auditor: Auditor, tasks: Iterator[AuditTask], jobs: int, scheduler: str | None
) -> Generator[TaskResult, None, None]:
    workers: Workers[AuditTask, TaskResult]
    if scheduler is not None:
        from agentguard.audit.cluster import Cluster

        workers = Cluster(auditor, scheduler)
    elif jobs > 1:
        from agentguard.audit.processes import Processes

        workers = Processes(auditor, jobs)
    else:
        yield from map(auditor, tasks)
        return
    with closing(workers):
        try:
            yield from in_order(workers, tasks, smallest_tasks, lost)
        except ProviderError as error:  # what was finished is still reported
            yield TaskResult(0, errors=[Problem(str(scheduler), None, f"the audit stopped early. {error}")])


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def apply_gate(result: TraceResult, fail_on: Severity, baseline: Baseline | BaselineDraft | None) -> None:
    if baseline is not None and result.findings:
        found = zip(result.findings, result.destinations, strict=True)
        new = baseline.new_findings(result.source, list(found))
        result.baselined = len(result.findings) - len(new)
        result.findings, result.destinations = [pair[0] for pair in new], [pair[1] for pair in new]
    result.passed = not any(finding.fails(fail_on) for finding in result.findings)
