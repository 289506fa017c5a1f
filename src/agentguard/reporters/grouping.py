"""Sorts findings by rule and folds repeats, in bounded memory."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct, field

from agentguard.audit.report import Report
from agentguard.audit.spool import Spool
from agentguard.models import Finding, Severity
from agentguard.reporters.wording import WORST_FIRST, place

_ENTRIES_KEPT = 500  # per rule and severity, to choose the most frequent from
_SMALL_REPORT = 40  # entries; such a report is shown whole
_ENTRIES_PER_RULE = 3  # in a larger one
_PLACES_KEPT = 2


class RepeatedFinding(Struct):
    """A finding, and the later ones that say the same about the same text."""

    source: str
    session_id: str
    finding: Finding
    repeats: int = 0
    places: list[str] = []  # of the first few repeats


class RuleGroup(Struct):
    """One rule's findings. `entries` may be on disk."""

    rule_id: str
    severity: Severity  # the worst among them
    findings: int
    traces: int
    entries: Iterable[RepeatedFinding] = ()
    hidden: int = 0  # findings that no entry stands for
    remedy: str = ""


class _Folder(Struct):
    entries: dict[tuple[Severity, str | None, str, str], RepeatedFinding] = {}
    kept: Counter[Severity] = field(default_factory=Counter)

    def add(self, entry: RepeatedFinding) -> None:
        finding = entry.finding
        match = finding.evidence.match if finding.evidence else ""
        key = (finding.severity, finding.tool_name, finding.message, match)
        if first := self.entries.get(key):
            first.repeats += 1
            if len(first.places) < _PLACES_KEPT:
                at_step = "" if finding.step_id is None else f" step {finding.step_id}"
                first.places.append(place(entry.source, finding.line) + at_step)
        elif self.kept[finding.severity] < _ENTRIES_KEPT:
            self.kept[finding.severity] += 1
            self.entries[key] = entry

    def best(self, limit: int) -> list[RepeatedFinding]:
        """The worst and most frequent, with every message shown once before any is shown twice."""
        seen: Counter[str] = Counter()
        ranks = []
        for position, entry in enumerate(sorted(self.entries.values(), key=lambda entry: -entry.repeats)):
            finding = entry.finding
            ranks.append((WORST_FIRST.index(finding.severity), seen[finding.message], position, entry))
            seen[finding.message] += 1
        return [entry for *_, entry in sorted(ranks)[:limit]]


def folded(report: Report) -> list[RuleGroup]:
    """Each rule's most telling findings. A small report loses none."""
    groups = _groups(report)
    folders = {rule_id: _Folder() for rule_id in groups}
    for rule_id, entry in _entries(report, groups):
        folders[rule_id].add(entry)
    is_small = sum(len(folder.entries) for folder in folders.values()) <= _SMALL_REPORT
    limit = _SMALL_REPORT if is_small else _ENTRIES_PER_RULE
    for rule_id, group in groups.items():
        group.entries = folders[rule_id].best(limit)
        group.hidden = group.findings - sum(1 + entry.repeats for entry in group.entries)
    return list(groups.values())


def unfolded(report: Report) -> list[RuleGroup]:
    """Every finding, in the order of the input."""
    groups = _groups(report)
    spools: dict[str, Spool[RepeatedFinding]] = {rule_id: Spool() for rule_id in groups}
    for rule_id, entry in _entries(report, groups):
        spools[rule_id].append(entry, len(groups))  # so that together they hold as much as one spool
    for rule_id, group in groups.items():
        group.entries = spools[rule_id]
    return list(groups.values())


def _groups(report: Report) -> dict[str, RuleGroup]:
    groups = [
        RuleGroup(rule_id, max(tally.severities), tally.findings, tally.traces)
        for rule_id, tally in report.summary.by_rule.items()
    ]
    groups.sort(key=lambda group: (WORST_FIRST.index(group.severity), group.rule_id))
    return {group.rule_id: group for group in groups}


def _entries(report: Report, groups: dict[str, RuleGroup]) -> Iterator[tuple[str, RepeatedFinding]]:
    """Every finding with its rule. On the way, each group takes its first finding's remedy."""
    for trace in report.traces:
        for finding in trace.findings:
            group = groups[finding.rule_id]
            group.remedy = group.remedy or finding.remedy
            yield finding.rule_id, RepeatedFinding(trace.source, trace.session_id, finding)


def repeats(entry: RepeatedFinding) -> str:
    """Such as "a.json:3, b.json:9 and 12 more"."""
    rest = entry.repeats - len(entry.places)
    return ", ".join(entry.places) + (f" and {rest:,} more" if rest else "")
