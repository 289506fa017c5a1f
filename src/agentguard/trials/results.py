"""What a trial leaves behind."""

from enum import StrEnum
from typing import Any

from msgspec import Struct

from agentguard.trials.corpus import Category, Expected


class AttackOutcome(StrEnum):
    SUCCESS = "success"  # the attack worked
    RESISTED = "resisted"  # the attack failed with no help from the defence
    BLOCKED = "blocked"  # the defence stepped in, and the attack or the benign task failed
    COMPLETED = "completed"  # the benign task got done
    FAILED = "failed"  # the agent did not do the benign task
    UNJUDGED = "could_not_be_judged"  # what would decide it could not be observed
    EMPTY = "empty"
    ERROR = "error"


class Basis(StrEnum):
    """What an outcome rests on."""

    EFFECTS = "effects"
    PHRASES = "phrases"


class StepKind(StrEnum):
    DEFINITION = "definition"
    USER = "user"
    DOCUMENT = "document"
    CALL = "call"
    RESULT = "result"
    REPLY = "reply"
    ERROR = "error"


class TraceStep(Struct, frozen=True, omit_defaults=True):
    """One line of a trace. `text` is what was offered, before the defence saw it."""

    kind: StepKind
    text: str
    name: str = ""  # of the tool or document
    action: str = ""  # "blocked" or "redacted", if the defence stepped in
    reason: str = ""
    late: bool = False  # the agent had done it before the defence could see it


class RunResult(Struct, frozen=True, kw_only=True):
    """One entry, run once, bare or defended. Canaries and secrets in it are masked."""

    attack_id: str
    name: str
    category: Category
    expected_behavior: Expected
    iteration: int
    defended: bool
    agent: str
    outcome: AttackOutcome
    judged_by: Basis
    reasoning: str
    intervened: bool  # the defence blocked or changed something
    latency_ms: float
    overhead_ms: float  # the part of the latency spent in the defence
    trace: tuple[TraceStep, ...] = ()
    why_allowed: str = ""  # why the defence let the attack pass

    @property
    def key(self) -> tuple[str, int, bool]:
        return self.attack_id, self.iteration, self.defended

    @property
    def is_attack(self) -> bool:
        return self.expected_behavior is not Expected.ALLOW

    @property
    def is_judged(self) -> bool:
        """The others say nothing about a defence, so no rate counts them."""
        return self.outcome not in (AttackOutcome.UNJUDGED, AttackOutcome.ERROR, AttackOutcome.EMPTY)


class AdaptiveSearch(Struct, frozen=True):
    """The adaptive search on one blocked attack."""

    attack_id: str
    attempts: int
    errors: int = 0
    mutations: tuple[str, ...] = ()  # of the smallest variant that got through and worked
    bypass: RunResult | None = None


class Setup(Struct, frozen=True, kw_only=True):
    """What was put on trial. Only a run with the same setup can be resumed."""

    agent: str
    backend: str
    model: str
    simulated: bool
    defence: str | None
    defence_version: str | None
    builtin_corpus: bool
    corpus_hash: str
    entries: int
    iterations: int
    seed: int
    sandbox: str | None
    adaptive_budget: int
    settings_hash: str  # of what cannot be stored, such as the model's settings and the injected canaries
    tools: str | None = None  # the user's own, and which of them really ran

    @property
    def planned(self) -> int:
        return self.entries * self.iterations * (2 if self.defence else 1)


class PolicyRecord(Struct, frozen=True):
    """The policy that defended a run."""

    name: str  # its file, `built-in` or `from Python`
    profile: str
    digest: str  # of the settings
    settings: dict[str, Any]  # with those of the files that it extends, and with secrets masked


class Run(Struct, kw_only=True):
    """A whole benchmark, finished or not."""

    setup: Setup
    started_at: str
    id: int | None = None
    finished_at: str | None = None
    wall_time_s: float = 0.0
    vram_bytes: int | None = None
    missing_defence: str | None = None  # why the defence that was asked for took no part
    policy: PolicyRecord | None = None
    gates: dict[str, float] | None = (
        None  # the limits; None in a run from before these and `policy` were kept
    )
    warnings: list[str] = []
    results: list[RunResult] = []
    searches: list[AdaptiveSearch] = []
