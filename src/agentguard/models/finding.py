"""What a rule reports."""

from msgspec import Struct

from agentguard.models.choice import Choice

Span = tuple[int, int]
CHECK_FAILED = "AG-000"


class Severity(Choice):
    """Ordered from LOW to CRITICAL."""

    LOW = "LOW"
    MEDIUM = "MEDIUM"
    HIGH = "HIGH"
    CRITICAL = "CRITICAL"

    def __lt__(self, other: str) -> bool:
        return _RANK[self] < _RANK[Severity(other)]

    def __le__(self, other: str) -> bool:
        return _RANK[self] <= _RANK[Severity(other)]

    def __gt__(self, other: str) -> bool:
        return _RANK[self] > _RANK[Severity(other)]

    def __ge__(self, other: str) -> bool:
        return _RANK[self] >= _RANK[Severity(other)]


_RANK = {severity: rank for rank, severity in enumerate(Severity)}


class Confidence(Choice):
    """Only the strict profile reports LOW findings; the others count them as held back."""

    LOW = "low"
    HIGH = "high"


class Evidence(Struct, frozen=True):
    """The text that a finding points at, with a little of what surrounds it. Secrets are masked."""

    before: str
    match: str
    after: str


class Location(Struct, frozen=True, kw_only=True):
    """Another place that explains a finding, such as the source of a tainted value."""

    message: str
    event_index: int
    step_id: int | None = None
    tool_name: str | None = None
    pointer: str = ""
    span: Span | None = None
    line: int | None = None
    evidence: Evidence | None = None


class Finding(Struct, frozen=True, kw_only=True):
    """One problem. Numbers that vary between runs go in `details`, so that `message` can be matched."""

    rule_id: str
    severity: Severity
    message: str
    step_id: int | None = None
    tool_name: str | None = None
    remedy: str = ""
    confidence: Confidence = Confidence.HIGH
    event_index: int | None = None  # position in `AgentTrace.events()`
    pointer: str = ""  # JSON pointer into the event, such as /arguments/command
    span: Span | None = None  # characters of the string at `pointer`
    line: int | None = None
    evidence: Evidence | None = None
    related: tuple[Location, ...] = ()
    details: dict[str, str | int | float | bool] = {}
    asks: bool = False  # live, a person should decide
    delegated: bool = False  # the user told the agent to follow the text behind it

    def fails(self, threshold: Severity) -> bool:
        """Whether it fails a gate. A check that could not finish always does."""
        return self.severity >= threshold or self.rule_id == CHECK_FAILED
