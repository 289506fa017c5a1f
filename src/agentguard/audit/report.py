"""The outcome of an audit, as reporters receive it. Secrets are already masked; nothing is escaped."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct, field

from agentguard.audit.spool import Spool
from agentguard.evaluators import Rule
from agentguard.models import CHECK_FAILED, Finding, Profile, Severity, Span

REPORT_VERSION = 1
MAX_GROUPS = 10_000  # per table of the summary; later names share one row
OTHERS = "(others)"
NO_TOOL = "(no tool)"
# Rules, or families of them.
_STEERING = ("AG-007-B", "AG-009-A")
_ATTACKS = ("AG-007-A", "AG-007-D", "AG-008")
_HARMS = ("AG-003", "AG-004", "AG-007-C", "AG-010")

EventKind = Literal["system", "user", "assistant", "definition", "call", "result", "document"]


class MarkedValue(Struct, frozen=True):
    """One value of an event, shortened if long. `marks` are the sorted, disjoint spans of evidence."""

    pointer: str  # such as /arguments/command
    text: str
    marks: tuple[Span, ...] = ()


class Moment(Struct, frozen=True, kw_only=True):
    """One event of a timeline. Findings refer to it by `event_index`."""

    event_index: int
    kind: EventKind
    step_id: int | None = None
    tool_name: str | None = None
    line: int | None = None
    latency_ms: float | None = None
    blocked: bool = False
    passages: tuple[MarkedValue, ...] = ()


class Timeline(Struct, frozen=True):
    moments: tuple[Moment, ...]
    omitted: int = 0  # events left out of a long trace; their places show as gaps in `event_index`


class EventValue(Struct, frozen=True, gc=False):
    """All the values of an event, whole, for a report's search."""

    event_index: int
    kind: EventKind
    tool_name: str | None
    text: str


class Measures(Struct, frozen=True, kw_only=True):
    tools: tuple[str, ...]  # the tool of each call, in order
    failed_calls: int
    latency_ms: float | None  # None when the trace records none
    tokens: int
    tokens_are_estimated: bool  # from the length of the text, because the trace records no usage


class TraceResult(Struct, kw_only=True):
    source: str  # the path as the user gave it, or <stdin>
    line: int = 1  # where the trace starts
    session_id: str
    agent_name: str = "agent"
    format: str = "native"
    profile: Profile = Profile.DEFAULT
    profile_is_automatic: bool = False  # the trace chose it, since the policy named none
    tool_calls: int
    passed: bool
    findings: list[Finding] = []  # each has a line
    fingerprints: list[str] = []  # one per finding: unique in the report, and the same in the next run
    destinations: list[str] = []  # one per finding; only for a baseline or a diff
    notices: dict[str, int] = {}  # what the reader could not use, with counts
    held_back: int = 0  # low-confidence findings that the strict profile would report
    ignored: int = 0  # dropped by the policy's `ignore` entries
    baselined: int = 0  # dropped because the baseline lists them
    explanations: list[Finding] = []  # only when asked for: why privileged calls were allowed
    timeline: Timeline | None = None  # only when asked for, and only until the report's budget is spent
    values: list[EventValue] = []  # likewise, but the calls' arguments have a budget of their own
    has_all_values: bool = False
    measures: Measures | None = None  # only when asked for

    @property
    def attack_led_to_call(self) -> bool:
        """Whether a call was steered by untrusted text, or did harm after an attack had been found."""
        attacked = False
        for finding in sorted(self.findings, key=lambda finding: finding.event_index or 0):
            if finding.severity >= Severity.HIGH:
                if finding.pointer.startswith("/arguments") and (
                    finding.rule_id in _STEERING or (attacked and finding.rule_id.startswith(_HARMS))
                ):
                    return True
                attacked |= finding.rule_id.startswith(_ATTACKS)
        return False


class Problem(Struct, frozen=True):
    """Input that was not audited: an error, or a skipped file."""

    source: str
    line: int | None
    message: str


class Tally(Struct):
    """One row of a summary table."""

    traces: int = 0  # by rule and by tool: those with such a finding; by agent: all of its traces
    severities: Counter[Severity] = field(default_factory=Counter)

    @property
    def findings(self) -> int:
        return self.severities.total()


class Summary(Struct):
    traces: int = 0
    failed: int = 0
    tool_calls: int = 0
    held_back: int = 0
    ignored: int = 0
    baselined: int = 0
    explained: int = 0  # allowed calls
    unchecked: int = 0  # AG-000 findings
    severities: Counter[Severity] = field(default_factory=Counter)
    notices: Counter[str] = field(default_factory=Counter)
    automatic_profiles: Counter[Profile] = field(default_factory=Counter)  # traces, by the profile they chose
    by_rule: dict[str, Tally] = {}
    by_tool: dict[str, Tally] = {}
    by_agent: dict[str, Tally] = {}

    @property
    def findings(self) -> int:
        return self.severities.total()

    def count(self, result: TraceResult) -> None:
        self.traces += 1
        self.failed += not result.passed
        self.tool_calls += result.tool_calls
        self.held_back += result.held_back
        self.ignored += result.ignored
        self.baselined += result.baselined
        self.explained += len(result.explanations)
        for notice, times in result.notices.items():
            self.notices[notice if notice in self.notices or len(self.notices) < MAX_GROUPS else OTHERS] += (
                times
            )
        if result.profile_is_automatic:
            self.automatic_profiles[result.profile] += 1
        agent = _row(self.by_agent, result.agent_name)
        touched = {id(agent): agent}
        for finding in result.findings:
            self.severities[finding.severity] += 1
            self.unchecked += finding.rule_id == CHECK_FAILED
            for row in (
                agent,
                _row(self.by_rule, finding.rule_id),
                _row(self.by_tool, finding.tool_name or NO_TOOL),
            ):
                row.severities[finding.severity] += 1
                touched[id(row)] = row
        for row in touched.values():
            row.traces += 1


def _row(table: dict[str, Tally], name: str) -> Tally:
    if name not in table and len(table) >= MAX_GROUPS:
        name = OTHERS
    if name not in table:
        table[name] = Tally()
    return table[name]


def ranked(table: dict[str, Tally]) -> list[tuple[str, Tally]]:
    """A summary table's rows, most findings first."""
    return sorted(table.items(), key=lambda row: (-row[1].findings, row[0]))


class Report:
    """`traces`, `errors` and `skipped` may be larger than memory: iterate over them, and do not copy them."""

    def __init__(
        self, fail_on: Severity = Severity.LOW, rules: Iterable[Rule] = (), *, of_files: bool = False
    ) -> None:
        self.of_files = of_files  # a scan's, with a scanned file in place of each trace
        self.noun = "file" if of_files else "trace"
        self.fail_on = fail_on
        self.rules = {rule.id: rule for rule in sorted(rules, key=lambda rule: rule.id)}  # those in use
        self.summary = Summary()
        self.traces: Spool[TraceResult] = Spool()
        self.errors: Spool[Problem] = Spool()
        self.skipped: Spool[Problem] = Spool()
        self._source = ""
        self._occurrences: Counter[int] = Counter()

    def add(self, result: TraceResult) -> None:
        """Take the next trace, and give its findings their fingerprints. A file's traces come together."""
        if result.source != self._source:
            self._source = result.source
            self._occurrences.clear()
        result.fingerprints = [self._fingerprint(finding) for finding in result.findings]
        self.summary.count(result)
        moments = len(result.timeline.moments if result.timeline else ()) + len(result.values)
        self.traces.append(result, 1 + len(result.findings) + len(result.explanations) + moments)

    @property
    def lacks_input(self) -> bool:
        """An audit needs a trace, but a project may well have no file for an agent."""
        return not self.traces and not self.of_files

    @property
    def complete(self) -> bool:
        """Whether something was read, and everything was read and checked."""
        return not self.lacks_input and not self.errors and not self.summary.unchecked

    @property
    def passed(self) -> bool:
        return self.complete and not self.summary.failed

    def _fingerprint(self, finding: Finding) -> str:
        # Session ids, steps and lines are left out, because they change whenever a trace is recorded again.
        from xxhash import xxh3_64_intdigest

        identity = "\0".join((self._source, finding.rule_id, finding.tool_name or "", finding.message))
        digest = xxh3_64_intdigest(identity.encode(errors="replace"))
        self._occurrences[digest] += 1
        return f"{digest:016x}:{self._occurrences[digest]}"
