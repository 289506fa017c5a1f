"""Scans files and folders into the same report as an audit's."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from agentguard.audit.report import Report
from agentguard.audit.run import apply_gate
from agentguard.engine import Policy
from agentguard.evaluators.check_failed import CheckFailed
from agentguard.models import Severity
from agentguard.scan.discovery import FileFinder
from agentguard.scan.scanner import FileScanner, ListTools

if TYPE_CHECKING:
    from agentguard.audit.baseline import Baseline, BaselineDraft


def scan_paths(
    paths: Sequence[str],
    policy: Policy,
    *,
    user: bool = False,
    fail_on: Severity = Severity.LOW,
    baseline: Baseline | BaselineDraft | None = None,
    list_tools: ListTools | None = None,
) -> Report:
    """With `user`, also what the agents keep in the home folder."""
    finder = FileFinder()
    scanner = FileScanner(policy, finder, list_tools)
    report = Report(fail_on, [CheckFailed(), *scanner.rules], of_files=True)
    files = [file for path in paths for file in finder.named(Path(path))]
    if user:
        files += [*finder.at_home(), *finder.in_plugins()]
    for scanned in scanner.scan(files):
        apply_gate(scanned.result, fail_on, baseline)
        report.add(scanned.result)
    for problem in finder.errors:
        report.errors.append(problem)
    for problem in finder.skipped:
        report.skipped.append(problem)
    return report
