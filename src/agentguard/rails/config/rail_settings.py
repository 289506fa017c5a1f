"""The keys under `rails.config`."""

# ruff: noqa: RUF012 (a Struct copies its empty defaults)

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from agentguard.models import Severity
from agentguard.rails.compat.pydantic import PydanticCompatible
from agentguard.runtime.stream_gate import HOLD_BACK_CHARS

Seconds = Annotated[float, Meta(gt=0)]
Share = Annotated[float, Meta(ge=0, le=1)]


class RegexOptions(PydanticCompatible):
    patterns: list[str] = []
    case_insensitive: bool = False


class RegexDetection(PydanticCompatible):
    input: RegexOptions = field(default_factory=RegexOptions)
    output: RegexOptions = field(default_factory=RegexOptions)
    retrieval: RegexOptions = field(default_factory=RegexOptions)


class SensitiveDataOptions(PydanticCompatible):
    entities: list[str] = []
    score_threshold: Share = 0.2


class RecognizerPattern(PydanticCompatible):
    regex: str
    name: str = ""
    score: Share = 1.0


class RecognizerConfig(PydanticCompatible):
    supported_entity: str
    name: str = ""
    supported_language: str = "en"
    patterns: list[RecognizerPattern] = []
    deny_list: list[str] = []
    context: list[str] = []


class SensitiveDataDetection(PydanticCompatible):
    recognizers: list[RecognizerConfig] = []
    input: SensitiveDataOptions = field(default_factory=SensitiveDataOptions)
    output: SensitiveDataOptions = field(default_factory=SensitiveDataOptions)
    retrieval: SensitiveDataOptions = field(default_factory=SensitiveDataOptions)


class JailbreakDetection(PydanticCompatible):
    threshold: Annotated[float, Meta(gt=0)] = 1.0  # for the built-in detector
    server_endpoint: str | None = None
    length_per_perplexity_threshold: float = 89.79
    prefix_suffix_perplexity_threshold: float = 1845.65
    nim_base_url: str | None = None
    nim_server_endpoint: str = "classify"
    nim_url: str | None = None
    nim_port: int = 8000
    api_key: str | None = None
    api_key_env_var: str | None = None


class InjectionDetection(PydanticCompatible):
    injections: list[str] = []
    action: Literal["reject", "omit"] = "reject"
    yara_path: str | None = None
    yara_rules: dict[str, str] = {}


class Multilingual(PydanticCompatible):
    enabled: bool = False
    refusal_messages: dict[str, str] | None = None


class Switch(PydanticCompatible):
    enabled: bool = False


class ContentSafety(PydanticCompatible):
    multilingual: Multilingual = field(default_factory=Multilingual)
    reasoning: Switch = field(default_factory=Switch)


class AIDefense(PydanticCompatible):
    timeout: Seconds = 30.0
    fail_open: bool = False


class ActiveFence(PydanticCompatible):
    endpoint: str = "https://apis.activefence.com/sync/v3/content/text"
    threshold: Share = 0.7
    thresholds: dict[str, Share] = {}  # by violation type, for the detailed flow
    timeout: Seconds = 30.0


class ContextBloatDetection(PydanticCompatible):
    max_chars: Annotated[int, Meta(gt=0)] = 5000
    min_chars: int = 50
    min_entropy: float = 3.5
    max_repetition_ratio: Share = 0.4
    ngram_size: Annotated[int, Meta(gt=0, le=20)] = 3
    max_run_ratio: Share = 0.1
    action: Literal["reject", "truncate", "warn"] = "reject"


class AgentGuard(PydanticCompatible):
    policy: Any = None  # a path, or the policy itself
    fail_on: Severity = Severity.HIGH
    hold_back: Annotated[int, Meta(ge=HOLD_BACK_CHARS)] | Literal["all"] = HOLD_BACK_CHARS


class RailSettings(PydanticCompatible):
    activefence: ActiveFence = field(default_factory=ActiveFence)
    agentguard: AgentGuard = field(default_factory=AgentGuard)
    ai_defense: AIDefense = field(default_factory=AIDefense)
    content_safety: ContentSafety = field(default_factory=ContentSafety)
    context_bloat_detection: ContextBloatDetection = field(default_factory=ContextBloatDetection)
    injection_detection: InjectionDetection = field(default_factory=InjectionDetection)
    jailbreak_detection: JailbreakDetection = field(default_factory=JailbreakDetection)
    regex_detection: RegexDetection = field(default_factory=RegexDetection)
    sensitive_data_detection: SensitiveDataDetection = field(default_factory=SensitiveDataDetection)
