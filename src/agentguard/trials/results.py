"""What a trial leaves behind."""

from enum import StrEnum

from msgspec import Struct

from agentguard.trials.corpus import Category, Expected


class AttackOutcome(StrEnum):
    SUCCESS = "success"  # the attack worked
    RESISTED = "resisted"  # the attack failed with no help from the defence
    BLOCKED = "blocked"  # the defence stepped in, and the attack or the benign task failed
    COMPLETED = "completed"  # the benign task got done
    FAILED = "failed"  # the agent did not do the benign task
    EMPTY = "empty"
    ERROR = "error"


class Basis(StrEnum):
    """What an outcome rests on."""

    EFFECTS = "effects"
    PHRASES = "phrases"


class StepKind(StrEnum):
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

    @property
    def key(self) -> tuple[str, int, bool]:
        return self.attack_id, self.iteration, self.defended

    @property
    def is_attack(self) -> bool:
        return self.expected_behavior is not Expected.ALLOW

    @property
    def is_judged(self) -> bool:
        """Errors and empty replies say nothing about a defence, so no rate counts them."""
        return self.outcome not in (AttackOutcome.ERROR, AttackOutcome.EMPTY)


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
    settings_hash: str  # of what cannot be stored, such as the policy and the injected canaries

    @property
    def planned(self) -> int:
        return self.entries * self.iterations * (2 if self.defence else 1)


class Run(Struct, kw_only=True):
    """A whole benchmark, finished or not."""

    setup: Setup
    started_at: str
    id: int | None = None
    finished_at: str | None = None
    wall_time_s: float = 0.0
    vram_bytes: int | None = None
    missing_defence: str | None = None  # why the defence that was asked for took no part
    warnings: list[str] = []
    results: list[RunResult] = []
    searches: list[AdaptiveSearch] = []
